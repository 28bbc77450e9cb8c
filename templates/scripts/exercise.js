// An exercise in which the learner finds a move.

/** What every kind of exercise has: a board, a way to show the solution, and a record of success. */
class Exercise {
  /**
   * @param {HTMLElement} box
   * @param {HTMLElement} figure
   */
  constructor(box, figure) {
    /** @type {ExerciseData} */
    this.data = dataIn(box, "task");
    /** @type {FigureData} */
    this.figure = dataIn(figure, "reel");
    this.box = box;
    this.stage = stageFigure(figure, this.figure, this.figure.marked);
    this.stage.speed = 1.5;
    this.lesson = document.body.dataset.page ?? "";
    this.id = box.closest(".step")?.id ?? "";
    this.badge = make("span", { class: "solved", hidden: "" }, `✓ ${ui("solved")}`);
    this.badge.hidden = !solvedIn(saved(), this.lesson).includes(this.id);
    box.querySelector(".kicker")?.append(" ", this.badge);
  }

  /**
   * @param {() => void} begin sets the question up afresh
   */
  start(begin) {
    this.retry = () => button(ui("retry"), begin);
    const showSolution = () => this.stage.perform(allMoments(this.data.solution), () => this.conclude(this.texts(".solution")));
    this.stage.element.append(make("div", { class: "actions options" }, button(ui("solution"), showSolution), ...tryIt(this.figure)));
    begin();
  }

  /**
   * Copies of the author's words from the answer that is folded away.
   * @param {string} selector
   * @returns {Node[]}
   */
  texts(selector) {
    return [...this.box.querySelectorAll(`.answer ${selector}`)].map((text) => text.cloneNode(true));
  }

  /** @param {(Node | string)[]} words */
  conclude(words) {
    this.stage.grid.onPick = null;
    this.stage.say(...words);
    this.stage.offer(this.retry ? [this.retry()] : []);
  }

  /**
   * @param {string} told how the last move ended
   * @param {Node[]} feedback
   */
  succeed(told, feedback = []) {
    this.badge.hidden = false;
    save((state) => (state.solved = { ...state.solved, [this.lesson]: [...new Set([...solvedIn(state, this.lesson), this.id])] }));
    this.conclude([verdict(true, ui("right"), told), ...feedback, ...this.texts(".solution")]);
  }
}

/**
 * @param {Exercise} exercise
 * @param {Turn[]} turns
 */
function startGoal(exercise, turns) {
  const { stage } = exercise;

  /** @type {(index: number, ...preface: (Node | string)[]) => void} */
  const ask = (index, ...preface) => {
    const chooser = new Chooser(stage, turns[index], (play, rest) => stage.perform(rest, () => judge(index, play, rest[rest.length - 1])), { marked: index === 0 });
    chooser.askHole(...preface);
  };

  /** @type {(index: number, play: Play, end: Moment) => void} */
  const judge = (index, play, end) => {
    const feedback = index ? [] : exercise.texts(`.feedback[data-move="${CSS.escape(play.move)}"]`);
    const { reply, next } = play;
    if (!reply) {
      if (play.right) exercise.succeed(tell(end.gist.slice(1)), feedback);
      else exercise.conclude([verdict(false, ui("wrong", { move: play.move }), tell(end.gist.slice(1))), ...feedback]);
      return;
    }
    const answers = ui("replies", { ...sideNames(reply.side), move: reply.move });
    stage.say(answers);
    stage.pause(() => stage.perform(momentsOf(end.scene, reply), () => {
      if (typeof next !== "number") exercise.conclude([verdict(false, ui("wrong-in-time", { move: play.move }), answers), ...feedback]);
      else ask(next, verdict(true, ui("onward"), answers), ...feedback);
    }));
  };

  exercise.start(() => ask(0));
}
