// The JSON forms of nookopoly. Seats are numbers, spaces are indexes, and cards are ids.
// Generated from the Python types by `python -m tests.storage.generate`.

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
  | Withdraw
  | Choose
  | UseCard;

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

/** Answer an effect's question with one of the options of the `ChoicePhase`. */
export interface Choose {
  type: "Choose";
  player: number;
  option: number;
}

/** Use the kept Chance card with this id. */
export interface UseCard {
  type: "UseCard";
  player: number;
  card: string;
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
  | GameEnded
  | EventStarted
  | Triggered
  | DecisionDue
  | OptionChosen
  | CardKept
  | CardUsed
  | MilesAdded
  | TokenDiscarded
  | TokenPassed
  | ShopCleared
  | ShopOpened
  | CrannySet
  | TurnForfeited
  | TurnMissed
  | ExtraTurnGranted
  | Adjusted;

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
  /** Spaces traveled: negative backward, and 0 when put straight on a space. */
  steps: number;
  by: Travel;
}

export type Travel = "roll" | "flight" | "card" | "jail" | "stop" | "adjustment";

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
  /** `"chance"` stands for any effect, whether of a card, a space or a trigger. */
  reason: Reason;
}

export type Reason = "chance" | "go_income" | "jail_fee" | "adjustment";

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

/** A player was freed: by the fee, the roll or an effect, or because their time was up. */
export interface LeftJail {
  type: "LeftJail";
  player: number;
  by: Release;
}

export type Release = "fee" | "roll" | "time" | "effect";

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

/** The pawn landed on an event space, whose effects follow. It counts as a Chance card (C6). */
export interface EventStarted {
  type: "EventStarted";
  player: number;
  space: number;
}

/** A player's skill, or else one of the edition's triggers, runs. Its effects follow. */
export interface Triggered {
  type: "Triggered";
  player: number;
  trigger: string;
  is_skill: boolean;
}

/** An effect makes play wait for a choice, a roll or a debtor, who need not have the turn. */
export interface DecisionDue {
  type: "DecisionDue";
  phase: ChoicePhase | NumberRollPhase | DebtPhase;
}

/** Waits for a player to `Choose`, as an effect asks. */
export interface ChoicePhase {
  type: "ChoicePhase";
  player: number;
  /** One of the effect's own options; a space to go to; an island to take a token from; another player; or a kind of token to part with or take, which goes by its island. */
  asks: "option" | "space" | "island" | "player" | "token";
  /** Indexes into the effect's options, indexes of spaces, or seats. */
  options: number[];
  /** The number of the effect among all of the edition's. */
  part: number;
  /** The player who was chosen to give a token to, or to take one from. */
  partner?: number | null;
}

/** Waits for a player to `Roll` the number die alone, as an effect asks. */
export interface NumberRollPhase {
  type: "NumberRollPhase";
  player: number;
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

/** A player answered a `ChoicePhase`. What comes of it follows. */
export interface OptionChosen {
  type: "OptionChosen";
  player: number;
  asks: "option" | "space" | "island" | "player" | "token";
  option: number;
  part: number;
}

/** The Chance card that was just drawn left the deck, and lies face up before the player. */
export interface CardKept {
  type: "CardKept";
  player: number;
  card: string;
}

/** A kept card went to the bottom of the deck. Its effects follow. */
export interface CardUsed {
  type: "CardUsed";
  player: number;
  card: string;
}

/** An effect or an adjustment added to a score, or with a negative `amount` took from it. */
export interface MilesAdded {
  type: "MilesAdded";
  player: number;
  amount: number;
}

/** An effect or an adjustment put one of a player's tokens at the bottom of its pile. */
export interface TokenDiscarded {
  type: "TokenDiscarded";
  player: number;
  token: Token | TokenKind;
}

/** An effect moved a token from `player` to `receiver`. */
export interface TokenPassed {
  type: "TokenPassed";
  player: number;
  receiver: number;
  token: Token | TokenKind;
}

/** An effect put the shop's decorations under the deck, in this order. */
export interface ShopCleared {
  type: "ShopCleared";
  decorations: string[];
}

/** An effect lets the player shop in this turn's market. */
export interface ShopOpened {
  type: "ShopOpened";
  player: number;
}

/** An effect turned the Nook's Cranny die to this face. */
export interface CrannySet {
  type: "CrannySet";
  player: number;
  face: string;
}

/** A player is to miss their next turn. */
export interface TurnForfeited {
  type: "TurnForfeited";
  player: number;
}

/** A player was passed over. */
export interface TurnMissed {
  type: "TurnMissed";
  player: number;
}

/** The player whose turn it is takes the next one too. */
export interface ExtraTurnGranted {
  type: "ExtraTurnGranted";
  player: number;
}

/** An adjustment added these to the counters. What it does to a player follows. */
export interface Adjusted {
  type: "Adjusted";
  counters: { [key: string]: number };
  why: string;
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
  /** Actions and adjustments applied, for spotting stale requests. */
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
  /** What the rules have left to do once the present decision is made. Its items are opaque. */
  agenda?: Task[];
  /** The last number rolled this turn, if the edition has triggers or counts it; else 0. */
  last_roll?: number;
  /** Whether an effect has opened the shop this turn. */
  shop_opened?: boolean;
  /** Whether the player whose turn it is takes the next one too. */
  extra_turn?: boolean;
  /** Whole numbers by name, which only adjustments change. One at 0 is left out. */
  counters?: { [key: string]: number };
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
  | GameOver
  | ChoicePhase
  | NumberRollPhase;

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

/** One thing left to do, for one seat. */
export interface Task {
  player: number;
  job: "go" | "land" | "space" | "charge" | "effect" | "repeat" | "trigger" | "move" | "market" | "end_turn";
  /** The number of an effect among the edition's parts, or the seat that a charge is owed to. */
  of?: number;
  /** The Bells of a charge, or how many more times a choice is repeated. */
  amount?: number;
}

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
  /** The Chance cards that they keep for later, face up. */
  kept_cards?: ChanceCardId[];
  /** What effects and adjustments have added to their score, or taken from it. */
  extra_miles?: number;
  /** Whether they are to miss their next turn. */
  misses_turn?: boolean;
  /** The hand, sorted. */
  tokens: Token[];
  /** Nook Miles cards not yet completed, secret or face up, in the order drawn. */
  open_cards: MilesCardId[];
}

export type MilesCardId = string;

export type SkillId = string;

export type ChanceCardId = string;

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
  /** The Chance cards that they keep for later, face up. */
  kept_cards?: ChanceCardId[];
  /** What effects and adjustments have added to their score, or taken from it. */
  extra_miles?: number;
  /** Whether they are to miss their next turn. */
  misses_turn?: boolean;
  /** The hand without its values, sorted. */
  tokens: TokenKind[];
  /** The face-up Nook Miles cards not yet completed. */
  open_cards: MilesCardId[];
  /** How many secret Nook Miles cards they hold. */
  secret_cards: number;
}

