"""BEAM, RealMem and LoCoMo: made-up files in their formats, and the real ones if they are here."""

import gzip
import json
from hashlib import sha256

import pytest

from tests.support.simulator import REPOSITORY
from verifier.baselines.bm25 import Bm25
from verifier.baselines.keywords import Keywords
from verifier.builders.assembly import build
from verifier.checks.manifest import open_benchmark
from verifier.formats.manifest import Query, Source, Write, read_key, read_worlds
from verifier.formats.problems import MemboardError
from verifier.running.in_process import play_in_process
from verifier.scoring.grading import GradedRun
from verifier.scoring.scores import manifest_scores
from verifier.store.manifests import manifest_files, read_manifest
from verifier.store.tree import FolderTree

CHAT, QUESTIONS = "2/chat.json", "2/probing_questions/probing_questions.json"


def beam_files():
    messages = [
        {"id": n, "role": ("user", "assistant")[n % 2], "content": f"Note {n}. ->-> 1,{n}\nMore."}
        for n in range(12)
    ]
    messages[0]["time_anchor"] = "March-05-2024"
    first, second = {"turns": [messages[:2], messages[2:6]]}, {"turns": [messages[6:]]}
    second["time_anchor"] = "April-01-2024"
    questions = {
        "abstention": [{"question": "Never said?"}],
        "update": [
            {"question": "Which?", "source_chat_ids": {"old": [2], "new": [[8, 2], 99, "--"]}},
            {"question": "No gold?", "source_chat_ids": None},
        ],
    }
    plans = [{"plan-1": [first]}, {"plan-1": None, "plan-2": [second]}]
    return {
        CHAT: [first, second],
        QUESTIONS: questions,
        "10/chat.json": plans,
        f"10{QUESTIONS[1:]}": questions,
    }


def realmem_files():
    def session(n, *turns):
        said = {"speaker": "User", "content": f"Step {n}.", "is_query": False}
        time = f"2026-01-{28 - n} (Monday)"
        return {"session_uuid": f"u{n}", "current_time": time, "dialogue_turns": [said, *turns]}

    query = {
        "speaker": "User",
        "content": "Next?",
        "is_query": True,
        "query_id": "Q-1",
        "category_name": "New",
    }
    reply = {"speaker": "Assistant", "content": "This.", "memory_session_uuids": ["u3", "u11", "u3"]}
    dialogues = [
        *map(session, range(11)),
        session(11, query, reply),
        session(12, query | {"query_id": "Q-2"}),
    ]
    return {f"{name}_dialogues_256k.json": {"dialogues": dialogues} for name in ("Ann", "Bo")}


FILES = {"beam": beam_files, "realmem": realmem_files}


def built(builder, file=None, old="", new=""):
    texts = {name: json.dumps(value) for name, value in FILES[builder]().items()}
    if file:
        assert old in texts[file]
        texts[file] = texts[file].replace(old, new)
    return build("own", Source(builder, 1), {name: text.encode() for name, text in texts.items()})


def scored_key(made):
    return {k.q: (k.expect, k.gold, k.tags) for k in read_key(made.key).records if k.expect != "canary"}


@pytest.mark.parametrize(("place", "name"), [(0, "chat-2"), (1, "chat-10")])
def test_a_beam_chat_is_a_world_of_messages_without_the_generators_notes(place, name):
    made = built("beam")
    steps = read_worlds(made.stream)[place].steps
    assert [steps[0], steps[7]] == [
        Write("0", name, "2024-03-05T00:00:00Z", "user: Note 0.\nMore.", session="s1", role="user"),
        Write("7", name, "2024-04-01T00:00:00Z", "assistant: Note 7.\nMore.", session="s2", role="assistant"),
    ]
    assert {(type(step), step.at) for step in steps[12:]} == {(Query, "2024-04-01T00:00:00Z")}
    assert {q: line for q, line in scored_key(made).items() if q.startswith(name)} == {
        f"{name}/abstention/0": ("abstain", (), {"kind": "abstention"}),
        f"{name}/update/0": ("answer", ("2", "8"), {"kind": "update"}),
    }
    assert (f'"{name}/update/1"' in made.notices[0], f'"--" in "{name}/' in made.notices[1]) == (True, True)


def test_a_beam_batch_with_no_date_takes_the_one_before():
    steps = read_worlds(built("beam", CHAT, '"April-01-2024"', "null").stream)[0].steps
    assert (steps[7].at, steps[7].session) == ("2024-03-05T00:00:00Z", "s2")


def test_a_realmem_query_is_asked_before_its_own_session():
    made = built("realmem")
    steps = [step for step in read_worlds(made.stream)[0].steps if "canary" not in getattr(step, "q", "")]
    at = "2026-01-17T00:00:00Z"
    assert steps[11:13] == [
        Query("Ann/Q-1", "Ann", at, "Next?"),
        Write("u11", "Ann", at, "User: Step 11.\nUser: Next?\nAssistant: This.", session="u11"),
    ]
    assert scored_key(made) == dict.fromkeys(("Ann/Q-1", "Bo/Q-1"), ("answer", ("u3",), {"category": "New"}))
    assert ('"u11" in "Ann/Q-1"' in made.notices[0], '"Ann/Q-2"' in made.notices[1]) == (True, True)


