// Works the Print button on a page that has nothing else to run.
document.documentElement.dataset.scripted = "";
addEventListener("click", ({ target }) => {
  if (target instanceof Element && target.closest("[data-print]")) print();
});
