// The JSON forms of nookopoly. Seats are numbers, spaces are indexes, and cards are ids.
// Generated from the Python types by `python -m nookopoly.storage.generate`.

export type Action =
  | Roll
  | PayJailFee
  | ChooseSkill
  | Fly
  | Sell
  | PayDebt
  | Buy
  | CompleteCard
  | EndTurn
  | Offer
  | Accept
  | Decline
  | Withdraw;

/** Roll both dice and move; in jail, roll the number die to get out. */
export interface Roll {
  type: "Roll";
  player: number;
}

/** Pay to leave jail. */
export interface PayJailFee {
  type: "PayJailFee";
  player: number;
}

/** Take the skill with this id. */
export interface ChooseSkill {
  type: "ChooseSkill";
  player: number;
  skill: string;
}

/** Fly to the space with this index. */
export interface Fly {
  type: "Fly";
  player: number;
  space: number;
}

/** Sell one token, in the market or to raise a debt. */
export interface Sell {
  type: "Sell";
  player: number;
  token: Token;
}

/** A token with its value, which only its holder may see. Equal tokens are interchangeable. */
export interface Token {
  resource: string;
  color: string;
  value: number;
}

/** Pay the open debt. */
export interface PayDebt {
  type: "PayDebt";
  player: number;
}

/** Buy the decoration with this id from the shop. */
export interface Buy {
  type: "Buy";
  player: number;
  decoration: string;
}

/** Complete the Nook Miles card with this id. Without `tokens`, rule N2 picks them. */
export interface CompleteCard {
  type: "CompleteCard";
  player: number;
  card: string;
  tokens?: Token[];
}

/** Leave the market, or say "done" in the last call. */
export interface EndTurn {
  type: "EndTurn";
  player: number;
}

/** Propose a trade: one's own tokens by value, the partner's by kind, and Bells one way. */
export interface Offer {
  type: "Offer";
  player: number;
  partner: number;
  give?: Token[];
  ask?: TokenKind[];
  give_bells?: number;
  ask_bells?: number;
}

/** The public side of a token: which island it comes from. */
export interface TokenKind {
  resource: string;
  color: string;
}

/** Accept the open offer. */
export interface Accept {
  type: "Accept";
  player: number;
}

/** Decline the open offer. */
export interface Decline {
  type: "Decline";
  player: number;
}

/** Take back one's own open offer. */
export interface Withdraw {
  type: "Withdraw";
  player: number;
}

export type Event =
  | TurnStarted
  | Rolled
  | Moved
  | ReachedGo
  | SkillChosen
  | IslandDiscovered
  | TokenTaken
  | ChanceDrawn
  | MilesCardDrawn
  | NothingDrawn
  | BellsPaid
  | DebtOpened
  | DebtWaived
  | TokenSold
  | DecorationBought
  | ShopRefilled
  | CardCompleted
  | Jailed
  | StayedInJail
  | LeftJail
  | OfferMade
  | Traded
  | OfferDeclined
  | OfferWithdrawn
  | Stopped
  | TurnEnded
  | LastCallStarted
  | LastCallAnswered
  | GameEnded;

/** A turn began, after `turn` others had ended. */
export interface TurnStarted {
  type: "TurnStarted";
  player: number;
  turn: number;
}

/** The dice were rolled. */
export interface Rolled {
  type: "Rolled";
  player: number;
  dice: Dice;
}

/** The outcome of a roll. `cranny` is a resource or `"wild"`, and `null` in jail. */
export interface Dice {
  number: number;
  cranny?: string | null;
}

/** A pawn moved. */
export interface Moved {
  type: "Moved";
  player: number;
  start: number;
  end: number;
  /** Spaces traveled: negative backward, and 0 when put straight in jail or on GO (E1). */
  steps: number;
  by: Travel;
}

export type Travel = "roll" | "flight" | "card" | "jail" | "stop";

/** The move passed or ended on GO. */
export interface ReachedGo {
  type: "ReachedGo";
  player: number;
}

/** A player took a skill. */
export interface SkillChosen {
  type: "SkillChosen";
  player: number;
  skill: string;
}

/** A player placed a marker. */
export interface IslandDiscovered {
  type: "IslandDiscovered";
  player: number;
  space: number;
}

/** A player took the top token of an island's pile. */
export interface TokenTaken {
  type: "TokenTaken";
  player: number;
  space: number;
  token: Token | TokenKind;
}

/** A Chance card was shown and put at the bottom. What it does follows. */
export interface ChanceDrawn {
  type: "ChanceDrawn";
  player: number;
  card: string;
}

/** A player drew a Nook Miles card. `card` is `null` for those who may not see it. */
export interface MilesCardDrawn {
  type: "MilesCardDrawn";
  player: number;
  card: string | null;
  /** Whether it asks for tokens, and so stays hidden until completed. */
  secret: boolean;
}

