// Setting up a position by hand. The engine says whether it can be played.

/** @param {Practice} practice */
function editPosition(practice) {
  const { stage, game } = practice;
  const { table } = game.state.turn;
  /** @type {State} */
  const state = { stock: [...table.state.stock], houses: [...table.state.houses], blocked: null };
  const scene = { cells: [...table.cells], state, side: table.turn };
  const redraw = () => stage.draw(scene, { chosen: stage.grid.current });
  practice.interrupt();

  /** @type {(side: number) => HTMLElement[]} */
  const fieldsOf = (side) => {
    const stock = make("input", { class: "count", type: "number", min: "0", max: "64", placeholder: "?", value: String(state.stock[side] ?? "") });
    stock.addEventListener("input", () => {
      state.stock[side] = stock.value === "" ? null : Math.min(255, Math.max(0, Math.floor(stock.valueAsNumber)));
      redraw();
    });
    const house = checkbox(practice.word("house", sideNames(side)), state.houses[side], (owned) => {
      state.houses[side] = owned;
      redraw();
    });
    return [make("label", {}, practice.word("stock", sideNames(side)), stock), house];
  };

  const finish = () => {
    const opening = game.engine.setUp(game.rules, scene);
    if ("error" in opening) stage.say(verdict(false, practice.word(opening.error === "too-many" ? "too-many" : "impossible")));
    else practice.begin(new Game(game.engine, game.rules, opening));
  };

  const turn = menu(practice.word("turn"), [["0", ubaoWords.sides[0]], ["1", ubaoWords.sides[1]]], String(scene.side), (side) => {
    scene.side = Number(side);
    redraw();
  });
  const clear = () => {
    scene.cells.fill(0);
    redraw();
  };
  const counts = editCounts(stage, () => scene);
  stage.say(ui("edit-board"));
  stage.offer([
    ...counts,
    button(practice.word("clear"), clear),
    make("div", { class: "actions" }, make("label", {}, practice.word("turn"), turn), ...(game.variant === "kujifunza" ? [] : [0, 1].flatMap(fieldsOf))),
    button(practice.word("edit-done"), finish, { class: "primary" }),
    button(practice.word("edit-cancel"), () => practice.resume()),
  ], true);
  redraw();
}
