// The seats that this browser remembers, and their links. Each has a key, an invitation, or both.

import { el, recall, remember, say } from "./common.js";

const same = (a, b) => ["key", "invitation"].some((name) => a[name] && a[name] === b[name]);

export const recallSeats = () => recall("seats") ?? [];
export const recallSeat = (seat) => recallSeats().find((old) => same(old, seat));
export const forgetSeat = (seat) => remember("seats", recallSeats().filter((old) => !same(old, seat)));

/** Add to what is known of a seat, and put it first among "Your games". */
export function rememberSeat(seat) {
  const known = recallSeats().filter((old) => same(old, seat));
  const others = recallSeats().filter((old) => !same(old, seat));
  remember("seats", [Object.assign({ name: "", players: [] }, ...known, seat, { time: Date.now() }), ...others]);
}

export const linkTo = ({ key, invitation }) => new URL(key ? `play.html#${key}` : `join.html#${invitation}`, location).href;

/** A seat's link, with a button that copies it. */
export function linkField(seat, ariaLabel) {
  const field = el("input", { value: linkTo(seat), readOnly: true, ariaLabel });
  const copy = el("button", { type: "button", className: "quiet" }, say("copy"));
  copy.onclick = async () => {
    field.select();
    await (navigator.clipboard?.writeText(field.value) ?? document.execCommand("copy")); // on plain HTTP
    copy.textContent = say("copied");
  };
  return el("div", { className: "row link" }, field, copy);
}
