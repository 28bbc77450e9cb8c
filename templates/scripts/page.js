// Bringing a page to life.

/** A lesson is read once its end has been on screen. */
function trackReading() {
  const [lesson, end] = [document.body.dataset.page ?? "", document.querySelector(".pager")];
  if (!end) return;
  save((state) => (state.last = lesson));
  new IntersectionObserver((seen) => {
    if (seen.some((entry) => entry.isIntersecting)) save((state) => (state.read = [...new Set([...state.read, lesson])]));
  }).observe(end);
}

function startFigures() {
  /** @type {Exercise[]} */
  const exercises = [];
  for (const data of document.querySelectorAll("figure > script.reel")) {
    const [figure, box] = [/** @type {HTMLElement} */ (data.parentElement), data.closest(".exercise")];
    if (box instanceof HTMLElement) {
      const exercise = new Exercise(box, figure);
      const { task } = exercise.data;
      if (task.ask === "move") startGoal(exercise, task);
      else startPrediction(exercise, task);
      exercises.push(exercise);
    } else if (data.closest(".step")?.querySelector("script.tree")) loadScript("viewer");
    else startFigure(figure);
  }
  if (!exercises.length) return;
  settleProgress(exercises[0].lesson, exercises.map(({ names }) => names));
  followStore(() => exercises.forEach(({ badge, lesson, names }) => (badge.hidden = !isSolved(lesson, names))));
}

function startPage() {
  const [header, theme] = [document.querySelector("header"), startTheme()];
  header?.querySelector(".brand")?.after(make("span", { class: "tools" }, ...startProjector(), startSearch(header), theme));
  if (header) startLanguages(header);
  startFigures();
  // The figures have changed height since the browser found the linked step.
  if (!performance.getEntriesByType("navigation").some((entry) => "type" in entry && entry.type !== "navigate")) document.querySelector(".step:target")?.scrollIntoView();
  document.addEventListener("click", explainTerm);
  trackReading();
  if (document.querySelector("a.begin")) loadScript("contents");
}

startPage();
