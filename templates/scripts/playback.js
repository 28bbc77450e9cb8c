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

/**
 * The moments of a figure. The last shows the whole of its last move.
 * @param {FigureData} data
 * @returns {Moment[]}
 */
function figureMoments({ sequence, overview }) {
  const moments = allMoments(sequence);
  if (!overview) return moments;
  const move = moments.slice(-sequence.plays[sequence.plays.length - 1].frames.length - 1);
  return [...moments, overviewOf(move, overview)];
}

/**
 * @param {Moment[]} move its moments, from the one that it starts from
 * @param {Overview} overview
 * @returns {Moment}
 */
function overviewOf(move, overview) {
  const gist = overview.say ?? move.slice(1).flatMap((moment) => (moment.rests ? moment.gist : []));
  const scene = { ...move[move.length - 1].scene, over: undefined, since: move[0].scene.cells, trace: overview.trace };
  return { scene, say: gist, gist, rests: true };
}
