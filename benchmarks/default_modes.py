"""What the systems that need a language model ask of it: `python -m benchmarks.default_modes [FOLDER…]`.

Each folder plays the first world of chat-50k-v2 in the sandbox, through the gateway, against a script that
stands in for a model. That shows that the wiring works, and counts calls and tokens. It says nothing of how
good a system is, so it prints no score and makes no run.
"""

import argparse
import json
import re
import sys
from collections.abc import Sequence
from functools import partial
from pathlib import Path

from msgspec.structs import replace

from tests.support.scripted_model import NAME as MODEL
from tests.support.scripted_model import ScriptedModel
from verifier.adapters.environment import read_system_folder
from verifier.adapters.model import Model
from verifier.formats.manifest import Manifest, World, Write
from verifier.formats.problems import MemboardError
from verifier.formats.run import Reported, SystemSource
from verifier.running.costs import cost_line
from verifier.running.runner import Runner
from verifier.running.started import Settings, StartedSystem
from verifier.sandbox.confined import confine
from verifier.sandbox.recorded import LIMITS

ROOT = Path(__file__).resolve().parent.parent
SYSTEMS, MANIFEST = "submissions/_board/systems", "chat-50k-v2"
# A long capitalised word that does not open a sentence, as an invented name is.
NAME = re.compile(r"(?<=[\w,] )[A-Z][a-z]{6,11}\b")


def facts(prompt: str, start: str, end: str) -> list[str]:
    """The script's one idea: each sentence between two marks that holds a name is a fact."""
    text = prompt.rpartition(start)[2].partition(end)[0].replace("\\n", "\n")
    return [each.strip() for each in re.split(r"(?<=[.?!]) |\n|: ", text) if NAME.search(each)]


def last_message(request: dict) -> str:
    content = request["messages"][-1]["content"]
    return content if isinstance(content, str) else "\n".join(part["text"] for part in content)


def mem0(request: dict) -> str:
    found = facts(last_message(request), "## New Messages", "## Observation Date")
    return json.dumps({"memory": [{"id": str(n), "text": fact} for n, fact in enumerate(found)]})


def langmem(request: dict) -> dict:
    prompt = "\n".join(message["content"] for message in request["messages"])
    prompt = re.sub(r"=+ \w+ Message =+", "", prompt)
    functions = [
        {"name": "Memory", "arguments": json.dumps({"content": fact})}
        for fact in facts(prompt, "<session_", "</session_")
    ]
    calls = [{"id": f"call{n}", "type": "function", "function": each} for n, each in enumerate(functions)]
    return {"content": None, "tool_calls": calls} if calls else {"content": "Nothing to keep."}


def hindsight(request: dict) -> str:
    """Facts when it extracts, and one observation for each batch: it asks again about a fact left out."""
    if "source_fact_ids" in json.dumps(request):
        new = last_message(request).partition("### Existing observations")[0]
        sources = dict(re.findall(r"(?m)^\W*\[([\w-]+)\] (.*) \(mentioned_at", new))
        return json.dumps({"creates": [{"text": " ".join(sources.values()), "source_fact_ids": [*sources]}]})
    blank = dict.fromkeys(("when", "where", "who", "why"), "N/A") | {"fact_type": "world"}
    found = facts(last_message(request), "Content:", "\0")
    return json.dumps({"facts": [{"what": fact, "entities": NAME.findall(fact), **blank} for fact in found]})


def graphiti(request: dict) -> str:
    """The names as entities, and each fact as an edge from the user. Nothing is a duplicate, or dated."""
    prompt = last_message(request)
    found = (
        facts(prompt, "<CURRENT MESSAGES>", "</CURRENT MESSAGES>") if "</CURRENT MESSAGES>" in prompt else []
    )
    names = dict.fromkeys(["user", *NAME.findall(" ".join(found))])
    edge = {"source_entity_name": "user", "relation_type": "MENTIONS"}
    answers = {
        "extracted_entities": [{"name": name, "entity_type_id": 0} for name in names],
        "edges": [{**edge, "target_entity_name": NAME.findall(fact)[0], "fact": fact} for fact in found],
        "valid_at": None,
        "invalid_at": None,
    }
    wanted = request["response_format"]["json_schema"]["schema"]["properties"]
    return json.dumps({field: answers.get(field, []) for field in wanted})


SCRIPTS = {"langmem-2": langmem, "mem0-2": mem0, "hindsight-llm-2": hindsight, "graphiti-2": graphiti}

notify = partial(print, file=sys.stderr, flush=True)


def writes(worlds: Sequence[World]) -> list[Write]:
    return [step for world in worlds for step in world.steps if isinstance(step, Write)]


def start_of(world: World, count: int | None) -> World:
    """The world as far as its first `count` writes, or all of it."""
    places = [n for n, step in enumerate(world.steps) if isinstance(step, Write)]
    if count is None or count >= len(places):
        return world
    return replace(world, steps=world.steps[: places[count]])


def play(root: Path, folder: str, manifest: Manifest, world: World, endpoint: ScriptedModel) -> Reported:
    """One world, in the sandbox. Raises MemboardError if anything failed, which would spoil the counts."""
    source = SystemSource(folder, read_system_folder(root / folder).sha256)
    system = confine(root, source, False, notify).runnable(LIMITS, Model(endpoint.url, MODEL))
    with StartedSystem(system, Settings(timing=False)) as started:
        played = started.play(manifest, [world], notify)
    reported, errors = played.reported, (row.error for row in played.rows if row.error)
    if reported.failed_calls or reported.refused_writes:
        raise MemboardError(f"{folder} did not play cleanly: {cost_line(reported)}.")
    if error := next(errors, None):
        raise MemboardError(f"A search of {folder} failed: {error}")
    if (reported.llm_calls, reported.tokens) != (endpoint.calls, endpoint.tokens):
        raise MemboardError(f"The gateway and the endpoint counted differently for {folder}.")
    return reported


def table_row(name: str, calls: int, tokens: int, played: World, worlds: Sequence[World]) -> str:
    """The counts, and an estimate for all the worlds, by the length of what is written."""
    part, whole = (sum(len(write.text) for write in writes(each)) for each in ([played], worlds))
    counted = [f"{number:,}" for number in (len(writes([played])), calls, round(tokens, -3))]
    estimates = [f"{float(f'{number * whole / part:.2g}'):,.0f}" for number in (calls, tokens)]
    return f"| `{name}` | {' | '.join([*counted, *estimates])} |"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folders", nargs="*", metavar="FOLDER", help=f"any of {', '.join(SCRIPTS)}")
    parser.add_argument("--writes", type=int, metavar="N", help="stop after the first N, to save time")
    options = parser.parse_args()
    if unknown := set(options.folders) - set(SCRIPTS):
        parser.error(f"there is no script for {', '.join(sorted(unknown))}")
    if options.writes is not None and options.writes < 1:
        parser.error("--writes must be at least 1")
    runner = Runner(ROOT, MANIFEST)
    world = start_of(runner.worlds[0], options.writes)
    print("| folder | writes played | calls | tokens | calls for a run | tokens for a run |")
    print("|---|---|---|---|---|---|")
    for name in options.folders or SCRIPTS:
        with ScriptedModel(SCRIPTS[name]) as endpoint:
            play(ROOT, f"{SYSTEMS}/{name}", runner.benchmark.manifest, world, endpoint)
        print(table_row(name, endpoint.calls, endpoint.tokens, world, runner.worlds), flush=True)


if __name__ == "__main__":
    main()
