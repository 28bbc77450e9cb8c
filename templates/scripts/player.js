// A figure as a player.

const ICONS = {
  restart: "M4 4h2v12H4zm12 0v12L7 10z",
  back: "M13 3l2 2-5 5 5 5-2 2-7-7z",
  play: "M6 3l11 7-11 7z",
  pause: "M5 4h4v12H5zm6 0h4v12h-4z",
  replay: "M10 3a7 7 0 1 1-7 7h2a5 5 0 1 0 5-5v3L5 4l5-4z",
  forward: "M7 3L5 5l5 5-5 5 2 2 7-7z",
};

class Player {
  /**
   * @param {HTMLElement} figure
   * @param {Stage} stage
   * @param {Moment[]} moments
   */
  constructor(figure, stage, moments) {
    this.stage = stage;
    this.moments = moments;
    this.rests = moments.flatMap((moment, index) => (moment.rests ? [index] : []));
    this.index = 0;
    this.bySeed = false;
    this.restart = withIcon(button("", () => this.goTo(0)), ui("restart"), ICONS.restart);
    this.back = withIcon(button("", () => this.step(-1)), ui("back"), ICONS.back);
    this.toggle = button("", () => this.playOrPause(), { class: "primary" });
    this.forward = withIcon(button("", () => this.step(1)), ui("forward"), ICONS.forward);
    this.slider = make("input", { type: "range", min: "0", max: String(this.rests.length - 1), "aria-label": ui("step-size") });
    this.slider.addEventListener("input", () => this.goTo(this.rests[this.slider.valueAsNumber]));
    const controls = [this.restart, this.back, this.toggle, this.forward, this.slider];
    stage.frame.after(make("div", { class: "actions controls", role: "group", "aria-label": ui("controls") }, ...controls));

    const spread = button(ui("frames"), () => (spread.ariaExpanded = String(figure.classList.toggle("spread"))), { "aria-expanded": "false" });
    /** @type {[string, string][]} */
    const speeds = [0.5, 1, 2, 4, 16].map((speed) => [String(speed), `${speed.toLocaleString(document.documentElement.lang)}×`]);
    stage.actions.append(
      menu(ui("step-size"), [["lap", ui("by-lap")], ["seed", ui("by-seed")]], "lap", (size) => (this.bySeed = size === "seed")),
      menu(ui("speed"), speeds, "1", (speed) => (stage.speed = Number(speed))),
      spread,
    );
    figure.tabIndex = 0;
    figure.addEventListener("keydown", (event) => this.key(event, figure));
    this.show(0);
  }

  /** @param {number} index */
  show(index) {
    const moment = this.moments[index];
    const [playing, atEnd] = [this.stage.timer !== 0, index === this.moments.length - 1];
    this.index = index;
    this.stage.draw(moment.scene, { marked: atEnd });
    this.stage.say(tell(this.bySeed && !playing ? moment.say : moment.gist));
    const state = playing ? "pause" : atEnd ? "replay" : "play";
    if (this.toggle.title !== ui(state)) withIcon(this.toggle, ui(state), ICONS[state]);
    [this.restart, this.back].forEach((control) => enable(control, index > 0));
    enable(this.forward, !atEnd);
    this.slider.valueAsNumber = this.rests.findIndex((rest) => rest >= index);
    this.slider.ariaValueText = ui("step", { n: this.slider.value, total: this.slider.max });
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

  /**
   * @param {KeyboardEvent} event
   * @param {HTMLElement} figure
   */
  key(event, figure) {
    /** @type {Record<string, (() => void) | false>} */
    const keys = {
      ArrowLeft: () => this.step(-1),
      ArrowRight: () => this.step(1),
      Home: () => this.goTo(0),
      End: () => this.goTo(Infinity),
      " ": event.target === figure && (() => this.playOrPause()),
    };
    const act = keys[event.key];
    const hasOwnKeys = event.target instanceof HTMLSelectElement || event.target instanceof HTMLInputElement;
    if (!act || hasOwnKeys || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    act();
  }
}

/**
 * Puts a live board in a figure, in place of its pictures on screen.
 * @param {HTMLElement} figure
 * @param {FigureData} data
 * @param {boolean} printed whether the last picture shows more than a live board can
 * @returns {Stage}
 */
function stageFigure(figure, data, printed) {
  const stage = new Stage(ubaoWords.kits[data.kit], printed ? figure.querySelector(".frames li:last-child svg") : null);
  figure.querySelector(".frames")?.before(stage.element);
  figure.classList.add("live");
  return stage;
}

/**
 * @param {FigureData} data
 * @returns {HTMLElement[]} the link to the practice board, if there is one
 */
function tryIt({ link }) {
  const hasPractice = link && document.querySelector(".menu a[href='practice.html']");
  return hasPractice ? [make("a", { class: "button try", href: `practice.html#${link}` }, `${ui("try")} →`)] : [];
}

/** @param {HTMLElement} figure */
function startFigure(figure) {
  /** @type {FigureData} */
  const data = dataIn(figure, "reel");
  const moments = allMoments(data.sequence);
  const stage = stageFigure(figure, data, data.marked || !data.moves);
  stage.actions.classList.add("options");
  if (data.moves) new Player(figure, stage, moments);
  else {
    const { scene, gist } = moments[moments.length - 1];
    stage.narration.classList.add("brief");
    stage.draw(scene, { marked: true });
    stage.say(tell(gist));
  }
  stage.actions.append(...tryIt(data));
}