@pytest.mark.parametrize(("builder", "pinned"), [("beam", "32bf2661"), ("realmem", "a46c2c01")])
def test_manifest_new_reads_a_folder_and_version_1_never_changes(board, builder, pinned):
    for number, (name, value) in enumerate(FILES[builder]().items()):
        data = json.dumps(value).encode()
        board.write(*((f"set/{name}", data) if number else (f"set/{name}.gz", gzip.compress(data))))
    assert board.memboard("manifest", "new", "own", "--builder", builder, "--source", "set").status == 0
    made = b"".join(
        (board.root / "manifests/own" / name).read_bytes() for name in ("stream.jsonl", "key.jsonl")
    )
    assert sha256(made).hexdigest()[:8] == pinned
    empty = board.memboard("manifest", "new", "none", "--builder", builder, "--source", "submissions")
    assert (empty.status, "Name the folder" in empty.err) == (2, True)


@pytest.mark.parametrize(
    ("builder", "file", "old", "new", "words"),
    [
        ("beam", CHAT, "March-05", "March-35", "Write a date"),
        ("beam", CHAT, '"id": 3', '"id": 2', "message 2: its id is used above"),
        ("beam", CHAT, '"user"', '"robot"', "role"),
        ("beam", CHAT, '"id": 3', '"id": 3.0', "id must be a whole number, written without a point"),
        ("realmem", "Bo_dialogues_256k.json", "2026-01-28", "28/01/2026", "is no date"),
        ("realmem", "Bo_dialogues_256k.json", '"u1"', '"u2"', "used above"),
    ],
)
def test_a_fault_is_named_with_its_file(builder, file, old, new, words):
    with pytest.raises(MemboardError, match=f"^{file}: .*{words}"):
        built(builder, file, old, new)


def test_a_data_set_left_with_too_few_queries_says_what_was_left_out():
    files = beam_files() | {QUESTIONS: {"update": [{"question": "Which?", "source_chat_ids": [2.0]}]}}
    with pytest.raises(MemboardError, match=r'(?s)two clusters.*the chat lacks.*"2.0" in "chat-2/update/0"'):
        build("own", Source("beam", 1), {name: json.dumps(value).encode() for name, value in files.items()})


def scores(name, system, data_file):
    tree = FolderTree(REPOSITORY)
    manifest = read_manifest(tree, name)
    data_file(manifest.source.files[0].name)
    files = manifest_files(tree, manifest)
    rows = play_in_process(read_worlds(files.stream), system(), manifest.k)
    return manifest_scores(GradedRun(open_benchmark(files), rows), rows)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "n", "ndcg", "recall"),
    [("beam-100k-v1", 355, 0.329257, 0.416998), ("realmem-v1", 1415, 0.529631, 0.705710)],
)
def test_bm25_gets_what_a_separate_script_got(data_file, name, n, ndcg, recall):
    got = scores(name, Bm25, data_file)
    assert got["ndcg@10"].n == n
    assert (got["ndcg@10"].value, got["recall@10"].value) == pytest.approx((ndcg, recall), abs=5e-7)


def locomo_sample(name, turns):
    said = [{"speaker": name, "dia_id": f"D1:{n}", "text": "Hello"} for n in range(turns)]
    sessions = {"session_1": said, "session_1_date_time": "1:56 pm on 8 May, 2023"} if turns else {}
    questions = [
        {"question": "Who?", "category": 1, "evidence": ["D1:1"]},
        {"question": "Why?", "category": 5},
    ]
    return {"sample_id": name, "conversation": sessions, "qa": questions}


def build_locomo(layout, samples):
    source = Source(builder="locomo", version=1, options={"layout": layout})
    return build("own", source, {"own.json": json.dumps(samples).encode()})


@pytest.mark.parametrize("samples", [[], [locomo_sample("a", 0)]])
def test_a_locomo_file_with_no_turn_is_refused(samples):
    with pytest.raises(MemboardError, match=r"own\.json: it holds no conversation with a turn"):
        build_locomo("pooled", samples)


def test_a_locomo_conversation_with_no_session_gets_no_unanswerable_question():
    built = build_locomo("abstain", [locomo_sample("a", 12), locomo_sample("b", 12), locomo_sample("c", 0)])
    assert [each.q for each in read_key(built.key).records if each.tags == {"tier": "hard"}] == ["a/1", "b/1"]
    assert "c/1 is left out: its conversation has no session." in built.notices


def test_keywords_keeps_its_score_on_locomo(data_file):
    assert scores("locomo-turn-v1", Keywords, data_file)["ndcg@10"].value == pytest.approx(0.474289, abs=5e-7)
