// In a preview, reloads the page when the site has been built again.

(async () => {
  const address = document.currentScript?.dataset.wait ?? "";
  for (;;) {
    try {
      const version = await (await fetch(address)).text();
      if (!address.endsWith(`/${version}`)) return location.reload();
    } catch {
      // The preview has stopped, and may be started again.
      await new Promise((resolve) => setTimeout(resolve, 1000));
    }
  }
})();
