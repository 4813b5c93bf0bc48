"use strict";

// A form of class "filters" hides the [data-row] elements that do not match it, and keeps its
// state in the address. The field "q" searches a row's text. Any other field NAME asks for its
// value among the words of the row's data-NAME.
const form = document.querySelector("form.filters");

function matches(row, wanted) {
  const { q = "", ...facets } = wanted;
  row.searched ??= `${row.dataset.row} ${row.textContent}`.toLowerCase();
  if (!q.toLowerCase().split(/\s+/).every((word) => row.searched.includes(word))) return false;
  // In a row of several backends, the state must be that of the chosen one.
  if (facets.backend && facets.state && "states" in row.dataset) facets.states = `${facets.backend}:${facets.state}`;
  return Object.entries(facets).every(([name, value]) => row.dataset[name]?.split(" ").includes(value));
}

function filter() {
  const wanted = Object.fromEntries([...new FormData(form)].filter(([, value]) => value));
  const rows = [...document.querySelectorAll("[data-row]")];
  for (const row of rows) row.hidden = !matches(row, wanted);
  for (const group of document.querySelectorAll("[data-rows]")) {
    group.hidden = !group.querySelector("[data-row]:not([hidden])");
  }
  for (const cell of document.querySelectorAll("[data-column]")) {
    cell.hidden = Boolean(wanted.backend) && cell.dataset.column !== wanted.backend;
  }
  form.querySelector("output").value = `${rows.filter((row) => !row.hidden).length} of ${rows.length} shown`;
  const address = new URL(location);
  address.search = new URLSearchParams(wanted);
  history.replaceState(null, "", address);
}

if (form) {
  for (const [name, value] of new URLSearchParams(location.search)) {
    const field = form.elements.namedItem(name);
    if (field) field.value = value;
  }
  form.addEventListener("input", filter);
  form.addEventListener("submit", (event) => event.preventDefault());
  filter();
}

document.addEventListener("click", async ({ target }) => {
  if (!target.matches("button.copy")) return;
  const code = target.previousElementSibling;
  getSelection().selectAllChildren(code);
  try {
    await navigator.clipboard.writeText(code.textContent);
    target.textContent = "Copied";
  } catch {
    target.textContent = "Selected"; // a page served over plain HTTP has no clipboard
  }
  setTimeout(() => (target.textContent = "Copy"), 1500);
});

// A nightly that has stopped leaves its last site standing.
for (const time of document.querySelectorAll("time")) {
  const days = Math.floor((Date.now() - Date.parse(time.dateTime)) / 86_400_000);
  if (days >= 2) time.after(" ", Object.assign(document.createElement("b"), { className: "warning", textContent: `${days} days ago` }));
}
