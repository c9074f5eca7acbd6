// Has the page's language stored for use with no connection.

const script = document.querySelector("script[data-home]");
const home = script?.getAttribute("data-home") ?? "/";

async function register() {
  await navigator.serviceWorker.register(`${home}worker.js`);
  // `/pt` and `/pt-BR/` are outside the scope of `/pt/`, so a worker at the root must lead there.
  if (!(await navigator.serviceWorker.getRegistration("/")))
    await navigator.serviceWorker.register("/worker.js?empty");
}

// Filling the cache must never slow the page itself. Plain HTTP has no worker.
const ready = document.querySelector("leptos-island") ? "awake" : "load";
if ("serviceWorker" in navigator)
  addEventListener(ready, () => register().catch(() => {}));

export {};
