"""Restarts, crashes, overlapping writes and refused writes, for each kind of adapter."""

import json
import os
import pickle
import signal
from pathlib import Path

import psutil
import pytest
import yaml

from tests.support.disk_memory import AsyncMemory, DiskMemory
from tests.support.fixture_systems import add_mcp_system
from tests.support.sandboxing import add_system, sandbox  # noqa: F401
from tests.support.simulator import AT, REPOSITORY
from tests.support.text_worlds import text_manifest
from verifier.adapters.process import AdapterFailed
from verifier.adapters.systems import find_system, from_folder, from_object
from verifier.formats.manifest import Delete, KeyLine, Query, Reset, Restart, World, Write, read_worlds
from verifier.formats.problems import MemboardError
from verifier.formats.run import SystemSource
from verifier.running.residue import residue
from verifier.running.started import Settings, StartedSystem, Unsupported
from verifier.sandbox.bubblewrap import Limits
from verifier.sandbox.confined import confine

FILE = REPOSITORY / "tests/support/disk_memory.py"
ALL = {"Keptavor", "Bursta", "Burstb", "Burstc", "Closemir", "Crashdom"}
NEEDS = ("delete", "persist", "concurrent")


def write(name, tenant="t", **more):
    return Write(name.lower(), tenant, AT, f"{name.lower()}: It is {name}.", markers=(name,), **more)


def drill(worlds=1, axis="drills"):
    """Asks after a burst, after a clean restart, and after a crash. Another tenant writes and asks too."""
    stream, key = [], []
    for world in (f"w{n}" for n in range(worlds)):
        ask = {name: Query(f"{world}/{name}", "t", AT, "What is it?") for name in ("burst", "close", "crash")}
        stream += [
            Reset(world),
            *(write("Keptavor"), write("Vanishol"), Delete("vanishol", "t")),
            *(write("Stranjor", "*", session="odd"), Query(f"{world}/odd", "*", AT, "What is it?")),
            *(write(f"Burst{letter}", together=True) for letter in "abc"),
            *(ask["burst"], write("Closemir"), Restart(), ask["close"]),
            *(write("Crashdom"), Restart(crash=True), ask["crash"]),
        ]
        key += [KeyLine(query.q, world, "answer", ("Keptavor",)) for query in ask.values()]
        key.append(KeyLine(f"{world}/odd", world, "answer", ("Stranjor",)))
    return text_manifest(stream, key, name="drill-v1", axis=axis, needs=NEEDS)


def play(runnable, built=None, notices=None, **config):
    built = built or drill()
    with StartedSystem(runnable, Settings(config, timeout=60)) as system:
        return system.play(
            built.manifest, read_worlds(built.stream), ([] if notices is None else notices).append
        )


def names(row):
    said = " ".join(row.text or row.ids).lower()
    return {name for name in (*ALL, "Vanishol", "Stranjor") if name.lower() in said}


def in_process(name="DiskMemory"):
    return from_object({"DiskMemory": DiskMemory, "AsyncMemory": AsyncMemory}[name]())


def as_class(name="DiskMemory"):
    return find_system(None, f"{FILE}:{name}", print)


def folder(board):
    return board.add_system(
        files={"adapter.py": FILE.read_text()}, command=None, adapter="adapter.py:DiskMemory"
    )


def sandboxed(board, source, **limits):
    confined = confine(board.root, SystemSource(**source), False, lambda notice: None)
    return confined.runnable(Limits(60, **limits))


@pytest.mark.parametrize(("start", "name"), [(in_process, "AsyncMemory"), (in_process, "DiskMemory")])
def test_a_safe_store_keeps_everything_and_its_writes_overlap(start, name):
    played = play(start(name))
    assert names(played.rows[-1]) == ALL
    assert (played.reported.tokens, played.reported.residue, played.reported.refused_writes) == (8, 1, None)
    assert "MEMBOARD_HOME" not in os.environ


@pytest.mark.parametrize("start", [in_process, as_class])
def test_a_store_that_saves_when_it_closes_passes_a_restart_and_fails_a_crash(start):
    _, _, closed, crashed = play(start(), lazy=True).rows
    assert (names(closed), names(crashed)) == (ALL - {"Crashdom"}, ALL - {"Crashdom"})


@pytest.mark.usefixtures("sandbox")
def test_in_the_sandbox_the_home_outlasts_a_crash_and_unsaved_data_does_not(board):
    played = play(sandboxed(board, folder(board)), lazy=True)
    assert (names(played.rows[-1]), played.reported.residue) == (ALL - {"Crashdom"}, 1)


@pytest.mark.usefixtures("sandbox")
@pytest.mark.parametrize("opens", ["open(os.environ['HOME'] + f'/{n}', 'wb')", "tempfile.TemporaryFile()"])
def test_a_home_on_disk_has_a_limit_in_the_sandbox(board, opens):
    twist = f"import tempfile\nfiles = [{opens} for n in range(3)]\n[f.write(bytes(2**19)) for f in files]"
    system = sandboxed(board, add_system(board, f"{twist}\ntime.sleep(30)"), files=2**20)
    with pytest.raises(AdapterFailed, match="its home held more than 1 MiB"):
        play(system)


def test_a_crash_leaves_no_process_and_no_home_behind(board, tmp_path, monkeypatch):
    (temporary := tmp_path / "temporary").mkdir()
    monkeypatch.setattr("tempfile.tempdir", str(temporary))
    with from_folder(None, board.root / folder(board)["folder"], print).connect(60) as adapter:
        adapter.describe({"daemons": str(tmp_path / "pids")})
        adapter.reset("w")
        started = [psutil.Process(int(pid)) for pid in (tmp_path / "pids").read_text().split()]
        adapter.restart(True, "w")
        alive = [each for each in started if each.is_running() and each.status() != psutil.STATUS_ZOMBIE]
        for each in alive:
            each.kill()
    assert (len(started), alive, list(temporary.iterdir())) == (3, [], [])


