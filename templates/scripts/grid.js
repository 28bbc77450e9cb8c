// The holes as a grid of buttons over a board: for the finger, the keyboard and the screen reader.

/** @type {Record<string, Point>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1], Home: [-8, 0], End: [8, 0] };

class Grid {
  /** @param {Kit} kit */
  constructor(kit) {
    const [width, height, pitch] = kit.size;
    /** @type {((cell: number) => void) | null} */
    this.onPick = null;
    /** @type {Map<number, HTMLButtonElement>} */
    this.buttons = new Map();
    const shown = kit.holes.flatMap((hole, cell) => (hole ? [{ cell, at: hole.at, square: hole.square }] : []));
    shown.sort((a, b) => a.at[1] - b.at[1] || a.at[0] - b.at[0]);
    this.order = shown.map((hole) => hole.cell);
    this.kinds = new Map(shown.map(({ cell, square }) => [cell, ubaoWords.holes[cell][1].replace("nyumba", square ? "nyumba" : "")]));
    this.element = make("div", { class: "holes", role: "grid", "aria-label": ui("board"), style: `aspect-ratio:${width}/${height}` });
    shown.forEach(({ cell, at }, index) => {
      if (index % 8 === 0) this.element.append(make("div", { role: "row" }));
      const style = `left:${(100 * at[0]) / width}%;top:${(100 * at[1]) / height}%;width:${(100 * pitch) / width}%`;
      const hole = button("", () => this.onPick?.(cell), { style, tabindex: "-1", "data-hole": holeName(cell) });
      hole.addEventListener("focus", () => this.moveTo(cell));
      this.buttons.set(cell, hole);
      this.element.lastElementChild?.append(make("div", { role: "gridcell" }, hole));
    });
    // The grid is one stop for Tab, first entered at the near front row.
    this.current = this.order[this.order.length / 2];
    this.moveTo(this.current);
    this.element.addEventListener("keydown", (event) => this.key(event));
  }

  /** @param {number} cell */
  moveTo(cell) {
    this.buttons.get(this.current)?.setAttribute("tabindex", "-1");
    this.buttons.get(cell)?.setAttribute("tabindex", "0");
    this.current = cell;
  }

  focus() {
    this.buttons.get(this.current)?.focus({ preventScroll: true });
  }

  /** @param {KeyboardEvent} event */
  key(event) {
    const step = ARROWS[event.key];
    if (!step || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    event.stopPropagation();
    const index = this.order.indexOf(this.current);
    const column = Math.min(7, Math.max(0, (index % 8) + step[0]));
    this.buttons.get(this.order[index - (index % 8) + 8 * step[1] + column])?.focus();
  }

  /**
   * @param {Scene} scene
   * @param {number[]} playable
   * @param {number} chosen
   */
  update(scene, playable = [], chosen = -1) {
    this.element.classList.toggle("active", this.onPick !== null);
    for (const [cell, hole] of this.buttons) {
      const notes = [this.kinds.get(cell), cell === scene.blocked && ui("blocked"), playable.includes(cell) && ui("playable")];
      hole.ariaLabel = [ui("hole", { hole: holeName(cell), n: scene.cells[cell] }), ...notes].filter(Boolean).join(", ");
      hole.classList.toggle("playable", playable.includes(cell));
      hole.classList.toggle("chosen", cell === chosen);
    }
  }
}
