// The form for offers. It checks nothing: the rules say what is wrong with an offer.

import { $, el, sync } from "./common.js";
import { move } from "./connection.js";

let view;

function checkbox({ token }) {
  const worth = "value" in token ? el("b", {}, token.value) : "";
  const box = el("input", { type: "checkbox", token });
  return el("label", {}, box, `${token.color} ${token.resource} `, worth);
}

function showTokens() {
  const partner = Number($("partner").value);
  sync($("give"), view.me.tokens.map((token) => ({ token })), checkbox);
  sync($("ask"), view.players[partner].tokens.map((token) => ({ token, partner })), checkbox);
}

export function showTrade(snapshot) {
  view = snapshot.view;
  const others = snapshot.seats.map(({ name }, seat) => ({ name, seat })).filter(({ seat }) => seat !== view.viewer);
  sync($("partner"), others, ({ name, seat }) => new Option(name, seat));
  showTokens();
  $("trading").hidden = !snapshot.trading || Boolean(snapshot.seats[view.viewer].bot);
}

const ticked = (id) => [...$(id).querySelectorAll(":checked")].map((box) => box.token);

$("partner").onchange = showTokens;
$("trade").oninput = () => ($("trade-error").textContent = "");
$("trade").onsubmit = async (event) => {
  event.preventDefault();
  const offer = {
    type: "Offer",
    player: view.viewer,
    partner: Number($("partner").value),
    give: ticked("give"),
    ask: ticked("ask"),
    give_bells: Number($("give-bells").value),
    ask_bells: Number($("ask-bells").value),
  };
  if (await move(offer, $("trade-error"))) {
    $("trade").reset();
    $("partner").value = offer.partner;
    $("trading").open = false;
    $("move").focus();
  }
};
