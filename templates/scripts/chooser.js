// Asking the learner for a move: a hole, then a direction, then stop or safari where that arises.

/**
 * @param {Turn} turn
 * @returns {{cell: number, play: Play}[]} every legal move
 */
function playsOf(turn) {
  return turn.picks.flatMap((pick, cell) => (pick.ways ?? []).flatMap((way) => way.ends.flatMap(({ play }) => (play ? [{ cell, play }] : []))));
}

class Chooser {
  /**
   * @param {Stage} stage
   * @param {Turn} turn
   * @param {(play: Play, rest: Moment[]) => void} chosen gets the move, and its moments not yet shown
   * @param {{showsLegal?: boolean, marked?: boolean, scene?: Scene, about?: (phrase: string) => (Node | string)[]}} options
   */
  constructor(stage, turn, chosen, options = {}) {
    this.stage = stage;
    this.turn = turn;
    this.chosen = chosen;
    this.options = options;
    this.scene = stillOf(turn.table).scene;
    this.playable = options.showsLegal ? playsOf(turn).map(({ cell }) => cell) : [];
  }

  /** @param {(Node | string)[]} preface */
  askHole(...preface) {
    const { stage, playable } = this;
    stage.halt();
    stage.grid.onPick = (cell) => this.askWay(cell);
    stage.draw(this.options.scene ?? this.scene, { playable, marked: this.options.marked });
    stage.say(...preface, `${tell(this.turn.table.say)} ${ui("pick-hole", sideNames(this.scene.side))}`);
    stage.offer([]);
  }

  /**
   * @param {number} cell
   * @param {Sentence[]} why
   */
  refuse(cell, why) {
    this.askHole();
    this.stage.draw(refusalOf(this.scene, why, cell).scene, { playable: this.playable });
    this.stage.say(verdict(false, ui("illegal"), tell(why), ...(this.options.about?.(why[0][0]) ?? [])));
  }

  /** @param {number} cell */
  askWay(cell) {
    const { refused, enters, ways = [] } = this.turn.picks[cell];
    if (refused) return this.refuse(cell, refused);
    /** @type {(cell: number) => Point} */
    const at = (other) => this.stage.board.kit.holes[other]?.at ?? [0, 0];
    /** @type {(way: Way) => number} how far to the right of the board's middle the way leads */
    const lean = (way) => (enters || at(way.toward)[0] === at(cell)[0] ? at(way.toward)[0] - this.stage.board.kit.size[0] / 2 : at(way.toward)[0] - at(cell)[0]);
    const buttons = [...ways].sort((a, b) => lean(a) - lean(b)).map((way) => {
      const control = button(ui(enters ? "enter" : "toward", { hole: holeName(way.toward) }), () => this.follow(cell, way), { class: "primary" });
      const rise = at(way.toward)[1] - at(cell)[1];
      const arrow = make("span", { "aria-hidden": "true" }, rise ? (rise > 0 ? "↓" : "↑") : lean(way) < 0 ? "←" : "→");
      control[lean(way) < 0 ? "prepend" : "append"](arrow);
      return control;
    });
    this.stage.draw(this.scene, { chosen: cell });
    this.stage.say(ui(enters ? "pick-kichwa" : "pick-way", { hole: holeName(cell) }));
    this.stage.offer([...buttons, button(ui("cancel"), () => this.askHole())], true);
  }

  /**
   * @param {number} cell
   * @param {Way} way
   */
  follow(cell, { choice, ends }) {
    const legal = ends.find((end) => end.play)?.play;
    /** @type {(end: Way["ends"][0], shown: number) => void} */
    const finish = ({ play, refused = [] }, shown) => (play ? this.chosen(play, momentsOf(this.scene, play).slice(shown)) : this.refuse(cell, refused));
    if (choice === undefined || !legal) return finish(ends[0], 0);
    const shared = momentsOf(this.scene, { ...legal, beats: legal.beats.slice(0, choice + 1), blocked: this.scene.blocked });
    const last = shared[shared.length - 1];
    last.gist = [last.gist[0], ["choice", legal.side, 0, []]];
    this.stage.perform(shared, () => {
      this.stage.offer(ends.map((end, index) => button(ui(index ? "safari" : "stop"), () => finish(end, shared.length - 1), { class: "primary" })), true);
    });
  }
}
