// A game as a link, as a lesson's step and as a record.

/**
 * @param {Game} game
 * @param {number} from the place that the linked game starts from
 * @returns {string}
 */
function asLink(game, from) {
  return `${location.href.split("#")[0]}#${game.write(from, game.at)}`;
}

/**
 * @param {Game} game
 * @returns {string}
 */
function asStep(game) {
  const moves = game.plays.slice(0, game.at).map((play) => play.name);
  const readings = game.rules.split(",").slice(1).map((reading) => reading.replace("=", ": "));
  // A step can't change its lesson's variant, but this is all that sets Kujifunza's play apart.
  const rules = game.variant === "kujifunza" ? [...readings.filter((reading) => !reading.startsWith("takasia")), "takasia: none"] : readings;
  const { cells } = game.state.turn.table;
  const rows = [0, 8, 16, 24].map((first) => `        ${cells.slice(first, first + 8).join(" ")}`);
  return [
    `  - board: ${game.states[0].line}`,
    rules.length && `    rules: {${rules.join(", ")}}`,
    moves.length && `    play: ${moves.join(" ")}`,
    "    expect:",
    game.state.winner >= 0 && `      winner: ${["south", "north"][game.state.winner]}`,
    "      board: |",
    ...rows,
    "",
  ].filter((line) => typeof line === "string").join("\n");
}

/**
 * @param {Game} game
 * @returns {string}
 */
function asRecord(game) {
  const [variant, ...readings] = game.rules.split(",");
  const headers = { Variant: variant, Rules: readings.join(","), Position: game.states[0].line, Notation: "donkers" };
  const moves = game.plays.slice(0, game.at).map((play, index) => (index % 2 ? ` ${play.name}` : `\n${index / 2 + 1}. ${play.name}`));
  return `${Object.entries(headers).map(([name, value]) => (value ? `[${name} "${value}"]\n` : "")).join("")}${moves.join("")}\n`;
}

/**
 * @param {Practice} practice
 * @returns {HTMLElement}
 */
function sharingPanel(practice) {
  const status = make("p", { role: "status" });
  const text = make("textarea", { readonly: "", rows: "7", "aria-label": practice.word("share"), hidden: "" });
  /** @type {Record<string, (game: Game) => string>} */
  const forms = { "link-position": (game) => asLink(game, game.at), "link-game": (game) => asLink(game, 0), "copy-step": asStep, "copy-record": asRecord };
  const buttons = Object.entries(forms).map(([key, form]) => button(practice.word(key), async () => {
    text.value = form(practice.game);
    text.hidden = false;
    const copied = await navigator.clipboard?.writeText(text.value).then(() => true, () => false);
    status.textContent = practice.word(copied ? "copied" : "copy-by-hand");
  }));
  return make("details", {}, make("summary", {}, practice.word("share")), make("div", { class: "actions" }, ...buttons), status, text);
}
