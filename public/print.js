// The little that the pages for printing run.
document.documentElement.dataset.scripted = "";
addEventListener("click", ({ target }) => {
  if (target instanceof Element && target.closest("[data-print]")) print();
});

// A form that has been changed no longer matches what was made from it.
addEventListener("input", ({ target }) => {
  if (target instanceof Element)
    target.closest("form")?.classList.add("changed");
});
