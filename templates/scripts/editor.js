// Setting up a position by hand. The engine says whether it can be played.

/** @param {Practice} practice */
function editPosition(practice) {
  const { stage, game } = practice;
  const { table } = game.state.turn;
  const scene = { ...stillOf(table).scene, cells: [...table.cells], stock: [...table.stock], side: table.turn, blocked: -1 };
  const redraw = () => stage.draw(scene, { chosen: stage.grid.current });
  practice.interrupt();

  /** @type {(side: number) => HTMLElement[]} */
  const fieldsOf = (side) => {
    const stock = make("input", { class: "count", type: "number", min: "0", max: "64", placeholder: "?", value: scene.stock[side] < 0 ? "" : String(scene.stock[side]) });
    stock.addEventListener("input", () => {
      scene.stock[side] = stock.value === "" ? -1 : Math.min(255, Math.max(0, Math.floor(stock.valueAsNumber)));
      redraw();
    });
    const house = checkbox(practice.word("house", sideNames(side)), Boolean(scene.houses & (1 << side)), () => {
      scene.houses ^= 1 << side;
      redraw();
    });
    return [make("label", {}, practice.word("stock", sideNames(side)), stock), house];
  };

  const finish = () => {
    const rows = [0, 8, 16, 24].map((first) => scene.cells.slice(first, first + 8).join(","));
    const stocks = scene.stock.map((seeds) => (seeds < 0 ? "?" : seeds));
    const line = [rows.join("/"), ["south", "north"][scene.side], stocks.join(","), ["-", "A", "a", "Aa"][scene.houses], "-"].join(" ");
    const state = game.engine.state(game.rules, line);
    if (state.error) stage.say(verdict(false, practice.word(state.error === "too-many" ? "too-many" : "impossible")));
    else practice.begin(new Game(game.engine, game.rules, state));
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
