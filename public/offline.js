// Has the page's language stored for use with no connection, and sends the class wins that were
// made with none.

const script = document.querySelector("script[data-home]");
const home = script?.getAttribute("data-home") ?? "/";

/** @returns {boolean} */
function isPupil() {
  try {
    const keys = Object.keys(localStorage);
    return (
      location.pathname.includes("/join") ||
      keys.some((key) => key.startsWith("hanoi.v1.class.pupil."))
    );
  } catch {
    return false;
  }
}

async function register() {
  await navigator.serviceWorker.register(
    `${home}worker.js${isPupil() ? "?pupil" : ""}`,
  );
  // `/pt` and `/pt-BR/` are outside the scope of `/pt/`, so a worker at the root must lead there.
  if (!(await navigator.serviceWorker.getRegistration("/")))
    await navigator.serviceWorker.register("/worker.js?empty");
}

// Filling the cache must never slow the page itself. Plain HTTP has no worker.
const ready = document.querySelector("leptos-island") ? "awake" : "load";
if ("serviceWorker" in navigator)
  addEventListener(ready, () => register().catch(() => {}));

const UNSENT = "hanoi.v1.class.unsent.";

/** A win that is refused stays, since its pupil may yet get a new card. */
async function sendWins() {
  for (const [key, text] of Object.entries(localStorage)) {
    if (!key.startsWith(UNSENT)) continue;
    const { code, token, game } = JSON.parse(text);
    const answer = await fetch(`/api/v1/classes/${code}/games`, {
      method: "POST",
      headers: { authorization: `Bearer ${token}` },
      body: JSON.stringify(game),
    });
    // A network's own login page may answer in the site's place.
    const { solved, error } = await answer.json();
    const isSettled = solved || error?.code === "no_class";
    if (isSettled && localStorage.getItem(key) === text)
      localStorage.removeItem(key);
  }
}

// A pupil's page sends them itself, in turn with their boards.
if (!location.pathname.includes("/join/"))
  for (const event of ["load", "online"])
    addEventListener(event, () => sendWins().catch(() => {}));

export {};
