// Turns a world's page into one query's page, when the address names a run: ?run=LOGIN/RUN#q.w01.5.
// The score, the leaks, the cuts and all that the reader made of the text come from that run's data script.
"use strict";

(() => {
  const { root, manifest } = document.currentScript.dataset;
  const asked = new URLSearchParams(location.search);
  let answers;
  const VERDICTS = { answer: "answered", abstain: "abstained", conflict: "called a conflict", error: "error" };
  const LEAKS = { foreign: "leak: another tenant’s", deleted: "leak: deleted before this query" };

  const element = (name, className, ...children) => {
    const made = Object.assign(document.createElement(name), { className });
    made.append(...children);
    return made;
  };
  const link = (href, text) => Object.assign(element("a", "", text), { href });
  const tag = (kind, text = kind) => element("span", `tag ${kind}`, text);
  const chosenQuery = () => document.getElementById(location.hash.slice(1))?.closest(".query");

  function item(query, row, leak) {
    const [id, at, tenant, cell] = row.cells;
    const text = [...cell.cloneNode(true).childNodes].filter((node) => node.className !== "later");
    const role = !query.dataset.gold && query.querySelector(`[data-line="${row.id.slice(1)}"] .tag`);
    const about = [id.textContent, at.textContent.slice(0, 10), tenant.textContent].join(" · ");
    const tags = [role ? role.cloneNode(true) : "", leak ? tag("grave", LEAKS[leak]) : ""];
    return element("li", leak ? "leak" : "", ...tags, " ", ...text, " ", element("small", "", about));
  }

  const passage = (pieces) =>
    element("li", "", ...pieces.map((piece, place) => (place % 2 ? element("mark", "", piece) : piece)));

  // One list, or two with the cut-off between them.
  function ranked(lines, className, cutOff) {
    const lists = [element("ol", className, ...lines.slice(0, cutOff))];
    if (lines.length > cutOff) {
      const rest = Object.assign(element("ol", `${className} past`, ...lines.slice(cutOff)), { start: cutOff + 1 });
      lists.push(element("p", "cut", `The score reads only the first ${cutOff}`), rest);
    }
    return lists;
  }

  const note = (text) => element("p", "note", text);
  const amount = (count) => count.toLocaleString("en");

  // The row's statements in order, each with its passage's number and whether the answer rests on it.
  function statementsOf({ stated = [], asked = [] }) {
    const used = asked.flatMap(([, , , places]) => places);
    return stated
      .flatMap((places, passage) => places.map((place) => [passage, ...answers.statements[place]]))
      .map(([passage, marker, kind, owner, date, truth], place) => {
        return { passage, marker, kind, owner, date, truth, place, chosen: used.includes(place) };
      });
  }

  function statement({ marker, kind, owner, date, truth }, chosen, ...more) {
    const tags = [chosen ? tag("chosen") : "", " ", truth ? tag("warn", truth) : ""];
    const reading = [element("mark", "", marker), ` → ${owner} ${kind} · `, element("span", "tight", date)];
    return element("span", chosen ? "stated chosen" : "stated", ...reading, ...more, " ", ...tags);
  }

  // For each thing that the question asks, the statements that the reader had to choose from.
  function choices(asked, statements) {
    return asked.flatMap(([kind, sought, result, used]) => {
      const rivals = statements.filter((each) => each.kind === kind);
      const lines = rivals.map((each) =>
        element("li", "", statement(each, used.includes(each.place), ` · passage ${each.passage + 1}`)),
      );
      const none = rivals.length ? "None of these fits." : "The text that is read has no statement of that kind.";
      return [
        element("p", "sought", "It looked for ", element("b", "", sought), ". ", tag(result)),
        ...(lines.length ? [element("ul", "choices", ...lines)] : []),
        ...(used.length ? [] : [note(none)]),
      ];
    });
  }

  // Greys the passages from a marker's first appearance on, and says why.
  function stopAt(lines, marker) {
    const isIt = (mark) => mark.textContent.toLowerCase() === marker.toLowerCase();
    const first = lines.flatMap((line) => [...line.querySelectorAll("mark")]).find(isIt);
    if (!first) return;
    const line = first.parentNode;
    const rest = [...line.childNodes].slice([...line.childNodes].indexOf(first));
    const why = `The score stops here, after the first ${answers.cutOff} markers`;
    line.append(element("span", "cut", why), element("span", "past", ...rest));
    for (const later of lines.slice(lines.indexOf(line) + 1)) later.classList.add("past");
  }

  function passages(lines, { stop, cut, doubted = [] }, statements) {
    if (stop) stopAt(lines, stop);
    lines.forEach((line, place) => {
      const read = line.classList.contains("past") ? [] : [...line.querySelectorAll(":scope > mark")];
      const dropped = doubted.filter((name) => read.some((mark) => mark.textContent.toLowerCase() === name.toLowerCase()));
      const found = [
        ...statements.filter((each) => each.passage === place).map((each) => statement(each, each.chosen)),
        ...dropped.map((name) => element("span", "stated", element("mark", "", name), " → dropped: the text marks it as untrue")),
      ];
      // What was read stands ahead of what was not.
      if (found.length) line.insertBefore(element("span", "reading", ...found), line.querySelector(".cut"));
    });
    const lost = `${amount(cut ?? 0)} more ${cut === 1 ? "was" : "were"} returned, and not read.`;
    const end = element("p", "cut budget", `The budget of ${amount(answers.budget)} characters ends here. ${lost}`);
    return [element("ol", "evidence", ...lines), ...(cut ? [end] : [])];
  }

  function returned(query, [, , shown, notes = {}], verdict) {
    const { leaks = {}, beyond = [], markers = [], asked = [] } = notes;
    const line = (each) => {
      if (each < 0) return passage(answers.texts[~each]);
      const row = document.getElementById(`l${each}`);
      return row ? item(query, row, leaks[each]) : element("li", "none", "Reload the page to see this item.");
    };
    const statements = statementsOf(notes);
    const parts = [];
    if (asked.length) parts.push(element("h4", "", "How the reader answered"), ...choices(asked, statements));
    if (markers.length) {
      const names = markers.map((name) => element("li", "", element("mark", "", name), " ", label(query, name, leaks)));
      parts.push(element("h4", "", "The markers that came back, in order"), ...ranked(names, "markers", answers.cutOff));
    }
    parts.push(element("h4", "", verdict === "abstain" && shown?.length ? "Returned, while abstaining" : "Returned"));
    const guide = [
      statements.length ? "Under each passage is what the reader took from it." : "",
      notes.stop ? `The score reads the first ${answers.cutOff} markers, and so nothing from ${notes.stop} on.` : "",
      notes.cut ? "The budget cut the text where the list ends." : "",
    ].join(" ").trim();
    if (guide) parts.push(note(guide));
    if (!shown) parts.push(note("This run has too much text to publish. memboard explain shows it."));
    else if (!shown.length) parts.push(note("Nothing."));
    else if (answers.budget) parts.push(...passages(shown.map(line), notes, statements));
    else parts.push(...ranked(shown.map(line), "evidence", answers.cutOff));
    if (beyond.length) {
      parts.push(element("h4", "", "Leaked further down"), element("ul", "evidence", ...beyond.map(line)));
    }
    const whole = element("div", "returned", ...parts);
    for (const mark of whole.querySelectorAll("mark")) mark.className = roleOf(query, mark.textContent, leaks);
    return whole;
  }

  function roleOf(query, marker, leaks) {
    const among = (names) => names.some((name) => name.toLowerCase() === marker.toLowerCase());
    if (among(Object.keys(leaks))) return "leak";
    return ["gold", "wrong"].find((role) => among(query.dataset[role].split(" "))) ?? "";
  }

  function label(query, marker, leaks) {
    const role = roleOf(query, marker, leaks);
    return role === "leak" ? tag("grave", LEAKS[leaks[marker]]) : role ? tag(role) : "";
  }

  function heading(row) {
    const [score, verdict, reason] = answers.accounts[row[1]];
    const tile = (name, value) => element("div", "", element("dt", "", name), element("dd", "", element("b", "", value)));
    const back = link(`${root}queries/${answers.key}.html`, "← All its queries");
    const run = link(`${root}runs/${answers.key}.html`, "the run");
    const world = link(location.pathname + location.hash, "the whole world");
    const why = tile("Why", reason);
    why.className = "why";
    return element(
      "div",
      "returned",
      element("p", "eyebrow", back, " · ", run, " · ", world),
      element("h1", "", answers.name, element("span", "soft", ` on ${manifest}, query ${row[0]}`)),
      element("p", "note", `The whole run: ${answers.claim}`),
      element("dl", "tiles", tile("Score on this query", score), tile("Its verdict", VERDICTS[verdict]), why),
    );
  }

  function draw() {
    document.querySelectorAll(".returned").forEach((each) => each.remove());
    const query = chosenQuery();
    const row = answers?.manifest === manifest && answers.rows.find(([q]) => q === query?.dataset.q);
    document.body.classList.toggle("one-query", Boolean(row));
    if (row) {
      query.before(heading(row));
      query.append(returned(query, row, answers.accounts[row[1]][1]));
      document.title = `${answers.name} on ${row[0]} of ${manifest}`;
      scrollTo(0, 0);
    } else {
      query?.append(element("p", "notice returned", "This site has no answer to this query from the run in the address."));
    }
  }

  if (/^\w[\w.-]*(\/\w[\w.-]*)+$/.test(asked.get("run") ?? "")) {
    const script = Object.assign(document.createElement("script"), { src: `${root}queries/${asked.get("run")}.js` });
    document.head.append(script);
    addEventListener("load", async () => {
      answers = window.answers && (await unpack(window.answers));
      addEventListener("hashchange", draw);
      draw();
    });
  } else if (asked.has("returned") && chosenQuery()) {
    // Links that were shared in this form carry the ids themselves, and name no run.
    const rows = new Map([...document.querySelectorAll("#items tbody tr")].map((r) => [r.cells[0].textContent, r]));
    const ids = asked.get("returned").split(" ").filter((id) => rows.has(id));
    chosenQuery().append(
      element("h4", "", "Returned, according to the link that you followed"),
      element("ol", "evidence", ...ids.map((id) => item(chosenQuery(), rows.get(id)))),
    );
  }
})();
