// A finished game's replay or review. A link cannot send the key, so this page fetches it.

import { $, api, key, options, say } from "./common.js";

const review = location.search === "?review";
$("back").href = `play.html#${key}`;
if (review) $("status").textContent = [say("reviewing"), options.compiling ? say("compiling") : ""].join(" ");
$("film").onload = document.body.onclick = () => $("film").contentWindow.focus(); // for its keys
try {
  const { html } = await api(`replay?review=${review}`, { key, signal: null });
  Object.assign($("film"), { srcdoc: html, title: say(review ? "review" : "replay"), hidden: false });
  $("status").hidden = true;
} catch (error) {
  $("status").textContent = error.message;
}
