// The form for offers. It sends just what it shows, and the rules say what is wrong with that.

import { $, el, say, sync } from "./common.js";
import { move } from "./connection.js";

let view, kinds;

const same = (a, b) => a.resource === b.resource && a.color === b.color && a.value === b.value;
const ticked = (id) => [...$(id).querySelectorAll(":checked")].map((box) => box.token);

function checkbox({ token, gone }) {
  const { name, paint } = kinds.find(({ resource, color }) => resource === token.resource && color === token.color);
  const text = `${name} ${token.value ?? ""}`.trim();
  const box = el("input", { type: "checkbox", token });
  const label = el("label", { className: gone ? "gone" : "" }, box, gone ? say("gone", { token: text }) : text);
  label.style.setProperty("--paint", paint);
  return label;
}

/** No tick is ever dropped: it passes to a like token, or else stays, on one that is marked as gone. */
function showTokens(id, held) {
  const wanted = ticked(id), missing = [...wanted];
  const take = (pile, token) => {
    const n = pile.findIndex((other) => same(other, token));
    return n >= 0 && Boolean(pile.splice(n, 1));
  };
  for (const token of held) take(missing, token);
  sync($(id), [...held.map((token) => ({ token })), ...missing.map((token) => ({ token, gone: true }))], checkbox);
  const boxes = [...$(id).querySelectorAll("input")].sort((a, b) => b.checked - a.checked);
  for (const box of boxes) box.checked = take(wanted, box.token);
}

function showHands() {
  showTokens("give", view.me.tokens);
  showTokens("ask", view.players[$("partner").value].tokens);
}

export function showTrade(snapshot) {
  ({ view, kinds } = snapshot);
  const others = snapshot.seats.map(({ name }, seat) => ({ name, seat })).filter(({ seat }) => seat !== view.viewer);
  sync($("partner"), others, ({ name, seat }) => new Option(name, seat));
  showHands();
  $("open-trade").hidden = !snapshot.trading || Boolean(snapshot.seats[view.viewer].bot);
  if ($("open-trade").hidden) $("trading").close();
}

/** Nothing that was meant for another offer, or another partner, stays in the form. */
function clear() {
  for (const id of ["give", "ask", "trade-error"]) $(id).replaceChildren();
  $("give-bells").value = $("ask-bells").value = "";
  showHands();
}

$("open-trade").onclick = () => {
  clear();
  $("trading").showModal();
};
$("close-trade").onclick = () => $("trading").close();
$("partner").onchange = clear;
$("trade").oninput = () => ($("trade-error").textContent = "");
$("trade").onsubmit = (event) => {
  event.preventDefault();
  const fields = [$("give-bells"), $("ask-bells")];
  const [give_bells, ask_bells] = fields.map(({ value }) => Number(value));
  if (fields.some(({ validity, value }) => !validity.valid || !Number.isSafeInteger(Number(value)))) {
    $("trade-error").textContent = say("bad_number");
    return;
  }
  const partner = Number($("partner").value);
  const offer = { type: "Offer", player: view.viewer, partner, give: ticked("give"), ask: ticked("ask"), give_bells, ask_bells };
  const isGift = offer.give.length && !offer.ask.length && !ask_bells;
  if (isGift && !confirm(say("gift", { player: $("partner").selectedOptions[0].text }))) return;
  const done = () => {
    $("trading").close();
    $("move").focus();
  };
  move(offer, { alert: $("trade-error"), done });
};
