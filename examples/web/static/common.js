// What every page uses: elements, the API, the browser's memory, and the words.

export const $ = (id) => document.getElementById(id);

/** An element. Strings become text, never markup, so any name is safe. */
export function el(tag, properties, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

/** Show an element for each item, and leave those that stay as they are: focused, or ticked. */
export function sync(parent, items, make) {
  const keys = items.map((item) => JSON.stringify(item));
  for (const child of [...parent.children]) if (!keys.includes(child.key)) child.remove();
  keys.forEach((key, n) => {
    const child = [...parent.children].slice(n).find((old) => old.key === key) ?? make(items[n]);
    if (child !== parent.children[n]) parent.insertBefore(child, parent.children[n]);
    child.key = key;
  });
  while (parent.children.length > items.length) parent.lastChild.remove();
}

/** What this browser remembers. Without leave to store anything, the pages still work. */
export function recall(name) {
  try {
    return JSON.parse(localStorage.getItem(`nookopoly-${name}`));
  } catch {
    return null;
  }
}

export function remember(name, value) {
  try {
    localStorage.setItem(`nookopoly-${name}`, JSON.stringify(value));
  } catch {}
}

/** The key or the invitation in this page's link. A browser sends the part after # to no server. */
export const key = encodeURIComponent(location.hash.slice(1));
addEventListener("hashchange", () => location.reload());
export const sleep = (milliseconds) => new Promise((done) => setTimeout(done, milliseconds));
const chosen = recall("language"); // without one, the browser sends its own Accept-Language
export let options;

/** A message of the catalogue, with its places filled in. */
export const say = (name, places) => options?.words[name]?.replace(/\{(\w+)\}/g, (_, place) => places[place]);
export const botName = (name) => (name !== "name" && say(`bot_${name}`)) || say("bot", { name });

/** Call the API. What it throws has a `message` for the player, and a `code` if it was refused. */
export async function api(path, { key, body, signal = AbortSignal.timeout(15_000) } = {}) {
  const headers = { "Content-Type": "application/json", Authorization: `Bearer ${key ?? ""}` };
  if (chosen) headers["Accept-Language"] = chosen;
  let response, data;
  try {
    const request = { method: body ? "POST" : "GET", headers, body: JSON.stringify(body), signal };
    response = await fetch(new URL(`api/${path}`, import.meta.url), request);
    data = response.status === 204 ? null : await response.json();
  } catch {
    throw new Error(say("no_answer"));
  }
  if (!response.ok) throw Object.assign(new Error(data.message), { code: data.code });
  return data;
}

/** Whether a refusal means that this link leads nowhere, however often it is tried. */
export const isFinal = ({ code }) => ["unknown_link", "invitation_used", "not_read"].includes(code);

// A page's own script starts once the words are here.
while (!(options = await api("options").catch(() => null))) await sleep(1000);
document.documentElement.lang = options.language;
for (const each of document.querySelectorAll("[data-say]")) each.textContent = say(each.dataset.say);
for (const each of document.querySelectorAll("[data-label]")) each.setAttribute("aria-label", say(each.dataset.label));
if ($("language")) {
  $("language").append(...Object.entries(options.languages).map(([tag, name]) =>
    el("option", { value: tag, lang: tag, selected: tag === options.language }, name)));
  $("language").onchange = () => {
    remember("language", $("language").value);
    location.reload();
  };
}
