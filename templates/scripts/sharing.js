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
 * @param {Practice} practice
 * @returns {HTMLElement}
 */
function sharingPanel(practice) {
  const status = make("p", { role: "status" });
  const text = make("textarea", { readonly: "", rows: "7", "aria-label": practice.word("share"), hidden: "" });
  /** @type {Record<string, (game: Game) => string>} */
  const forms = {
    "link-position": (game) => asLink(game, game.at),
    "link-game": (game) => asLink(game, 0),
    "copy-step": (game) => game.engine.write("step", game, practice.data.typed_in).text,
    "copy-record": (game) => game.engine.write("record", game).text,
  };
  const buttons = Object.entries(forms).map(([key, form]) => button(practice.word(key), async () => {
    const game = practice.editor ? practice.editor.game() : practice.game;
    text.hidden = typeof game === "string";
    if (typeof game === "string") return void (status.textContent = game);
    text.value = form(game);
    const copied = await navigator.clipboard?.writeText(text.value).then(() => true, () => false);
    status.textContent = practice.word(copied ? "copied" : "copy-by-hand");
  }));
  return make("details", {}, make("summary", {}, practice.word("share")), make("div", { class: "actions" }, ...buttons), status, text);
}
