// Sorts tables, and filters them with their plots. The address holds both, and the page is always drawn from
// the address, so that Back and a shared link show what they say. No score is computed here.
"use strict";

(async () => {
  // If a run's queries cannot be unpacked, the rows that the page came with still sort.
  await window.filled?.catch(console.error);
  const collator = new Intl.Collator("en", { numeric: true });
  const views = [];
  const state = () => new URLSearchParams(location.search);
  const draw = () => views.forEach((view) => view(state()));

  const element = (name, properties, ...children) => {
    const made = Object.assign(document.createElement(name), properties);
    made.append(...children);
    return made;
  };

  function remember(values) {
    const url = new URL(location.href);
    for (const [name, value] of Object.entries(values)) {
      if (value) url.searchParams.set(name, value);
      else url.searchParams.delete(name);
    }
    history.replaceState(null, "", url);
    draw();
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
    let drawn = null;

    for (const head of heads) {
      head.dataset.key ??= head.textContent.trim().toLowerCase().replace(/[^a-z0-9.]+/g, "-");
      const button = element("button", { type: "button", className: "sort" });
      // A link stays a link, and the words after it become the button.
      const link = head.querySelector("a");
      if (link) button.setAttribute("aria-label", `Sort by ${head.textContent}`);
      button.append(...[...head.childNodes].filter((node) => node !== link));
      head.append(button);
      button.addEventListener("click", () => {
        const now = head.getAttribute("aria-sort");
        const down = now ? now === "ascending" : head.dataset.sort === "down";
        remember({ [parameter]: `${head.dataset.key}.${down ? "down" : "up"}` });
      });
    }

    views.push((asked) => {
      if (asked.get(parameter) === drawn) return;
      drawn = asked.get(parameter);
      const [, key, direction] = drawn?.match(/^(.*)\.(up|down)$/) ?? [];
      const head = heads.find((each) => each.dataset.key === key);
      for (const other of heads) other.removeAttribute("aria-sort");
      head?.setAttribute("aria-sort", direction === "down" ? "descending" : "ascending");
      const order = head ? comparer(head, direction === "down" ? -1 : 1) : () => 0;
      // Rows move only within their group, so that self-submitted ones stay apart.
      for (const [body, rows] of groups) body.append(...[...rows].sort(order));
    });
  }

  function makeFilters(form) {
    const controls = [...form.querySelectorAll("input, select")];
    const described = [...form.querySelectorAll("data")];
    const things = [...document.querySelectorAll("[data-name], .queries tbody tr")];
    const texts = things.map(({ dataset: { name }, cells }) => {
      const parts = [...(name ? described.filter((each) => each.value === name) : cells)].map((each) => each.textContent);
      const text = [name, ...parts].join(" ").toLowerCase();
      // So that "recall" finds RE-call.
      return `${text} ${text.replace(/[-_]/g, "")}`;
    });
    const matches = (index, { name, value }) =>
      name === "find"
        ? value.toLowerCase().split(/\s+/).every((word) => texts[index].includes(word))
        : !value || value.split(",").includes(things[index].dataset[name]);
    const rows = things.filter((each) => each.matches("tr"));
    const counted = rows.filter((row) => row.closest("table") === rows[0].closest("table"));

    // A link can carry a filter, and its reader may never pass the form. So whatever has lost something says so.
    const notices = [...document.querySelectorAll(".scroll, .chart, .cards")].flatMap((holder) => {
      const own = things.filter((each) => holder.contains(each));
      if (!own.length) return [];
      const clear = element("button", { type: "button" }, "Show all");
      const notice = element("p", { className: "filtered" }, element("span", {}), " ", clear);
      clear.addEventListener("click", () => {
        const before = notice.parentNode.getBoundingClientRect().top;
        remember(Object.fromEntries(controls.map((control) => [control.name, ""])));
        scrollBy(0, notice.parentNode.getBoundingClientRect().top - before);
        holder.tabIndex = holder.tabIndex; // The button is gone, so the focus goes to what it showed.
        holder.focus({ preventScroll: true });
      });
      holder.before(notice);
      return [[notice, own]];
    });

    views.push((asked) => {
      for (const control of controls) {
        const value = asked.get(control.name) ?? "";
        if (control.value !== value) control.value = value;
        if (control.selectedIndex < 0) control.value = "";
      }
      things.forEach((each, index) => each.toggleAttribute("hidden", !controls.every((c) => matches(index, c))));
      for (const body of new Set(rows.map((row) => row.parentNode))) {
        body.hidden = rowsOf(body).every((row) => row.hidden);
      }
      for (const [notice, own] of notices) {
        const lost = own.filter((each) => each.hasAttribute("hidden")).length;
        notice.hidden = !lost;
        notice.firstChild.textContent = `The filter hides ${lost} of ${own.length} here.`;
      }
      const shown = counted.filter((row) => !row.hidden).length;
      form.querySelector("[role=status]").textContent =
        shown < counted.length ? `${shown} of ${counted.length} shown` : "";
    });
    for (const control of controls) {
      control.addEventListener("input", () => {
        // A filter may hide things above it too. Keep it where the reader's hand is.
        const before = form.getBoundingClientRect().top;
        remember({ [control.name]: control.value });
        scrollBy(0, form.getBoundingClientRect().top - before);
      });
    }
    form.hidden = false;
  }

  // Says how many rows and columns lie past a frame's edges. A phone shows no scroll bar.
  function cueOf(frame, table) {
    const edge = frame.getBoundingClientRect();
    const past = (things, side) => [...things].filter((each) => each.getBoundingClientRect()[side] > edge[side] + 2);
    const heads = [...table.tHead.rows].at(-1).cells;
    const rows = frame.scrollHeight > frame.clientHeight + 1 ? [...table.tBodies].flatMap(rowsOf) : [];
    const [right, below] = [past(heads, "right").length, past(rows, "bottom").length];
    frame.classList.toggle("more-right", right > 0);
    frame.classList.toggle("more-below", below > 0);
    const more = (count, noun, arrow) => (count ? [`${count} more ${noun}${count > 1 ? "s" : ""} ${arrow}`] : []);
    return [...more(below, "row", "↓"), ...more(right, "column", "→")].join(" · ");
  }

  // A table that fits needs no frame to scroll in, and its heads then stick to the window.
  function watchFrame(frame) {
    const table = frame.querySelector("table");
    const cue = element("p", { className: "cue", ariaHidden: "true", hidden: true });
    const tell = () => (cue.textContent = cueOf(frame, table));
    const measure = () => {
      cue.hidden = frame.classList.toggle("fits", table.offsetWidth <= frame.clientWidth + 1);
      frame.classList.toggle("framed", !cue.hidden);
      // A row that a filter hides has no width.
      const side = table.querySelector("tr:not([hidden]) > th[scope=row]")?.offsetWidth ?? 0;
      frame.style.setProperty("--head", `${table.tHead.offsetHeight + 6}px`);
      frame.style.setProperty("--side", `${side + 6}px`);
      tell();
    };
    // In the next frame, since measuring changes the sizes that are watched.
    const sizes = new ResizeObserver(() => requestAnimationFrame(measure));
    frame.before(cue);
    frame.addEventListener("scroll", tell, { passive: true });
    sizes.observe(frame);
    sizes.observe(table);
    views.push(measure);
    // Browsers take what lies under a sticky column for visible, and do not scroll to it.
    table.addEventListener("focusin", ({ target }) => {
      if (target.matches(":focus-visible")) target.scrollIntoView({ block: "nearest", inline: "nearest" });
    });
  }

  document.querySelectorAll("table").forEach(makeSortable);
  document.querySelectorAll(".filters[role=search]").forEach(makeFilters);
  document.querySelectorAll(".scroll").forEach(watchFrame);
  addEventListener("popstate", draw);
  addEventListener("pageshow", draw);
  draw();

  const tab = document.querySelector(".tabs [aria-current]");
  if (tab) tab.parentNode.scrollLeft = tab.offsetLeft - (tab.parentNode.clientWidth - tab.offsetWidth) / 2;
})();
