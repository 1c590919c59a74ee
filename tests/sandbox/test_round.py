"""`memboard round play`, in real sandboxes, and what `verify` makes of it. All systems are fixtures."""

import json
import shutil
import subprocess
from collections import defaultdict
from types import SimpleNamespace

import pytest
import yaml

from tests.support.pull_requests import merge, refusals
from tests.support.rounds import (
    ROUND,
    SECRET_NAME,
    enter,
    enter_class,
    merged_step,
    round_board,
    small_chat,
    step,
)
from tests.support.sandboxing import sandbox, standing  # noqa: F401 (a fixture)
from tests.support.scripted_model import NAME, ScriptedModel
from tests.support.simulator import SCRIPTS, Board
from verifier.adapters import environment
from verifier.adapters.interpreters import NoInterpreter, find_interpreter
from verifier.board.rounds import NO_PYTHON, NOT_PREPARED, OVER_LIMITS
from verifier.checks.manifest import open_benchmark
from verifier.formats.manifest import Query, read_worlds
from verifier.sandbox import round as playing

pytestmark = pytest.mark.usefixtures("sandbox")


def memorised(every):
    questions, answers = open_benchmark(small_chat()).questions, defaultdict(list)
    queries = [s for world in read_worlds(small_chat().stream) for s in world.steps if isinstance(s, Query)]
    for query in queries[::every]:
        if (key := questions[query.q].key).expect == "answer":
            answers[query.text].append(key.gold)
    return {"answers.json": json.dumps(answers)}


def only_own_python(version):
    if version:
        raise NoInterpreter(f"No Python {version}.")
    return find_interpreter(None)


def rows_of(board, login):
    return (board.root / ROUND / "runs" / login / "x/rows.jsonl").read_text("utf-8")


@pytest.fixture(scope="module")
def played(sandbox, tmp_path_factory):  # noqa: F811
    """One round, with a seat for each way to cheat or to fail."""
    folder = tmp_path_factory.mktemp("round")
    board, play_confined = round_board(folder), playing.play_confined

    def impatient(confined, system, *arguments, seconds, **options):
        seconds = 2 if system.name == "hangs" else seconds
        return play_confined(confined, system, *arguments, seconds=seconds, **options)

    with ScriptedModel() as model, pytest.MonkeyPatch.context() as patch:
        merged_step(board, "open", "--wording", folder / "pack.yaml", "--model", NAME, "--tokens", 3000)
        for login in ("crashes", "hangs", "invents"):
            enter_class(board, login, login.title())
        enter_class(board, "unprepared", "Honest", prepare=["python", "adapter.py"])
        for login in ("spends", "asks"):
            enter_class(board, login, login.title(), *model.flags, llm=True)
        enter_class(board, "edited", "Honest")
        with patch.context() as elsewhere:
            elsewhere.setattr(environment, "find_interpreter", lambda version: find_interpreter(None))
            enter_class(board, "pythonless", "Honest", python="3.15")
        patch.setattr(environment, "find_interpreter", only_own_python)
        enter_class(board, "honest", "Honest")
        enter_class(board, "whole", "Memoriser", files=memorised(1))
        enter_class(board, "tenth", "Memoriser", files=memorised(10))
        enter(board, "_board", "keywords")
        merge(board)
        merged_step(board, "close")
        board.write("submissions/edited/systems/mine/README.md", "Merged late.")
        assert "Restore it" in step(board, "play", "--llm", model.url).err
        board.commit()
        merge(board)
        patch.setattr(playing, "play_confined", impatient)
        done = merged_step(board, "play", "--llm", model.url)
    runs = {run.path: run for each in board.standings().boards.values() for run in each.runs}
    return SimpleNamespace(
        board=board,
        output=done.out + done.err,
        sealed=lambda login: runs[f"{ROUND}/runs/{login}/x"],
        public=lambda login: runs[f"submissions/{login}/runs/x"],
    )


@pytest.fixture
def copy(played, tmp_path):
    """The played board on a machine that has never seen its secret."""
    board = Board.__new__(Board)
    board.root = shutil.copytree(played.board.root, tmp_path / "copy")
    return board


