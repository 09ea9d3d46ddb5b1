// Keeps a choice with the page's entry in the history, so that Back and Reload bring it back.
// Returns the function to call when the reader has chosen.
function remember(name, read, write) {
  const save = () => history.replaceState({ ...history.state, [name]: read() }, "");
  const restore = () => name in (history.state ?? {}) ? write(history.state[name]) : save();
  for (const event of ["pageshow", "popstate"]) addEventListener(event, restore);
  return save;
}

// A form.filters hides those [data-item] elements of its section that do not match. A select named
// NAME is compared with data-NAME, where "|" parts several values, and the search field with the
// item's text.
for (const form of document.querySelectorAll("form.filters")) {
  const section = form.closest("section");
  const items = [...section.querySelectorAll("[data-item]")];
  const fields = [...form.querySelectorAll("select, input")];
  const matches = (item, field) => field.type === "search"
    ? item.textContent.toLowerCase().includes(field.value.trim().toLowerCase())
    : !field.value || `|${item.dataset[field.name]}|`.includes(`|${field.value}|`);
  const apply = () => {
    for (const item of items) item.hidden = !fields.every((field) => matches(item, field));
    const shown = items.filter((item) => !item.hidden).length;
    section.classList.toggle("filtered", fields.some((field) => field.value));
    form.querySelector("output").value =
      shown < items.length ? `Filtered: ${shown} of ${items.length} shown.` : "";
  };
  const save = remember(section.id, () => fields.map((field) => field.value), (values) => {
    fields.forEach((field, place) => { field.value = values[place] ?? ""; });
    apply();
  });
  form.addEventListener("input", () => { apply(); save(); });
  form.addEventListener("submit", (event) => event.preventDefault());
  form.addEventListener("lift", () => { form.reset(); apply(); });
  form.querySelector("button").addEventListener("click", () => { form.reset(); apply(); save(); });
  form.hidden = false;
}

// A button with data-choose="NAME=VALUE" sets its section's filter to that alone.
for (const button of document.querySelectorAll("[data-choose]")) {
  button.addEventListener("click", () => {
    const form = button.closest("section").querySelector("form.filters");
    const [name, value] = button.dataset.choose.split("=");
    form.reset();
    form.elements[name].value = value;
    form.dispatchEvent(new Event("input"));
    form.elements[name].focus();
    form.scrollIntoView();
  });
}

// A table that is too wide for the screen becomes a list, and each cell names its column.
function stack() {
  for (const table of document.querySelectorAll(".card.scroll > table:has(> thead)")) {
    table.classList.remove("stacked");
    if (table.scrollWidth <= table.parentElement.clientWidth + 1) continue;
    const names = [...table.tHead.rows[0].cells].map((cell) => (cell.querySelector("b") ?? cell).textContent);
    for (const cell of table.querySelectorAll(":scope > tbody > tr > td:not([colspan])")) {
      cell.dataset.column = names[cell.cellIndex];
    }
    table.classList.add("stacked");
  }
}
const narrow = matchMedia("screen and (max-width: 44rem)");
const fit = () => narrow.matches && stack();
narrow.addEventListener("change", fit);
fit();

// A link must reach its target even where a filter or a closed panel hides it.
function reveal(hash) {
  const target = document.getElementById(hash.slice(1));
  if (!target) return;
  if (target.closest("[data-item][hidden]")) {
    target.closest("section").querySelector("form.filters").dispatchEvent(new Event("lift"));
  }
  for (let node = target; node; node = node.parentElement) {
    if (node.tagName === "DETAILS") node.open = true;
  }
}
document.addEventListener("click", (event) => {
  const link = event.target.closest("a[href^='#']");
  if (link) reveal(link.getAttribute("href"));
});
reveal(location.hash);

// Paper cannot be clicked, so closed panels open for printing.
let opened = [];
addEventListener("beforeprint", () => {
  opened = [...document.querySelectorAll("details:not([open])")];
  for (const panel of opened) panel.open = true;
});
addEventListener("afterprint", () => {
  for (const panel of opened) panel.open = false;
});
