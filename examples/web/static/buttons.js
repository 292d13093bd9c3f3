// A seat's moves: as buttons, as things to click in the picture and the hand, and by keyboard.

import { $, api, el, key, say, sync } from "./common.js";
import { move, post, undo } from "./connection.js";

const ONWARD = ["Roll", "EndTurn", "PayDebt"];

// By the second click of a double click, or a held key's repeat, another button may be here.
const pressed = (act) => ({
  onclick: (event) => event.detail > 1 || act(),
  onkeydown: (event) => !(event.repeat && event.key === "Enter"),
});

function actionButton({ text, short, action }) {
  const [, title, detail = ""] = (action.type === "Sell" ? short : text).match(/^(.*?)(?:(?:: |：)(.*))?$/);
  const className = ONWARD.includes(action.type) ? "go" : action.type;
  return el("button", { className, action, ...pressed(() => move(action)) }, el("b", {}, title), " ", el("small", {}, detail));
}

export const buttonFor = (action) =>
  [...$("actions").children].find((button) => JSON.stringify(button.action) === JSON.stringify(action));

/** Give a line of text in the picture a box to click. */
function frame(group) {
  const { x, y, width, height } = group.getBBox();
  const box = `x="${x - 3}" y="${y - 1}" width="${width + 6}" height="${height + 2}"`;
  group.insertAdjacentHTML("afterbegin", `<rect ${box} rx="6" fill="transparent"/>`);
}

/** Let what stands for an action press its button, and light up with it. */
function link({ action, marks }) {
  const path = Object.entries(marks).map(([name, value]) => `[data-${name}="${CSS.escape(value)}"]`);
  const button = buttonFor(action);
  const targets = path.length ? [...$("game").querySelectorAll(path.join(" "))] : [];
  const light = (on) => () => [button, ...targets].forEach((each) => each.classList.toggle("lit", on));
  for (const target of targets) {
    if (target.getBBox && !target.querySelector(":scope > rect")) frame(target);
    target.classList.add("live");
    target.onclick = button.onclick;
  }
  for (const each of targets.length ? [button, ...targets] : []) {
    Object.assign(each, { onpointerenter: light(true), onpointerleave: light(false) });
  }
  button.classList.remove("lit");
}

export function showButtons({ version, view, actions, seats, can_undo }) {
  const me = view.viewer;
  const mine = seats[me].bot ? [] : actions;
  // A long list must not hide the shop. What plays on comes last, so is always in the same place.
  const rank = ({ action }) => ONWARD.includes(action.type) - (action.type === "Buy");
  sync($("actions"), mine.toSorted((a, b) => rank(a) - rank(b)), actionButton);
  requestAnimationFrame(markMore);
  mine.forEach(link);

  const handovers = seats.flatMap(({ name, bot, away }, seat) => {
    if (view.to_act === null) return [];
    if (seat === me) return bot ? [{ text: say("come_back"), seat, to_bot: false }] : [];
    return away ? [{ text: say("replace", { player: name }), seat, to_bot: true }] : [];
  });
  sync($("handovers"), handovers, ({ text, ...body }) =>
    el("button", { className: body.to_bot ? "quiet" : "go", ...pressed(() => post("handovers", body)) }, text));
  $("undo").disabled = !can_undo;
  $("hint").disabled = view.to_act !== me || mine.length < 2;
  $("hint").version = version;
  $("undo").hidden = $("hint").hidden = $("leave").hidden = view.to_act === null || Boolean(seats[me].bot);
  $("leave").onclick = () => {
    $("help").close();
    post("handovers", { seat: me, to_bot: true });
  };
}

/** A phone shows no scroll bar, so say when more buttons lie below. */
function markMore() {
  const { scrollTop, clientHeight, scrollHeight } = $("actions");
  $("more").hidden = scrollTop + clientHeight > scrollHeight - 8;
}

/** Name the best move, and put its button in focus. */
$("hint").onclick = async () => {
  const asked = $("hint").version;
  $("hint").disabled = true;
  $("status").textContent = say("wait");
  const { version = asked, action, text } = await api("hint", { key, signal: AbortSignal.timeout(90_000) })
    .catch((error) => ({ text: error.message }));
  if (version !== $("hint").version) return; // the game has moved on
  $("hint").disabled = false;
  $("status").textContent = text;
  buttonFor(action)?.focus({ focusVisible: true });
};
$("actions").onscroll = markMore;
$("more").onclick = () => $("actions").scrollBy(0, $("actions").clientHeight / 2);
Object.assign($("undo"), pressed(undo));

$("move").onkeydown = (event) => {
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  const buttons = [...$("move").querySelectorAll("button:enabled:not([hidden])")];
  if (!step || !buttons.length) return;
  event.preventDefault();
  buttons.at((buttons.indexOf(document.activeElement) + step) % buttons.length).focus();
};
