// Wakes the page's islands, and keeps what the visitor does until they are awake.
// It runs before the first paint, so there is no moment when a tap can be missed.

/** @typedef {{
 *   start(): void,
 *   wake(island: Element): Promise<boolean>,
 *   prepare(puzzle: string): Promise<void>,
 *   redraw(island: Element, path: string, query: string): Promise<boolean>,
 * }} App */

/** Something that the visitor did too soon.
 * @typedef {{
 *   how: "key" | "tap" | "field",
 *   target: HTMLElement,
 *   repeat(target: HTMLElement): void,
 * }} Deed */

(() => {
  const WAITING = "Getting ready…";
  const FAILED =
    "This part of the page didn’t load. Check your connection, then reload.";
  const KEPT_EVENTS = ["click", "keydown", "input", "change"];

  const script = /** @type {HTMLScriptElement} */ (document.currentScript);
  // A page that the server drew for no query, but that has one, came from the offline cache.
  const isStandIn = "bare" in script.dataset && /[^?&]/.test(location.search);
  const bundle = isStandIn ? "offline" : script.dataset.bundle;
  /** @type {Deed[]} */
  const kept = [];
  const listening = new AbortController();

  /** @param {Event} event */
  function keep(event) {
    const { target } = event;
    if (!(target instanceof HTMLElement) || target.closest("a")) return;
    if (event instanceof KeyboardEvent) {
      const copy = new KeyboardEvent(event.type, event);
      kept.push({ how: "key", target, repeat: (at) => at.dispatchEvent(copy) });
    } else if (event.type !== "click" && "value" in target) {
      const { value } = target;
      const repeat = () => {
        target.value = value;
        target.dispatchEvent(new Event(event.type, { bubbles: true }));
      };
      kept.push({ how: "field", target, repeat });
    } else if (target.closest("leptos-island :is(button[type=button], tr)")) {
      const how = event instanceof UIEvent && event.detail ? "tap" : "key";
      kept.push({ how, target, repeat: (at) => at.click() });
    }
    turnAway(event);
  }

  /** Shields an island that is half awake, and shows by way of `loading.css` that it is not ready.
   * @param {Event} event */
  function turnAway(event) {
    const { target } = event;
    if (!(target instanceof Element)) return;
    event.stopImmediatePropagation();
    target.closest("leptos-island")?.setAttribute("data-notice", WAITING);
  }

  /** @param {Deed[]} deeds */
  async function replay(deeds) {
    const focused = document.activeElement;
    for (const { how, target, repeat } of deeds) {
      // An arrow key moves the focus only now, and the keys after it must follow.
      const follows = how === "key" && target === focused;
      repeat(
        follows ? /** @type {HTMLElement} */ (document.activeElement) : target,
      );
      await Promise.resolve();
    }
  }

  /** What the boards show. Waking changes it if there is a saved game.
   * @returns {string} */
  function sight() {
    const parts = [...document.querySelectorAll(".board, .status")];
    return parts
      .map(
        (part) =>
          part.className +
          part.getAttribute("data-position") +
          part.textContent,
      )
      .join();
  }

  /** @returns {NodeListOf<HTMLElement>} */
  function islands() {
    return document.querySelectorAll("leptos-island");
  }

  /** @returns {Promise<unknown>} */
  function parsed() {
    return new Promise((resolve) =>
      document.addEventListener("DOMContentLoaded", resolve),
    );
  }

  /** A hidden tab is not painted at all, so the wait has an end.
   * @returns {Promise<unknown>} */
  function painted() {
    return new Promise((resolve) => {
      new PerformanceObserver(resolve).observe({ type: "paint" });
      setTimeout(resolve, document.hidden ? 0 : 1000);
    });
  }

  /** @returns {Promise<App>} */
  async function download() {
    // On a slow line the wasm would hold up the styles, and so the first sight of the page.
    await painted();
    const [app, wasm] = await Promise.all([
      import(new URL(`${bundle}.js`, script.src).href),
      fetch(new URL(`${bundle}.wasm`, script.src)),
    ]);
    await app.default({ module_or_path: wasm });
    return app;
  }

  async function wake() {
    const [app] = await Promise.all([download(), ready]);
    const drawn = sight();
    app.start();
    for (const puzzle of document.querySelectorAll("data.search")) {
      await app.prepare(puzzle.getAttribute("value") ?? "");
    }
    for (const island of islands()) {
      const { pathname, search } = location;
      const isRedrawn =
        isStandIn && (await app.redraw(island, pathname, search));
      if (!isRedrawn && !(await app.wake(island)))
        throw new Error(`${bundle} has no island ${island.dataset.name}.`);
    }
    // The islands load saves, redraw and add listeners in microtasks.
    await new Promise((resolve) => setTimeout(resolve));
    listening.abort();
    for (const island of islands()) island.removeAttribute("data-notice");
    // A move meant for the board as it was drawn must not land on a game that nobody has seen.
    const isAsDrawn = sight() === drawn;
    await replay(kept.filter(({ how }) => isAsDrawn || how === "field"));
    document.documentElement.dataset.awake = "";
    // Only now, so that filling the cache never slows the first visit. Plain HTTP has no worker.
    navigator.serviceWorker?.register("/worker.js").catch(() => {});
  }

  /** @param {unknown} error */
  async function giveUp(error) {
    listening.abort();
    console.error(error);
    // What works without a script works now too.
    delete document.documentElement.dataset.scripted;
    await ready;
    for (const island of islands()) {
      const notice = document.createElement("p");
      notice.className = "notice warning";
      notice.setAttribute("role", "alert");
      notice.textContent = FAILED;
      island.removeAttribute("data-notice");
      island.before(notice);
    }
  }

  document.documentElement.dataset.scripted = "";
  const ready = parsed();
  const options = { capture: true, signal: listening.signal };
  for (const type of KEPT_EVENTS) addEventListener(type, keep, options);
  addEventListener("pointerdown", turnAway, options);
  wake().catch(giveUp);
})();
