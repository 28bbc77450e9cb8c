// In a preview, reloads the page when the site has been built again.

(async () => {
  const { wait = "", missing } = document.currentScript?.dataset ?? {};
  // An editor that saves by renaming takes the lesson away for a moment. The page that then stands
  // in for it is too short to scroll, so the place can't be left to the browser to remember.
  history.scrollRestoration = "manual";
  if (missing === undefined) {
    const place = `ubao-place:${location.pathname}`;
    await new Promise((loaded) => addEventListener("load", loaded));
    const [visit] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
    if (visit.type !== "navigate") scrollTo(0, Number(sessionStorage.getItem(place)));
    addEventListener("pagehide", () => sessionStorage.setItem(place, String(scrollY)));
  }
  for (;;) {
    try {
      const version = await (await fetch(wait)).text();
      if (!wait.endsWith(`/${version}`)) return location.reload();
    } catch {
      // The preview has stopped, and may be started again.
      await new Promise((resolve) => setTimeout(resolve, 1000));
    }
  }
})();