/** A pile or a deck was empty, or the turn had drawn all the Chance cards that it may (C6). */
export interface NothingDrawn {
  type: "NothingDrawn";
  player: number;
  source: "pile" | "miles_deck" | "chance_deck" | "chance_limit";
}

/** Bells changed hands outside a sale, purchase, card or trade. `null` is the bank. */
export interface BellsPaid {
  type: "BellsPaid";
  payer: number | null;
  payee: number | null;
  amount: number;
  reason: Reason;
}

export type Reason = "chance" | "go_income" | "jail_fee";

/** A player must sell tokens to pay. */
export interface DebtOpened {
  type: "DebtOpened";
  player: number;
  amount: number;
}

/** A player could not raise the sum, and pays nothing. */
export interface DebtWaived {
  type: "DebtWaived";
  player: number;
  amount: number;
}

/** A token was sold for `bells`. That sum is public and tells the value, so both show. */
export interface TokenSold {
  type: "TokenSold";
  player: number;
  token: Token;
  bells: number;
}

/** A decoration was bought for `bells`. */
export interface DecorationBought {
  type: "DecorationBought";
  player: number;
  decoration: string;
  bells: number;
}

/** These decorations were turned face up. */
export interface ShopRefilled {
  type: "ShopRefilled";
  decorations: string[];
}

/** A Nook Miles card was completed with these tokens or Bells. */
export interface CardCompleted {
  type: "CardCompleted";
  player: number;
  card: string;
  tokens: (Token | TokenKind)[];
  bells: number;
}

/** A player was put in jail. */
export interface Jailed {
  type: "Jailed";
  player: number;
}

/** A roll failed to free a player, who has now failed `attempts` times. */
export interface StayedInJail {
  type: "StayedInJail";
  player: number;
  attempts: number;
}

/** A player was freed: by the fee, by the roll, or because their time was up. */
export interface LeftJail {
  type: "LeftJail";
  player: number;
  by: Release;
}

export type Release = "fee" | "roll" | "time";

/** A player proposed a trade. */
export interface OfferMade {
  type: "OfferMade";
  player: number;
  partner: number;
  give: (Token | TokenKind)[];
  ask: TokenKind[];
  give_bells: number;
  ask_bells: number;
}

/** The partner accepted: `player`, who proposed, gave and got these. */
export interface Traded {
  type: "Traded";
  player: number;
  partner: number;
  gave: (Token | TokenKind)[];
  got: (Token | TokenKind)[];
  gave_bells: number;
  got_bells: number;
}

/** The partner declined the offer that `player` made. */
export interface OfferDeclined {
  type: "OfferDeclined";
  player: number;
  partner: number;
}

/** A player took their offer back. */
export interface OfferWithdrawn {
  type: "OfferWithdrawn";
  player: number;
  partner: number;
}

/** A player stopped on GO, and takes no more turns. */
export interface Stopped {
  type: "Stopped";
  player: number;
}

/** A turn ended. */
export interface TurnEnded {
  type: "TurnEnded";
  player: number;
}

/** No more turns follow: everyone has stopped, or the turn limit `truncated` the game. */
export interface LastCallStarted {
  type: "LastCallStarted";
  truncated: boolean;
}

/** A player said that they are done. */
export interface LastCallAnswered {
  type: "LastCallAnswered";
  player: number;
}

/** The game is over, with these miles by seat. */
export interface GameEnded {
  type: "GameEnded";
  scores: number[];
  winners: number[];
}

/** The present moment of a game as one seat, or a spectator, may know it. */
export interface View {
  type: "View";
  version: 1;
  /** Its fingerprint. */
  edition: string;
  /** What play waits for. */
  phase: Phase;
  /** The seat that play waits for, or `null` at the end. */
  to_act: number | null;
  /** The seat whose turn it is, or who was last asked in the last call. */
  current: number;
  /** Turns ended. The last call adds none. */
  turn: number;
  /** Actions applied, for spotting stale requests. */
  ply: number;
  /** What sells this turn: `null` before the roll, and `"wild"` until a sale picks. */
  cranny: string | null;
  /** Whether this turn has reached GO, which opens the shop. */
  reached_go: boolean;
  /** Chance cards drawn this turn. */
  chance_draws: number;
  /** Offers made this turn, by seat. */
  offers_made: number[];
  /** Whether the turn limit cut the game short. */
  truncated: boolean;
  /** The face-up decorations. */
  shop: DecorationId[];
  /** For each space, the seat whose marker is on it. */
  discoverers: (number | null)[];
  /** Whose view this is, or `null` for a spectator's. */
  viewer: number | null;
  /** The viewer, with their token values and secret cards. `null` for a spectator. */
  me: Player | null;
  /** The viewer's legal actions, without offers. */
  actions: Action[];
  /** The public side of every player, by seat. */
  players: PlayerView[];
  /** For each space, how many tokens lie on it. */
  pile_sizes: number[];
  decoration_deck_size: number;
  chance_deck_size: number;
  miles_deck_size: number;
  /** The tokens that the open offer gives, if the viewer made it. */
  offered: Token[];
}

