// Following a game by long polling, through lost connections and restarts of the server.

import { $, api, isFinal, key, say, sleep } from "./common.js";

const IDLE_AFTER = 120_000; // milliseconds for which play may wait for an untouched page
const phone = matchMedia("(max-width: 700px), (max-height: 480px)");
let shown; // the snapshot on the screen
let request; // the latest one posted, until its outcome is on the screen
let poll, fading;
let tag = "";
let touched = Date.now();

const myMove = () => shown && shown.view.to_act === shown.view.viewer;
const idle = () => Boolean(myMove()) && Date.now() - touched > IDLE_AFTER;
/** What a request of this page's changes. By it we know one that was carried out but not answered. */
const trace = () => JSON.stringify([shown.moves_made, shown.seats.map(({ bot }) => bot)]);

function setBusy(busy) {
  document.body.classList.toggle("busy", busy);
  $("busy").hidden = !busy;
}

/** Ask for a snapshot now, news or not. */
function refresh() {
  tag = "";
  poll?.abort();
}

/** Call `show` with each snapshot, and wait for it. Each holds the part of the log that the last did not. */
export async function follow(show) {
  for (;;) {
    poll = new AbortController();
    const signal = AbortSignal.any([poll.signal, AbortSignal.timeout(30_000)]);
    const query = new URLSearchParams({ tag, version: shown?.version ?? 0, idle: idle(), narrow: phone.matches });
    let snapshot;
    try {
      snapshot = await api(`game?${query}`, { key, signal });
    } catch (error) {
      if (poll.signal.aborted) continue;
      const final = isFinal(error);
      $("connection").textContent = final ? error.message : say("connection_lost");
      $("home").hidden = !final;
      if (final) return;
      tag = "";
      await sleep(1000);
      continue;
    }
    $("connection").textContent = "";
    if (!myMove()) touched = Date.now(); // waiting for others is not idling
    if (snapshot.tag === tag) continue;
    tag = snapshot.tag;
    await show(snapshot, shown);
    shown = snapshot;
    settle();
  }
}

function settle() {
  if (!request || (trace() === request.trace && !(request.answered && shown.version > request.version))) return;
  const { alert, done } = request;
  request = null;
  alert.textContent = "";
  setBusy(false);
  done?.();
}

/** Post a request, one at a time. `done` is called once what it changed is on the screen. */
export async function post(path, body, { alert = $("error"), done } = {}) {
  if (document.body.classList.contains("busy")) return;
  const mine = (request = { alert, done, trace: trace(), version: shown.version });
  $("error").textContent = alert.textContent = "";
  clearTimeout(fading);
  setBusy(true);
  try {
    await api(path, { key, body });
    mine.answered = true;
    if (request === mine) $("busy").hidden = true;
    settle();
  } catch (error) {
    if (error.code ? request && request !== mine : request !== mine) return; // it is outdated
    if (error.code) request = null; // but one that got no answer may yet turn out to be carried out
    alert.textContent = error.message;
    fading = setTimeout(() => ($("error").textContent = ""), 10_000);
    setBusy(false);
    refresh();
  }
}

// A move goes with the version that the player saw, which may not be the latest to have come.
export const move = (action, how) => post("moves", { version: shown.version, action }, how);
export const undo = () => post("undos", { version: shown.version });

for (const type of ["pointerdown", "pointermove", "keydown"]) {
  addEventListener(type, () => {
    if (idle()) refresh();
    touched = Date.now();
  });
}
phone.addEventListener("change", refresh);
addEventListener("online", refresh);
