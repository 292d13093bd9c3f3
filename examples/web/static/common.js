// What both pages use.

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

/** Call the API. What it throws has a `message` for the player, and a `code` if it was refused. */
export async function api(path, { key, body, signal = AbortSignal.timeout(15_000) } = {}) {
  let response, data;
  try {
    response = await fetch(`api/${path}`, {
      method: body ? "POST" : "GET",
      headers: { "Content-Type": "application/json", Authorization: `Bearer ${key ?? ""}` },
      body: JSON.stringify(body),
      signal,
    });
    data = response.status === 204 ? null : await response.json();
  } catch {
    throw new Error("The server did not answer.");
  }
  if (!response.ok) throw Object.assign(new Error(data.message), { code: data.code });
  return data;
}
