// Making buttons of the moves that a text names.

/** A move with the number that may come before it. Its stars and marks are left to the text. */
const NAMED_MOVE = /(?:\b(\d+)(?:\.+|…)\s?)?\b([AaBb][1-8][LR<>]?[>+]?)(?![\p{L}\d])\**/gu;

/**
 * A `button` would not break across lines, nor be copied with the text round it.
 * @param {HTMLElement} element
 * @param {() => void} act
 */
function asButton(element, act) {
  element.setAttribute("role", "button");
  element.tabIndex = 0;
  element.addEventListener("click", act);
  element.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" && event.key !== " ") return;
    event.preventDefault();
    act();
  });
}

/**
 * The move that a name means: the one with its number, a reply to the last move named or another
 * way to play that, or else the only one so called. If it could be several, it is none. A comment
 * speaks of its own part of the game, so a move of that name elsewhere is not the one.
 * @param {Tree} tree
 * @param {string} name
 * @param {string | undefined} number
 * @param {number} last
 * @param {boolean} isComment
 * @returns {number | undefined}
 */
function moveNamed(tree, name, number, last, isComment) {
  const called = tree.moves.flatMap(({ play, number: own }, move) =>
    play.move.replace(/[*#]/g, "") === name && (!number || parseInt(own) === Number(number)) ? [move] : []);
  const following = (/** @type {number} */ parent) => called.filter((move) => tree.parent(move) === parent);
  const groups = [following(last), following(tree.parent(last)), isComment && !number ? [] : called, called.filter((move) => number && tree.main.includes(move))];
  return groups.find((group, index) => group.length === 1 || (group.length > 1 && index < 2))?.[0];
}

/**
 * @param {Element} text
 * @param {Tree} tree
 * @param {number} at the move that the text stands after
 * @param {(move: number) => void} show
 */
function linkMoves(text, tree, at, show) {
  const walker = document.createTreeWalker(text, NodeFilter.SHOW_TEXT);
  /** @type {Text[]} */
  const nodes = [];
  while (walker.nextNode()) nodes.push(/** @type {Text} */ (walker.currentNode));
  for (const node of nodes.filter((own) => !own.parentElement?.closest("a, pre, script, .move"))) {
    let [last, done] = [at, 0];
    /** @type {(Node | string)[]} */
    const parts = [];
    for (const { 0: typed, 1: number, 2: name, index } of node.data.matchAll(NAMED_MOVE)) {
      const between = node.data.slice(done, index);
      const follows = done > 0 && /^[\s,!?]*$/.test(between);
      // With no direction it is a hole, unless it stands among moves.
      const move = name.length > 2 || number || follows ? moveNamed(tree, name, number, follows ? last : at, text.matches(".comment")) : undefined;
      if (move === undefined) continue;
      const link = make("span", { class: "move named" }, typed);
      asButton(link, () => show(move));
      parts.push(between, link);
      [last, done] = [move, index + typed.length];
    }
    if (done) node.replaceWith(...parts, node.data.slice(done));
  }
}
