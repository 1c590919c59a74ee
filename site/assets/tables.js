// Sorts and filters the tables, and keeps both in the URL. No score is computed here.
"use strict";

(() => {
  const state = new URLSearchParams(location.search);
  const collator = new Intl.Collator("en", { numeric: true });

  function remember(name, value) {
    if (value) state.set(name, value);
    else state.delete(name);
    const url = new URL(location.href);
    url.search = state;
    history.replaceState(null, "", url);
  }

  const rowsOf = (body) => [...body.rows].filter((row) => !row.classList.contains("group"));

  // A cell's first number. One that has none, or whose score is struck out, gives NaN.
  function numberIn(cell) {
    const text = cell.querySelector("s") ? "" : (cell.dataset.value ?? cell.textContent);
    return parseFloat(text.replace("−", "-").replaceAll(",", ""));
  }

  function comparer(head, sign) {
    const cell = (row) => row.cells[head.cellIndex];
    if (head.dataset.sort === "text") {
      return (a, b) => sign * collator.compare(cell(a).textContent, cell(b).textContent);
    }
    return (a, b) => {
      const [x, y] = [numberIn(cell(a)), numberIn(cell(b))];
      // What has no number stays last in both directions: it is not a low score.
      return isNaN(x) || isNaN(y) ? isNaN(x) - isNaN(y) : sign * (x - y);
    };
  }

  function makeSortable(table) {
    const heads = [...table.querySelectorAll("th[data-sort]")];
    const groups = [...table.tBodies].map((body) => [body, rowsOf(body)]);
    const parameter = `sort-${table.id}`;

    function sort(head, down) {
      for (const other of heads) other.removeAttribute("aria-sort");
      head.setAttribute("aria-sort", down ? "descending" : "ascending");
      // Rows move only within their group, so that self-submitted ones stay apart.
      for (const [body, rows] of groups) body.append(...[...rows].sort(comparer(head, down ? -1 : 1)));
    }

    for (const head of heads) {
      const key = head.dataset.key ?? head.textContent.trim().toLowerCase().replace(/[^a-z0-9.]+/g, "-");
      const button = Object.assign(document.createElement("button"), { type: "button", className: "sort" });
      // A link stays a link, and the words after it become the button.
      const link = head.querySelector("a");
      if (link) button.setAttribute("aria-label", `Sort by ${head.textContent}`);
      button.append(...[...head.childNodes].filter((node) => node !== link));
      head.append(button);
      button.addEventListener("click", () => {
        const now = head.getAttribute("aria-sort");
        const down = now ? now === "ascending" : head.dataset.sort === "down";
        sort(head, down);
        remember(parameter, `${key}.${down ? "down" : "up"}`);
      });
      if (state.get(parameter) === `${key}.down`) sort(head, true);
      if (state.get(parameter) === `${key}.up`) sort(head, false);
    }
  }

  function makeFilters(form) {
    const controls = [...form.querySelectorAll("input, select")];
    const rows = [...document.querySelectorAll("tr[data-origin], .queries tbody tr")];
    const words = (row) => (row.dataset.origin ? [row.cells[0]] : [...row.cells]).map((c) => c.textContent);
    const texts = rows.map((row) => words(row).join(" ").toLowerCase());
    const matches = (index, { name, value }) =>
      name === "find"
        ? texts[index].includes(value.trim().toLowerCase())
        : !value || value.split(",").includes(rows[index].dataset[name]);

    function filter() {
      rows.forEach((row, index) => (row.hidden = !controls.every((control) => matches(index, control))));
      for (const body of new Set(rows.map((row) => row.parentNode))) {
        body.hidden = rowsOf(body).every((row) => row.hidden);
      }
      const first = rows.filter((row) => row.closest("table") === rows[0].closest("table"));
      const shown = first.filter((row) => !row.hidden).length;
      form.querySelector("[role=status]").textContent =
        shown < first.length ? `${shown} of ${first.length} shown` : "";
    }

    for (const control of controls) {
      control.value = state.get(control.name) ?? "";
      if (control.selectedIndex < 0) control.value = "";
      control.addEventListener("input", () => {
        remember(control.name, control.value);
        filter();
      });
    }
    form.hidden = false;
    filter();
  }

  document.querySelectorAll("table").forEach(makeSortable);
  document.querySelectorAll(".filters").forEach(makeFilters);
})();
