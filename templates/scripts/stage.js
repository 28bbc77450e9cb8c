// A live board with its narration: what figures, exercises and the practice page all play on.

/** How long a seed and a finished beat stay, in milliseconds at normal speed. */
const SEED_PACE = 330;
const REST_PACE = 1100;
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

class Stage {
  /**
   * @param {Kit} kit
   * @param {Element | null} printed a figure's own last picture, which has its author's marks
   */
  constructor(kit, printed = null) {
    this.board = new Board(kit);
    this.grid = new Grid(kit);
    this.printed = /** @type {Element | undefined} */ (printed?.cloneNode(true));
    this.printed?.setAttribute("aria-hidden", "true");
    // The picture's description is what tells a screen reader of the marks.
    const marks = make("p", { class: "unseen" }, printed?.querySelector("desc")?.textContent ?? "");
    this.hand = make("span", { class: "hand", "aria-hidden": "true", hidden: "" });
    this.frame = make("div", { class: "board" }, this.board.svg, this.printed ?? "", this.grid.element, this.hand);
    this.narration = make("div", { class: "narration", "aria-live": "polite", "aria-atomic": "true" });
    this.actions = make("div", { class: "actions" });
    this.element = make("div", { class: "stage" }, this.frame, printed ? marks : "", this.narration, this.actions);
    this.speed = 1;
    this.timer = 0;
  }

  /** @param {Kit} kit */
  changeKit(kit) {
    const [board, grid] = [new Board(kit), new Grid(kit)];
    grid.onPick = this.grid.onPick;
    this.board.svg.replaceWith(board.svg);
    this.grid.element.replaceWith(grid.element);
    [this.board, this.grid] = [board, grid];
  }

  /**
   * @param {Scene} scene
   * @param {{playable?: number[], chosen?: number, marked?: boolean}} more
   */
  draw(scene, { playable, chosen, marked = false } = {}) {
    this.board.draw(scene);
    this.grid.update(scene, playable, chosen);
    this.board.svg.classList.toggle("behind", marked && Boolean(this.printed));
    this.printed?.classList.toggle("behind", !marked);
    const over = this.board.kit.holes[scene.over ?? -1]?.spot;
    this.hand.hidden = !over || !scene.hand || marked;
    this.hand.textContent = String(scene.hand);
    if (over) this.hand.style.cssText = `--pace:${SEED_PACE / this.speed / 2}ms;left:${over[0]}%;top:${(this.grid.element.offsetHeight * over[1]) / 100}px`;
  }

  /** @param {(Node | string)[]} parts */
  say(...parts) {
    const paragraphs = parts.filter(Boolean).map((part) => (typeof part === "string" ? make("p", {}, part) : part));
    // Setting the same words again would make a screen reader repeat them.
    if (paragraphs.map((part) => part.textContent).join("") !== this.narration.textContent) this.narration.replaceChildren(...paragraphs);
  }

  /**
   * Puts buttons under the board. The focus is never left on one that goes.
   * @param {HTMLElement[]} controls
   * @param {boolean} takeFocus
   */
  offer(controls, takeFocus = false) {
    const hadFocus = this.actions.contains(document.activeElement);
    this.actions.replaceChildren(...controls);
    if (controls.length && (takeFocus || hadFocus)) controls[0].focus({ preventScroll: true });
    else if (hadFocus) this.grid.focus();
  }

  halt() {
    clearTimeout(this.timer);
    this.timer = 0;
  }

  /**
   * Goes through moments in time, from the one at `index`. With reduced motion it goes by beats.
   * @param {Moment[]} moments
   * @param {number} index
   * @param {(index: number) => void} show
   * @param {() => void} done
   */
  run(moments, index, show, done) {
    this.halt();
    while (reducedMotion.matches && index < moments.length && !moments[index].rests) index += 1;
    if (index < moments.length - 1) {
      const pace = moments[index].rests ? REST_PACE : SEED_PACE;
      this.timer = setTimeout(() => this.run(moments, index + 1, show, done), pace / this.speed);
    }
    if (index < moments.length) show(index);
    if (!this.timer) done();
  }

  /**
   * Plays moments through, with a button to skip to the last.
   * @param {Moment[]} moments
   * @param {() => void} done
   */
  perform(moments, done) {
    /** @type {(index: number) => void} */
    const show = (index) => {
      this.draw(moments[index].scene);
      this.say(tell(moments[index].gist));
    };
    this.grid.onPick = null;
    this.offer([button(ui("skip"), () => this.run(moments, Math.max(0, moments.length - 1), show, done))]);
    this.run(moments, 0, show, done);
  }

  /**
   * Waits a beat, so that one move can be seen before the next begins.
   * @param {() => void} then
   */
  pause(then) {
    this.halt();
    this.offer([]);
    this.timer = setTimeout(then, REST_PACE / this.speed);
  }
}

/**
 * A verdict in a word, before its explanation.
 * @param {boolean} right
 * @param {string} word
 * @param {(Node | string)[]} rest
 * @returns {HTMLElement}
 */
function verdict(right, word, ...rest) {
  return make("p", {}, make("b", { class: right ? "right" : "wrong" }, `${right ? "✓" : "✗"} ${word}`), " ", ...rest);
}