@pytest.mark.slow
@pytest.mark.parametrize("login", ["whole", "tenth"])
def test_memorising_the_public_worlds_gains_nothing_in_a_round(played, login):
    assert (
        played.public(login).scores["complete@10"].value > played.public("honest").scores["complete@10"].value
    )
    assert rows_of(played.board, login) == rows_of(played.board, "honest")
    assert played.sealed(login).scores == played.sealed("honest").scores
    assert (played.sealed(login).trust, played.sealed(login).unranked) == ("sealed", None)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("login", "error"),
    [
        ("crashes", "did not finish this world"),
        ("hangs", OVER_LIMITS),
        ("invents", "invented"),
        ("spends", OVER_LIMITS),
        ("unprepared", NOT_PREPARED),
        ("edited", NOT_PREPARED),
        ("pythonless", NO_PYTHON),
    ],
)
def test_a_system_that_fails_gets_a_run_that_verifies_and_does_not_rank(played, login, error):
    assert (played.sealed(login).status, played.sealed(login).unranked) == ("verified", "did-not-finish")
    assert all(error in json.loads(line)["error"] for line in rows_of(played.board, login).splitlines())
    assert "WORDS OF THE SYSTEM" not in played.output


@pytest.mark.slow
def test_a_python_that_the_board_lacks_is_said_to_be_the_boards_lack(played):
    assert played.sealed("pythonless").unfinished == NO_PYTHON
    assert "No Python 3.15." in played.output and "If this machine is at fault" in played.output


@pytest.mark.slow
def test_the_failures_before_it_leave_a_system_the_rows_that_it_gives_alone(played, copy):
    enter = [
        "run",
        "round-r1",
        "--system",
        "keywords",
        "--submitter",
        "late",
        "--out",
        "submissions/late/runs/x",
    ]
    assert copy.memboard(*enter).status == 0
    assert (copy.root / "submissions/late/runs/x/rows.jsonl").read_text("utf-8") == rows_of(copy, "_board")
    assert played.sealed("_board").rank
    late = standing(copy, "submissions/late/runs/x")
    assert (late.status, late.rank, late.unranked) == ("verified", None, "outside-round")


@pytest.mark.slow
def test_the_board_meters_and_times_a_system_that_calls_the_model(played):
    reported = played.sealed("asks").submission.reported
    assert (reported.llm_calls, reported.metered, reported.model) == (4, True, NAME)
    assert reported.query_ms_p95 >= reported.query_ms_p50 > 0
    assert played.sealed("asks").rank


@pytest.mark.slow
def test_verify_needs_no_sandbox_secret_or_entrants_code(copy, tmp_path):
    for folder in copy.root.glob("submissions/*/systems"):
        shutil.rmtree(folder)
    done = copy.spawn(ROUND, "--json", script="verify", env={"MEMBOARD_CACHE": str(tmp_path / "cold")})
    assert done.status == 0, done.out + done.err
    assert [(each["status"], each["stage"]) for each in done.json["rounds"]] == [("verified", "played")]
    assert [run["status"] for run in done.json["runs"]] == ["verified"] * 12


def edit_yaml(board, file, change):
    record = yaml.safe_load((board.root / ROUND / file).read_text("utf-8"))
    change(record)
    board.write(f"{ROUND}/{file}", record)


def drop_seat(board):
    edit_yaml(board, "roster.yaml", lambda roster: roster["seats"].pop())
    shutil.rmtree(board.root / ROUND / "runs/_board")


TAMPERINGS = {
    "salt": (lambda b: b.write(f"{ROUND}/secret/salt.txt", "0" * 64), "not the digest of secret/"),
    "pack": (
        lambda b: b.edit(f"{ROUND}/secret/wording.yaml", SECRET_NAME, "Xena"),
        "not the digest of secret/",
    ),
    "terms": (
        lambda b: b.edit(f"{ROUND}/round.yaml", "seats: 40", "seats: 41"),
        "not the digest of round.yaml",
    ),
    "roster": (drop_seat, "does not follow from the secret"),
    "seed": (
        lambda b: edit_yaml(b, "manifest.yaml", lambda m: m["source"].update(seed="1")),
        "does not follow",
    ),
    "key": (
        lambda b: edit_yaml(b, "manifest.yaml", lambda m: m.update(key_sha256="a" * 64)),
        f"{ROUND}/key.jsonl: manifest: its digest is not",
    ),
    "dropped run": (lambda b: shutil.rmtree(b.root / ROUND / "runs/honest"), "has no run"),
    "added run": (
        lambda b: shutil.copytree(b.root / ROUND / "runs/honest", b.root / ROUND / "runs/other"),
        "has no seat",
    ),
    "renamed system": (
        lambda b: b.edit(f"{ROUND}/runs/honest/x/submission.yaml", "name: honest", "name: other"),
        "not a run of its seat's system",
    ),
    "score": (
        lambda b: edit_yaml(b, "runs/honest/x/submission.yaml", lambda s: s["scores"].update(mrr=0.99)),
        "0.99",
    ),
}


