// Numbers the lines of the checker's box, and marks the wrong move until the text is changed.
(() => {
  const editor = document.querySelector(".editor");
  const box = editor?.querySelector("textarea");
  if (!(editor instanceof HTMLElement) || !box) return;

  // The main button checks whichever was given last: the box, or a file.
  const main = /** @type {HTMLButtonElement} */ (
    document.querySelector(".checker .main")
  );
  box.addEventListener("input", () => (main.value = "moves"));
  document
    .getElementById("file")
    ?.addEventListener("change", () => (main.value = "files"));

  // A link holds no files and only a short list, so the form is sent to the other language instead.
  addEventListener("handover", (event) => {
    const { form } = box;
    if (!form || !(event instanceof CustomEvent)) return;
    const sent = new FormData(form);
    const isFile = (/** @type {unknown} */ it) => it instanceof File && it.name;
    if (!box.value && !sent.has("kept") && !isFile(sent.get("file"))) return;
    event.preventDefault();
    const { action } = form;
    form.action = event.detail;
    const hasMarks = document.querySelector(".marks");
    form.requestSubmit(
      hasMarks ? form.querySelector("button[value=files]") : main,
    );
    form.action = action;
  });

  const wrongLine = Number(editor.dataset.line ?? 0);
  const columns = editor.dataset.columns?.split(" ").map(Number);
  const frame = add("div", "numbered");
  box.before(frame);
  const [gutter, sheet] = [add("div", "gutter"), add("div", "under")];
  const [numbers, row] = [add("pre", ""), add("pre", "wrong-line")];
  const mark = add("mark", "");
  gutter.append(numbers);
  sheet.append(row);
  gutter.setAttribute("aria-hidden", "true");
  sheet.setAttribute("aria-hidden", "true");
  frame.append(gutter, sheet, box);
  box.wrap = "off";
  const stale = add("p", "help");
  stale.textContent = editor.dataset.stale ?? "";
  frame.after(stale);

  /** @param {string} tag @param {string} className @returns {HTMLElement} */
  function add(tag, className) {
    return Object.assign(document.createElement(tag), { className });
  }

  const height = parseFloat(getComputedStyle(box).lineHeight);
  let count = 1;

  /** Only the lines in view are numbered, as there may be a hundred thousand. */
  const draw = () => {
    const first = Math.max(0, Math.floor(box.scrollTop / height) - 1);
    const length = Math.min(count - first, box.clientHeight / height + 3);
    const shown = Array.from({ length }, (_, index) => first + index + 1);
    numbers.textContent = shown.join("\n");
    numbers.style.translate = `0 ${first * height - box.scrollTop}px`;
    row.style.translate = `${-box.scrollLeft}px ${(wrongLine - 1) * height - box.scrollTop}px`;
  };

  const read = () => {
    const lines = box.value.split("\n");
    count = lines.length;
    frame.style.setProperty("--digits", String(String(count).length));
    const line = box.value === box.defaultValue && lines[wrongLine - 1];
    row.hidden = !line;
    stale.hidden = box.value === box.defaultValue || !box.closest(".verdict");
    if (line) {
      const [start = 0, end = line.length] = columns ?? [];
      mark.textContent = line.slice(start, end);
      row.replaceChildren(line.slice(0, start), mark);
    }
    draw();
  };

  read();
  if (!row.hidden) {
    box.scrollTop = (wrongLine - 0.5) * height - box.clientHeight / 2;
    const overhang = mark.offsetLeft + mark.offsetWidth - box.clientWidth;
    if (overhang > 0) box.scrollLeft = mark.offsetLeft - box.clientWidth / 3;
  }
  box.addEventListener("scroll", draw);
  box.addEventListener("input", read);
  // The Back button restores what was typed after this script has run.
  addEventListener("pageshow", read);
  new ResizeObserver(draw).observe(box);
})();