/** A moment of a game. Decks and piles are top first. */
export interface GameState<E = CompleteFile> {
  type: "GameState";
  version: 1;
  edition: E;
  /** What play waits for. */
  phase: Phase;
  /** The seat that play waits for, or `null` at the end. */
  to_act: number | null;
  /** The seat whose turn it is, or who was last asked in the last call. */
  current: number;
  /** Turns ended. The last call adds none. */
  turn: number;
  /** Actions and adjustments applied, for spotting stale requests. */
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
  /** What the rules have left to do once the present decision is made. Its items are opaque. */
  agenda?: Task[];
  /** The last number rolled this turn, if the edition has triggers or counts it; else 0. */
  last_roll?: number;
  /** Whether an effect has opened the shop this turn. */
  shop_opened?: boolean;
  /** Whether the player whose turn it is takes the next one too. */
  extra_turn?: boolean;
  /** Whole numbers by name, which only adjustments change. One at 0 is left out. */
  counters?: { [key: string]: number };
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
  $schema?: string;
  version: number;
  name: string;
  resources: string[];
  spaces: SpaceEntry[];
  skills?: SkillEntry[];
  chance_cards?: ChanceEntry[];
  miles_cards?: MilesEntry[];
  decorations?: DecorationEntry[];
  triggers?: TriggerEntry[];
  dice: DiceTable;
  rules: RulesTable;
}

export type SpaceEntry = PlainSpace | IslandSpace | EventSpace;

export interface PlainSpace {
  id: string;
  name?: string;
  kind: "go" | "nook_miles" | "dodo" | "chance" | "jail" | "free_parking" | "go_to_jail";
  text?: string;
  meta?: { [key: string]: string };
}

export interface IslandSpace {
  id: string;
  name?: string;
  kind: "island";
  resource: string;
  color: string;
  tokens?: number[];
  text?: string;
  meta?: { [key: string]: string };
}

export interface EventSpace {
  id: string;
  name?: string;
  kind: "event";
  do: EffectEntry[];
  text?: string;
  meta?: { [key: string]: string };
}

export type EffectEntry =
  | PlainEffect
  | BellsEffect
  | AdvanceEffect
  | AdvanceToNextEffect
  | AdvanceToAnyEffect
  | MoveEffect
  | GatherEffect
  | DiscardEffect
  | HandoverEffect
  | ScoreEffect
  | SetCrannyEffect
  | SequenceEffect
  | ChooseEffect
  | EachEffect
  | IfEffect;

export interface PlainEffect {
  name?: string;
  cost?: number;
  effect: "draw_miles_card" | "go_to_jail" | "nothing" | "roll" | "leave_jail" | "restock" | "miss_turn" | "extra_turn" | "open_shop";
}

