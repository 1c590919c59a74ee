"""A fixture: ranks items by the words they share with the query, and fails when asked about box9."""

import json
import re
import sys

items = {}


def words(text):
    return set(re.findall(r"\w+", text.lower()))


def search(tenant, text):
    if "box9" in text:
        return {"error": "a fixture's failure"}
    shared = {id: len(words(text) & held) for (owner, id), held in items.items() if owner == tenant}
    ids = sorted(shared, key=lambda id: -shared[id])[:5]
    verdict = "abstain" if not shared[ids[0]] else "conflict" if " or " in text else "answer"
    return {"ids": ids, "verdict": verdict, "confidence": shared[ids[0]] / 4}


for request in map(json.loads, sys.stdin):
    op, reply = request["op"], {}
    if op == "describe":
        reply = {"name": "overlap", "version": "1.10", "url": "https://example.invalid", "licence": "MIT"}
        reply |= {"description": "A fixture.", "cites": "item", "egress": "none"}
        reply |= {"capabilities": {"tenants": "native", "delete": "adapter", "as_of": "unsupported"}}
        reply |= {"usage": {"llm_calls": 0, "tokens": 0, "cost_usd": 0}}
    elif op == "reset":
        items.clear()
    elif op == "write":
        items |= {(item["tenant"], item["id"]): words(item["text"]) for item in request["items"]}
    elif op == "delete":
        del items[request["tenant"], request["id"]]
    else:
        reply = search(request["tenant"], request["text"])
    print(json.dumps(reply), flush=True)
