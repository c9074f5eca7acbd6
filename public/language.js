// Keeps the footer's language links on the page and puzzle in the address bar, and offers the
// browser's own language, once.

const OFFERED = "hanoi.v1.language-offered";
const { search } = location;
const links = /** @type {HTMLAnchorElement[]} */ ([
  ...document.querySelectorAll(".languages a"),
]);

/** @returns {boolean} whether this is the first time, and it will be remembered */
function markOffered() {
  try {
    if (localStorage.getItem(OFFERED)) return false;
    localStorage.setItem(OFFERED, "yes");
    return true;
  } catch {
    return false;
  }
}

/** @param {HTMLAnchorElement} link */
function keepCurrent(link) {
  // The server has rewritten the numbers in the query that it saw, for the other language.
  const first = link.search || search;
  const update = () => {
    link.search = location.search === search ? first : location.search;
    link.hash = location.hash;
  };
  for (const type of ["pointerover", "focus", "click"])
    link.addEventListener(type, update);
  link.addEventListener("click", markOffered);
}

/** @param {HTMLAnchorElement} link */
function offer(link) {
  const { accept = "", decline = "" } = link.dataset;
  const bar = document.createElement("aside");
  const yes = document.createElement("a");
  const no = document.createElement("button");
  Object.assign(bar, { className: "language-offer", lang: link.lang });
  bar.translate = false;
  bar.setAttribute("aria-label", link.text);
  Object.assign(yes, {
    className: "button main",
    href: link.href,
    text: accept,
  });
  Object.assign(no, { textContent: decline, onclick: () => bar.remove() });
  keepCurrent(yes);
  bar.append(yes, no);
  document.querySelector("main")?.before(bar);
}

/** @param {string} tag @returns {string | undefined} */
const base = (tag) => tag.split("-")[0];
const preferred = navigator.languages
  .map((tag) => links.find((link) => base(link.lang) === base(tag)))
  .find(Boolean);
// The projector view hides the links, and has no room for an offer.
if (preferred?.dataset.accept && preferred.offsetParent && markOffered())
  offer(preferred);
links.forEach(keepCurrent);
