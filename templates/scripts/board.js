// Drawing a scene with the pieces of a kit.

class Board {
  /** @param {Kit} kit */
  constructor(kit) {
    this.kit = kit;
    this.svg = /** @type {Element} */ (new DOMParser().parseFromString(kit.svg, "image/svg+xml").documentElement);
    this.svg.setAttribute("aria-hidden", "true");
    this.trail = this.svg.querySelector(".trail");
    this.layer = this.svg.appendChild(shape("g", { "font-weight": "bold" }));
  }

  /** @param {Scene} scene */
  draw(scene) {
    const { colors, sizes } = this.kit;
    const stretches = this.stretches(scene);
    const line = stretches.map((stretch) => stretch[0]).join("");
    this.trail?.replaceChildren(shape("path", { d: line, fill: "none", stroke: colors.trail, "stroke-width": sizes.trail }));
    const captor = this.kit.holes.findIndex((hole, cell) => cell >> 4 !== (scene.captured ?? cell) >> 4 && hole?.to[scene.captured ?? -1]);
    this.layer.replaceChildren(
      ...scene.cells.flatMap((_, cell) => this.hole(scene, cell)),
      shape("path", { d: stretches.map((stretch) => stretch[1]).join(""), fill: colors.trail }),
      shape("path", { d: this.kit.holes[scene.captured ?? -1]?.to[captor]?.[1] ?? "", fill: colors.capture }),
      ...this.margins(scene),
    );
  }

  /**
   * @param {Scene} scene
   * @returns {Stretch[]}
   */
  stretches({ lifted, path = [] }) {
    const cells = [lifted ?? -1, ...path.slice(0, 17)];
    const stretches = path.slice(0, 17).map((to, index) => this.kit.holes[cells[index]]?.to[to] ?? this.kit.holes[to]?.entry);
    return stretches.flatMap((stretch) => (stretch ? [stretch] : []));
  }

  /**
   * @param {Scene} scene
   * @param {number} cell
   * @returns {SVGElement[]}
   */
  hole(scene, cell) {
    const { colors, sizes, model, heaps, dashes } = this.kit;
    const hole = this.kit.holes[cell];
    if (!hole) return [];
    const seeds = scene.cells[cell];
    const change = seeds - (scene.since?.[cell] ?? seeds);
    const ink = change ? colors.changed_count : colors.count;
    const [x, y] = model.at;
    /** @type {(color: string, dashed: boolean) => SVGElement} */
    const ring = (color, dashed) => shape("path", {
      d: model.ring[+hole.square], fill: "none", stroke: color, "stroke-width": sizes.ring, "stroke-dasharray": dashed ? dashes : "none",
    });
    /** @type {(color: string) => SVGElement} */
    const badge = (color) => shape("circle", { cx: model.badge[0], cy: model.badge[1], r: sizes.badge / 2, fill: color });
    const owned = hole.square && scene.houses & (cell < 16 ? 2 : 1);
    const parts = [
      change && shape("path", { d: model.hollow[+hole.square], fill: colors.changed }),
      owned && shape("path", { d: this.kit.sides[0].wall, fill: "none", stroke: colors.rim, "stroke-width": 1.5 }),
      heaps[seeds] && shape("path", { d: `M${x} ${y}${heaps[seeds]}`, stroke: ink, "stroke-width": sizes.dot, "stroke-linecap": "round" }),
      (this.kit.numbered ? seeds || change : seeds >= heaps.length) && this.numeral(String(seeds), model.at, sizes.count, ink),
      (cell === scene.last || cell === scene.lifted) && ring(colors.trail, cell !== scene.last),
      (cell === scene.captured || cell === scene.refused) && ring(colors.capture, cell === scene.captured),
      cell === scene.blocked && shape("path", { d: model.padlock, fill: colors.capture, stroke: colors.paper, "stroke-width": 1.5 }),
      change && badge(colors.print),
      change && this.numeral(`${change > 0 ? "+" : "−"}${Math.abs(change)}`, model.badge, sizes.change, colors.paper),
      cell === scene.refused && badge(colors.capture),
      cell === scene.refused && shape("path", { d: model.cross, stroke: colors.paper, "stroke-width": 3 }),
    ].flatMap((part) => (part ? [part] : []));
    return parts.length ? [shape("g", { transform: `translate(${hole.at[0] - x} ${hole.at[1] - y})` }, ...parts)] : [];
  }

  /**
   * @param {string} text
   * @param {Point} centre
   * @param {number} size
   * @param {string} fill
   * @returns {SVGElement}
   */
  numeral(text, [x, y], size, fill) {
    return shape("text", { x, y: y + Math.floor(size * 0.36), "font-size": size, fill }, text);
  }

  /**
   * Whose move it is, the seeds in hand and the stocks.
   * @param {Scene} scene
   * @returns {SVGElement[]}
   */
  margins(scene) {
    const { colors, sizes, sides, stock, size } = this.kit;
    const mover = sides[scene.side];
    const parts = [shape("path", { d: mover?.turn ?? "", fill: colors.ink })];
    if (scene.hand) {
      parts.push(
        shape("path", { d: mover.plate, fill: colors.paper, stroke: colors.print, "stroke-width": 1.5 }),
        shape("text", { x: size[0] / 2, y: mover.band, "font-size": sizes.band, fill: colors.print }, ui("figure-hand", { n: scene.hand })),
      );
    }
    scene.stock.forEach((n, side) => {
      const look = { "text-anchor": "end", "font-weight": "normal", "font-size": sizes.band, fill: colors.ink };
      if (stock && n >= 0) parts.push(shape("text", { x: stock, y: sides[side].band, ...look }, ui("figure-stock", { n })));
    });
    return parts;
  }
}
