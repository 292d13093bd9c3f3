// The game page. It knows no rules: the server sends the picture, the words and the legal actions.

import { $, el, sync } from "./common.js";
import { follow, move, post } from "./connection.js";
import { showTrade } from "./trade.js";

const ONWARD = ["Roll", "EndTurn", "PayDebt"];

function button(className, act, ...content) {
  return el("button", {
    className,
    // By the second click of a double click, or a held key's repeat, another button may be here.
    onclick: (event) => event.detail > 1 || act(),
    onkeydown: (event) => !(event.repeat && event.key === "Enter"),
  }, ...content);
}

function showButtons({ view, actions, seats }) {
  const me = view.viewer;
  sync($("actions"), seats[me].bot ? [] : actions, ({ text, action }) => {
    const [, title, detail = ""] = text.match(/^(.*?)(?:: (.*))?$/);
    const look = ONWARD.includes(action.type) ? "go" : action.type;
    return button(look, () => move(action), el("b", {}, title), " ", el("small", {}, detail));
  });

  const handovers = seats.flatMap(({ name, bot, away }, seat) => {
    if (view.to_act === null) return [];
    if (seat === me) return bot ? [{ text: "Take my seat back", seat, to_bot: false }] : [];
    return away ? [{ text: `${name} is away: hand the seat to a bot`, seat, to_bot: true }] : [];
  });
  sync($("handovers"), handovers, ({ text, ...body }) =>
    button(body.to_bot ? "quiet" : "go", () => post("handovers", body), text));
  $("leave").hidden = view.to_act === null || Boolean(seats[me].bot);
  $("leave").onclick = () => post("handovers", { seat: me, to_bot: true });
}

function showSeats({ view, seats }) {
  $("seats").replaceChildren(...seats.map(({ name, bot, away }, seat) => {
    const notes = [seat === view.viewer && "you", bot && `${bot} bot`, away && "away"].filter(Boolean);
    return el("li", { ariaCurrent: seat === view.to_act }, el("b", {}, name), " ", notes.join(", "));
  }));
}

function showLog({ log }) {
  const lines = log.filter(({ event }) => event.type !== "TurnEnded");
  $("log").append(...lines.map(({ text, event }) => el("li", { className: event.type }, text)));
  $("latest").textContent = [...$("log").children].slice(-3).map((line) => line.textContent).join(" ");
}

function showScores({ scores, winners, seats }) {
  if (!scores.length || !$("scores").hidden) return;
  const ranked = [...scores.entries()].sort(([, a], [, b]) => b.total - a.total);
  for (const [seat, score] of ranked) {
    const numbers = [score.decoration_miles, score.card_miles, -score.penalties, score.total];
    const won = [...score.decorations, ...score.completed_cards].filter(({ miles }) => miles);
    const items = won.map(({ name, miles }) => `${name}\u00a0${miles}`);
    const unpaid = score.unpaid_cards.map(({ name, penalty }) => `${name}\u00a0−${penalty}`);
    $("scores").append(el("tbody", { className: winners.includes(seat) ? "winner" : "" },
      el("tr", {}, el("th", { scope: "row" }, seats[seat].name), ...numbers.map((n) => el("td", {}, n))),
      el("tr", {}, el("td", { colSpan: 5, className: "faint" }, [...items, ...unpaid].join(" · ")))));
  }
  $("scores").hidden = false;
}

function show(snapshot) {
  const { view, seats, picture, status } = snapshot;
  const me = seats[view.viewer];
  const mine = view.to_act === view.viewer && !me.bot;
  const heading = view.to_act === null ? "Game over"
    : me.bot ? "A bot is playing for you"
    : mine ? "Your move" : `Waiting for ${seats[view.to_act].name}`;
  document.title = `${mine ? "● " : ""}${heading} · ${me.name} · nookopoly`;
  $("heading").textContent = heading;
  $("purse").textContent = `Your Bells: ${view.me.bells}`;
  $("status").textContent = status;
  $("move").classList.toggle("mine", mine);
  $("board").innerHTML = picture; // to_svg escapes all text
  $("board").style.setProperty("--height", `${$("board").firstChild.getAttribute("height")}px`);
  for (const part of [showButtons, showSeats, showLog, showScores, showTrade]) part(snapshot);
  $("game").hidden = false;
  $("game").dataset.ply = view.ply;

  // Enter plays on, but answers no offer that has only just come.
  if ([document.body, $("move")].includes(document.activeElement)) {
    const first = mine && view.phase.type !== "OfferPhase" && $("actions").firstChild;
    (first || $("move")).focus({ preventScroll: true });
  }
}

$("move").onkeydown = (event) => {
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  const buttons = [...$("move").querySelectorAll("button")];
  if (!step || !buttons.length) return;
  event.preventDefault();
  buttons.at((buttons.indexOf(document.activeElement) + step) % buttons.length).focus();
};

follow(show);
