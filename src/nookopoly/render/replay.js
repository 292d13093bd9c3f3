// A notebook runs this once for each replay on its page, so each run starts those not yet started.
document.querySelectorAll(".nookopoly-replay[data-film]").forEach(async (root) => {
  const bytes = Uint8Array.from(atob(root.dataset.film), (c) => c.charCodeAt(0));
  delete root.dataset.film;
  const unpacked = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"));
  const [lines, wide, narrow] = await new Response(unpacked).json();
  const [nav, slider, counter, figure, log] = ["nav", "input", "output", "figure", "ol"].map(
    (tag) => root.querySelector(tag),
  );
  const entries = [...log.children];
  const last = entries.length - 1;
  let ply = last;

  function draw() {
    const layout = root.clientWidth < 656 ? narrow : wide;
    const cuts = layout.map((track) => track.findLast(([from]) => from <= ply));
    figure.innerHTML = cuts.flatMap((cut) => cut.slice(1).map((n) => lines[n])).join("\n");
  }

  function show(wanted) {
    entries[ply].removeAttribute("aria-current");
    ply = Math.max(0, Math.min(last, wanted));
    const entry = entries[ply];
    entry.setAttribute("aria-current", "step");
    slider.value = ply;
    slider.setAttribute("aria-valuetext", `Move ${ply} of ${last}. ${entry.innerText}`);
    counter.value = `${ply} / ${last}`;
    counter.style.minWidth = `${2 * String(last).length + 2}ch`;
    draw();
    // Not scrollIntoView, which would scroll the page too.
    const room = Math.max(log.clientHeight - entry.offsetHeight, 0);
    const top = entry.offsetTop - log.scrollTop;
    if (top < 0 || top > room) log.scrollTop = entry.offsetTop - room / 2;
  }

  const keys = { ArrowLeft: -1, ArrowRight: 1, PageUp: -10, PageDown: 10, Home: -last, End: last };
  const listener = root.parentNode === document.body ? document : root;
  listener.addEventListener("keydown", (event) => {
    if (!(event.key in keys) || event.altKey || event.ctrlKey || event.metaKey) return;
    if (listener === document && event.target !== document.body && !root.contains(event.target)) return;
    event.preventDefault();
    event.stopPropagation();
    show(ply + keys[event.key]);
  });
  slider.addEventListener("input", () => show(slider.valueAsNumber));
  root.addEventListener("click", ({ target }) => {
    if (target.closest("button")) show(ply + Number(target.closest("button").dataset.step));
    else if (entries.includes(target.closest("li"))) show(entries.indexOf(target.closest("li")));
  });
  let width;
  new ResizeObserver(() => {
    if (width !== root.clientWidth) requestAnimationFrame(() => show(ply));
    width = root.clientWidth;
  }).observe(root);
  nav.hidden = false;
  show(last);
});
