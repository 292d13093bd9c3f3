// Following a game by long polling, through lost connections and restarts of the server.

import { $, api } from "./common.js";

const IDLE_AFTER = 120_000; // milliseconds for which play may wait for an untouched page
const key = encodeURIComponent(location.hash.slice(1));
const phone = matchMedia("(max-width: 700px)");
let latest, poll, sending, fading;
let tag = "";
let touched = Date.now();

const myMove = () => latest && latest.view.to_act === latest.view.viewer;
const idle = () => Boolean(myMove()) && Date.now() - touched > IDLE_AFTER;

/** Ask for a snapshot now, news or not. */
function refresh() {
  tag = "";
  poll?.abort();
}

/** Call `show` with each snapshot. Each holds the part of the log that the last did not. */
export async function follow(show) {
  for (;;) {
    poll = new AbortController();
    const signal = AbortSignal.any([poll.signal, AbortSignal.timeout(30_000)]);
    const query = new URLSearchParams({ tag, since: latest?.view.ply ?? 0, idle: idle(), narrow: phone.matches });
    try {
      const snapshot = await api(`game?${query}`, { key, signal });
      if (!myMove()) touched = Date.now(); // waiting for others is not idling
      latest = snapshot;
    } catch (error) {
      if (poll.signal.aborted) continue;
      const final = error.code === "unknown_link";
      $("connection").textContent = final ? error.message : "The connection is lost. Trying again…";
      if (final) return;
      tag = "";
      await new Promise((done) => setTimeout(done, 1000));
      continue;
    }
    $("connection").textContent = "";
    if (latest.tag !== tag) show(latest);
    tag = latest.tag;
  }
}

/** Post a request, and tell whether it was carried out. What it changed comes with the next poll. */
export async function post(path, body, alert = $("error")) {
  const request = JSON.stringify(body);
  if (request === sending) return false;
  sending = request;
  $("error").textContent = $("trade-error").textContent = "";
  try {
    await api(path, { key, body });
    return true;
  } catch (error) {
    alert.textContent = error.message;
    clearTimeout(fading);
    fading = setTimeout(() => ($("error").textContent = ""), 10_000);
    refresh();
    return false;
  } finally {
    sending = null;
  }
}

export const move = (action, alert) => post("moves", { ply: latest.view.ply, action }, alert);

for (const type of ["pointerdown", "pointermove", "keydown"]) {
  addEventListener(type, () => {
    if (idle()) refresh();
    touched = Date.now();
  });
}
phone.addEventListener("change", refresh);
addEventListener("online", refresh);
addEventListener("hashchange", () => location.reload());