export interface BellsEffect {
  name?: string;
  cost?: number;
  effect: "collect" | "pay" | "pay_each" | "collect_from_each";
  amount: number;
  per?: "decorations" | "completed_cards" | "islands" | "tokens" | "roll";
  resource?: string;
  color?: string;
  who?: "all" | "others" | "chosen" | "discoverer" | "most" | "fewest";
  count?: "bells" | "decorations" | "completed_cards" | "islands" | "tokens";
}

export interface AdvanceEffect {
  name?: string;
  cost?: number;
  effect: "advance";
  to: string;
}

export interface AdvanceToNextEffect {
  name?: string;
  cost?: number;
  effect: "advance_to_next";
  kind?: SpaceKind;
  resource?: string;
  color?: string;
}

export type SpaceKind =
  | "go"
  | "island"
  | "nook_miles"
  | "dodo"
  | "chance"
  | "jail"
  | "free_parking"
  | "go_to_jail"
  | "event";

export interface AdvanceToAnyEffect {
  name?: string;
  cost?: number;
  effect: "advance_to_any";
  kind?: SpaceKind;
  resource?: string;
  color?: string;
  within?: number;
}

export interface MoveEffect {
  name?: string;
  cost?: number;
  effect: "move";
  steps: number;
}

export interface GatherEffect {
  name?: string;
  cost?: number;
  effect: "gather";
  island?: string;
  amount: number;
  resource?: string;
  color?: string;
}

export interface DiscardEffect {
  name?: string;
  cost?: number;
  effect: "discard";
  amount: number;
  resource?: string;
  color?: string;
}

export interface HandoverEffect {
  name?: string;
  cost?: number;
  effect: "take" | "give";
  resource?: string;
  color?: string;
}

export interface ScoreEffect {
  name?: string;
  cost?: number;
  effect: "miles";
  amount: number;
  per?: "decorations" | "completed_cards" | "islands" | "tokens" | "roll";
  resource?: string;
  color?: string;
}

export interface SetCrannyEffect {
  name?: string;
  cost?: number;
  effect: "set_cranny";
  face: string;
}

export interface SequenceEffect {
  name?: string;
  cost?: number;
  effect: "sequence";
  do: EffectEntry[];
}

export interface ChooseEffect {
  name?: string;
  cost?: number;
  effect: "choose";
  options: EffectEntry[];
}

export interface EachEffect {
  name?: string;
  cost?: number;
  effect: "each";
  who: "all" | "others" | "chosen" | "discoverer" | "most" | "fewest";
  count?: "bells" | "decorations" | "completed_cards" | "islands" | "tokens";
  resource?: string;
  color?: string;
  do: EffectEntry[];
}

export interface IfEffect {
  name?: string;
  cost?: number;
  effect: "if";
  count: "bells" | "decorations" | "completed_cards" | "islands" | "tokens" | "roll";
  at_least: number;
  resource?: string;
  color?: string;
  then?: EffectEntry[];
  otherwise?: EffectEntry[];
}

export type SkillEntry = PlainSkill | ResourceSkill | TriggerEntry;

export interface PlainSkill {
  id: string;
  name?: string;
  effect: "discount" | "go_income";
  amount: number;
  text?: string;
  meta?: { [key: string]: string };
}

export interface ResourceSkill {
  id: string;
  name?: string;
  effect: "sale_bonus" | "extra_tokens";
  amount: number;
  resource?: string;
  text?: string;
  meta?: { [key: string]: string };
}

export interface TriggerEntry {
  id: string;
  name?: string;
  effect: "on";
  when: "rolled" | "go" | "land" | "discover" | "visit" | "visited" | "market" | "buy";
  kind?: SpaceKind;
  resource?: string;
  color?: string;
  do: EffectEntry[];
  text?: string;
  meta?: { [key: string]: string };
}

export type ChanceEntry =
  | PlainChance
  | BellsChance
  | AdvanceChance
  | AdvanceToNextChance
  | AdvanceToAnyChance
  | MoveChance
  | GatherChance
  | DiscardChance
  | HandoverChance
  | ScoreChance
  | SetCrannyChance
  | SequenceChance
  | ChooseChance
  | EachChance
  | IfChance
  | KeepChance;

export interface PlainChance {
  id: string;
  name?: string;
  effect: "draw_miles_card" | "go_to_jail" | "nothing" | "roll" | "leave_jail" | "restock" | "miss_turn" | "extra_turn" | "open_shop";
  cost?: number;
  copies?: number;
  text?: string;
  meta?: { [key: string]: string };
}

export interface BellsChance {
  id: string;
  name?: string;
  effect: "collect" | "pay" | "pay_each" | "collect_from_each";
  amount: number;
  per?: "decorations" | "completed_cards" | "islands" | "tokens" | "roll";
  resource?: string;
  color?: string;
  who?: "all" | "others" | "chosen" | "discoverer" | "most" | "fewest";
  count?: "bells" | "decorations" | "completed_cards" | "islands" | "tokens";
  cost?: number;
  copies?: number;
  text?: string;
  meta?: { [key: string]: string };
}

