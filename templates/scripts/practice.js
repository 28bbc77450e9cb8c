// The practice page: whose turn it is to act, the learner's or the computer's.

const HINT_LEVEL = 3;

class Practice {
  /**
   * @param {Element} root
   * @param {PracticeData} data
   * @param {Engine} engine
   */
  constructor(root, data, engine) {
    const kept = saved().practice;
    const stored = typeof kept?.game === "string" ? Game.read(engine, kept.game) : null;
    this.data = data;
    this.game = stored ?? new Game(engine, data.rules, engine.state(data.rules, "start"));
    if (stored?.states[kept?.at ?? -1]) stored.at = Number(kept?.at);
    this.settings = { level: [1, 2, 3].find((level) => level === kept?.level) ?? 0, side: kept?.side === 1 ? 1 : 0, coach: kept?.coach !== false };
    this.bottom = this.settings.side;
    /** Counts the changes of course, so that a search that has been overtaken is ignored. */
    this.epoch = 0;
    this.stage = new Stage(this.kit());
    this.stage.speed = 2;
    this.notice = make("p", { class: "notice", role: "alert" });
    this.coaching = make("p", { class: "coach", role: "status" });
    this.panel = new Panel(this);
    root.replaceChildren(this.notice, this.stage.element, this.coaching, this.panel.element);
    addEventListener("hashchange", () => this.openLink());
    this.resume();
    this.openLink();
  }

  /**
   * @param {string} key
   * @param {Record<string, string | number>} values
   * @returns {string}
   */
  word(key, values = {}) {
    return ui(key, values, this.data.ui);
  }

  /** @returns {Kit} */
  kit() {
    return this.data.kits[`${this.game.variant}-${this.bottom ? "north" : "south"}`];
  }

  openLink() {
    if (!location.hash.includes(";") && !/^#[^_]/.test(location.hash)) return;
    let linked = null;
    try {
      linked = Game.read(this.game.engine, decodeURIComponent(location.hash.slice(1)));
    } catch {
      // The link's escapes are broken.
    }
    // From here on a reload finds the game as it has been played, not as it was linked.
    history.replaceState(null, "", location.href.split("#")[0]);
    if (linked) {
      this.settings.level = 0;
      this.begin(linked);
    } else this.notice.textContent = this.word("damaged");
  }

  /** @param {Game} game */
  begin(game) {
    this.game = game;
    this.panel.variant.value = game.variant;
    this.goTo(game.at);
  }

  /** @param {string} variant */
  newGame(variant) {
    const { engine } = this.game;
    const rules = [variant, ...this.data.rules.split(",").slice(1)].join(",");
    this.begin(new Game(engine, rules, engine.state(rules, "start")));
  }

  /** @param {Partial<Practice["settings"]>} change */
  configure(change) {
    Object.assign(this.settings, change);
    this.bottom = change.side ?? this.bottom;
    this.resume([], undefined, true);
  }

  flip() {
    this.bottom = 1 - this.bottom;
    this.resume();
  }

  /** @returns {boolean} */
  isComputersTurn() {
    const { winner, turn } = this.game.state;
    return this.settings.level > 0 && winner === null && turn.table.turn !== this.settings.side;
  }

  /** @param {number} at */
  goTo(at) {
    this.game.at = at;
    this.notice.textContent = this.coaching.textContent = "";
    this.resume();
  }

  /**
   * Undoes or redoes a move, and the computer's with it.
   * @param {number} way -1 or 1
   */
  step(way) {
    const { game } = this;
    game.at += way;
    this.goTo(game.at + (this.isComputersTurn() && game.states[game.at + way] ? way : 0));
  }

  /** Stops whatever is being shown or worked out, and keeps the game. */
  interrupt() {
    const { game } = this;
    this.epoch += 1;
    this.stage.halt();
    this.panel.update();
    save((state) => (state.practice = { game: game.write(0, game.plays.length), at: game.at, ...this.settings }));
  }

  /**
   * Shows the position, and asks whoever is to move.
   * @param {string[]} preface how the last move ended
   * @param {Scene} [scene] the position with the traces of that move
   * @param {boolean} overwrite whether the computer may move although there are moves to redo
   */
  resume(preface = [], scene = undefined, overwrite = false) {
    const { game, stage } = this;
    const { turn, winner } = game.state;
    this.interrupt();
    if (stage.board.kit !== this.kit()) stage.changeKit(this.kit());
    /** @type {(phrase: string) => (Node | string)[]} */
    const about = (phrase) => {
      const lesson = this.data.lessons[phrase];
      return lesson ? [` ${this.word("learn")} `, make("a", { href: lesson[0] }, lesson[1])] : [];
    };
    const computerMoves = this.isComputersTurn() && (overwrite || game.at === game.plays.length);
    if (winner === null && !computerMoves) {
      return new Chooser(stage, turn, (play, rest) => this.make(play, rest, true), { showsLegal: true, scene, about }).askHole(...preface);
    }
    stage.grid.onPick = null;
    stage.draw(scene ?? stillOf(turn.table).scene);
    stage.offer([]);
    if (winner !== null) return stage.say(make("p", {}, make("b", {}, tell(turn.table.say))));
    stage.say(...preface, this.word("thinking", sideNames(turn.table.turn)));
    stage.pause(() => this.think(this.settings.level, ({ play }) => this.make(play, momentsOf(stillOf(turn.table).scene, play), false)));
  }

  /**
   * @param {number} level
   * @param {(found: {cell: number, play: Play}) => void} then
   */
  async think(level, then) {
    const { game, epoch } = this;
    const advice = await game.engine.search("think", game, game.state, level, Math.floor(Math.random() * 2 ** 32));
    const found = game.named(advice.name);
    if (found && epoch === this.epoch) then(found);
  }

  hint() {
    this.resume();
    this.think(HINT_LEVEL, ({ cell, play }) => {
      this.stage.draw(stillOf(this.game.state.turn.table).scene, { playable: [cell], chosen: cell });
      this.coaching.textContent = this.word("suggestion", { move: play.move });
    });
  }

  /**
   * @param {Play} play
   * @param {Moment[]} moments
   * @param {boolean} byLearner
   */
  make(play, moments, byLearner) {
    const before = this.game.state;
    const end = moments[moments.length - 1];
    this.game.add(play);
    this.interrupt();
    if (byLearner) {
      this.notice.textContent = this.coaching.textContent = "";
      if (this.settings.coach) this.coach(before, play);
    }
    this.stage.perform(moments, () => {
      this.resume([`${play.move}: ${tell(end.gist)}`], { ...end.scene, side: this.game.state.winner === null ? 1 - play.side : play.side });
    });
  }

  /**
   * @param {GameState} before
   * @param {Play} play
   */
  async coach(before, play) {
    const { game } = this;
    const { kind, moves, name } = await game.engine.search("coach", game, before, play.name ?? "");
    const better = game.named(name, before)?.play.move;
    if (kind && better && this.game.plays.slice(0, this.game.at).includes(play)) {
      this.coaching.textContent = this.word(kind, { ...sideNames(play.side), n: moves ?? 0, move: better });
    }
  }
}

/**
 * The page's script calls this with the engine.
 * @param {string} base64
 */
async function ubaoPractice(base64) {
  const root = document.querySelector(".practice");
  /** @type {PracticeData} */
  const data = dataIn(document, "practice-data");
  if (root) new Practice(root, data, new Engine(await instantiate(base64), base64, data.notation));
}
