// A memory system in JavaScript, behind memboard's adapter protocol. It ranks by the rarity of shared words.
// Each line on stdin is a JSON request, and gets one JSON line on stdout.

// Replies get stdout to themselves. Whatever you or a library logs goes to stderr.
globalThis.console = new console.Console(process.stderr);

/** For each tenant, the words of each item by its id. */
const tenants = new Map();

const wordsOf = (text) => new Set(text.toLowerCase().match(/[\p{L}\p{N}]+/gu));

function itemsOf(tenant) {
  if (!tenants.has(tenant)) tenants.set(tenant, new Map());
  return tenants.get(tenant);
}

// Any of these may be async: the next request is not read until it has finished.
const adapter = {
  describe({ config }) {
    if (Object.keys(config).length > 0) return { error: "this system has no settings" };
    return {
      name: "javascript-example",
      version: "1",
      licence: "MIT",
      cites: "item",
      egress: "none",
      capabilities: {
        tenants: "adapter",
        delete: "adapter",
        as_of: "unsupported",
        abstain: "unsupported",
        conflict: "unsupported",
      },
    };
  },

  reset() {
    tenants.clear();
  },

  write({ items }) {
    for (const { id, tenant, text } of items) itemsOf(tenant).set(id, wordsOf(text));
  },

  delete({ id, tenant }) {
    itemsOf(tenant).delete(id);
  },

  search({ tenant, text, k }) {
    const items = [...itemsOf(tenant)];
    const scores = new Map();
    for (const word of wordsOf(text)) {
      const holders = items.filter(([, words]) => words.has(word));
      for (const [id] of holders) scores.set(id, (scores.get(id) ?? 0) + 1 / holders.length);
    }
    const ranked = [...scores].sort((one, other) => other[1] - one[1]);
    return { ids: ranked.slice(0, k).map(([id]) => id) };
  },
};

// Split at "\n" alone: readline would also split at separators that JSON allows inside a string.
let pending = "";
for await (const chunk of process.stdin.setEncoding("utf8")) {
  const lines = (pending + chunk).split("\n");
  pending = lines.pop();
  for (const line of lines) {
    const request = JSON.parse(line);
    const reply = await adapter[request.op](request);
    process.stdout.write(`${JSON.stringify(reply ?? {})}\n`);
  }
}