export interface AdvanceChance {
  id: string;
  name?: string;
  effect: "advance";
  to: string;
  cost?: number;
  copies?: number;
  text?: string;
  meta?: { [key: string]: string };
}

export interface AdvanceToNextChance {
  id: string;
  name?: string;
  effect: "advance_to_next";
  kind?: SpaceKind;
  resource?: string;
  color?: string;
  cost?: number;
  copies?: number;
  text?: string;
  meta?: { [key: string]: string };
}

export interface AdvanceToAnyChance {
  id: string;
  name?: string;
  effect: "advance_to_any";
  kind?: SpaceKind;
  resource?: string;
  color?: string;
  within?: number;
  cost?: number;
  copies?: number;
  text?: string;
  meta?: { [key: string]: string };
}

export interface MoveChance {
  id: string;
  name?: string;
  effect: "move";
  steps: number;
  cost?: number;
  copies?: number;
  text?: string;
  meta?: { [key: string]: string };
}

export interface GatherChance {
  id: string;
  name?: string;
  effect: "gather";
  island?: string;
  amount: number;
  resource?: string;
  color?: string;
  cost?: number;
  copies?: number;
  text?: string;
  meta?: { [key: string]: string };
}

export interface DiscardChance {
  id: string;
  name?: string;
  effect: "discard";
  amount: number;
  resource?: string;
  color?: string;
  cost?: number;
  copies?: number;
  text?: string;
  meta?: { [key: string]: string };
}

export interface HandoverChance {
  id: string;
  name?: string;
  effect: "take" | "give";
  resource?: string;
  color?: string;
  cost?: number;
  copies?: number;
  text?: string;
  meta?: { [key: string]: string };
}

export interface ScoreChance {
  id: string;
  name?: string;
  effect: "miles";
  amount: number;
  per?: "decorations" | "completed_cards" | "islands" | "tokens" | "roll";
  resource?: string;
  color?: string;
  cost?: number;
  copies?: number;
  text?: string;
  meta?: { [key: string]: string };
}

export interface SetCrannyChance {
  id: string;
  name?: string;
  effect: "set_cranny";
  face: string;
  cost?: number;
  copies?: number;
  text?: string;
  meta?: { [key: string]: string };
}

export interface SequenceChance {
  id: string;
  name?: string;
  effect: "sequence";
  do: EffectEntry[];
  cost?: number;
  copies?: number;
  text?: string;
  meta?: { [key: string]: string };
}

export interface ChooseChance {
  id: string;
  name?: string;
  effect: "choose";
  options: EffectEntry[];
  cost?: number;
  copies?: number;
  text?: string;
  meta?: { [key: string]: string };
}

export interface EachChance {
  id: string;
  name?: string;
  effect: "each";
  who: "all" | "others" | "chosen" | "discoverer" | "most" | "fewest";
  count?: "bells" | "decorations" | "completed_cards" | "islands" | "tokens";
  resource?: string;
  color?: string;
  do: EffectEntry[];
  cost?: number;
  copies?: number;
  text?: string;
  meta?: { [key: string]: string };
}

export interface IfChance {
  id: string;
  name?: string;
  effect: "if";
  count: "bells" | "decorations" | "completed_cards" | "islands" | "tokens" | "roll";
  at_least: number;
  resource?: string;
  color?: string;
  then?: EffectEntry[];
  otherwise?: EffectEntry[];
  cost?: number;
  copies?: number;
  text?: string;
  meta?: { [key: string]: string };
}

export interface KeepChance {
  id: string;
  name?: string;
  effect: "keep";
  when: "jail" | "roll" | "market";
  do: EffectEntry[];
  cost?: number;
  copies?: number;
  text?: string;
  meta?: { [key: string]: string };
}

export type MilesEntry = AnyTokensMiles | TokensMiles | BellsMiles;

export interface AnyTokensMiles {
  id: string;
  name?: string;
  any_tokens: number;
  miles?: number;
  copies?: number;
  text?: string;
  meta?: { [key: string]: string };
}

export interface TokensMiles {
  id: string;
  name?: string;
  tokens: { [key: string]: number };
  any_tokens?: number;
  miles?: number;
  copies?: number;
  text?: string;
  meta?: { [key: string]: string };
}

export interface BellsMiles {
  id: string;
  name?: string;
  bells: number;
  miles?: number;
  penalty?: number;
  copies?: number;
  text?: string;
  meta?: { [key: string]: string };
}

