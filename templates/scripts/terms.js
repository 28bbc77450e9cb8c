// The glossary inside a lesson.

/**
 * Opens a term's definition beside it, where the link would have left the lesson.
 * @param {MouseEvent} event
 */
function explainTerm(event) {
  const term = event.target instanceof Element && event.target.closest("a.term");
  if (!(term instanceof HTMLAnchorElement) || event.ctrlKey || event.metaKey || event.shiftKey || term.closest(".definition")) return;
  const entry = document.querySelector(`.words [data-term="${CSS.escape(decodeURIComponent(term.hash.slice(1)))}"]`);
  if (!entry) return;
  event.preventDefault();
  const wasOpen = term.getAttribute("aria-expanded") === "true";
  const close = () => {
    document.querySelector(".definition")?.remove();
    document.querySelector(".term[aria-expanded=true]")?.setAttribute("aria-expanded", "false");
    term.focus({ preventScroll: true });
  };
  close();
  if (wasOpen) return;
  const [name, meaning] = [...entry.children].map((part) => [...part.cloneNode(true).childNodes]);
  const note = make("span", { class: "definition", role: "note", tabindex: "-1" }, button("✕", close, { "aria-label": ui("close") }), make("b", {}, ...name), ": ", ...meaning);
  note.addEventListener("keydown", (key) => key.key === "Escape" && close());
  aria(term, "expanded", true);
  (term.closest("p, li, td, th, figcaption") ?? term.parentElement)?.append(note);
  note.focus();
}