@pytest.mark.slow
@pytest.mark.parametrize("what", TAMPERINGS)
def test_verify_fails_a_round_that_was_changed(copy, what):
    tamper, words = TAMPERINGS[what]
    tamper(copy)
    done = copy.memboard("verify", ROUND)
    assert (done.status, words in done.out) == (1, True), done.out


@pytest.mark.slow
def test_the_gate_refuses_a_last_step_with_a_false_score(copy):
    copy.git("branch", "--force", "main", "main^")
    TAMPERINGS["score"][0](copy)
    assert set(refusals(copy, "keeper")) == {"scores"}


@pytest.mark.slow
def test_a_systems_owner_may_reply_to_its_run_and_not_withdraw_it(copy):
    about = [f"{ROUND}/runs/honest/x", "--submitter", "honest", "--statement", "A fixture."]
    assert copy.memboard("reply", *about).status == 0
    assert copy.memboard("withdraw", *about).status != 0
    assert standing(copy, about[0]).rank


@pytest.mark.slow
def test_a_killed_play_reveals_nothing_and_resumes_on_the_same_worlds(tmp_path, monkeypatch):
    monkeypatch.setenv("MEMBOARD_CACHE", str(cache := tmp_path / "cache"))
    board = round_board(tmp_path)
    merged_step(board, "open", "--wording", tmp_path / "pack.yaml", "--worlds", 5)
    counter = ["python", "-c", "import os; open(os.environ['MEMBOARD_SYSTEM_HOME'] + '/n', 'a').write('+')"]
    enter_class(board, "alice", "Honest", prepare=counter)
    enter(board, "_board", "keywords")
    merge(board)
    merged_step(board, "close")
    command = [SCRIPTS / "memboard", "round", "play", "r1", "--secret", tmp_path / "secret"]
    with subprocess.Popen(command, cwd=board.root, stderr=subprocess.PIPE, text=True) as process:
        printed = ""
        while "seat 2" not in printed and (line := process.stderr.readline()):
            printed += line
        process.kill()
    assert "seat 2" in printed and board.git("status", "--porcelain", "--ignored") == ""
    before = {path: path.read_bytes() for path in cache.rglob("*") if path.is_file()}
    saved = tmp_path.glob("secret/state/*/submissions/_board/runs/x/worlds/*")
    first_seat = {path: path.stat().st_mtime_ns for path in saved}

    assert step(board, "play").status == 0
    assert first_seat and first_seat == {path: path.stat().st_mtime_ns for path in first_seat}
    assert [path.read_text() for path in cache.glob("sandboxed/**/n")] == ["+"]
    assert all(standing(board, f"{ROUND}/runs/{login}/x").rank for login in ("alice", "_board"))
    benchmark = board.verifier().benchmark("round-r1")
    assert len(benchmark.worlds) == 5
    salt = (tmp_path / "secret/salt.txt").read_text().strip()
    gold = [question.key.gold[0] for question in benchmark.scored if question.key.gold][:20]
    seen = b"".join([printed.encode(), *before.values()])
    assert [
        each for each in (salt, benchmark.manifest.source.seed, SECRET_NAME, *gold) if each.encode() in seen
    ] == []
    assert (tmp_path / "secret").stat().st_mode & 0o077 == 0


@pytest.mark.slow
def test_an_outage_pauses_play_and_failed_calls_keep_a_seat_from_ranking(tmp_path):
    board, down = round_board(tmp_path), []
    with ScriptedModel(fault=lambda request: (400, {"error": "no credit"}, {}) if down else None) as model:
        merged_step(board, "open", "--model", NAME)
        enter_class(board, "alice", "Asks", *model.flags, llm=True)
        merge(board)
        merged_step(board, "close")
        assert "--llm URL" in step(board, "play").err
        down.append(True)
        assert (step(board, "play", "--llm", model.url).status, board.git("status", "--porcelain")) == (2, "")
        down.clear()
        model.finish = lambda request: "length"
        assert step(board, "play", "--llm", model.url).status == 0
    seat = standing(board, f"{ROUND}/runs/alice/x")
    assert (seat.unfinished, seat.unranked) == (None, "model-failed")
