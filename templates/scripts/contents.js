// The learner's progress, on the contents page.

/** @param {Map<string, LessonExercises[1]>} exercises by lesson */
function showProgress(exercises) {
  const state = saved();
  const begin = document.querySelector("a.begin");
  for (const entry of document.querySelectorAll("li[data-lesson]")) {
    const lesson = entry.getAttribute("data-lesson") ?? "";
    const own = exercises.get(lesson) ?? [];
    const solved = solvedIn(state, lesson).length && settleProgress(lesson, own);
    const done = own.length ? solved === own.length : state.read.includes(lesson);
    const link = entry.querySelector("a");
    entry.classList.toggle("done", done);
    entry.querySelector(".progress")?.remove();
    if (done || solved) link?.append(make("span", { class: "progress" }, done ? `✓ ${ui("done")}` : ui("progress", { n: solved, total: own.length })));
    if (lesson === state.last && begin && link) {
      begin.setAttribute("href", link.href);
      begin.textContent = ui("continue");
    }
  }
}

/**
 * The end of this script calls this with the course as it is now.
 * @param {LessonExercises[]} lessons
 */
function ubaoExercises(lessons) {
  followStore(() => showProgress(new Map(lessons)));
}