export type Phase =
  | RollPhase
  | JailPhase
  | SkillPhase
  | FlightPhase
  | MarketPhase
  | LastCallPhase
  | DebtPhase
  | OfferPhase
  | GameOver;

/** Waits for `Roll`. */
export interface RollPhase {
  type: "RollPhase";
}

/** Waits for `Roll` or `PayJailFee`. */
export interface JailPhase {
  type: "JailPhase";
}

/** Waits for `ChooseSkill`. */
export interface SkillPhase {
  type: "SkillPhase";
}

/** Waits for `Fly`. */
export interface FlightPhase {
  type: "FlightPhase";
}

/** Waits for `Sell`, `Buy` or `EndTurn`. */
export interface MarketPhase {
  type: "MarketPhase";
}

/** Waits for each seat's `EndTurn`, after the last turn. */
export interface LastCallPhase {
  type: "LastCallPhase";
}

/** Waits for the debtor to `Sell` and `PayDebt`. */
export interface DebtPhase {
  type: "DebtPhase";
  debtor: number;
  /** The whole sum. */
  amount: number;
  /** The seats that share it equally. With none, it goes to the bank. */
  creditors: number[];
}

/** Waits for the partner's `Accept` or `Decline`, or for `Withdraw`. */
export interface OfferPhase {
  type: "OfferPhase";
  proposer: number;
  partner: number;
  /** What the proposer gives. The values are in `offered`, on the state and on their view. */
  give: TokenKind[];
  ask: TokenKind[];
  give_bells: number;
  ask_bells: number;
  /** Where play goes on. */
  resume: TradingPhase;
}

export type TradingPhase =
  | RollPhase
  | JailPhase
  | SkillPhase
  | FlightPhase
  | MarketPhase
  | LastCallPhase;

/** Waits for nothing. */
export interface GameOver {
  type: "GameOver";
}

export type DecorationId = string;

/** All about one seat, its secrets too. */
export interface Player {
  name: string;
  /** The index of the pawn's space. */
  position: number;
  bells: number;
  decorations: DecorationId[];
  completed_cards: MilesCardId[];
  skill: SkillId | null;
  in_jail: boolean;
  /** Failed rolls in this stay in jail. */
  jail_rolls: number;
  /** Whether they have stopped on GO for good. */
  stopped: boolean;
  /** The hand, sorted. */
  tokens: Token[];
  /** Nook Miles cards not yet completed, secret or face up, in the order drawn. */
  open_cards: MilesCardId[];
}

export type MilesCardId = string;

export type SkillId = string;

/** What everyone knows about one seat. */
export interface PlayerView {
  name: string;
  /** The index of the pawn's space. */
  position: number;
  bells: number;
  decorations: DecorationId[];
  completed_cards: MilesCardId[];
  skill: SkillId | null;
  in_jail: boolean;
  /** Failed rolls in this stay in jail. */
  jail_rolls: number;
  /** Whether they have stopped on GO for good. */
  stopped: boolean;
  /** The hand without its values, sorted. */
  tokens: TokenKind[];
  /** The face-up Nook Miles cards not yet completed. */
  open_cards: MilesCardId[];
  /** How many secret Nook Miles cards they hold. */
  secret_cards: number;
}

/** A moment of a game. Decks and piles are top first. */
export interface GameState {
  type: "GameState";
  version: 1;
  edition: CompleteFile;
  /** What play waits for. */
  phase: Phase;
  /** The seat that play waits for, or `null` at the end. */
  to_act: number | null;
  /** The seat whose turn it is, or who was last asked in the last call. */
  current: number;
  /** Turns ended. The last call adds none. */
  turn: number;
  /** Actions applied, for spotting stale requests. */
  ply: number;
  /** What sells this turn: `null` before the roll, and `"wild"` until a sale picks. */
  cranny: string | null;
  /** Whether this turn has reached GO, which opens the shop. */
  reached_go: boolean;
  /** Chance cards drawn this turn. */
  chance_draws: number;
  /** Offers made this turn, by seat. */
  offers_made: number[];
  /** Whether the turn limit cut the game short. */
  truncated: boolean;
  /** The face-up decorations. */
  shop: DecorationId[];
  /** For each space, the seat whose marker is on it. */
  discoverers: (number | null)[];
  /** The players, by seat. */
  players: Player[];
  /** For each space, its tokens. Only islands have any. */
  piles: Token[][];
  decoration_deck: DecorationId[];
  chance_deck: ChanceCardId[];
  miles_deck: MilesCardId[];
  /** The tokens that the open offer gives. They stay in the hand until it is accepted. */
  offered: Token[];
  key: string;
  rolls: number;
}

