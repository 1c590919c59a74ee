// Shows the text of what a run returned. A world's text is on the site once, and not once for each run,
// so a link from a run's row carries the ids, and the world's page looks them up.
"use strict";

(() => {
  for (const link of document.querySelectorAll(".queries tbody th a")) {
    const ids = link.closest("tr").lastElementChild.textContent.trim();
    link.search = new URLSearchParams({ returned: ids });
  }

  const returned = new URLSearchParams(location.search).get("returned");
  const query = document.getElementById(location.hash.slice(1));
  if (returned === null || !query?.classList.contains("query")) return;

  const element = (name, className, ...children) => {
    const made = Object.assign(document.createElement(name), { className });
    made.append(...children);
    return made;
  };
  const items = new Map([...document.querySelectorAll("#items tbody tr")].map((r) => [r.cells[0].textContent, r]));
  const keyed = new Map([...query.querySelectorAll("li")].map((li) => [li.dataset.id, li.firstElementChild]));
  const lines = returned
    .split(" ")
    .filter((id) => items.has(id))
    .map((id) => {
      const [, at, tenant, text] = [...items.get(id).cells].map((cell) => cell.textContent.trim());
      const about = element("small", "", `${id} · ${at.slice(0, 10)} · ${tenant}`);
      return element("li", "", keyed.get(id)?.cloneNode(true) ?? "", ` ${text} `, about);
    });
  query.append(
    element("h4", "", "Returned, according to the link that you followed"),
    lines.length ? element("ol", "evidence", ...lines) : element("p", "note", "Nothing."),
  );
})();
