// A notebook runs this once for each replay on its page, so each run starts those not yet started.
document.querySelectorAll(".nookopoly-replay[data-film]").forEach(async (root) => {
  const bytes = Uint8Array.from(atob(root.dataset.film), (c) => c.charCodeAt(0));
  delete root.dataset.film;
  const unpacked = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"));
  const reels = await new Response(unpacked).json();
  const lines = reels.pop();
  const [wide, narrow] = reels[0].map((tracks, layout) =>
    tracks.map((_, part) => reels.flatMap((reel) => reel[layout][part])));
  const [nav, figure, log, curve, report] = root.children;
  const entries = [...log.children];
  const last = entries.length - 1;
  const lessons = [...(report?.querySelectorAll("button") ?? [])];
  let ply = 0, playing;

  const PLAY = "M4 2v12l10-6z", PAUSE = "M3 2h4v12H3zM9 2h4v12H9z";
  const words = JSON.parse(root.dataset.controls);
  const button = (step, name, key, icon) =>
    `<button type="button" data-step="${step}" data-name="${name}" data-key="${key}">
    <svg viewBox="0 0 16 16" aria-hidden="true"><path d="${icon}"/></svg></button>`;
  nav.innerHTML =
    button(-last, "first", "Home", "M3 3h2v10H3zM13 3v10L6 8z") +
    button(-1, "previous", "&larr;", "M10 2l1.5 1.5L7 8l4.5 4.5L10 14 4 8z") +
    button(0, "play", "Space", PLAY) +
    button(1, "next", "&rarr;", "M6 2L4.5 3.5 9 8l-4.5 4.5L6 14l6-6z") +
    button(last, "last", "End", "M11 3h2v10h-2zM3 3v10l7-5z") +
    `<input type="range" min="0" max="${last}">` +
    `<output style="min-width: ${2 * String(last).length + 2}ch"></output>`;
  const [player, slider, counter] = nav.querySelectorAll("[data-name=play], input, output");
  slider.setAttribute("aria-label", words.move);
  function label(control, name) {
    control.setAttribute("aria-label", words[name]);
    control.title = `${words[name]} (${control.dataset.key})`;
  }
  for (const control of nav.querySelectorAll("button")) label(control, control.dataset.name);
  log.removeAttribute("style");

  const ROOMS = [[0, "narrow"], [656, "middle"], [800, "wide"], [1150, "wider"]];
  function draw() {
    root.dataset.room = ROOMS.findLast(([least]) => root.clientWidth >= least)[1];
    const layout = root.dataset.room === "narrow" ? narrow : wide;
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
    go(Math.round((last * (clientX - left)) / width));
  });

  // Not scrollIntoView, which would scroll the page too.
  function reveal(item, pane) {
    const box = item.getBoundingClientRect(), top = box.top - pane.getBoundingClientRect().top;
    const room = Math.max(pane.clientHeight - box.height, 0);
    if (top < 0 || top > room) pane.scrollTop += top - room / 2;
  }

  // The mistake that is about to be made, with both moves marked in the picture.
  function teach() {
    for (const each of lessons) each.setAttribute("aria-current", each.dataset.ply === String(ply));
    const lesson = report.querySelector("[aria-current=true]");
    if (!lesson) return;
    reveal(lesson, report);
    for (const move of ["played", "better"].filter((move) => lesson.dataset[move])) {
      for (const mark of figure.querySelectorAll(lesson.dataset[move])) mark.classList.add(move);
    }
    const spot = figure.querySelector(".better") ?? figure.querySelector(".played, [data-seat]");
    reveal(spot, figure);
  }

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
    if (report) teach();
    reveal(entry, log);
  }

  function play(on) {
    clearInterval(playing);
    if (on && ply === last) show(0);
    playing = on && setInterval(() => {
      show(ply + 1);
      if (ply === last || !root.isConnected) play(false);
    }, 700);
    label(player, on ? "pause" : "play");
    player.querySelector("path").setAttribute("d", on ? PAUSE : PLAY);
  }

  /** Whoever steers stops the playing. */
  function go(wanted) {
    play(false);
    show(wanted);
  }

  const keys = { ArrowLeft: -1, ArrowRight: 1, PageUp: -10, PageDown: 10, Home: -last, End: last };
  const listener = root.parentNode === document.body ? document : root;
  listener.addEventListener("keydown", (event) => {
    const toggles = event.key === " " && !event.target.closest("button"); // Space presses a button.
    if (!(toggles || event.key in keys) || event.altKey || event.ctrlKey || event.metaKey) return;
    if (listener === document && event.target !== document.body && !root.contains(event.target)) return;
    event.preventDefault();
    event.stopPropagation();
    if (toggles) play(!playing);
    else go(ply + keys[event.key]);
  });
  slider.addEventListener("input", () => go(slider.valueAsNumber));
  root.addEventListener("click", ({ target }) => {
    const pressed = target.closest("button");
    if (pressed === player) play(!playing);
    else if (pressed) go(Number(pressed.dataset.ply ?? ply + Number(pressed.dataset.step)));
    else if (entries.includes(target.closest("li"))) go(entries.indexOf(target.closest("li")));
  });
  let width;
  new ResizeObserver(() => {
    if (width !== root.clientWidth) requestAnimationFrame(() => show(ply));
    width = root.clientWidth;
  }).observe(root);
  show(0);
});
