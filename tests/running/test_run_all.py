"""`memboard run --all`, and the way from a clone to an accepted pull request."""

import subprocess
from pathlib import Path

import pytest
from msgspec.structs import replace

from tests.support.simulator import tiny
from tests.support.text_worlds import tiny_text
from verifier.formats.manifest import InputFile, Retired
from verifier.formats.yaml_text import write_yaml

LOGGED = """
class Logged:
    def describe(self, config):
        self.log("describe")
        self.field = config.get("field", "ids")
        return {"name": "mine", "capabilities": {"delete": "unsupported"}}
    def reset(self, namespace):
        self.log("reset")
        if open("log").read().count("reset") == 9:
            raise SystemExit("crashed")
    def write(self, items):
        pass
    def delete(self, id, tenant):
        pass
    def search(self, tenant, at, text, k):
        return {self.field: ["words"] * (self.field == "text"), "notice": "no \\x1b words"}
    def log(self, op):
        print(op, file=open("log", "a"), flush=True)
"""


@pytest.fixture
def board(board):
    board.add_manifest(tiny_text())
    return board


def add_variant(board, name, **fields):
    board.add_manifest(replace(tiny(), manifest=replace(tiny().manifest, name=name, **fields)))


def run_all(board, *more):
    return board.memboard("run", "--all", "--submitter", "alice", *more)


def test_it_asks_once_says_what_it_skipped_and_resumes(board):
    board.write("mine.py", LOGGED)
    add_variant(board, "deleting-v1", needs=("delete",))
    add_variant(board, "old-v1", retired=Retired("Old."))
    add_variant(board, "unwanted-v1")
    source = replace(tiny().manifest.source, files=(InputFile("absent.json", "0" * 64),))
    absent = replace(tiny().manifest, name="absent-v1", source=source, key_sha256="0" * 64)
    board.write("manifests/absent-v1/manifest.yaml", write_yaml(absent))
    command = ["--system", "mine:Logged", "--skip", "unwanted-v1", "--no-timing"]
    stopped = run_all(board, *command)
    assert (stopped.status, "2 of 6 worlds are saved" in stopped.err) == (2, True)
    assert stopped.err.count('The system says: "no \\x1b words"') == 1
    done = run_all(board, *command, "--json")
    assert (done.status, [run["path"] for run in done.json["runs"]]) == (
        0,
        ["submissions/alice/runs/mine-unknown-tiny-v1"],
    )
    assert "absent.json, which is not here" in done.json["skipped"]["absent-v1"]
    assert done.json["skipped"] | {"absent-v1": ""} == {
        "absent-v1": "",
        "deleting-v1": "it needs `delete`, which the system declares unsupported",
        "old-v1": "it is retired",
        "text-v1": "it has the run submissions/alice/runs/mine-unknown-text-v1",
        "unwanted-v1": "--skip names it",
    }
    log = (board.root / "log").read_text()
    assert (log.count("describe"), log.count("reset")) == (2, 13)
    assert "Manifests played: 0. Skipped: 6." in run_all(board, *command).out


def test_other_settings_are_another_system_and_text_alone_skips_what_scores_ids(board):
    assert len(run_all(board, "--system", "bm25", "--json").json["runs"]) == 2
    assert len(run_all(board, "--system", "bm25", "--set", "k1=0.5", "--json").json["runs"]) == 2
    board.write("mine.py", LOGGED)
    add_variant(board, "a-v1")
    done = run_all(board, "--system", "mine:Logged", "--set", "field=text", "--json")
    assert (len(done.json["runs"]), list(done.json["skipped"])) == (1, ["a-v1", "tiny-v1"])
    assert (board.root / "log").read_text().count("reset") == 7


def test_a_setting_that_is_never_read_gets_a_notice(board):
    board.write("mine.py", LOGGED)
    done = run_all(board, "--system", "mine:Logged", "--skip", "text-v1", "--set", "feild=text")
    assert done.err.count('The setting "feild" may have had no effect') == 1


@pytest.mark.parametrize(
    ("more", "words"),
    [
        (["tiny-v1"], "Name one manifest"),
        (["--out", "x"], "for one manifest"),
        (["--skip", "tiny"], "Did you mean"),
    ],
)
def test_a_wrong_call_plays_nothing(board, more, words):
    done = run_all(board, "--system", "bm25", *more)
    assert (done.status, words in done.err, (board.root / "submissions/alice").exists()) == (2, True, False)


def test_five_commands_lead_from_an_installed_clone_to_an_accepted_pull_request(board, tmp_path):
    board.commit()
    subprocess.run(["git", "clone", "--quiet", board.root, tmp_path / "clone"], check=True)
    board.root = Path(tmp_path / "clone")
    board.memboard("system", "new", "mine", "--submitter", "alice")
    assert run_all(board, "--fetch", "--system", "submissions/alice/systems/mine").status == 0
    board.git("add", "submissions/alice")
    board.git("commit", "--message", "Enter mine")
    judged = board.memboard("pr", "--base", "origin/main", "--author", "alice", "--json")
    assert (judged.status, len(judged.json["entries"])) == (0, 3)


def test_a_run_that_the_gate_would_refuse_is_warned_of(board):
    board.write("mine/system.yaml", {"format": 1, "name": "mine", "adapter": "mine.py:Logged"})
    board.write("mine/mine.py", LOGGED.replace('"log"', repr(str(board.root / "log"))))
    said = board.memboard(
        "run", "tiny-v1", "--submitter", "alice", "--system", "mine", "--set", "x=" + "x" * 9000
    ).err
    assert "first move mine to submissions/LOGIN/systems/NAME" in said
    assert "`config` takes 9,008 bytes" in said
