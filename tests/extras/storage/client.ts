// A small front end. Each switch must name every member of its union, or `unreachable` is an error.
import type { Action, Event, Phase, SavedFile, Token, TokenKind, View } from "./nookopoly";

function unreachable(value: never): never {
  throw new Error(`Unknown: ${JSON.stringify(value)}`);
}

function token(t: Token | TokenKind): string {
  return `${t.color} ${t.resource} worth ${"value" in t ? t.value.toFixed() : "?"}`;
}

export function label(action: Action): string {
  switch (action.type) {
    case "ChooseSkill": return action.skill;
    case "Fly": return `space ${action.space.toFixed()}`;
    case "Sell": return token(action.token);
    case "Buy": return action.decoration;
    case "CompleteCard": case "UseCard": return action.card;
    case "Offer": return (action.give ?? []).map(token).join();
    case "Roll": case "PayJailFee": case "PayDebt": case "EndTurn":
    case "Accept": case "Decline": case "Withdraw": case "Choose":
      return action.type;
    default: return unreachable(action);
  }
}

export function waitsFor(phase: Phase): string {
  switch (phase.type) {
    case "DebtPhase": return `${phase.amount.toFixed()} Bells`;
    case "OfferPhase": return `an answer, and then ${waitsFor(phase.resume)}`;
    case "RollPhase": case "JailPhase": case "SkillPhase": case "FlightPhase":
    case "MarketPhase": case "LastCallPhase": case "GameOver":
    case "ChoicePhase": case "NumberRollPhase":
      return phase.type;
    default: return unreachable(phase);
  }
}

export function line(event: Event, view: View): string {
  const name = (seat: number | null) => (seat === null ? "the bank" : view.players[seat].name);
  switch (event.type) {
    case "Rolled": return `${event.dice.number.toFixed()} and ${event.dice.cranny ?? "no more"}`;
    case "Moved": return event.by === "flight" ? "flies" : "moves";
    case "TokenTaken": case "TokenSold": return token(event.token);
    case "MilesCardDrawn": return event.card ?? "a secret card";
    case "BellsPaid": return `${name(event.payer)} pays ${name(event.payee)}`;
    case "Traded": return event.got.map(token).join();
    case "ShopRefilled": return event.decorations.join();
    case "LastCallStarted": return event.truncated ? "time is up" : "all have stopped";
    case "GameEnded": return event.winners.map(name).join();
    case "TurnStarted": case "ReachedGo": case "SkillChosen": case "IslandDiscovered":
    case "ChanceDrawn": case "NothingDrawn": case "DebtOpened": case "DebtWaived":
    case "DecorationBought": case "CardCompleted": case "Jailed": case "StayedInJail":
    case "LeftJail": case "OfferMade": case "OfferDeclined": case "OfferWithdrawn":
    case "Stopped": case "TurnEnded": case "LastCallAnswered":
      return `${name(event.player)}: ${event.type}`;
    case "EventStarted": case "Triggered": case "OptionChosen": case "CardKept":
    case "CardUsed": case "MilesAdded": case "TokenDiscarded": case "TokenPassed":
    case "ShopCleared": case "ShopOpened": case "CrannySet": case "TurnForfeited":
    case "TurnMissed": case "ExtraTurnGranted":
    case "DecisionDue":
      return event.type;
    case "Adjusted": return `${event.why} ${Object.values(event.counters).map((n) => n.toFixed()).join()}`;
    default: return unreachable(event);
  }
}

export function islands(file: SavedFile): string[] {
  const { edition } = file.type === "Record" ? file.start : file;
  return edition.spaces.flatMap((space) => (space.kind === "island" ? [space.resource] : []));
}

export const swap: Action = { type: "Offer", player: 0, partner: 1, ask: [{ resource: "bug", color: "red" }] };

// @ts-expect-error: a seat is a number
export const wrongSeat: Action = { type: "Roll", player: "0" };
// @ts-expect-error: a sale names the value
export const noValue: Action = { type: "Sell", player: 0, token: { resource: "bug", color: "red" } };
// @ts-expect-error: a client cannot choose the dice
export const loaded: Action = { type: "Roll", player: 0, dice: { number: 6 } };
// @ts-expect-error: a view has no values of others' tokens
export const peek = (view: View) => view.players[0].tokens[0].value;
// @ts-expect-error: a spectator has no hand
export const hand = (view: View) => view.me.tokens;
