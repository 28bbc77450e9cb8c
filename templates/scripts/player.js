// A figure as a player. At rest it shows one button, and is one stop for Tab.

const ICONS = {
  restart: "M4 4h2v12H4zm12 0v12L7 10z",
  back: "M13 3l2 2-5 5 5 5-2 2-7-7z",
  play: "M6 3l11 7-11 7z",
  pause: "M5 4h4v12H5zm6 0h4v12h-4z",
  reset: "M10 3a7 7 0 1 1-7 7h2a5 5 0 1 0 5-5v3L5 4l5-4z",
  close: "M5 3l5 5 5-5 2 2-5 5 5 5-2 2-5-5-5 5-2-2 5-5-5-5z",
  forward: "M7 3L5 5l5 5-5 5 2 2 7-7z",
};

class Player {
  /**
   * @param {HTMLElement} figure
   * @param {Stage} stage
   * @param {Moment[]} moments
   * @param {HTMLElement[]} links
   */
  constructor(figure, stage, moments, links) {
    this.figure = figure;
    this.stage = stage;
    this.moments = moments;
    /** @type {number[]} */
    this.rests = [];
    this.isMarked = true;
    this.index = 0;
    this.bySeed = false;
    this.restart = withIcon(button("", () => this.goTo(0)), ui("restart"), ICONS.restart);
    this.back = withIcon(button("", () => this.step(-1)), ui("back"), ICONS.back);
    this.toggle = button("", () => this.playOrPause(), { class: "play" });
    this.forward = withIcon(button("", () => this.step(1)), ui("forward"), ICONS.forward);
    this.slider = make("input", { type: "range", min: "0", "aria-label": ui("step-size") });
    this.load(moments, true);
    this.slider.addEventListener("input", () => this.goTo(this.rests[this.slider.valueAsNumber]));
    const controls = [this.toggle, this.restart, this.back, this.forward, this.slider];
    stage.frame.after(make("div", { class: "actions controls", role: "group", "aria-label": ui("controls") }, ...controls));

    const spread = button(ui("frames"), () => aria(spread, "expanded", figure.classList.toggle("spread")));
    aria(spread, "expanded", figure.classList.contains("spread"));
    /** @type {[string, string][]} */
    const speeds = [0.5, 1, 2, 4, 16].map((speed) => [String(speed), `${speed.toLocaleString(document.documentElement.lang)}×`]);
    stage.options.append(
      menu(ui("step-size"), [["lap", ui("by-lap")], ["seed", ui("by-seed")]], "lap", (size) => (this.bySeed = size === "seed")),
      menu(ui("speed"), speeds, "1", (speed) => (stage.speed = Number(speed))),
      spread,
      ...links,
    );
    figure.classList.add("resting");
    figure.addEventListener("keydown", (event) => this.key(event));
    stage.element.addEventListener("click", () => this.wake());
    figure.addEventListener("focusout", ({ relatedTarget }) => figure.contains(/** @type {Node | null} */ (relatedTarget)) || this.allowTab(false));
    this.allowTab(false);
  }

  /**
   * @param {Moment[]} moments
   * @param {boolean} isMarked whether the author's marks belong on the last
   */
  load(moments, isMarked) {
    Object.assign(this, { moments, isMarked });
    this.rests = moments.flatMap((moment, index) => (moment.rests ? [index] : []));
    this.slider.max = String(this.rests.length - 1);
  }

  /** Shows the rest of the controls. They stay, so that the page does not jump. */
  wake() {
    this.figure.classList.remove("resting");
    this.allowTab(true);
  }

  /** @param {boolean} allowed whether Tab stops at more than the play button */
  allowTab(allowed) {
    const { element, grid } = this.stage;
    for (const control of element.querySelectorAll(".actions > :not(.play)")) control.setAttribute("tabindex", allowed ? "0" : "-1");
    grid.buttons.get(grid.current)?.setAttribute("tabindex", allowed ? "0" : "-1");
  }

  /** @param {number} index */
  show(index) {
    const moment = this.moments[index];
    const [playing, atEnd] = [this.stage.timer !== 0, index === this.moments.length - 1];
    this.index = index;
    this.stage.draw(moment.scene, { marked: atEnd && this.isMarked });
    this.stage.say(tell(this.bySeed && !playing ? moment.say : moment.gist));
    const state = playing ? "pause" : "play";
    if (this.toggle.title !== ui(state)) withIcon(this.toggle, ui(state), ICONS[state]);
    [this.restart, this.back].forEach((control) => enable(control, index > 0));
    enable(this.forward, !atEnd);
    this.slider.valueAsNumber = this.rests.findIndex((rest) => rest >= index);
    aria(this.slider, "valuetext", ui("step", { n: this.slider.value, total: this.slider.max }));
  }

  /** @param {number} index */
  goTo(index) {
    this.stage.halt();
    this.show(Math.min(this.moments.length - 1, Math.max(0, index)));
  }

  /** @param {number} way 1 or -1 */
  step(way) {
    let index = this.index + way;
    while (!this.bySeed && this.moments[index]?.rests === false) index += way;
    this.goTo(index);
  }

  playOrPause() {
    if (this.stage.timer) this.goTo(this.index);
    else this.stage.run(this.moments, (this.index + 1) % this.moments.length, (index) => this.show(index), () => {});
  }

  /** @param {KeyboardEvent} event */
  key(event) {
    /** @type {Record<string, () => void>} */
    const keys = {
      ArrowLeft: () => this.step(-1),
      ArrowRight: () => this.step(1),
      Home: () => this.goTo(0),
      End: () => this.goTo(Infinity),
    };
    const act = keys[event.key];
    const hasOwnKeys = event.target instanceof HTMLSelectElement || event.target instanceof HTMLInputElement;
    if (!act || hasOwnKeys || isShortcut(event)) return;
    event.preventDefault();
    this.wake();
    act();
  }
}
