// Searching the course. This script comes with the index, when the search is first opened.

const RESULTS_AT_A_TIME = 20;
/** A word in a title counts this many times one in a text. */
const TITLE_WEIGHT = 3;

/**
 * Without capitals or accents, and as long as it was, so that places still match.
 * @param {string} text
 * @returns {string}
 */
function fold(text) {
  return text.replace(/[^ -~]/g, (letter) => letter.normalize("NFD")[0]).toLowerCase();
}

/**
 * With a space before every word, so that "win" is not found in "sowing".
 * @param {string} text
 * @returns {string}
 */
function searchable(text) {
  return ` ${fold(text).replace(/[^\p{L}\p{M}\p{N}]/gu, " ")}`;
}

/**
 * @param {string} text
 * @returns {string[]}
 */
function wordsOf(text) {
  return searchable(text.normalize()).split(" ").filter(Boolean);
}

/**
 * A long word without its ending, so that "captures" finds "capturing". In a script that leaves
 * no spaces, it is looked for anywhere.
 * @param {string} word
 * @returns {string}
 */
function stemOf(word) {
  return (/^[a-z\d]/.test(word) ? " " : "") + word.replace(/^(.{4,}?)(ing|ed|[aeo]?s|[aei]r|[aeo]n?)$/, "$1");
}

/**
 * The entries with all of the words or, if there are none, with any. Rare words count for more.
 * @param {Indexed[]} index
 * @param {string[]} stems
 * @returns {Indexed[]}
 */
function rank(index, stems) {
  /** @type {(entry: Indexed, stem: string) => boolean} */
  const has = (entry, stem) => entry.inTitle.includes(stem) || entry.inText.includes(stem);
  const rarity = stems.map((stem) => Math.log(1 + index.length / (1 + index.filter((entry) => has(entry, stem)).length)));
  /** @type {(entry: Indexed) => number} */
  const score = (entry) => {
    const heading = wordsOf(entry.title.split("›").pop() ?? "");
    const weight = (/** @type {string} */ stem) => (TITLE_WEIGHT * heading.filter((word) => ` ${word}`.includes(stem)).length) / heading.length || 0;
    return stems.reduce((sum, stem, at) => sum + (has(entry, stem) ? rarity[at] * (1 + weight(stem)) : 0), 0);
  };
  const withAny = index.filter((entry) => stems.some((stem) => has(entry, stem)));
  const withAll = withAny.filter((entry) => stems.every((stem) => has(entry, stem)));
  const scored = (withAll.length ? withAll : withAny).map((entry) => ({ entry, score: score(entry) }));
  return scored.sort((a, b) => b.score - a.score).map(({ entry }) => entry);
}

/**
 * @param {Indexed} entry
 * @param {string[]} stems
 * @returns {HTMLElement}
 */
function resultOf({ href, title, text, inText }, stems) {
  const first = stems.map((stem) => inText.indexOf(stem)).find((at) => at >= 0) ?? 0;
  const from = text.lastIndexOf(" ", Math.max(0, first - 30)) + 1;
  const excerpt = `${from ? "…" : ""}${text.slice(from, from + 110)}${from + 110 < text.length ? "…" : ""}`;
  return make("li", {}, make("a", { href }, title, make("span", {}, excerpt)));
}

/**
 * The end of this script calls this.
 * @param {string} commonWords
 * @param {SearchEntry[]} entries
 */
function ubaoIndex(commonWords, entries) {
  const common = new Set(wordsOf(commonWords));
  const index = entries.map(([href, title, text]) => ({ href, title, text, inTitle: searchable(title), inText: searchable(text) }));
  const panel = /** @type {HTMLFormElement} */ (document.querySelector("form.search"));
  const field = /** @type {HTMLInputElement} */ (panel.querySelector("input"));
  const [status, results] = [make("p", { role: "status" }), make("ul")];

  /** @param {number} most */
  const search = (most) => {
    const words = wordsOf(field.value);
    const telling = words.filter((word) => !common.has(word));
    const stems = (telling.length ? telling : words).map(stemOf);
    const found = rank(index, stems);
    status.textContent = words.length ? ui("results", { n: found.length }) : "";
    results.replaceChildren(...found.slice(0, most).map((entry) => resultOf(entry, stems)));
    more.hidden = found.length <= most;
  };
  const more = button(ui("more-results"), () => {
    const shown = results.children.length;
    search(shown + RESULTS_AT_A_TIME);
    results.children[shown].querySelector("a")?.focus();
  });
  const openFirst = () => results.querySelector("a")?.click();
  panel.append(status, results, more);
  field.addEventListener("input", () => search(RESULTS_AT_A_TIME));
  panel.addEventListener("submit", openFirst);
  search(RESULTS_AT_A_TIME);
  if (panel.dataset.entered === field.value) openFirst();
}
