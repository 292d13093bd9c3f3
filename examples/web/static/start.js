// The page that starts a game, hands out its links, and leads back to earlier games.

import { $, api, botName, el, options, recall, remember, rememberSeat, say } from "./common.js";

const rows = $("rows").children;
const nameOf = (row) => row.querySelector("input").value.trim() || row.querySelector("input").placeholder;
const linkTo = (key) => new URL(`play.html#${key}`, location).href;
const playAs = (player, key) => el("a", { className: "go", href: linkTo(key) }, say("play_as", { player }));

function addSeat(bot = options.bots[0] ?? "") {
  const number = rows.length + 1;
  const name = el("input", { maxLength: options.max_name, ariaLabel: say("seat_name", { number }) });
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

function showLinks(people) {
  $("links").replaceChildren(...people.map(({ name, key }) => {
    const field = el("input", { value: linkTo(key), readOnly: true, ariaLabel: say("link_for", { player: name }) });
    const copy = el("button", { className: "quiet" }, say("copy"));
    copy.onclick = async () => {
      field.select();
      await (navigator.clipboard?.writeText(field.value) ?? document.execCommand("copy")); // on plain HTTP
      copy.textContent = say("copied");
    };
    const open = Object.assign(playAs(name, key), { target: "_blank" });
    return el("li", {}, el("b", {}, name), el("div", { className: "row" }, field, copy), open);
  }));
  $("local").textContent = say("local_links", { flag: "--host" });
  $("local").hidden = !["127.0.0.1", "localhost", "[::1]"].includes(location.hostname);
  $("ready").hidden = false;
  $("setup").hidden = $("mine").hidden = true;
  $("ready").querySelector("h2").focus();
}

function showGames() {
  const seats = recall("seats") ?? [];
  $("mine").hidden = !seats.length || !$("ready").hidden;
  $("games").replaceChildren(...seats.map(({ key, name, players, time }) => {
    const when = new Date(time).toLocaleString(options.language, { dateStyle: "medium", timeStyle: "short" });
    const forget = el("button", { className: "quiet" }, say("forget"));
    forget.onclick = () => {
      if (!confirm(say("forget_sure", { player: name }))) return;
      remember("seats", recall("seats").filter((seat) => seat.key !== key));
      showGames();
    };
    const about = el("small", {}, [...players, when].join(" · "));
    return el("li", {}, about, el("div", { className: "row" }, playAs(name, key), forget));
  }));
}

$("another").onclick = () => {
  history.replaceState(null, "");
  $("ready").hidden = true;
  $("setup").hidden = false;
  showGames();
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
    const { keys } = await api("games", { body: { seats, edition: $("edition").value } });
    const people = names.map((name, n) => ({ name, key: keys[n] })).filter(({ key }) => key);
    for (const { name, key } of people.toReversed()) rememberSeat(key, name, names);
    if (people.length === 1) location.assign(linkTo(people[0].key));
    else {
      history.replaceState(people, ""); // so that a reload loses no link
      showLinks(people);
    }
  } catch (error) {
    $("error").textContent = error.message;
  }
  $("start").disabled = false;
};

$("edition").append(...options.editions.map(({ id, name }) => new Option(name, id)));
addSeat("");
setSeats(1);
showGames();
addEventListener("pageshow", showGames); // on coming back from a game
if (history.state) showLinks(history.state);
