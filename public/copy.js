// Runs the buttons that copy some of a page's text. `data-copy` is that text's selector, and
// `data-copied` and `data-failed` are what the button then says.
addEventListener("click", ({ target }) => {
  if (!(target instanceof HTMLElement) || !target.dataset.copy) return;
  const text = document.querySelector(target.dataset.copy);
  if (!text) return;
  getSelection()?.selectAllChildren(text);
  target.dataset.name ??= target.innerText;
  // The newer clipboard API is missing over plain HTTP, as on a school's own network.
  const outcome = document.execCommand("copy") ? "copied" : "failed";
  target.textContent = target.dataset[outcome] ?? "";
  const restore = () => (target.textContent = target.dataset.name ?? "");
  setTimeout(restore, 2000);
});
