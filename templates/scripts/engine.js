// The rules engine, compiled to WebAssembly. `src/wire/engine.rs` lists what it answers.

/**
 * It is also the source of the worker, so it can use nothing from outside itself.
 * @param {string} base64 the module
 * @returns {Promise<(request: string) => any>}
 */
async function instantiate(base64) {
  const { instance } = await WebAssembly.instantiate(Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0)));
  const engine = /** @type {{memory: WebAssembly.Memory, request(length: number): number, respond(): number, response(): number}} */ (
    /** @type {unknown} */ (instance.exports)
  );
  return (request) => {
    const bytes = new TextEncoder().encode(request);
    // A call may grow the memory, so its buffer is looked up only afterwards.
    const address = engine.request(bytes.length);
    new Uint8Array(engine.memory.buffer, address, bytes.length).set(bytes);
    const length = engine.respond();
    return JSON.parse(new TextDecoder().decode(new Uint8Array(engine.memory.buffer, engine.response(), length)));
  };
}

class Engine {
  /**
   * @param {(request: string) => any} ask
   * @param {string} base64 the module, for the worker that does the searching
   * @param {string} notation
   */
  constructor(ask, base64, notation) {
    this.ask = ask;
    this.notation = notation;
    /** @type {[string, (advice: Advice) => void][]} the searches that the worker has yet to answer, in order */
    this.waiting = [];
    /** @type {Worker | null} */
    this.worker = null;
    try {
      const source = `const ready = (${instantiate})("${base64}"); onmessage = async ({ data }) => postMessage((await ready)(data));`;
      this.worker = new Worker(URL.createObjectURL(new Blob([source], { type: "text/javascript" })));
      this.worker.onmessage = ({ data }) => this.waiting.shift()?.[1](data);
      this.worker.onerror = () => {
        this.worker = null;
        this.waiting.splice(0).forEach(([request, resolve]) => resolve(ask(request)));
      };
    } catch {
      // Where workers are forbidden the searches run here. Each is short.
    }
  }

  /**
   * @param {string} rules
   * @param {string} line a one-line position, or `start`
   * @returns {GameState}
   */
  state(rules, line) {
    return this.ask(["turn", rules, line, this.notation].join("|"));
  }

  /**
   * @param {string} rules
   * @param {Scene} scene
   * @returns {GameState | Refusal}
   */
  setUp(rules, { cells, side, state }) {
    return this.ask(["set-up", rules, "start", this.notation, cells, side, state.stock, state.houses, state.blocked].join("|"));
  }

  /**
   * @param {"step" | "record"} form
   * @param {Game} game
   * @param {string[]} values
   * @returns {Written} the moves that are on the board
   */
  write(form, { rules, states, plays, at }, ...values) {
    return this.ask([form, rules, states[0].line, this.notation, ...values, ...plays.slice(0, at).map((play) => play.name)].join("|"));
  }

  /**
   * @param {"think" | "coach" | "review"} command
   * @param {Game} game
   * @param {GameState} state
   * @param {(string | number)[]} values
   * @returns {Promise<Advice>}
   */
  search(command, game, state, ...values) {
    const request = [command, game.rules, state.line, this.notation, ...values].join("|");
    return new Promise((resolve) => {
      if (!this.worker) return void setTimeout(() => resolve(this.ask(request)));
      this.waiting.push([request, resolve]);
      this.worker.postMessage(request);
    });
  }
}