export interface DecorationEntry {
  id: string;
  name?: string;
  cost: number;
  miles: number;
  copies?: number;
  text?: string;
  meta?: { [key: string]: string };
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
  /** Among the tied, the most of each of these counts in turn wins. */
  tie_break?: ("bells" | "decorations" | "completed_cards" | "islands" | "tokens")[];
}

/** A start and the moves made from it. Like a state, a record holds every secret. */
export interface GameRecord<E = CompleteFile> {
  type: "Record";
  version: 1;
  start: GameState<E>;
  moves: Move[];
}

/** An action or an adjustment, and the dice and draws that were given with it, if any were. */
export interface Move {
  action: Roll | PayJailFee | ChooseSkill | Fly | Sell | PayDebt | Buy | CompleteCard | EndTurn | Offer | Accept | Decline | Withdraw | Choose | UseCard | Adjust;
  dice?: Dice | null;
  draws?: (Token | string)[];
  /** Whether it is an adjustment that a house made. */
  by_house?: boolean;
}

/** A change that a host makes, to put a slip right or for a house rule. It is no action. */
export interface Adjust {
  type: "Adjust";
  /** Whose Bells, miles, pawn or tokens change. */
  player?: number | null;
  bells?: number;
  miles?: number;
  /** The id of a space to put the pawn on, with no GO and no action. */
  to?: string | null;
  /** For each kind, the top token of its pile. */
  gain?: TokenKind[];
  /** For each kind, the lowest-valued token in hand, which goes under its pile. It comes first. */
  lose?: TokenKind[];
  counters?: { [key: string]: number };
  /** Plain text for the log, which everyone sees. */
  why?: string;
}

/** A game with people and bots seated at it. Like a state, a table holds every secret. */
export interface Table<E = CompleteFile> {
  type: "Table";
  version: 1;
  bots: (string | null)[];
  clock: Clock;
  notices?: Notice[];
  meta: { [key: string]: unknown };
  house?: string | null;
  record: GameRecord<E>;
}

/** Each change of a table is one version. Those before the last undo are forgotten. */
export interface Clock {
  version: number;
  /** The version that the last undo made, or 0. */
  undone?: number;
  /** The versions since then that were no move: handovers, and changes of `meta` or house. */
  handovers?: number[];
}

/** An undo or a handover at a table. It is public. */
export interface Notice {
  /** The table's version that it made. */
  version: number;
  /** Whose move was taken back, or whose seat was handed over. */
  player: number;
  kind: "undo" | "to_bot" | "to_person";
  /** How many moves of the table's record came before it. */
  moves: number;
}

/** All that a seat, or a spectator, may be sent. */
export interface Update {
  /** The table's. Send it back with the next move, and as the next `since`. */
  version: number;
  /** The game now. */
  view: View;
  /** What has happened since the version asked for, redacted. */
  events: Event[];
  /** Whether an undo came between. The events then start over, from the first move. */
  reset: boolean;
  /** The undos and handovers since that version, out of the table's last 64. */
  notices: Notice[];
  /** For each notice, how many of the events came before it. */
  places: number[];
}

/** One player's line of the score sheet. */
export interface Score {
  name: string;
  decorations: DecorationId[];
  completed_cards: MilesCardId[];
  /** The open cards that have a penalty. */
  unpaid_cards: MilesCardId[];
  decoration_miles: number;
  card_miles: number;
  /** The miles lost, as a positive number. */
  penalties: number;
  total: number;
  /** What effects and adjustments added or took. It counts in the total. */
  extra_miles?: number;
}

/** An action that the rules refuse. */
export interface Refusal {
  /** Why, for programs. Codes are stable; the sentences may be reworded. */
  code: ErrorCode;
  /** Why, more exactly: the key of the sentence. A code may have several. */
  reason: string;
  /** The names and numbers in the sentence, as JSON-ready data. */
  params: { [key: string]: string | number | { [key: string]: number } };
  sentence: string;
}

export type ErrorCode =
  | "not_an_action"
  | "malformed"
  | "game_over"
  | "unknown_player"
  | "not_your_turn"
  | "wrong_phase"
  | "offer_open"
  | "debt_open"
  | "impossible_dice"
  | "unknown_id"
  | "skill_taken"
  | "bad_destination"
  | "token_not_held"
  | "wrong_resource"
  | "not_enough_bells"
  | "shop_closed"
  | "not_in_shop"
  | "decoration_limit"
  | "card_not_held"
  | "not_enough_tokens"
  | "wrong_payment"
  | "invalid_offer"
  | "offer_limit"
  | "partner_cannot_pay"
  | "impossible_draw"
  | "effect_open"
  | "bad_option"
  | "not_your_seat"
  | "bot_plays"
  | "stale_version"
  | "cannot_undo";

export type EditionFile = CompleteFile | AssembledFile | ExtendingFile;

