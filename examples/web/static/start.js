// The page that starts a game and hands out the links.

import { $, api, el } from "./common.js";

const rows = $("rows").children;
const nameOf = (row) => row.querySelector("input").value.trim() || row.querySelector("input").placeholder;
let options;

function addSeat(bot = "") {
  const n = rows.length + 1;
  const name = el("input", { maxLength: options.max_name, ariaLabel: `Name of seat ${n}` });
  const kinds = options.bots.map((kind) => new Option(`Bot: ${kind}`, kind));
  const who = el("select", { ariaLabel: `Who plays seat ${n}` }, new Option("Person", ""), ...kinds);
  who.value = bot;
  who.onchange = () => (name.placeholder = `${who.value ? "Bot" : "Player"} ${n}`);
  who.onchange();
  $("rows").append(el("div", { className: "row" }, el("b", {}, n), name, who));
  limitSeats();
}

function limitSeats() {
  $("add").disabled = rows.length >= options.max_players;
  $("remove").disabled = rows.length <= options.min_players;
}

function showLinks(people) {
  const items = people.map(({ name, key }) => {
    // A browser sends the part after # to no server.
    const href = new URL(`play.html#${key}`, location).href;
    const field = el("input", { value: href, readOnly: true, ariaLabel: `Link for ${name}` });
    const copy = el("button", { className: "quiet" }, "Copy");
    copy.onclick = async () => {
      field.select();
      await (navigator.clipboard?.writeText(href) ?? document.execCommand("copy")); // on plain HTTP
      copy.textContent = "Copied";
    };
    const open = el("a", { className: "go", href, target: "_blank", ariaLabel: `Play as ${name}` }, "Play");
    return el("li", {}, el("b", {}, name), el("div", { className: "row" }, field, copy, open));
  });
  $("links").replaceChildren(...items);
  $("local").hidden = !["127.0.0.1", "localhost", "[::1]"].includes(location.hostname);
  $("ready").hidden = false;
  $("setup").hidden = true;
  $("ready").querySelector("h2").focus();
}

$("another").onclick = () => {
  $("ready").hidden = true;
  $("setup").hidden = false;
  $("rows").querySelector("input").focus();
};
$("add").onclick = () => addSeat(options.bots[0]);
$("remove").onclick = () => {
  $("rows").lastChild.remove();
  limitSeats();
};

$("setup").onsubmit = async (event) => {
  event.preventDefault();
  const seats = [...rows].map((row) => ({ name: nameOf(row), bot: row.querySelector("select").value || null }));
  $("error").textContent = "";
  $("start").disabled = true;
  try {
    const { keys } = await api("games", { body: { seats } });
    const people = seats.map(({ name }, n) => ({ name, key: keys[n] })).filter(({ key }) => key);
    sessionStorage.people = JSON.stringify(people); // so that a reload loses no link
    showLinks(people);
  } catch (error) {
    $("error").textContent = error.message;
  }
  $("start").disabled = false;
};

if (sessionStorage.people) showLinks(JSON.parse(sessionStorage.people));
try {
  options = await api("options");
  $("edition").textContent = `Edition: ${options.edition}`;
  addSeat();
  while (rows.length < options.min_players) addSeat(options.bots[0]);
} catch (error) {
  $("error").textContent = `${error.message} Reload to try again.`;
}
