// Bringing a page to life: its figures, its terms, the theme and the learner's progress.

/** @returns {HTMLButtonElement} */
function startTheme() {
  const root = document.documentElement;
  const isDark = () => (root.dataset.theme ? root.dataset.theme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches);
  /** @type {(theme: string | undefined) => void} */
  const apply = (theme) => {
    if (theme) root.dataset.theme = theme;
    toggle.ariaPressed = String(isDark());
  };
  const toggle = button("", () => {
    apply(isDark() ? "light" : "dark");
    save((state) => (state.theme = root.dataset.theme));
  });
  apply(saved().theme);
  return withIcon(toggle, ui("theme"), "M10 1a9 9 0 1 1 0 18 9 9 0 0 1 0-18zm0 2a7 7 0 0 0 0 14z");
}

/**
 * Opens a term's definition beside it, where the link would have left the lesson.
 * @param {MouseEvent} event
 */
function explainTerm(event) {
  const term = event.target instanceof Element && event.target.closest("a.term");
  if (!(term instanceof HTMLAnchorElement) || event.ctrlKey || event.metaKey || event.shiftKey || term.closest(".definition")) return;
  const entry = document.querySelector(`.words [data-term="${CSS.escape(decodeURIComponent(term.hash.slice(1)))}"]`);
  if (!entry) return;
  event.preventDefault();
  const wasOpen = term.ariaExpanded === "true";
  const close = () => {
    document.querySelector(".definition")?.remove();
    document.querySelector(".term[aria-expanded=true]")?.setAttribute("aria-expanded", "false");
    term.focus({ preventScroll: true });
  };
  close();
  if (wasOpen) return;
  const [name, meaning] = [...entry.children].map((part) => [...part.cloneNode(true).childNodes]);
  const note = make("span", { class: "definition", role: "note", tabindex: "-1" }, button("✕", close, { "aria-label": ui("close") }), make("b", {}, ...name), ": ", ...meaning);
  note.addEventListener("keydown", (key) => key.key === "Escape" && close());
  term.ariaExpanded = "true";
  (term.closest("p, li, td, th, figcaption") ?? term.parentElement)?.append(note);
  note.focus();
}

/** A lesson is read once its end has been on screen. */
function trackReading() {
  const [lesson, end] = [document.body.dataset.page ?? "", document.querySelector(".pager")];
  if (!end) return;
  save((state) => (state.last = lesson));
  new IntersectionObserver((seen) => {
    if (seen.some((entry) => entry.isIntersecting)) save((state) => (state.read = [...new Set([...state.read, lesson])]));
  }).observe(end);
}

function showProgress() {
  const state = saved();
  const begin = document.querySelector("a.begin");
  for (const entry of begin ? document.querySelectorAll("li[data-lesson]") : []) {
    const [lesson, total] = [entry.getAttribute("data-lesson") ?? "", Number(entry.getAttribute("data-exercises"))];
    const solved = Math.min(total, solvedIn(state, lesson).length);
    const done = total ? solved === total : state.read.includes(lesson);
    const link = entry.querySelector("a");
    entry.classList.toggle("done", done);
    entry.querySelector(".progress")?.remove();
    if (done || solved) link?.append(make("span", { class: "progress" }, done ? `✓ ${ui("done")}` : ui("progress", { n: solved, total })));
    if (lesson === state.last && begin && link) {
      begin.setAttribute("href", link.href);
      begin.textContent = ui("continue");
    }
  }
}

function startPage() {
  const [header, theme] = [document.querySelector("header"), startTheme()];
  header?.querySelector(".brand")?.after(make("span", { class: "tools" }, startSearch(header), theme));
  for (const figure of document.querySelectorAll("figure:has(> script.reel)")) {
    const box = figure.closest(".exercise");
    if (!(figure instanceof HTMLElement)) continue;
    if (box instanceof HTMLElement) {
      const exercise = new Exercise(box, figure);
      const { task } = exercise.data;
      if (task.ask === "move") startGoal(exercise, task.turns);
      else startPrediction(exercise, task);
    } else startFigure(figure);
  }
  document.addEventListener("click", explainTerm);
  // The other language opens at the same step.
  document.querySelectorAll(".languages a").forEach((link) => {
    if (link instanceof HTMLAnchorElement) link.addEventListener("click", () => (link.hash = location.hash));
  });
  trackReading();
  addEventListener("pageshow", showProgress);
}

startPage();
