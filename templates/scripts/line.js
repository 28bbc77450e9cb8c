// The moves of an annotated game, each with the board that it leaves. The opening is move -1.

class Tree {
  /** @param {GameData} data */
  constructor({ table, main, moves }) {
    this.opening = stillOf(table);
    this.main = main;
    this.moves = moves;
    /** @type {Moment[][]} each move's moments, from the position before it to its overview */
    this.moments = [];
    for (const { parent, play, overview } of moves) {
      const { scene: { cells, state } } = this.rest(parent ?? -1);
      const before = { ...this.opening, scene: { cells, state, side: play.side }, say: [], gist: [] };
      const moments = [parent === null ? this.opening : before, ...momentsOf(before.scene, play)];
      this.moments.push(overview ? [...moments, overviewOf(moments, overview)] : moments);
    }
  }

  /**
   * @param {number} move
   * @returns {Moment} the one picture of it
   */
  rest(move) {
    return this.moments[move]?.at(-1) ?? this.opening;
  }

  /**
   * @param {number} move
   * @returns {number}
   */
  parent(move) {
    return this.moves[move]?.parent ?? -1;
  }

  /**
   * @param {number} move
   * @returns {number[]} the moves that follow it, that of its own line first
   */
  replies(move) {
    return this.moves.flatMap((_, other) => (this.parent(other) === move ? [other] : []));
  }

  /**
   * @param {number} move
   * @returns {string}
   */
  name(move) {
    return move < 0 ? "" : `${this.moves[move].number} ${this.moves[move].play.move}`;
  }
}
