// A notebook runs this once for each replay on its page, so each run starts those not yet started.
document.querySelectorAll(".nookopoly-replay[data-film]").forEach(async (root) => {
  const bytes = Uint8Array.from(atob(root.dataset.film), (c) => c.charCodeAt(0));
  delete root.dataset.film;
  const unpacked = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"));
  const reels = await new Response(unpacked).json();
  const lines = reels.pop();
  const [wide, narrow] = reels[0].map((tracks, layout) =>
    tracks.map((_, part) => reels.flatMap((reel) => reel[layout][part])));
  const [nav, figure, log, curve] = root.children;
  const entries = [...log.children];
  const last = entries.length - 1;
  let ply = last;

  const words = JSON.parse(root.dataset.controls);
  const button = (step, name, key, icon) =>
    `<button type="button" data-step="${step}" data-name="${name}" data-key="${key}">
    <svg viewBox="0 0 16 16" aria-hidden="true"><path d="${icon}"/></svg></button>`;
  nav.innerHTML =
    button(-last, "first", "Home", "M3 3h2v10H3zM13 3v10L6 8z") +
    button(-1, "previous", "&larr;", "M11 3v10L4 8z") +
    `<input type="range" min="0" max="${last}">` +
    button(1, "next", "&rarr;", "M5 3v10l7-5z") +
    button(last, "last", "End", "M11 3h2v10h-2zM3 3v10l7-5z") +
    `<output style="min-width: ${2 * String(last).length + 2}ch"></output>`;
  const [slider, counter] = nav.querySelectorAll("input, output");
  slider.setAttribute("aria-label", words.move);
  for (const control of nav.querySelectorAll("button")) {
    const { name, key } = control.dataset;
    control.setAttribute("aria-label", words[name]);
    control.title = `${words[name]} (${key})`;
  }
  log.removeAttribute("style");

  function draw() {
    const layout = root.clientWidth < 656 ? narrow : wide;
    const cuts = layout.map((track) => track.findLast(([from]) => from <= ply));
    figure.innerHTML = cuts.flatMap((cut) => cut.slice(1).map((n) => lines[n])).join("\n");
  }

  // A review's curve has a unit across for each move, and 1000 down from a sure win to none.
  const chart = curve?.querySelector("svg");
  function point() {
    for (const end of ["x1", "x2"]) chart.querySelector("line").setAttribute(end, ply);
    const figures = curve.querySelectorAll("data");
    chart.querySelectorAll("polyline").forEach(({ points }, seat) => {
      const number = Math.round(100 - points[ply].y / 10);
      figures[seat].textContent = curve.dataset.percent.replace("{number}", number);
    });
  }
  chart?.addEventListener("click", ({ clientX }) => {
    const { left, width } = chart.getBoundingClientRect();
    show(Math.round((last * (clientX - left)) / width));
  });

  function show(wanted) {
    entries[ply].removeAttribute("aria-current");
    ply = Math.max(0, Math.min(last, wanted));
    const entry = entries[ply];
    entry.setAttribute("aria-current", "step");
    slider.value = ply;
    slider.setAttribute("aria-valuetext", `${words.place.replaceAll("{move}", ply)} ${entry.innerText}`);
    counter.value = `${ply} / ${last}`;
    draw();
    if (chart) point();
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
    if (target.dataset.ply) show(Number(target.dataset.ply));
    else if (target.closest("button")) show(ply + Number(target.closest("button").dataset.step));
    else if (entries.includes(target.closest("li"))) show(entries.indexOf(target.closest("li")));
  });
  let width;
  new ResizeObserver(() => {
    if (width !== root.clientWidth) requestAnimationFrame(() => show(ply));
    width = root.clientWidth;
  }).observe(root);
  show(last);
});
