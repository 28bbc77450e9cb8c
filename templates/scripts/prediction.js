// An exercise in which the learner says what a move will do.

/**
 * Lets the learner set the counts of a board, by buttons or by typing.
 * @param {Stage} stage
 * @param {() => Scene} scene the scene being changed, whose `cells` are changed in place
 * @returns {HTMLElement[]} the buttons, for the caller to offer
 */
function editCounts(stage, scene) {
  let typedAt = -Infinity;
  /** @type {(seeds: number) => void} */
  const set = (seeds) => {
    const cell = stage.grid.current;
    scene().cells[cell] = Math.min(64, Math.max(0, seeds));
    stage.draw(scene(), { chosen: cell });
    stage.say(ui("hole", { hole: holeName(cell), n: scene().cells[cell] }));
  };
  const count = () => scene().cells[stage.grid.current];
  let chosen = -1;
  const pick = (/** @type {number} */ cell) => {
    stage.grid.moveTo(cell);
    // Tapping the chosen hole again adds a seed.
    set(count() + Number(cell === chosen));
    chosen = cell;
  };
  stage.grid.onPick = pick;
  stage.grid.element.onkeydown = (event) => {
    if (stage.grid.onPick !== pick || event.ctrlKey || event.metaKey || event.altKey) return;
    const isDigit = /^\d$/.test(event.key);
    // Two digits typed one straight after the other are one number.
    if (isDigit) set((event.timeStamp - typedAt < 800 ? (count() % 10) * 10 : 0) + Number(event.key));
    if (event.key === "+" || event.key === "-") set(count() + (event.key === "+" ? 1 : -1));
    typedAt = isDigit ? event.timeStamp : -Infinity;
  };
  return [
    button("−", () => set(count() - 1), { "aria-label": ui("fewer"), class: "square" }),
    button("+", () => set(count() + 1), { "aria-label": ui("more"), class: "square" }),
  ];
}

/**
 * @param {Exercise} exercise
 * @param {Exclude<Task, {ask: "move"}>} task
 */
function startPrediction(exercise, { ask, answer }) {
  const { stage } = exercise;
  const [{ scene: start }, ...moments] = allMoments(exercise.data.solution);

  /** @type {(right: boolean, hint?: string) => void} */
  const judge = (right, hint = ui("not-quite")) => {
    if (right) stage.perform(moments, () => exercise.succeed(tell(moments[moments.length - 1].gist.slice(1))));
    else {
      // Emptied first, so that a second wrong answer is announced like the first.
      stage.say();
      stage.say(verdict(false, hint));
    }
  };

  const questions = {
    ends() {
      stage.grid.onPick = (cell) => {
        stage.draw(start, { chosen: cell });
        judge(cell === answer);
      };
      stage.say(ui("pick-end"));
      stage.offer([]);
    },
    captured() {
      const field = make("input", { class: "count", type: "number", min: "0", max: "64", inputmode: "numeric", "aria-label": ui("count") });
      const check = () => judge(field.valueAsNumber === answer);
      field.addEventListener("keydown", (event) => event.key === "Enter" && check());
      stage.say(`${ui("count")}:`);
      stage.offer([field, button(ui("check"), check, { class: "primary" })]);
    },
    board() {
      const scene = { ...start, cells: [...start.cells], since: start.cells };
      const check = () => {
        const wrong = scene.cells.filter((seeds, cell) => Array.isArray(answer) && seeds !== answer[cell]).length;
        judge(wrong === 0, ui("holes-wrong", { n: wrong }));
      };
      stage.say(ui("edit-board"));
      stage.offer([...editCounts(stage, () => scene), button(ui("check"), check, { class: "primary" })]);
    },
  };

  exercise.start(() => {
    stage.halt();
    stage.grid.onPick = null;
    questions[ask]();
    stage.draw(start, { marked: true });
  });
}
