// Filling in the blanks of the messages.

/**
 * @param {string} key
 * @param {Record<string, string | number>} values
 * @param {Words["ui"]} messages
 * @returns {string}
 */
function ui(key, values = {}, messages = ubaoWords.ui) {
  const message = messages[key] ?? key;
  const form = typeof message === "string"
    ? message
    : message[1][message[0].charCodeAt(Math.min(Number(values.n ?? 0), message[0].length - 1)) - 48];
  return form.replace(/\{(\w+)\}/g, (_, name) => String(values[name] ?? ""));
}

/**
 * @param {number | null} cell
 * @returns {string}
 */
function holeName(cell) {
  return ubaoWords.holes[cell ?? -1] ?? "";
}

/**
 * @param {number} side
 * @returns {{side: string, opponent: string}}
 */
function sideNames(side) {
  return { side: ubaoWords.sides[side], opponent: ubaoWords.sides[1 - side] };
}

/**
 * @param {Sentence[]} sentences
 * @returns {string}
 */
function tell(sentences) {
  return sentences.map(([phrase, side, n, cells]) => {
    const [hole, from, to] = cells.map(holeName);
    return ui(phrase, { ...sideNames(side), n, hole, from, to }, ubaoWords.told);
  }).join(" ");
}
