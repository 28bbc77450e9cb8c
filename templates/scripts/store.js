// What the learner's browser remembers of this site. Nothing depends on being able to store it.

/** Each site has its own entry, which all of its languages share. */
const STORE_KEY = `ubao:${new URL("..", ASSETS).pathname}`;

/** @returns {Saved | null} null if the entry is from a later version, and must be left alone */
function readSaved() {
  /** @type {Saved} */
  const fresh = { format: 1, solved: {}, read: [] };
  try {
    const stored = JSON.parse(localStorage.getItem(STORE_KEY) ?? "null");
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
  } catch {
    // Storage is off or full.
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
