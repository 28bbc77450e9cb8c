// Spelling out the engine's beats seed by seed. Nothing is decided here: each beat says what is
// taken from where, and which holes get a seed.

/**
 * @param {Table} table
 * @returns {Moment}
 */
function stillOf({ cells, stock, houses, blocked, turn, say }) {
  const side = say[0][0].startsWith("to-move") ? turn : -1;
  return { scene: { cells, stock, houses, blocked, side, hand: 0 }, say, gist: say, rests: true };
}

/**
 * The moments of one move, without the one that it starts from.
 * @param {Scene} start
 * @param {Play} play
 * @returns {Moment[]}
 */
function momentsOf(start, play) {
  const { side } = play;
  /** @type {Moment[]} */
  const moments = [];
  let { cells, stock, houses } = start;
  let hand = 0;
  for (const [kind, source, seeds, path, housesAfter, told] of play.beats) {
    const since = cells;
    /** @type {(traces: Partial<Scene>, say: Sentence[], rests: boolean) => void} */
    const add = (traces, say, rests) => {
      const scene = { cells, stock, houses, blocked: start.blocked, side, hand, since, ...traces };
      moments.push({ scene, say, gist: rests ? told : told.slice(0, 1), rests });
    };
    /** @type {(cell: number, by: number) => void} */
    const change = (cell, by) => {
      cells = cells.map((count, other) => (other === cell ? count + by : count));
      hand -= by;
    };
    houses = housesAfter;
    if (source >= 0) change(source, -seeds);
    if (kind === "place") {
      stock = stock.map((count, owner) => (owner === side && count > 0 ? count - 1 : count));
      hand += 1;
    }
    const lifted = kind === "lap" && source >= 0 ? source : undefined;
    if (kind === "capture") add({ captured: source, over: source }, told, true);
    if (lifted !== undefined) add({ lifted, over: source }, [["lift", side, seeds, [source]]], false);
    path.forEach((cell, index) => {
      change(cell, 1);
      const rests = index === path.length - 1;
      const traces = { lifted, path: kind === "lap" ? path.slice(0, index + 1) : [], last: rests ? cell : undefined, over: cell };
      add(traces, kind === "lap" ? [["drop", side, hand, [cell]], ...(rests ? told.slice(1) : [])] : told, rests);
    });
  }
  if (play.refused) moments.push(refusalOf({ ...start, side }, play.refused));
  else if (moments.length) moments[moments.length - 1].scene.blocked = play.blocked;
  return moments;
}

/**
 * @param {Scene} scene
 * @param {Sentence[]} why
 * @param {number} refused the cell that was picked
 * @returns {Moment}
 */
function refusalOf({ cells, stock, houses, blocked, side }, why, refused = why[0][3][0]) {
  return { scene: { cells, stock, houses, blocked, side, hand: 0, refused }, say: why, gist: why, rests: true };
}

/**
 * Every moment of a reel, from its opening position.
 * @param {Reel} reel
 * @returns {Moment[]}
 */
function allMoments({ table, plays }) {
  return plays.reduce((moments, play) => moments.concat(momentsOf(moments[moments.length - 1].scene, play)), [stillOf(table)]);
}
