// A seat's moves: as buttons, as things to click in the picture and the hand, and by keyboard.

import { $, api, el, key, say, sync } from "./common.js";
import { move, post, undo } from "./connection.js";

const ONWARD = ["Roll", "EndTurn", "PayDebt"];
let shown; // the snapshot that the buttons are of

// By the second click of a double click, or a held key's repeat, another button may be here.
const pressed = (act) => ({
  onclick: (event) => event.detail > 1 || act(),
  onkeydown: (event) => !(event.repeat && event.key === "Enter"),
});

function actionButton({ text, short, action }) {
  const [, title, detail = ""] = (action.type === "Sell" ? short : text).match(/^(.*?)(?:(?:: |：)(.*))?$/);
  const className = ONWARD.includes(action.type) ? "go" : action.type;
  return el("button", { className, text, ...pressed(() => move(action)) }, el("b", {}, title), " ", el("small", {}, detail));
}

const choiceOf = (action) => shown.actions.find((each) => JSON.stringify(each.action) === JSON.stringify(action));
/** Cards that are alike have one text, and share a button. */
export const buttonFor = (action) => [...$("actions").children].find(({ text }) => text === choiceOf(action)?.text);
const targetsOf = ({ selector } = {}) => (selector ? [...$("game").querySelectorAll(selector)] : []);

/** Give a line of text in the picture a box to click. */
function frame(group) {
  const { x, y, width, height } = group.getBBox();
  const box = `x="${x - 3}" y="${y - 1}" width="${width + 6}" height="${height + 2}"`;
  group.insertAdjacentHTML("afterbegin", `<rect ${box} rx="6" fill="transparent"/>`);
}

/** Let what stands for an action press its button, and light up with it. */
function link(choice) {
  const button = buttonFor(choice.action), targets = targetsOf(choice);
  const light = (on) => () => [button, ...targets].forEach((each) => each.classList.toggle("lit", on));
  for (const target of targets) {
    if (target.getBBox && !target.querySelector(":scope > rect")) frame(target);
    target.classList.add("live");
    target.onclick = pressed(() => move(choice.action)).onclick;
  }
  for (const each of targets.length ? [button, ...targets] : []) {
    Object.assign(each, { onpointerenter: light(true), onpointerleave: light(false) });
  }
  button.classList.remove("lit");
}

export function showButtons(snapshot) {
  const { view, actions, seats, can_undo } = (shown = snapshot);
  const me = view.viewer;
  const mine = seats[me].bot ? [] : actions;
  // A long list must not hide the shop. What plays on comes last, so is always in the same place.
  const rank = ({ action }) => ONWARD.includes(action.type) - (action.type === "Buy");
  const distinct = mine.filter((choice) => choice === mine.find(({ text }) => text === choice.text));
  sync($("actions"), distinct.sort((a, b) => rank(a) - rank(b)), actionButton);
  requestAnimationFrame(markMore);
  mine.filter(({ action }) => action.type !== "CompleteCard").forEach(link); // only its button names its cost

  const handovers = seats.flatMap(({ name, bot, away }, seat) => {
    if (view.to_act === null) return [];
    if (seat === me) return bot ? [{ text: say("come_back"), seat, to_bot: false }] : [];
    return away ? [{ text: say("replace", { player: name }), seat, to_bot: true }] : [];
  });
  sync($("handovers"), handovers, ({ text, ...body }) =>
    el("button", { className: body.to_bot ? "quiet" : "go", ...pressed(() => post("handovers", body)) }, text));
  $("undo").disabled = !can_undo;
  $("hint").disabled = view.to_act !== me || distinct.length < 2;
  $("undo").hidden = $("hint").hidden = $("leave").hidden = view.to_act === null || Boolean(seats[me].bot);
  $("leave").onclick = () => {
    $("help").close();
    post("handovers", { seat: me, to_bot: true });
  };
}

/** A phone shows no scroll bar, so an arrow stands beside a list that has more than it shows. */
function markMore() {
  for (const arrow of document.querySelectorAll(".more")) {
    const list = arrow.previousElementSibling;
    const atEnd = list.scrollTop + list.clientHeight > list.scrollHeight - 8;
    arrow.hidden = atEnd && !list.scrollTop;
    arrow.textContent = atEnd ? "▴" : "▾";
    arrow.onclick = () => list.scrollBy(0, atEnd ? -list.scrollTop : list.clientHeight / 2);
  }
}
$("actions").onscroll = $("hand").onscroll = window.onresize = markMore;

/** Name the best move, mark it in the picture, and put its button in focus. */
$("hint").onclick = async () => {
  const asked = shown.version;
  $("hint").disabled = true;
  $("status").textContent = [say("hinting"), shown.compiling ? say("compiling") : ""].join(" ");
  const { version = asked, action, text } = await api("hint", { key, signal: AbortSignal.timeout(90_000) })
    .catch((error) => ({ text: error.message }));
  if (version !== shown.version) return; // the game has moved on
  $("hint").disabled = false;
  $("status").textContent = text;
  for (const target of targetsOf(choiceOf(action))) {
    target.classList.add("hinted");
    target.scrollIntoView({ block: "nearest" });
  }
  buttonFor(action)?.focus({ focusVisible: true });
};
Object.assign($("undo"), pressed(undo));

$("move").onkeydown = (event) => {
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  const buttons = [...$("move").querySelectorAll("button:enabled:not([hidden])")];
  if (!step || !buttons.length) return;
  event.preventDefault();
  buttons.at((buttons.indexOf(document.activeElement) + step) % buttons.length).focus();
};