/** An edition that stands alone. */
export interface CompleteFile {
  version: number;
  name: string;
  resources: string[];
  spaces: SpaceEntry[];
  skills?: SkillEntry[];
  chance_cards?: ChanceEntry[];
  miles_cards?: MilesEntry[];
  decorations?: DecorationEntry[];
  dice: DiceTable;
  rules: RulesTable;
}

export type SpaceEntry = PlainSpace | IslandSpace;

export interface PlainSpace {
  id: string;
  name?: string;
  kind: "go" | "nook_miles" | "dodo" | "chance" | "jail" | "free_parking" | "go_to_jail";
}

export interface IslandSpace {
  id: string;
  name?: string;
  kind: "island";
  resource: string;
  color: string;
  tokens?: number[];
}

export type SkillEntry = PlainSkill | ResourceSkill;

export interface PlainSkill {
  id: string;
  name?: string;
  effect: "discount" | "go_income";
  amount: number;
}

export interface ResourceSkill {
  id: string;
  name?: string;
  effect: "sale_bonus" | "extra_tokens";
  amount: number;
  resource?: string;
}

export type ChanceEntry =
  | PlainChance
  | BellsChance
  | AdvanceChance
  | AdvanceToNextChance
  | MoveChance
  | GatherChance;

export interface PlainChance {
  id: string;
  name?: string;
  effect: "draw_miles_card" | "go_to_jail";
}

export interface BellsChance {
  id: string;
  name?: string;
  effect: "collect" | "pay" | "pay_each" | "collect_from_each";
  amount: number;
}

export interface AdvanceChance {
  id: string;
  name?: string;
  effect: "advance";
  to: string;
}

export interface AdvanceToNextChance {
  id: string;
  name?: string;
  effect: "advance_to_next";
  kind: SpaceKind;
}

export type SpaceKind =
  | "go"
  | "island"
  | "nook_miles"
  | "dodo"
  | "chance"
  | "jail"
  | "free_parking"
  | "go_to_jail";

export interface MoveChance {
  id: string;
  name?: string;
  effect: "move";
  steps: number;
}

export interface GatherChance {
  id: string;
  name?: string;
  effect: "gather";
  island: string;
  amount: number;
}

export type MilesEntry = TokensMiles | BellsMiles;

export interface TokensMiles {
  id: string;
  name?: string;
  tokens: { [key: string]: number };
  miles?: number;
}

export interface BellsMiles {
  id: string;
  name?: string;
  bells: number;
  miles?: number;
  penalty?: number;
}

export interface DecorationEntry {
  id: string;
  name?: string;
  cost: number;
  miles: number;
}

export interface DiceTable {
  number: number[];
  cranny: string[];
}

export interface RulesTable {
  min_players: number;
  max_players: number;
  starting_bells: number;
  markers: number;
  shop_size: number;
  decoration_limit: number;
  jail_fee: number;
  jail_escape_roll: number;
  jail_attempts: number;
  max_turns: number;
  offers_per_turn: number;
}

export type ChanceCardId = string;

/** A start and the moves made from it. Like a state, a record holds every secret. */
export interface GameRecord {
  type: "Record";
  version: 1;
  start: GameState;
  moves: Move[];
}

/** An action, and the dice that replaced its roll, if any did. */
export interface Move {
  action: Action;
  dice?: Dice | null;
}

export type SavedFile = GameState | GameRecord;

export type EditionFile = CompleteFile | ExtendingFile;

/** An edition that takes from another whatever it leaves out. */
export interface ExtendingFile {
  extends: "standard";
  version?: number;
  name?: string;
  resources?: string[];
  spaces?: SpaceEntry[];
  skills?: SkillEntry[];
  chance_cards?: ChanceEntry[];
  miles_cards?: MilesEntry[];
  decorations?: DecorationEntry[];
  dice?: DiceChanges;
  rules?: RulesChanges;
}

export interface DiceChanges {
  number?: number[];
  cranny?: string[];
}

export interface RulesChanges {
  min_players?: number;
  max_players?: number;
  starting_bells?: number;
  markers?: number;
  shop_size?: number;
  decoration_limit?: number;
  jail_fee?: number;
  jail_escape_roll?: number;
  jail_attempts?: number;
  max_turns?: number;
  offers_per_turn?: number;
}
