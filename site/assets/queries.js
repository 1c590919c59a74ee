// Fills a run's table with all its queries, from the two data scripts before this one. The page itself
// holds only the worst few, so that a manifest's questions are on the site once and not once for each run.
"use strict";

// tables.js waits for this, so that it sorts and filters every row.
var filled = (async () => {
  if (!window.answers || !window.questions) return;
  const { root } = document.currentScript.dataset;
  const [answers, questions] = await Promise.all([window.answers, window.questions].map(unpack));
  const element = (name, ...children) => {
    const made = document.createElement(name);
    made.append(...children);
    return made;
  };

  function rowOf([q, account, returned]) {
    const [score, , reason] = answers.accounts[account];
    const [tags, about, address] = questions[q] ?? ["", "", ""];
    const cells = [score, reason, tags].map((text) => element("td", text));
    if (address) {
      const link = element("a", about);
      link.href = root + address.replace("#", `?run=${answers.key}#`);
      return element("tr", element("th", link, " ", element("small", q)), ...cells);
    }
    const gold = about.split(" ");
    const ids = returned.split(" ").flatMap((id) => [gold.includes(id) ? element("b", id) : id, " "]);
    return element("tr", element("th", q), ...cells, element("td", about), element("td", ...ids));
  }

  document.querySelector("#queries tbody").replaceChildren(...answers.rows.map(rowOf));
  document.getElementById("partial")?.remove();
})();
