"""benchmarks/default_modes.py: its scripts, and its count of what a system asks of a model."""

import json

import pytest

from benchmarks import default_modes
from tests.support.fixture_systems import add_model_system
from tests.support.sandboxing import sandbox  # noqa: F401
from tests.support.scripted_model import ScriptedModel
from tests.support.text_worlds import tiny_text
from verifier.formats.manifest import read_worlds
from verifier.formats.problems import MemboardError

WORLDS = read_worlds(tiny_text().stream)
EARLIER, FACT = "I went to Kaputral once.", "I go to Drucidom now."
SAID = f"user: Hello there. {FACT}"
ONLY_IN_THE_SANDBOX = """
import socket

if socket.gethostname() != "sandbox":
    raise SystemExit("This is not the sandbox.")
"""


def asked(prompt, **more):
    return {"messages": [{"role": "user", "content": prompt}], **more}


def test_mem0s_script_keeps_only_the_new_sentences_that_hold_a_name():
    answer = default_modes.mem0(asked(f"{EARLIER}\n## New Messages\n{SAID}\n## Observation Date"))
    assert [each["text"] for each in json.loads(answer)["memory"]] == [FACT]


def test_langmems_script_does_not_take_a_messages_heading_for_a_fact():
    answer = default_modes.langmem(asked(f"<session_1>\n==== Human Message ====\n{SAID}\n</session_1>"))
    assert [json.loads(call["function"]["arguments"]) for call in answer["tool_calls"]] == [{"content": FACT}]


def test_hindsights_script_extracts_facts_and_then_consolidates_them_all():
    [fact] = json.loads(default_modes.hindsight(asked(f"Content:\n{SAID}")))["facts"]
    assert (fact["what"], fact["entities"]) == (FACT, ["Drucidom"])
    batch = f"source_fact_ids\n[a] {FACT} (mentioned_at=1)\n[b] {EARLIER} (mentioned_at=2)"
    [observation] = json.loads(default_modes.hindsight(asked(batch)))["creates"]
    assert observation["source_fact_ids"] == ["a", "b"]


def test_graphitis_script_answers_the_fields_that_are_asked_for():
    wanted = {"json_schema": {"schema": {"properties": {"edges": {}, "duplicate_facts": {}}}}}
    prompt = f"{EARLIER}\n<CURRENT MESSAGES>\n{SAID}\n</CURRENT MESSAGES>"
    answer = json.loads(default_modes.graphiti(asked(prompt, response_format=wanted)))
    [edge] = answer.pop("edges")
    assert (edge["target_entity_name"], edge["fact"], answer) == ("Drucidom", FACT, {"duplicate_facts": []})


def test_a_world_can_be_cut_short_after_some_writes():
    world = WORLDS[0]
    assert default_modes.start_of(world, 2).steps == world.steps[:2]
    assert default_modes.start_of(world, None) == default_modes.start_of(world, 45) == world


def test_the_estimate_grows_with_the_text_that_is_written():
    row = default_modes.table_row("x", 5, 20_400, WORLDS[0], WORLDS)
    assert row == "| `x` | 45 | 5 | 20,000 | 30 | 120,000 |"
    ten, twenty = (default_modes.start_of(WORLDS[0], count) for count in (10, 20))
    assert default_modes.table_row("x", 5, 1000, ten, [twenty]) == "| `x` | 10 | 5 | 1,000 | 10 | 2,000 |"


def play(board, endpoint):
    folder = add_model_system(board, ONLY_IN_THE_SANDBOX)["folder"]
    return default_modes.play(board.root, folder, tiny_text().manifest, WORLDS[0], endpoint)


@pytest.mark.usefixtures("sandbox")
def test_a_world_is_counted_in_the_sandbox(board):
    with ScriptedModel() as endpoint:
        reported = play(board, endpoint)
    assert (reported.llm_calls, reported.metered) == (5, True)


@pytest.mark.usefixtures("sandbox")
def test_a_world_with_failed_calls_gives_no_count(board):
    with ScriptedModel() as endpoint, pytest.raises(MemboardError, match="did not play cleanly"):
        endpoint.finish = lambda request: "length"
        play(board, endpoint)