/** An edition that extends none, but may name spreadsheets and edit their lists. */
export interface AssembledFile {
  $schema?: string;
  version: number;
  name: string;
  resources: string[];
  spaces: (SpaceEntry | NamedSpaceEntry)[] | string;
  skills?: (SkillEntry | NamedSkillEntry)[] | string;
  chance_cards?: (ChanceEntry | NamedChanceEntry)[] | string;
  miles_cards?: (MilesEntry | NamedMilesEntry)[] | string;
  decorations?: (DecorationEntry | NamedDecorationEntry)[] | string;
  triggers?: (TriggerEntry | NamedTriggerEntry)[] | string;
  dice: DiceTable;
  rules: RulesTable;
  remove?: Removals;
  change?: Changes;
  add?: Additions;
}

export interface NamedSpaceEntry {
  name: string;
  kind: "go" | "nook_miles" | "dodo" | "chance" | "jail" | "free_parking" | "go_to_jail" | "island" | "event";
  text?: string;
  meta?: { [key: string]: string };
  resource?: string;
  color?: string;
  tokens?: number[];
  do?: EffectEntry[];
}

export interface NamedSkillEntry {
  name: string;
  effect: "discount" | "go_income" | "sale_bonus" | "extra_tokens" | "on";
  amount?: number;
  text?: string;
  meta?: { [key: string]: string };
  resource?: string;
  when?: "rolled" | "go" | "land" | "discover" | "visit" | "visited" | "market" | "buy";
  kind?: SpaceKind;
  color?: string;
  do?: EffectEntry[];
}

export interface NamedChanceEntry {
  name: string;
  effect: "draw_miles_card" | "go_to_jail" | "nothing" | "roll" | "leave_jail" | "restock" | "miss_turn" | "extra_turn" | "open_shop" | "collect" | "pay" | "pay_each" | "collect_from_each" | "advance" | "advance_to_next" | "advance_to_any" | "move" | "gather" | "discard" | "take" | "give" | "miles" | "set_cranny" | "sequence" | "choose" | "each" | "if" | "keep";
  cost?: number;
  copies?: number;
  text?: string;
  meta?: { [key: string]: string };
  amount?: number;
  per?: "decorations" | "completed_cards" | "islands" | "tokens" | "roll";
  resource?: string;
  color?: string;
  who?: "all" | "others" | "chosen" | "discoverer" | "most" | "fewest";
  count?: "bells" | "decorations" | "completed_cards" | "islands" | "tokens" | "roll";
  to?: string;
  kind?: SpaceKind;
  within?: number;
  steps?: number;
  island?: string;
  face?: string;
  do?: EffectEntry[];
  options?: EffectEntry[];
  at_least?: number;
  then?: EffectEntry[];
  otherwise?: EffectEntry[];
  when?: "jail" | "roll" | "market";
}

export interface NamedMilesEntry {
  name: string;
  any_tokens?: number;
  miles?: number;
  copies?: number;
  text?: string;
  meta?: { [key: string]: string };
  tokens?: { [key: string]: number };
  bells?: number;
  penalty?: number;
}

export interface NamedDecorationEntry {
  name: string;
  cost: number;
  miles: number;
  copies?: number;
  text?: string;
  meta?: { [key: string]: string };
}

export interface NamedTriggerEntry {
  name: string;
  effect: "on";
  when: "rolled" | "go" | "land" | "discover" | "visit" | "visited" | "market" | "buy";
  kind?: SpaceKind;
  resource?: string;
  color?: string;
  do: EffectEntry[];
  text?: string;
  meta?: { [key: string]: string };
}

export interface Removals {
  resources?: string[];
  spaces?: string[];
  skills?: string[];
  chance_cards?: string[];
  miles_cards?: string[];
  decorations?: string[];
  triggers?: string[];
}

export interface Changes {
  spaces?: { [key: string]: ChangedSpaceEntry };
  skills?: { [key: string]: ChangedSkillEntry };
  chance_cards?: { [key: string]: ChangedChanceEntry };
  miles_cards?: { [key: string]: ChangedMilesEntry };
  decorations?: { [key: string]: ChangedDecorationEntry };
  triggers?: { [key: string]: ChangedTriggerEntry };
}

export interface ChangedSpaceEntry {
  id?: string;
  name?: string;
  kind?: "go" | "nook_miles" | "dodo" | "chance" | "jail" | "free_parking" | "go_to_jail" | "island" | "event";
  text?: string;
  meta?: { [key: string]: string };
  resource?: string;
  color?: string;
  tokens?: number[];
  do?: EffectEntry[];
}

export interface ChangedSkillEntry {
  id?: string;
  name?: string;
  effect?: "discount" | "go_income" | "sale_bonus" | "extra_tokens" | "on";
  amount?: number;
  text?: string;
  meta?: { [key: string]: string };
  resource?: string;
  when?: "rolled" | "go" | "land" | "discover" | "visit" | "visited" | "market" | "buy";
  kind?: SpaceKind;
  color?: string;
  do?: EffectEntry[];
}

