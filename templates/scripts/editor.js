// Setting up a position by hand. The engine says whether it can be played.

class Editor {
  /** @param {Practice} practice */
  constructor(practice) {
    const { cells, state, turn } = practice.game.state.turn.table;
    this.practice = practice;
    /** @type {Scene & {side: number}} */
    this.scene = { cells: [...cells], state: { stock: [...state.stock], houses: [...state.houses], blocked: state.blocked }, side: turn };
    /** The hole that was blocked when the editing began. */
    this.blocked = state.blocked;
  }

  /** @returns {Game | string} a game from the position, or why there can be none */
  game() {
    const { engine, rules } = this.practice.game;
    const opening = engine.setUp(rules, this.scene);
    if ("error" in opening) return this.practice.word(opening.error === "too-many" ? "too-many" : "impossible");
    return Object.assign(new Game(engine, rules, opening), { edited: true });
  }

  show() {
    const { practice, scene } = this;
    const finish = () => {
      const game = this.game();
      if (typeof game === "string") practice.stage.say(verdict(false, game));
      else practice.begin(game);
    };
    const cancel = () => {
      practice.editor = null;
      practice.resume();
    };
    practice.stage.draw(scene);
    practice.stage.say(ui("edit-board"));
    practice.stage.offer([
      ...editCounts(practice.stage, scene),
      button(practice.word("clear"), () => this.change(() => scene.cells.fill(0))),
      make("div", { class: "actions" }, ...this.fields()),
      button(practice.word("edit-done"), finish, { class: "primary" }),
      button(practice.word("edit-cancel"), cancel),
    ]);
  }

  /** @param {() => void} change */
  change(change) {
    const { stage } = this.practice;
    change();
    const chosen = [...stage.grid.buttons].find(([, hole]) => hole.classList.contains("chosen"));
    stage.draw(this.scene, { chosen: chosen?.[0] });
  }

  /** @returns {HTMLElement[]} for the turn, the stocks, the houses and the block */
  fields() {
    const { practice, scene, blocked } = this;
    const { state } = scene;
    /** @type {(side: number) => HTMLElement[]} */
    const fieldsOf = (side) => {
      const stock = make("input", { class: "count", type: "number", min: "0", max: "64", placeholder: "?", value: String(state.stock[side] ?? "") });
      stock.addEventListener("input", () => this.change(() => (state.stock[side] = stock.value === "" ? null : Math.min(255, Math.max(0, Math.floor(stock.valueAsNumber))))));
      const house = checkbox(practice.word("house", sideNames(side)), state.houses[side], (owned) => this.change(() => (state.houses[side] = owned)));
      return [make("label", {}, practice.word("stock", sideNames(side)), stock), house];
    };
    const turn = menu(practice.word("turn"), [["0", ubaoWords.sides[0]], ["1", ubaoWords.sides[1]]], String(scene.side), (side) => this.change(() => (scene.side = Number(side))));
    const block = () => checkbox(practice.word("blocked", { hole: holeName(blocked) }), state.blocked !== null, (kept) => this.change(() => (state.blocked = kept ? blocked : null)));
    return [make("label", {}, practice.word("turn"), turn), ...(practice.game.variant === "kujifunza" ? [] : [0, 1].flatMap(fieldsOf)), ...(blocked === null ? [] : [block()])];
  }
}