def test_a_program_is_told_of_a_burst_and_reopens_its_namespace(board, tmp_path):
    twist = f"""
    reply |= {{"capabilities": {{"persist": "native", "concurrent": "native"}}}} if op == "describe" else {{}}
    with open({str(tmp_path / "log")!r}, "a") as log:
        print(json.dumps([os.getpid(), os.environ["MEMBOARD_HOME"], request]), file=log)
    """
    play(from_folder(None, board.root / add_system(board, twist)["folder"], print), a=1)
    pids, homes, requests = zip(*map(json.loads, (tmp_path / "log").read_text().splitlines()), strict=True)
    reopened = [{"op": "describe", "config": {"a": 1}}, requests[1] | {"op": "reopen"}]
    assert (len(set(pids)), len(set(homes)), list(requests[-3:-1])) == (3, 1, reopened)
    bursts = [[item["id"] for item in each["items"]] for each in requests if each.get("together")]
    assert bursts == [["bursta", "burstb", "burstc"]]


@pytest.mark.parametrize(("fault", "refused"), [("waits", None), ("picky", 1)])
def test_an_mcp_server_is_started_again_takes_overlapping_calls_and_may_refuse(board, fault, refused):
    can = {"capabilities": {"persist": "native", "concurrent": "native"}}
    played = play(from_folder(None, board.root / add_mcp_system(board, fault, describe=can)["folder"], print))
    assert (names(played.rows[-1]), played.reported.refused_writes, played.reported.residue) == (
        ALL,
        refused,
        0,
    )


def test_a_refused_write_is_counted_and_never_deleted():
    played = play(in_process(), drill(2, axis="other"), notices := [], refuses="Vanishol")
    assert (names(played.rows[-1]), played.reported.refused_writes, played.reported.residue) == (ALL, 2, 0)
    assert notices == ['The system says: "A write is refused: a duplicate"']


def test_a_system_that_refuses_everything_stops_the_run_with_its_reason():
    with pytest.raises(AdapterFailed, match='refused every write: "a duplicate"'):
        play(in_process(), refuses="It is")


@pytest.mark.parametrize(("start", "stops_with"), [(in_process, ValueError), (as_class, AdapterFailed)])
def test_an_exception_costs_one_request_in_a_drill_and_elsewhere_stops_the_run(start, stops_with):
    played = play(start(), chokes_on="*")
    assert (played.rows[0].error, played.reported.refused_writes) == ("ValueError: no such collection", 1)
    assert names(played.rows[-1]) == ALL
    with pytest.raises(stops_with, match="no such collection"):
        play(start(), drill(axis="other"), chokes_on="*")


def test_a_store_that_cannot_reopen_fails_the_rest_of_its_world_and_plays_the_next():
    rows = play(as_class(), drill(2), corrupt=True).rows
    assert [row.error is not None for row in rows] == [False, False, True, True] * 2
    assert rows[-1].error.endswith("before it replied to `reopen`. OSError: the index is torn")


@pytest.mark.parametrize("refusal", [ValueError, pickle.PicklingError])
def test_an_object_that_refuses_to_be_copied_is_made_anew(refusal):
    """As one does that holds a ctypes pointer, or a cloud service's client."""

    class Uncopyable(DiskMemory):
        def __getstate__(self):
            raise refusal("it cannot be pickled")

    assert names(play(from_object(Uncopyable())).rows[-1]) == ALL


def test_an_object_that_cannot_be_made_again_says_what_to_do():
    class WithArguments(DiskMemory):
        def __init__(self, path):
            super().__init__()

    with pytest.raises(MemboardError, match='give it as "module:Class"'):
        play(from_object(WithArguments("here")))


@pytest.mark.parametrize(("can", "words"), [({}, "reopen"), ({"persist": "native"}, "several threads")])
def test_an_adapter_that_does_not_declare_them_is_told_what_to_add(can, words):
    with pytest.raises(Unsupported, match=words):
        play(in_process(), capabilities=can)


def test_a_run_that_is_interrupted_inside_a_drill_resumes(board, tmp_path):
    board.add_manifest(drill(2))
    command = ("run", "drill-v1", "--system", f"{FILE}:DiskMemory", "--set", f"interrupts={tmp_path}/tally")
    command += ("--submitter", "alice", "--out", "r", "--json")
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    try:
        stopped = board.memboard(*command)
    finally:
        signal.signal(signal.SIGINT, before)
    assert (stopped.status, "interrupted" in stopped.err, (board.root / "r").exists()) == (2, True, False)
    resumed = board.memboard(*command)
    assert "Resuming: 1 of 2 worlds" in resumed.err
    assert resumed.json["runs"][0]["scores"]["clean@10"]["value"] == 1
    assert yaml.safe_load((board.root / "r/submission.yaml").read_text())["reported"]["residue"] == 2


def test_residue_is_found_across_blocks_and_never_through_a_link(tmp_path):
    gone = ["Splitmar", "Linkedor", "Sharedal", "Absentix"]
    steps = (*map(write, gone), *(Delete(name.lower(), "t") for name in gone), write("Sharedalis"))
    (home := Path(tmp_path, "home")).mkdir()
    assert residue(World("w", steps), home) is None
    (home / "store").write_bytes(bytes(2**20 - 4) + b"SPLITMAR Sharedalis")
    (tmp_path / "outside").write_text("Linkedor")
    (home / "file").symlink_to(tmp_path / "outside")
    (home / "folder").symlink_to(tmp_path)
    os.mkfifo(home / "pipe")
    assert residue(World("w", steps), home) == 1