export interface ChangedChanceEntry {
  id?: string;
  name?: string;
  effect?: "draw_miles_card" | "go_to_jail" | "nothing" | "roll" | "leave_jail" | "restock" | "miss_turn" | "extra_turn" | "open_shop" | "collect" | "pay" | "pay_each" | "collect_from_each" | "advance" | "advance_to_next" | "advance_to_any" | "move" | "gather" | "discard" | "take" | "give" | "miles" | "set_cranny" | "sequence" | "choose" | "each" | "if" | "keep";
  cost?: number;
  copies?: number;
  text?: string;
  meta?: { [key: string]: string };
  amount?: number;
  per?: "decorations" | "completed_cards" | "islands" | "tokens" | "roll";
  resource?: string;
  color?: string;
  who?: "all" | "others" | "chosen" | "discoverer" | "most" | "fewest";
  count?: "bells" | "decorations" | "completed_cards" | "islands" | "tokens" | "roll";
  to?: string;
  kind?: SpaceKind;
  within?: number;
  steps?: number;
  island?: string;
  face?: string;
  do?: EffectEntry[];
  options?: EffectEntry[];
  at_least?: number;
  then?: EffectEntry[];
  otherwise?: EffectEntry[];
  when?: "jail" | "roll" | "market";
}

export interface ChangedMilesEntry {
  id?: string;
  name?: string;
  any_tokens?: number;
  miles?: number;
  copies?: number;
  text?: string;
  meta?: { [key: string]: string };
  tokens?: { [key: string]: number };
  bells?: number;
  penalty?: number;
}

export interface ChangedDecorationEntry {
  id?: string;
  name?: string;
  cost?: number;
  miles?: number;
  copies?: number;
  text?: string;
  meta?: { [key: string]: string };
}

export interface ChangedTriggerEntry {
  id?: string;
  name?: string;
  effect?: "on";
  when?: "rolled" | "go" | "land" | "discover" | "visit" | "visited" | "market" | "buy";
  kind?: SpaceKind;
  resource?: string;
  color?: string;
  do?: EffectEntry[];
  text?: string;
  meta?: { [key: string]: string };
}

export interface Additions {
  resources?: string[];
  spaces?: (AddedSpaceEntry | NamedAddedSpaceEntry)[] | string;
  skills?: (AddedSkillEntry | NamedAddedSkillEntry)[] | string;
  chance_cards?: (AddedChanceEntry | NamedAddedChanceEntry)[] | string;
  miles_cards?: (AddedMilesEntry | NamedAddedMilesEntry)[] | string;
  decorations?: (AddedDecorationEntry | NamedAddedDecorationEntry)[] | string;
  triggers?: (AddedTriggerEntry | NamedAddedTriggerEntry)[] | string;
}

export interface AddedSpaceEntry {
  id: string;
  name?: string;
  kind: "go" | "nook_miles" | "dodo" | "chance" | "jail" | "free_parking" | "go_to_jail" | "island" | "event";
  text?: string;
  meta?: { [key: string]: string };
  resource?: string;
  color?: string;
  tokens?: number[];
  do?: EffectEntry[];
  after?: string;
}

export interface NamedAddedSpaceEntry {
  name: string;
  kind: "go" | "nook_miles" | "dodo" | "chance" | "jail" | "free_parking" | "go_to_jail" | "island" | "event";
  text?: string;
  meta?: { [key: string]: string };
  resource?: string;
  color?: string;
  tokens?: number[];
  do?: EffectEntry[];
  after?: string;
}

export interface AddedSkillEntry {
  id: string;
  name?: string;
  effect: "discount" | "go_income" | "sale_bonus" | "extra_tokens" | "on";
  amount?: number;
  text?: string;
  meta?: { [key: string]: string };
  resource?: string;
  when?: "rolled" | "go" | "land" | "discover" | "visit" | "visited" | "market" | "buy";
  kind?: SpaceKind;
  color?: string;
  do?: EffectEntry[];
  after?: string;
}

export interface NamedAddedSkillEntry {
  name: string;
  effect: "discount" | "go_income" | "sale_bonus" | "extra_tokens" | "on";
  amount?: number;
  text?: string;
  meta?: { [key: string]: string };
  resource?: string;
  when?: "rolled" | "go" | "land" | "discover" | "visit" | "visited" | "market" | "buy";
  kind?: SpaceKind;
  color?: string;
  do?: EffectEntry[];
  after?: string;
}

