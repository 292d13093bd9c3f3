// The game page. It knows no rules: the server sends the picture, the words and the legal actions.

import { perform, reveal, showPicture } from "./board.js";
import { buttonFor, showButtons } from "./buttons.js";
import { $, botName, el, key, say, sync } from "./common.js";
import { follow } from "./connection.js";
import { linkField, rememberSeat } from "./seats.js";
import { showTrade } from "./trade.js";

let byKeyboard = false;
for (const type of ["keydown", "pointerdown"]) addEventListener(type, () => (byKeyboard = type === "keydown"));

function showSeats({ view, seats }) {
  $("seats").replaceChildren(...seats.map(({ name, bot, away }, seat) => {
    const notes = [seat === view.viewer && say("you"), bot && botName(bot), away && say("away")].filter(Boolean);
    return el("li", { ariaCurrent: seat === view.to_act }, el("b", {}, name), " ", notes.join(" · "));
  }));
}

/** The hand has the marks of the picture, so it is clicked in the same way. */
function showHand({ view, kinds }) {
  const chips = kinds.toSorted((a, b) => a.resource.localeCompare(b.resource)).flatMap((kind) => {
    const held = view.me.tokens.filter(({ resource, color }) => resource === kind.resource && color === kind.color);
    const discs = held.map(({ value }) => el("b", {}, value));
    for (const disc of discs) disc.dataset.value = disc.textContent;
    const chip = el("li", {}, kind.name, ...discs);
    Object.assign(chip.style, { background: kind.paint, color: kind.ink });
    chip.dataset.token = kind.island;
    return held.length ? [chip] : [];
  });
  $("hand").replaceChildren(...(chips.length ? chips : [el("li", { className: "faint" }, say("no_tokens"))]));
  $("hand").dataset.seat = view.viewer;
  $("hand").hidden = view.to_act === null;
}

function showScores({ sheet, winners, seats }) {
  if (!sheet) return;
  $("scores").replaceChildren(
    el("thead", {}, el("tr", {}, ...sheet.heads.map((head) => el("th", {}, head)))),
    ...sheet.rows.map(({ seat, numbers, items }) => el("tbody", { className: winners.includes(seat) ? "winner" : "" },
      el("tr", {}, el("th", { scope: "row" }, seats[seat].name), ...numbers.map((n) => el("td", {}, n))),
      el("tr", { className: "items" }, el("td", { colSpan: sheet.heads.length, className: "faint" }, items.join(" · "))))));
  $("replay").href = `replay.html#${key}`;
  $("review").href = `replay.html?review#${key}`;
  $("scores").hidden = $("replay").hidden = $("review").hidden = false;
}

function tell({ text, event }) {
  if (!["TurnEnded", "DecisionDue"].includes(event.type)) $("log").append(el("li", { className: event.type ?? "notice" }, text));
}

async function show(snapshot, before) {
  const { view, seats, log, reset } = snapshot;
  const me = seats[view.viewer];
  if (!before) rememberSeat({ key, name: me.name, players: seats.map(({ name }) => name) });
  if (reset) for (const id of ["log", "stage"]) $(id).replaceChildren();
  await perform(snapshot, tell, before && !reset);

  const mine = view.to_act === view.viewer && !me.bot;
  const heading = view.to_act === null ? say("game_over")
    : me.bot ? say("bot_has_seat")
    : mine ? say("your_move") : say("waiting", { player: seats[view.to_act].name });
  document.title = `${mine ? "● " : ""}${heading} · ${me.name} · nookopoly`;
  $("heading").textContent = heading;
  const isHeldUp = snapshot.compiling && seats[view.to_act]?.bot === "expert";
  const texts = { ...snapshot, tip: isHeldUp ? say("compiling") : snapshot.tip };
  for (const id of ["purse", "status", "tip"]) if ($(id).textContent !== texts[id]) $(id).textContent = texts[id];
  const offered = mine && view.phase.type === "OfferPhase";
  for (const each of document.querySelectorAll(".offered")) each.textContent = offered ? say("offered", snapshot) : "";
  $("move").classList.toggle("mine", mine);
  sync($("rules"), snapshot.help, (text) => el("li", {}, text));
  $("game").hidden = $("open-help").hidden = false;
  showPicture(snapshot.picture);
  for (const part of [showSeats, showHand, showButtons, showScores, showTrade]) part(snapshot);
  $("game").dataset.ply = view.ply;
  if (!before || log.some(({ event }) => ["Moved", "TurnStarted"].includes(event.type))) reveal(view.players[view.current].position);
  const sellable = $("hand").querySelector(".live");
  if (sellable) $("hand").scrollTop = sellable.closest("li").offsetTop - 3;

  // Enter plays on, but answers no offer that has only just come.
  if ([document.body, $("move")].includes(document.activeElement)) {
    const first = mine && !offered && buttonFor(snapshot.actions[0].action);
    (first || $("move")).focus({ preventScroll: !byKeyboard });
  }
}

$("own-link").append(linkField({ key }, say("own_link")));
$("open-help").onclick = () => $("help").showModal();
follow(show);
