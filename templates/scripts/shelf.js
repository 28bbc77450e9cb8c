// The games that the learner has left for another. Nothing that they played or set up is dropped
// when a link is opened, a new game begun, another line tried or a second tab used.

const MOST_EARLIER_GAMES = 30;

/**
 * @param {Kept} longer
 * @param {Kept} shorter
 * @returns {boolean} whether the first game holds all of the second
 */
function holds({ game: longer }, { game: shorter }) {
  return longer === shorter || longer.startsWith(shorter.endsWith(";") ? shorter : `${shorter},`);
}

/**
 * @param {Saved} state
 * @returns {Kept[]} the latest first
 */
function earlierGames({ earlier }) {
  return Array.isArray(earlier) ? earlier.filter((kept) => typeof kept?.game === "string") : [];
}

/**
 * Stores the game in hand, and shelves the one whose place it takes.
 * @param {Kept} current
 */
function keepGame(current) {
  save((state) => {
    const last = state.practice;
    const isOwn = typeof last?.game === "string" && (last.edited || !last.game.endsWith(";"));
    const earlier = isOwn ? [last, ...earlierGames(state).filter((kept) => !holds(last, kept))] : earlierGames(state);
    state.earlier = earlier.filter((kept) => !holds(current, kept)).slice(0, MOST_EARLIER_GAMES);
    state.practice = current;
  });
}

/**
 * @param {Practice} practice
 * @returns {HTMLElement[]} an item of a list for each earlier game
 */
function shelfItems(practice) {
  return earlierGames(saved()).map((kept) => {
    const moves = (kept.game.split(";")[2] ?? "").split(",").filter(Boolean).map((move) => move.replace("s", ">"));
    const shown = moves.length > 4 ? [...moves.slice(0, 2), "…", ...moves.slice(-2)] : moves;
    return make("li", {}, button(practice.word("earlier-game", { n: moves.length, move: shown.join(" ") }), () => practice.restore(kept)));
  });
}
