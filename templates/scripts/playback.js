// Unpacking the engine's frames, each of which says only what has changed.

/**
 * @param {Table} table
 * @returns {Moment}
 */
function stillOf({ cells, state, actor, say }) {
  return { scene: { cells, state, side: actor }, say, gist: say, rests: true };
}

/**
 * The moments of one move, without the one that it starts from.
 * @param {Scene} start
 * @param {Play} play
 * @returns {Moment[]}
 */
function momentsOf({ cells, state }, { side, frames }) {
  /** @type {{since: number[], trace: Trace, gist: Sentence[]}} what the frames of a beat share */
  let beat = { since: cells, trace: {}, gist: [] };
  return frames.map(({ set, hand, state: changed, say, gist, rests = false, trail = [], ...signs }) => {
    cells = [...cells];
    for (const [cell, seeds] of set) cells[cell] = seeds;
    state = changed ?? state;
    const trace = { ...beat.trace, ...signs, trail: [...(beat.trace.trail ?? []), ...trail] };
    // A move that is refused has changed nothing.
    const since = "refused" in signs ? cells : beat.since;
    gist ??= beat.gist;
    beat = rests ? { since: cells, trace: {}, gist } : { since, trace, gist };
    return { scene: { cells, state, side, hand, over: set[0]?.[0], since, trace }, say: say ?? gist, gist, rests };
  });
}

/**
 * Every moment of some moves, from their opening position.
 * @param {Sequence} sequence
 * @returns {Moment[]}
 */
function allMoments({ table, plays }) {
  return plays.reduce((moments, play) => moments.concat(momentsOf(moments[moments.length - 1].scene, play)), [stillOf(table)]);
}
