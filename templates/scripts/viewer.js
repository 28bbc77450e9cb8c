// An annotated game: one board beside its list of moves. Only the pages that have one load this.

const END_ICON = "M14 4h2v12h-2zM4 4v12l9-6z";

class Viewer {
  /**
   * @param {HTMLElement} figure
   * @param {HTMLElement} list
   * @param {Tree} tree
   */
  constructor(figure, list, tree) {
    /** @type {FigureData} */
    const data = dataIn(figure, "reel");
    this.tree = tree;
    this.list = list;
    this.stage = stageFigure(figure, data);
    // On paper the figure keeps its own pictures, and so its own name for them.
    this.caption = make("span", { class: "moves screen-only" });
    figure.querySelector("figcaption .moves")?.classList.add("print-only");
    figure.querySelector("figcaption b")?.after(" ", this.caption);
    this.at = -1;
    /** @type {Map<number, HTMLElement>} */
    this.listed = new Map([...list.querySelectorAll("span")].flatMap((own) => (own.dataset.move ? [[Number(own.dataset.move), own]] : [])));
    this.listed.forEach((own, move) => asButton(own, () => this.show(move)));
    this.restart = withIcon(button("", () => this.show(-1)), ui("restart"), ICONS.restart);
    this.back = withIcon(button("", () => this.show(tree.parent(this.at))), ui("previous-move"), ICONS.back);
    this.replay = withIcon(button("", () => this.play(), { class: "play" }), ui("play"), ICONS.play);
    this.forward = withIcon(button("", () => this.show(this.next(this.at))), ui("next-move"), ICONS.forward);
    this.end = withIcon(button("", () => this.show(tree.main.at(-1))), ui("last-move"), END_ICON);
    const controls = [this.restart, this.back, this.replay, this.forward, this.end];
    this.stage.frame.after(make("div", { class: "actions controls", role: "group", "aria-label": ui("controls") }, ...controls));
    this.stage.grid.buttons.get(this.stage.grid.current)?.setAttribute("tabindex", "-1");
    // Its height is fixed, so that the list stays still, and a long text scrolls.
    this.stage.narration.tabIndex = 0;
    list.setAttribute("role", "group");
    aria(list, "label", ui("moves"));
    figure.before(list);
    figure.parentElement?.classList.add("annotated");
    [figure, list].forEach((part) => part.addEventListener("keydown", (event) => this.key(event)));
    this.show(-1);
  }

  /**
   * @param {number} move
   * @returns {number | undefined} the next move of its line
   */
  next(move) {
    const replies = this.tree.replies(move);
    return replies.find((reply) => this.listed.has(reply) || !this.listed.has(move));
  }

  /**
   * @param {number} way 1 or -1
   * @returns {number | undefined} another move that is listed for the same position
   */
  alternative(way) {
    const others = this.tree.replies(this.tree.parent(this.at)).filter((move) => this.listed.has(move));
    return this.at < 0 ? undefined : others[others.indexOf(this.at) + way];
  }

  /** @param {number | undefined} move */
  show(move = this.at) {
    const { tree, stage, list } = this;
    const { scene, gist } = tree.rest(move);
    const hadFocus = list.contains(document.activeElement);
    this.at = move;
    stage.halt();
    stage.draw(scene, { marked: move === (tree.main.at(-1) ?? -1) });
    stage.say([tree.name(move), tell(gist)].filter(Boolean).join(": "));
    this.caption.replaceChildren(tree.name(move));
    [this.restart, this.back, this.replay].forEach((control) => enable(control, move >= 0));
    enable(this.forward, this.next(move) !== undefined);
    enable(this.end, move !== (tree.main.at(-1) ?? move));
    // The list is one stop for Tab.
    const current = this.listed.get(move) ?? [...this.listed.values()][0];
    this.listed.forEach((own, index) => {
      aria(own, "current", index === move);
      own.tabIndex = own === current ? 0 : -1;
    });
    if (hadFocus) current?.focus({ preventScroll: true });
    if (current) list.scrollTop = current.offsetTop - list.clientHeight / 3;
  }

  play() {
    const moments = this.tree.moments[this.at];
    if (this.stage.timer) return this.show();
    /** @type {(index: number) => void} */
    const draw = (index) => {
      this.stage.draw(moments[index].scene);
      if (index) this.stage.say(tell(moments[index].gist));
    };
    this.stage.run(moments, 0, draw, () => this.show());
  }

  /** @param {KeyboardEvent} event */
  key(event) {
    /** @type {Record<string, () => number | undefined>} */
    const keys = {
      ArrowLeft: () => this.tree.parent(this.at),
      ArrowRight: () => this.next(this.at),
      ArrowUp: () => this.alternative(-1),
      ArrowDown: () => this.alternative(1),
      Home: () => -1,
      End: () => this.tree.main.at(-1),
    };
    if (!keys[event.key] || isShortcut(event)) return;
    event.preventDefault();
    this.show(keys[event.key]());
  }
}

/**
 * Lets a figure with no list show its side lines, and go back to its own moves by their names.
 * @param {HTMLElement} figure
 * @param {Tree} tree
 * @returns {(move: number) => void}
 */
function lendFigure(figure, tree) {
  /** @type {FigureData} */
  const data = dataIn(figure, "reel");
  const [own, stage] = [figureMoments(data), stageFigure(figure, data)];
  const player = new Player(figure, stage, own, tryIt(data));
  const shown = make("span", { class: "moves screen-only" });
  /** @type {(moments: Moment[], name: string) => void} */
  const load = (moments, name) => {
    shown.replaceChildren(name);
    figure.classList.toggle("lent", moments !== own);
    player.load(moments, moments === own);
    player.goTo(Infinity);
  };
  const names = figure.querySelector("figcaption .moves") ?? figure.querySelector("figcaption b");
  if (names instanceof HTMLElement) asButton(names, () => load(own, ""));
  names?.after(" ", shown);
  if (data.opens === "frames") figure.classList.add("spread", "opens-frames");
  player.show(data.opens === "result" ? own.length - 1 : 0);
  return (move) => {
    player.wake();
    if (move === tree.main.at(-1)) load(own, "");
    else load(tree.moments[move], `→ ${tree.moves[move].play.move}`);
  };
}

for (const step of document.querySelectorAll(".step")) {
  const [figure, list] = [step.querySelector("figure"), step.querySelector(".game")];
  if (!figure || !step.querySelector("script.tree")) continue;
  const tree = new Tree(dataIn(step, "tree"));
  const viewer = list instanceof HTMLElement ? new Viewer(figure, list, tree) : null;
  const show = viewer ? viewer.show.bind(viewer) : lendFigure(figure, tree);
  /** @type {(move: number) => void} */
  const reveal = (move) => {
    show(move);
    figure.querySelector(".board")?.scrollIntoView({ block: "nearest" });
  };
  step.querySelectorAll(".prose").forEach((text) => linkMoves(text, tree, -1, reveal));
  let at = -1;
  for (const part of list?.querySelectorAll("span") ?? []) {
    if (part.dataset.move) at = Number(part.dataset.move);
    else if (part.matches(".comment")) linkMoves(part, tree, at, reveal);
  }
}
