// The picture, and what moves: pawns, dice and cards.

import { $, el, say, sleep } from "./common.js";

const calm = matchMedia("(prefers-reduced-motion: reduce)");
const MOST_LINES = 30; // a page that is further behind catches up at once
const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

const spaceAt = (space) => $("board").querySelector(`[data-space="${space}"]`);
const spot = (space) => spaceAt(space).transform.baseVal.getItem(0).matrix;

export function showPicture(picture) {
  $("board").innerHTML = picture; // to_svg escapes all text
  $("board").style.setProperty("--height", `${$("board").firstChild.getAttribute("height")}px`);
}

/** Scroll a board that is larger than the screen, until a space is in sight. */
export function reveal(space, smooth) {
  const box = spaceAt(space).getBoundingClientRect(), pane = $("board").getBoundingClientRect();
  const top = box.top - pane.top, room = Math.max(pane.height - box.height, 0);
  if (top < 0 || top > room) $("board").scrollBy({ top: top - room / 2, behavior: smooth ? "smooth" : "instant" });
}

function showRoll({ event, face }, name) {
  const { number } = event.dice;
  const pips = PIPS[number - 1]?.map((n) => el("i", { style: `grid-area: ${Math.floor(n / 3) + 1} / ${(n % 3) + 1}` }));
  const die = el("b", { className: pips ? "die pips" : "die", title: number }, ...(pips ?? [number]));
  const cranny = face ? [el("div", { className: "face" }, el("small", {}, say("cranny_buys")), el("b", {}, face))] : [];
  $("stage").replaceChildren(el("div", { className: "roll" }, die, el("small", {}, name)), ...cranny);
  return die;
}

function showCard({ deck, name, does }, owner) {
  $("stage").querySelector(".drawn")?.remove();
  const card = el("div", { className: "drawn" }, el("small", {}, `${owner} · ${deck}`), el("b", {}, name), el("span", {}, does));
  $("stage").append(card);
  return card;
}

/** Take a pawn from space to space, on the picture from before its move. */
function walk({ player, start, end, steps }) {
  const length = $("board").querySelectorAll("[data-space]").length;
  const stops = steps
    ? Array.from({ length: Math.abs(steps) + 1 }, (_, n) => (start + n * Math.sign(steps) + length) % length)
    : [start, end];
  const pawn = $("board").querySelector(`[data-pawn="${player}"]`), home = spot(pawn.dataset.at);
  const path = stops.map(spot).map(({ e, f }) => ({ translate: `${e - home.e}px ${f - home.f}px`, easing: "ease-in-out" }));
  reveal(end, true);
  return pawn.animate(path, { duration: steps ? Math.min(150 * Math.abs(steps), 900) : 500, fill: "forwards" });
}

/** Act out the news, and call `tell` with each line as it happens. A roll and a card stay, with their owner. */
export async function perform({ log: lines, seats }, tell, isNews) {
  const lively = isNews && !calm.matches && lines.length <= MOST_LINES;
  for (const line of lines) {
    const moving = lively && !document.hidden;
    const name = seats[line.event.player]?.name;
    let animation;
    tell(line);
    if (line.event.type === "Rolled") {
      const die = showRoll(line, name);
      if (moving) animation = die.animate({ rotate: ["-1turn", "0turn"], scale: [0.4, 1] }, { duration: 350, easing: "ease-out" });
    } else if (line.event.type === "TurnStarted") {
      $("stage").querySelector(".face")?.remove(); // that market is closed
    } else if (line.card) {
      const card = showCard(line.card, name);
      if (moving) animation = card.animate({ scale: ["0 1", "1", "1", "1"] }, 800);
    } else if (line.event.type === "Moved" && moving) {
      animation = walk(line.event);
    }
    if (animation) await sleep(animation.effect.getTiming().duration);
  }
}
