// Trading an invitation for a key. It takes a click, so that no preview of the link uses it up.

import { $, api, isFinal, key as invitation, say } from "./common.js";
import { forgetSeat, linkTo, recallSeat, rememberSeat } from "./seats.js";

const newSecret = () => crypto.getRandomValues(new Uint32Array(8)).join("-");
const oldSecret = () => history.state ?? recallSeat({ invitation })?.secret;
let seat = { invitation };

function enter(key) {
  rememberSeat({ ...seat, key });
  location.replace(linkTo({ key }));
}

/** The secret is kept before it is sent. If the answer is lost, it gets the same key again. */
async function accept() {
  const secret = oldSecret() ?? newSecret();
  history.replaceState(secret, ""); // for a browser that stores nothing else
  rememberSeat({ ...seat, secret });
  enter((await api("keys", { key: invitation, body: { secret } })).key);
}

async function arrive() {
  const key = recallSeat(seat)?.key;
  if (key) return enter(key);
  if (oldSecret()) return accept();
  seat = { invitation, ...(await api("invitation", { key: invitation })) };
  $("players").textContent = seat.players.join(" · ");
  $("once").hidden = false;
  offer(say("take_seat", { player: seat.name }), accept);
}

function offer(text, step) {
  Object.assign($("accept"), { textContent: text, hidden: false, disabled: false, onclick: () => attempt(step) });
  $("accept").focus();
}

async function attempt(step) {
  $("accept").disabled = true;
  $("error").textContent = "";
  try {
    await step();
  } catch (error) {
    const key = recallSeat(seat)?.key;
    if (key) return enter(key); // another tab was first
    if (error.code === "invitation_used") forgetSeat(seat);
    $("error").textContent = error.message;
    if (!isFinal(error)) return offer(say("try_again"), step);
    $("accept").hidden = $("once").hidden = true;
    $("home").hidden = false;
  }
}

attempt(arrive);
