// Caches one whole release in one language, for when there is no connection.
// The server sets self.release.
/// <reference lib="webworker" />

/** `aliases` maps an address to the stored page that stands in for it. A final `*` is
 * any one part of a path. `noConnection` is the page for all other addresses. `languages` maps each
 * code to the prefix of its addresses.
 * @typedef {{
 *   prefix: string,
 *   name: string,
 *   folder: string,
 *   assets: string[],
 *   pages: string[],
 *   forPupils: { pages: string[], assets: string[] },
 *   aliases: Record<string, string>,
 *   noConnection: string,
 *   languages: Record<string, string>,
 * }} Release */

(() => {
  const worker =
    /** @type {ServiceWorkerGlobalScope & { release: Release }} */ (
      /** @type {unknown} */ (self)
    );
  const RELEASE = worker.release;
  // Until English is visited, the worker at the root only leads to other languages' addresses.
  const IS_EMPTY = worker.location.search === "?empty";
  if (IS_EMPTY)
    Object.assign(RELEASE, {
      name: `${RELEASE.prefix}empty`,
      pages: [],
      assets: [],
    });
  // Only a pupil's browser has a use for a class's pages with no connection.
  if (worker.location.search === "?pupil" && RELEASE.pages.length > 0) {
    RELEASE.name += "-pupil";
    RELEASE.pages.push(...RELEASE.forPupils.pages);
    RELEASE.assets.push(...RELEASE.forPupils.assets);
  }
  /** How long a page may take before the cached one is shown instead. */
  const TIMEOUT_MILLIS = 4000;

  /** All of the release or none of it. A failure leaves the old one in use. */
  async function cacheRelease() {
    /** @param {string} path @returns {Promise<[string, Response]>} */
    const download = async (path) => {
      const response = await fetch(path, { credentials: "omit" });
      const isOurs =
        !RELEASE.pages.includes(path) ||
        (await response.clone().text()).includes(RELEASE.folder);
      if (!response.ok || !isOurs)
        throw new Error(`${path} is not of this release.`);
      // Reading it now frees the connection for the next.
      return [path, new Response(await response.blob(), response)];
    };
    const files = await Promise.all(
      [...RELEASE.pages, ...RELEASE.assets].map(download),
    );
    const cache = await caches.open(RELEASE.name);
    await Promise.all(
      files.map(([path, response]) => cache.put(path, response)),
    );
    await worker.skipWaiting();
  }

  async function dropOldReleases() {
    const old = (await caches.keys()).filter(
      (name) => name.startsWith(RELEASE.prefix) && name !== RELEASE.name,
    );
    await Promise.all(old.map((name) => caches.delete(name)));
    await worker.clients.claim();
  }

  /** @param {string} path @returns {Promise<Response | undefined>} */
  function cached(path) {
    const pattern = path.replace(/[^/]+$/, "*");
    const alias = RELEASE.aliases[path] ?? RELEASE.aliases[pattern];
    return caches.match(alias ?? path, {
      cacheName: RELEASE.name,
      ignoreVary: true,
    });
  }

  /** Leads `/PT-br/Learn/` to `/pt/learn`, as the server would.
   * @param {URL} url @returns {Response | undefined} */
  function redirect({ pathname, search }) {
    const [, first = "", ...rest] = pathname.toLowerCase().split("/");
    const codes = new Map(Object.entries(RELEASE.languages));
    const prefix = codes.get(first) ?? codes.get(first.replace(/[-_].*/, ""));
    const parts = prefix === undefined ? [first, ...rest] : rest;
    const path = `${prefix ?? ""}/${parts.filter(Boolean).join("/")}`;
    if (path === pathname) return undefined;
    return Response.redirect(worker.location.origin + path + search);
  }

  /** With English not stored, an English address leads to the same page in a language that is.
   * @param {URL} url @returns {Promise<Response | undefined>} */
  async function inStoredLanguage({ pathname, search }) {
    const prefixes = Object.values(RELEASE.languages).filter(Boolean);
    if (prefixes.some((prefix) => pathname.startsWith(`${prefix}/`)))
      return undefined;
    for (const prefix of IS_EMPTY ? prefixes : [])
      if (await caches.match(`${prefix}/`, { ignoreVary: true }))
        return Response.redirect(
          worker.location.origin + prefix + pathname + search,
        );
    return undefined;
  }

  /** The network comes first, so a visitor who is online always has the newest release.
   * @param {Request} request @param {string} path @returns {Promise<Response>} */
  async function page(request, path) {
    const fresh = fetch(request).catch(() => undefined);
    const fallback = (await cached(path)) ?? redirect(new URL(request.url));
    /** @type {Promise<undefined>} */
    const late = new Promise(
      (resolve) => fallback && setTimeout(resolve, TIMEOUT_MILLIS),
    );
    const response = await Promise.race([fresh, late]);
    if (response && response.status < 502) return response;
    const headers = { "content-type": "text/html; charset=utf-8" };
    return (
      fallback ??
      response ??
      (await inStoredLanguage(new URL(request.url))) ??
      new Response(RELEASE.noConnection, { status: 503, headers })
    );
  }

  worker.addEventListener("install", (event) =>
    event.waitUntil(cacheRelease()),
  );
  worker.addEventListener("activate", (event) =>
    event.waitUntil(dropOldReleases()),
  );
  worker.addEventListener("fetch", (event) => {
    const { request } = event;
    const path = new URL(request.url).pathname;
    if (request.method !== "GET" || path.startsWith("/api/")) return;
    if (request.mode === "navigate") event.respondWith(page(request, path));
    // An asset's address names its contents, so a page can only ever get its own.
    else if (RELEASE.assets.includes(path))
      event.respondWith(cached(path).then((file) => file ?? fetch(request)));
  });
})();
