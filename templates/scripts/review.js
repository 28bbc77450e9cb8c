// Going through the learner's game for its mistakes, each of which can be tried again.

/** @typedef {{at: number, play: Play, advice: Advice}} Mistake */

class Review {
  /** @param {Practice} practice */
  constructor(practice) {
    this.practice = practice;
    /** @type {Play[]} the moves that were reviewed */
    this.plays = [];
    this.start = button(practice.word("review"), () => this.run());
    this.status = make("p", { role: "status" });
    this.list = make("ul", { class: "mistakes" });
    this.element = make("div", { class: "review" }, this.start, this.status, this.list);
  }

  /** A review lasts as long as the moves that it is of. */
  update() {
    const { game, editor } = this.practice;
    enable(this.start, !editor && game.plays.length > 0);
    if (this.plays.every((play, at) => game.plays[at] === play)) return;
    this.plays = [];
    [this.status, this.list].forEach((part) => part.replaceChildren());
  }

  /** Against the computer, only the learner's moves are looked at. */
  async run() {
    const { practice } = this;
    const { game } = practice;
    const plays = (this.plays = [...game.plays]);
    this.list.replaceChildren();
    for (const [at, play] of plays.entries()) {
      if (practice.isComputersTurn(game.states[at])) continue;
      this.status.textContent = practice.word("reviewing", { n: Math.floor(at / 2) + 1 });
      const advice = await game.engine.search("review", game, game.states[at], play.name ?? "");
      if (this.plays !== plays) return;
      if (advice.kind) this.list.append(this.entry({ at, play, advice }));
    }
    this.status.textContent = this.list.children.length ? "" : practice.word("no-mistakes");
  }

  /**
   * @param {Play} play
   * @param {Advice} advice
   * @returns {string}
   */
  fault(play, { kind, moves }) {
    return this.practice.word(`review-${kind}`, { ...sideNames(play.side), n: moves ?? 0 });
  }

  /**
   * @param {Mistake} mistake
   * @returns {HTMLElement}
   */
  entry(mistake) {
    const { at, play, advice } = mistake;
    const name = make("b", {}, `${Math.floor(at / 2) + 1}${at % 2 ? "..." : "."} ${play.move}?`);
    return make("li", {}, name, ` ${this.fault(play, advice)} `, button(this.practice.word("retry"), () => this.retry(mistake)));
  }

  /**
   * Asks for the move again, and leaves the game as it is.
   * @param {Mistake} mistake
   */
  retry(mistake) {
    const { practice } = this;
    const { game, stage } = practice;
    const state = game.states[mistake.at];
    practice.interrupt();
    practice.coaching.textContent = "";
    const { epoch } = practice;
    const back = button(practice.word("back-to-review"), () => practice.resume());
    /** @type {(play: Play, moments: Moment[]) => Promise<void>} */
    const attempt = async (play, moments) => {
      const shown = new Promise((done) => stage.perform(moments, () => done(null)));
      const [advice] = await Promise.all([game.engine.search("review", game, state, play.name ?? ""), shown]);
      if (epoch !== practice.epoch) return;
      const better = game.named(advice.name, state)?.play;
      const more = better && [
        button(practice.word("retry"), () => this.retry(mistake), { class: "primary" }),
        button(practice.word("show-better"), () => attempt(better, momentsOf(stillOf(state.turn.table).scene, better))),
      ];
      stage.say(verdict(!better, `${play.move}.`, better ? this.fault(play, advice) : practice.word("retry-right")));
      stage.offer([...(more ?? []), back]);
    };
    new Chooser(stage, state.turn, attempt, { showsLegal: true }).askHole(practice.word("retry-prompt", { move: mistake.play.move }));
    stage.frame.scrollIntoView({ block: "nearest" });
    stage.grid.focus();
  }
}
