// The projector view: one step to a screen. This script is loaded when the view is first opened.

class Projector {
  constructor() {
    this.steps = [...document.querySelectorAll(".lesson .step")].filter((step) => step.children.length > 0);
    this.at = 0;
    this.title = document.querySelector("h1")?.textContent ?? "";
    this.previous = withIcon(button("", () => this.turn(-1)), ui("previous"), ICONS.back);
    this.next = withIcon(button("", () => this.turn(1)), ui("next"), ICONS.forward);
    this.reveal = button(ui("reveal"), () => this.act());
    this.place = make("h1", { tabindex: "-1" });
    const controls = [this.place, this.reveal, this.previous, this.next, button(ui("projector-leave"), () => this.leave())];
    this.bar = make("div", { class: "projector", role: "group", "aria-label": ui("projector") }, ...controls);
    document.querySelector("button.project")?.addEventListener("click", () => this.enter());
    addEventListener("keydown", (event) => this.isOpen && this.key(event), true);
    addEventListener("hashchange", () => this.isOpen && this.show(this.steps.findIndex((step) => step.contains(document.querySelector(":target")))));
  }

  /** @returns {boolean} */
  get isOpen() {
    return document.documentElement.classList.contains("projecting");
  }

  enter() {
    const current = document.querySelector(".step:target") ?? placeInView();
    document.documentElement.classList.add("projecting");
    document.querySelector("main")?.prepend(this.bar);
    this.show(this.steps.findIndex((step) => step === current));
  }

  leave() {
    document.documentElement.classList.remove("projecting");
    this.bar.remove();
    history.replaceState(null, "", `${location.pathname}${location.hash}`);
    /** @type {HTMLElement | null} */ (document.querySelector("button.project"))?.focus({ preventScroll: true });
    this.steps[this.at].scrollIntoView();
  }

  /** @param {number} index */
  show(index) {
    this.at = Math.max(0, Math.min(this.steps.length - 1, index));
    const step = this.steps[this.at];
    for (const other of this.steps) other.classList.toggle("shown", other === step);
    const count = ui("step", { n: this.at + 1, total: this.steps.length });
    this.place.textContent = `${this.title} · ${count}`;
    this.reveal.hidden = !step.querySelector(".reveal");
    enable(this.previous, this.at > 0);
    enable(this.next, this.at < this.steps.length - 1 || this.nextLesson() !== null);
    // A reload, such as the preview's, comes back to the same screen.
    history.replaceState(null, "", `?projector#${encodeURIComponent(step.id)}`);
    this.place.focus({ preventScroll: true });
    scrollTo(0, 0);
  }

  /** @returns {string | null} */
  nextLesson() {
    return document.querySelector(".pager [rel=next]")?.getAttribute("href") ?? null;
  }

  /** @param {number} way 1 or -1 */
  turn(way) {
    const onward = this.at + way === this.steps.length && this.nextLesson();
    if (onward) location.href = `${onward}?projector`;
    else this.show(this.at + way);
  }

  /** Reveals the step's answer, or plays its figure. */
  act() {
    /** @type {HTMLElement | null} */ (this.steps[this.at].querySelector(".reveal, .play"))?.click();
  }

  /**
   * A clicker sends the page keys or the arrows, and a full stop or a B from its third button.
   * @param {KeyboardEvent} event
   */
  key(event) {
    const within = (/** @type {string} */ selector) => event.target instanceof Element && event.target.closest(selector) !== null;
    const [onward, back, act] = [() => this.turn(1), () => this.turn(-1), () => this.act()];
    /** @type {Record<string, () => void>} */
    const keys = {
      PageDown: onward,
      PageUp: back,
      ...(within(".definition") ? {} : { Escape: () => this.leave() }),
      ...(within("input, select, .exercise .holes") ? {} : { ArrowRight: onward, ArrowDown: onward, ArrowLeft: back, ArrowUp: back, ".": act, b: act }),
      ...(within("button, a, summary, input, select") ? {} : { " ": onward, Enter: act }),
    };
    if (!Object.hasOwn(keys, event.key) || isShortcut(event)) return;
    event.preventDefault();
    event.stopPropagation();
    keys[event.key]();
  }
}

new Projector().enter();
