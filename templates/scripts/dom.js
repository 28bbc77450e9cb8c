// Making elements. Text only ever goes in as text.

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string>} attributes
 * @param {(Node | string)[]} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
function make(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 * @param {(Node | string)[]} children
 * @returns {SVGElement}
 */
function shape(tag, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.append(...children);
  return element;
}

/**
 * @param {string} label
 * @param {() => void} act
 * @param {Record<string, string>} attributes
 * @returns {HTMLButtonElement}
 */
function button(label, act, attributes = {}) {
  const element = make("button", { type: "button", ...attributes }, label);
  element.addEventListener("click", () => element.getAttribute("aria-disabled") !== "true" && act());
  return element;
}

/**
 * Shows a picture on a button, and keeps its label for those who can't see it.
 * @param {HTMLButtonElement} element
 * @param {string} label
 * @param {string} path
 * @returns {HTMLButtonElement}
 */
function withIcon(element, label, path) {
  element.replaceChildren(shape("svg", { viewBox: "0 0 20 20", "aria-hidden": "true" }, shape("path", { d: path })));
  element.title = label;
  aria(element, "label", label);
  return element;
}

/**
 * @param {string} label
 * @param {[string, string][]} options each value with its words
 * @param {string} chosen
 * @param {(value: string) => void} changed
 * @returns {HTMLSelectElement}
 */
function menu(label, options, chosen, changed) {
  const element = make("select", { "aria-label": label }, ...options.map(([value, text]) => make("option", { value }, text)));
  element.value = chosen;
  element.addEventListener("change", () => changed(element.value));
  return element;
}

/**
 * A button that can't be used keeps the focus, which one that is `disabled` would lose.
 * @param {HTMLElement} element
 * @param {boolean} usable
 */
function enable(element, usable) {
  aria(element, "disabled", !usable);
}

/**
 * Properties such as `ariaLabel` do nothing before Firefox 119.
 * @param {Element} element
 * @param {string} name
 * @param {string | boolean} value
 */
function aria(element, name, value) {
  element.setAttribute(`aria-${name}`, String(value));
}

/**
 * @param {KeyboardEvent} event
 * @returns {boolean} whether it is one of the browser's own shortcuts
 */
function isShortcut(event) {
  return event.altKey || event.ctrlKey || event.metaKey;
}

/**
 * The JSON that the site put in a script element.
 * @param {ParentNode} parent
 * @param {string} name the element's class
 * @returns {any}
 */
function dataIn(parent, name) {
  return JSON.parse(parent.querySelector(`script.${name}`)?.textContent ?? "null");
}

/** The address of the folder that holds this script. */
const ASSETS = new URL(".", /** @type {HTMLScriptElement} */ (document.currentScript).src).href;

/**
 * Runs, once, a script that few visits need.
 * @param {string} name
 */
function loadScript(name) {
  const src = `${ASSETS}${name}.js`;
  if ([...document.scripts].some((script) => script.src === src)) return;
  const script = document.head.appendChild(make("script", { src }));
  script.addEventListener("error", () => script.remove());
}