export interface AddedChanceEntry {
  id: string;
  name?: string;
  effect: "draw_miles_card" | "go_to_jail" | "nothing" | "roll" | "leave_jail" | "restock" | "miss_turn" | "extra_turn" | "open_shop" | "collect" | "pay" | "pay_each" | "collect_from_each" | "advance" | "advance_to_next" | "advance_to_any" | "move" | "gather" | "discard" | "take" | "give" | "miles" | "set_cranny" | "sequence" | "choose" | "each" | "if" | "keep";
  cost?: number;
  copies?: number;
  text?: string;
  meta?: { [key: string]: string };
  amount?: number;
  per?: "decorations" | "completed_cards" | "islands" | "tokens" | "roll";
  resource?: string;
  color?: string;
  who?: "all" | "others" | "chosen" | "discoverer" | "most" | "fewest";
  count?: "bells" | "decorations" | "completed_cards" | "islands" | "tokens" | "roll";
  to?: string;
  kind?: SpaceKind;
  within?: number;
  steps?: number;
  island?: string;
  face?: string;
  do?: EffectEntry[];
  options?: EffectEntry[];
  at_least?: number;
  then?: EffectEntry[];
  otherwise?: EffectEntry[];
  when?: "jail" | "roll" | "market";
  after?: string;
}

export interface NamedAddedChanceEntry {
  name: string;
  effect: "draw_miles_card" | "go_to_jail" | "nothing" | "roll" | "leave_jail" | "restock" | "miss_turn" | "extra_turn" | "open_shop" | "collect" | "pay" | "pay_each" | "collect_from_each" | "advance" | "advance_to_next" | "advance_to_any" | "move" | "gather" | "discard" | "take" | "give" | "miles" | "set_cranny" | "sequence" | "choose" | "each" | "if" | "keep";
  cost?: number;
  copies?: number;
  text?: string;
  meta?: { [key: string]: string };
  amount?: number;
  per?: "decorations" | "completed_cards" | "islands" | "tokens" | "roll";
  resource?: string;
  color?: string;
  who?: "all" | "others" | "chosen" | "discoverer" | "most" | "fewest";
  count?: "bells" | "decorations" | "completed_cards" | "islands" | "tokens" | "roll";
  to?: string;
  kind?: SpaceKind;
  within?: number;
  steps?: number;
  island?: string;
  face?: string;
  do?: EffectEntry[];
  options?: EffectEntry[];
  at_least?: number;
  then?: EffectEntry[];
  otherwise?: EffectEntry[];
  when?: "jail" | "roll" | "market";
  after?: string;
}

export interface AddedMilesEntry {
  id: string;
  name?: string;
  any_tokens?: number;
  miles?: number;
  copies?: number;
  text?: string;
  meta?: { [key: string]: string };
  tokens?: { [key: string]: number };
  bells?: number;
  penalty?: number;
  after?: string;
}

export interface NamedAddedMilesEntry {
  name: string;
  any_tokens?: number;
  miles?: number;
  copies?: number;
  text?: string;
  meta?: { [key: string]: string };
  tokens?: { [key: string]: number };
  bells?: number;
  penalty?: number;
  after?: string;
}

export interface AddedDecorationEntry {
  id: string;
  name?: string;
  cost: number;
  miles: number;
  copies?: number;
  text?: string;
  meta?: { [key: string]: string };
  after?: string;
}

export interface NamedAddedDecorationEntry {
  name: string;
  cost: number;
  miles: number;
  copies?: number;
  text?: string;
  meta?: { [key: string]: string };
  after?: string;
}

export interface AddedTriggerEntry {
  id: string;
  name?: string;
  effect: "on";
  when: "rolled" | "go" | "land" | "discover" | "visit" | "visited" | "market" | "buy";
  kind?: SpaceKind;
  resource?: string;
  color?: string;
  do: EffectEntry[];
  text?: string;
  meta?: { [key: string]: string };
  after?: string;
}

export interface NamedAddedTriggerEntry {
  name: string;
  effect: "on";
  when: "rolled" | "go" | "land" | "discover" | "visit" | "visited" | "market" | "buy";
  kind?: SpaceKind;
  resource?: string;
  color?: string;
  do: EffectEntry[];
  text?: string;
  meta?: { [key: string]: string };
  after?: string;
}

/** An edition that takes from another whatever it leaves out. */
export interface ExtendingFile {
  extends: string;
  $schema?: string;
  version?: number;
  name?: string;
  resources?: string[];
  spaces?: (SpaceEntry | NamedSpaceEntry)[] | string;
  skills?: (SkillEntry | NamedSkillEntry)[] | string;
  chance_cards?: (ChanceEntry | NamedChanceEntry)[] | string;
  miles_cards?: (MilesEntry | NamedMilesEntry)[] | string;
  decorations?: (DecorationEntry | NamedDecorationEntry)[] | string;
  triggers?: (TriggerEntry | NamedTriggerEntry)[] | string;
  dice?: DiceChanges;
  rules?: RulesChanges;
  remove?: Removals;
  change?: Changes;
  add?: Additions;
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
  /** Among the tied, the most of each of these counts in turn wins. */
  tie_break?: ("bells" | "decorations" | "completed_cards" | "islands" | "tokens")[];
}

export type SavedFile = GameState | GameRecord;
