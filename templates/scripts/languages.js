// Changing language without losing one's place.

/** @returns {Element | undefined} the step, rule or term that is being read, unless that is the page's top */
function placeInView() {
  const places = [...document.querySelectorAll(".step, .rule, .terms [id]")].filter((place) => place.clientHeight > 0);
  const isInView = (/** @type {Element} */ place) => place.getBoundingClientRect().bottom > innerHeight / 4 && place.getBoundingClientRect().top < innerHeight;
  const linked = places.find((place) => place.matches(":target") && place.getBoundingClientRect().top >= 0 && isInView(place));
  return linked ?? (scrollY > 0 ? places.find(isInView) : undefined);
}

/** @param {HTMLElement} header */
function startLanguages(header) {
  const languages = header.querySelector(".languages");
  if (!languages) return;
  const aim = () => {
    const place = placeInView()?.id ?? "";
    for (const link of languages.querySelectorAll("a")) link.hash = place;
  };
  for (const sign of ["pointerdown", "focusin", "click"]) languages.addEventListener(sign, aim);
  // Once the header has scrolled away, the languages stay in the corner.
  new IntersectionObserver((seen) => {
    const isAway = !seen[seen.length - 1].isIntersecting;
    header.style.minHeight = isAway ? `${header.offsetHeight}px` : "";
    languages.classList.toggle("afloat", isAway);
  }).observe(header);
}
