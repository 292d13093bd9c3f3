// The page that starts a game, hands out its links, and leads back to earlier games.

import { $, api, botName, el, options, recall, remember, say } from "./common.js";
import { forgetSeat, linkField, linkTo, recallSeat, recallSeats, rememberSeat } from "./seats.js";

const rows = $("rows").children;
const nameOf = (row) => row.querySelector("input").value.trim() || row.querySelector("input").placeholder;
const isOurs = (seat) => Boolean(seat?.key || seat?.secret);

function addSeat(bot = options.bots[0] ?? "", value = "") {
  const number = rows.length + 1;
  const name = el("input", { value, maxLength: options.max_name, ariaLabel: say("seat_name", { number }) });
  const kinds = options.bots.map((kind) => new Option(botName(kind), kind));
  const who = el("select", { ariaLabel: say("seat_kind", { number }) }, new Option(say("person"), ""), ...kinds);
  who.value = bot;
  who.onchange = () => (name.placeholder = say(who.value ? "bot_name" : "person_name", { number }));
  who.onchange();
  $("rows").append(el("div", { className: "row" }, el("b", {}, number), name, who));
}

function setSeats(wanted) {
  const { min_players, max_players } = options.editions[$("edition").selectedIndex];
  while (rows.length < Math.max(wanted, min_players)) addSeat();
  while (rows.length > Math.min(wanted, max_players) && rows.length > min_players) $("rows").lastChild.remove();
  $("add").disabled = rows.length >= max_players;
  $("remove").disabled = rows.length <= min_players;
}

/** The way to a seat. One that this browser has not taken shows its invitation, until that is used. */
function waysTo(seat, target, ...buttons) {
  const player = seat.name;
  const play = el("a", { className: "go", href: linkTo(seat), target }, say("play_as", { player }));
  const row = el("div", { className: "row" }, play, ...buttons);
  if (isOurs(seat)) return [row];
  const field = linkField(seat, say("link_for", { player }));
  api("invitation", { key: seat.invitation }).catch(({ code }) => {
    if (code !== "invitation_used" || isOurs(recallSeat(seat))) return;
    forgetSeat(seat);
    field.remove();
    row.replaceChildren(say("seat_taken", { player }));
  });
  return [field, row];
}

function showLinks(people) {
  $("links").replaceChildren(...people.map((seat) =>
    el("li", {}, el("b", {}, seat.name), ...waysTo(recallSeat(seat) ?? seat, "_blank"))));
  $("local").textContent = say("local_links", { flag: "--host" });
  $("local").hidden = !["127.0.0.1", "localhost", "[::1]"].includes(location.hostname);
}

function showGames(seats) {
  $("games").replaceChildren(...seats.map((seat) => {
    const when = new Date(seat.time).toLocaleString(options.language, { dateStyle: "medium", timeStyle: "short" });
    const forget = el("button", { className: "quiet" }, say("forget"));
    forget.onclick = () => {
      if (!confirm(say("forget_sure", { player: seat.name }))) return;
      forgetSeat(seat);
      show();
    };
    const kind = isOurs(seat) ? [] : [say("link_for", { player: seat.name })];
    return el("li", {}, el("small", {}, [...kind, ...seat.players, when].join(" · ")), ...waysTo(seat, "", forget));
  }));
}

/** The new game's people are in the history, so that a reload loses no invitation. */
function show() {
  const people = history.state;
  const seats = people ? [] : recallSeats();
  showLinks(people ?? []);
  showGames(seats);
  $("ready").hidden = !people;
  $("setup").hidden = Boolean(people);
  $("mine").hidden = !seats.length;
}

$("another").onclick = () => {
  history.replaceState(null, "");
  show();
  $("rows").querySelector("input").focus();
};
$("add").onclick = () => setSeats(rows.length + 1);
$("remove").onclick = () => setSeats(rows.length - 1);
$("edition").onchange = () => setSeats(rows.length);

$("setup").onsubmit = async (event) => {
  event.preventDefault();
  const seats = [...rows].map((row) => ({ name: nameOf(row), bot: row.querySelector("select").value || null }));
  const names = seats.map(({ name }) => name);
  $("error").textContent = "";
  $("start").disabled = true;
  try {
    const { keys, invitations } = await api("games", { body: { seats, edition: $("edition").value } });
    const people = names.map((name, n) => ({ name, players: names, key: keys[n], invitation: invitations[n] }))
      .filter(({ key, invitation }) => key || invitation);
    people.toReversed().forEach(rememberSeat);
    if (people.length === 1) location.assign(linkTo(people[0]));
    else {
      history.replaceState(people, "");
      show();
      $("ready").querySelector("h2").focus();
    }
  } catch (error) {
    $("error").textContent = error.message;
  }
  $("start").disabled = false;
};

$("edition").append(...options.editions.map(({ id, name }) => new Option(name, id)));
$("about-editions").textContent = options.editions.map(({ id }) => say(`about_${id}`)).join(" ");
$("about-bots").textContent = options.bots.map((kind) => say(`about_${kind}`)).join(" ");

// Another language reloads the page, so the form goes along.
$("language").addEventListener("change", () => remember("form", {
  edition: $("edition").value,
  seats: [...rows].map((row) => [row.querySelector("select").value, row.querySelector("input").value]),
}));
const typed = recall("form");
remember("form", null);
if (typed) $("edition").value = typed.edition;
for (const seat of typed?.seats ?? [[""]]) addSeat(...seat);
setSeats(rows.length);
show();
for (const type of ["pageshow", "storage"]) addEventListener(type, show); // on coming back, or another tab's news
