// The buttons in the header. The search and the projector load their own scripts when first used.

/** @returns {HTMLButtonElement} */
function startTheme() {
  const root = document.documentElement;
  const isDark = () => (root.dataset.theme ? root.dataset.theme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches);
  /** @type {(theme: string | undefined) => void} */
  const apply = (theme) => {
    if (theme) root.dataset.theme = theme;
    aria(toggle, "pressed", isDark());
  };
  const toggle = button("", () => {
    apply(isDark() ? "light" : "dark");
    save((state) => (state.theme = root.dataset.theme));
  });
  followStore(() => apply(saved().theme));
  return withIcon(toggle, ui("theme"), "M10 1a9 9 0 1 1 0 18 9 9 0 0 1 0-18zm0 2a7 7 0 0 0 0 14z");
}

/**
 * @param {HTMLElement} header
 * @returns {HTMLButtonElement} the button that opens the search
 */
function startSearch(header) {
  const field = make("input", { type: "search", "aria-label": ui("search"), placeholder: ui("search"), enterkeyhint: "go" });
  const panel = header.appendChild(make("form", { class: "search", role: "search", hidden: "" }, field));
  const toggle = () => {
    panel.hidden = !panel.hidden;
    aria(opener, "expanded", !panel.hidden);
    (panel.hidden ? opener : field).focus();
    loadScript(`search-${document.documentElement.lang}`);
  };
  const lens = "M8 1a7 7 0 0 1 5.6 11.2l5.2 5.2-1.4 1.4-5.2-5.2A7 7 0 1 1 8 1zm0 2a5 5 0 1 0 0 10A5 5 0 0 0 8 3z";
  const opener = withIcon(button("", toggle, { "aria-expanded": "false" }), ui("search"), lens);
  panel.addEventListener("keydown", (event) => event.key === "Escape" && toggle());
  // Enter may be pressed before the index has come.
  panel.addEventListener("submit", (event) => {
    event.preventDefault();
    panel.dataset.entered = field.value;
  });
  return opener;
}

/** @returns {HTMLButtonElement[]} the button that opens the projector view, in a lesson */
function startProjector() {
  if (!document.querySelector(".lesson .step")) return [];
  if (location.search === "?projector") loadScript("projector");
  const screen = "M1 2h18v2h-1v10h-7v2l3 2-1 1.5-3-2-3 2L6 18l3-2v-2H2V4H1zm3 2v8h12V4z";
  return [withIcon(button("", () => loadScript("projector"), { class: "project" }), ui("projector"), screen)];
}
