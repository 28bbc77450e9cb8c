// What the learner's browser remembers of this site. Nothing depends on being able to store it.

/** Each site has its own entry, which all of its languages share. */
const STORE_KEY = `ubao:${new URL("..", ASSETS).pathname}`;

/** @type {string | null} the entry, for as long as this page is open, where storage is off or full */
let unstored = null;

/** @returns {Saved | null} null if the entry is from a later version, and must be left alone */
function readSaved() {
  /** @type {Saved} */
  const fresh = { format: 1, solved: {}, read: [] };
  try {
    const stored = JSON.parse(unstored ?? localStorage.getItem(STORE_KEY) ?? "null");
    if (stored?.format > 1) return null;
    const isSound = stored?.format === 1 && Array.isArray(stored.read) && Object.values(stored.solved).every(Array.isArray);
    return isSound ? stored : fresh;
  } catch {
    return fresh;
  }
}

/** @returns {Saved} */
function saved() {
  return readSaved() ?? { format: 1, solved: {}, read: [] };
}

/**
 * Reads before it writes, so that two tabs don't undo each other's progress.
 * @param {(state: Saved) => void} change
 */
function save(change) {
  const state = readSaved();
  if (!state) return;
  change(state);
  try {
    localStorage.setItem(STORE_KEY, JSON.stringify(state));
    unstored = null;
  } catch {
    unstored = JSON.stringify(state);
  }
}

/**
 * @param {Saved} state
 * @param {string} lesson
 * @returns {string[]}
 */
function solvedIn(state, lesson) {
  return Object.hasOwn(state.solved, lesson) ? state.solved[lesson] : [];
}

/**
 * An exercise is known by its step's id, and by a key made from its position and its answers.
 * @param {string} lesson
 * @param {[string, string]} names its step's anchor, and its key
 * @returns {boolean}
 */
function isSolved(lesson, names) {
  return solvedIn(saved(), lesson).some((name) => names.includes(name));
}

/**
 * Records exercises as solved. A step with no id has its number for an anchor, which would pass to
 * another step if one were inserted. So no number is stored, and any that was is dropped.
 * @param {string} lesson
 * @param {[string, string][]} exercises
 */
function markSolved(lesson, exercises) {
  save((state) => {
    const names = [...solvedIn(state, lesson), ...exercises.flat()].filter((name) => !String(name).startsWith("_step-"));
    state.solved = { ...state.solved, [lesson]: [...new Set(names)] };
  });
}

/**
 * Gives their keys to the exercises that are stored by their anchor alone.
 * @param {string} lesson
 * @param {[string, string][]} exercises all of the lesson's
 * @returns {number} how many are solved
 */
function settleProgress(lesson, exercises) {
  const stored = solvedIn(saved(), lesson);
  const solved = exercises.filter((names) => names.some((name) => stored.includes(name)));
  if (solved.some(([, key]) => !stored.includes(key)) || stored.some((name) => String(name).startsWith("_step-"))) markSolved(lesson, solved);
  return solved.length;
}

/**
 * Calls a function now, and whenever another page may have changed what is stored.
 * @param {() => void} show
 */
function followStore(show) {
  addEventListener("storage", show);
  addEventListener("pageshow", show);
  show();
}
