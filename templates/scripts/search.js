// Searching the course. The index is only loaded once somebody searches.

const MOST_RESULTS = 20;
/** @type {{href: string, title: string, text: string, folded: string}[]} */
let searchIndex = [];

/**
 * Without capitals or accents, and as long as it was, so that places still match.
 * @param {string} text
 * @returns {string}
 */
function fold(text) {
  return text.replace(/[^ -~]/g, (letter) => (letter === "’" ? "'" : letter.normalize("NFD")[0])).toLowerCase();
}

/**
 * The index's script calls this.
 * @param {SearchEntry[]} entries
 */
function ubaoIndex(entries) {
  searchIndex = entries.map(([href, title, text]) => ({ href, title, text, folded: fold(`${title}\n${text}`) }));
}

/**
 * @param {HTMLElement} header
 * @returns {HTMLButtonElement} the button that opens the search
 */
function startSearch(header) {
  const field = make("input", { type: "search", "aria-label": ui("search"), placeholder: ui("search") });
  const [status, results] = [make("p", { role: "status" }), make("ul")];
  const panel = header.appendChild(make("div", { class: "search", role: "search", hidden: "" }, field, status, results));

  const search = () => {
    const words = fold(field.value.normalize()).split(/\s+/).filter(Boolean);
    const found = searchIndex.filter((entry) => words.length && words.every((word) => entry.folded.includes(word)));
    /** @type {(entry: {title: string}) => number} */
    const inTitle = (entry) => words.filter((word) => fold(entry.title).includes(word)).length;
    found.sort((a, b) => inTitle(b) - inTitle(a));
    status.textContent = words.length ? ui("results", { n: found.length }) : "";
    results.replaceChildren(...found.slice(0, MOST_RESULTS).map(({ href, title, text }) => {
      const from = text.lastIndexOf(" ", Math.max(0, fold(text).indexOf(words[0]) - 30)) + 1;
      const excerpt = `${from ? "…" : ""}${text.slice(from, from + 110)}${from + 110 < text.length ? "…" : ""}`;
      return make("li", {}, make("a", { href }, title, make("span", {}, excerpt)));
    }));
  };

  const toggle = () => {
    panel.hidden = !panel.hidden;
    opener.ariaExpanded = String(!panel.hidden);
    (panel.hidden ? opener : field).focus();
    if (searchIndex.length) return;
    document.head.appendChild(make("script", { src: `${ASSETS}search-${document.documentElement.lang}.js` })).addEventListener("load", search);
  };
  const lens = "M8 1a7 7 0 0 1 5.6 11.2l5.2 5.2-1.4 1.4-5.2-5.2A7 7 0 1 1 8 1zm0 2a5 5 0 1 0 0 10A5 5 0 0 0 8 3z";
  const opener = withIcon(button("", toggle, { "aria-expanded": "false" }), ui("search"), lens);
  field.addEventListener("input", search);
  panel.addEventListener("keydown", (event) => event.key === "Escape" && toggle());
  return opener;
}
