"""Opening and closing a round, and the gate's hold on the order of its steps. No system is run."""

import re

import pytest
import yaml

from tests.support.pull_requests import merge, refusals
from tests.support.rounds import LIKE, ROUND, merged_step, round_board, step
from verifier.authoring import rounds
from verifier.authoring.admission import Admission
from verifier.formats.run import Row


@pytest.fixture
def board(tmp_path, monkeypatch, request):
    if "admission" not in request.node.name:
        monkeypatch.setattr(rounds, "admit_files", lambda *_: Admission(LIKE, None, "admitted", ()))
    return round_board(tmp_path)


def add_run(board, login, name, **fields):
    """A fixture's ranked run, merged on its own."""
    if "source" not in fields:
        fields["source"] = board.add_system(login, name, **fields.pop("recipe", {}))
    rows = [Row(q, text=(f"{login} {name}",)) for q in board.verifier().benchmark(LIKE).questions]
    path = board.add_run(login, name, manifest=LIKE, rows=rows, **fields)
    board.commit()
    merge(board)
    return path


def read(board, file):
    return yaml.safe_load((board.root / ROUND / file).read_text("utf-8"))


@pytest.mark.parametrize(("flags", "wording"), [((), "public"), (("--wording", "../pack.yaml"), "sealed")])
def test_opening_publishes_a_digest_and_keeps_the_secret_outside(board, tmp_path, flags, wording):
    assert step(board, "open", *flags).status == 0
    assert board.git("status", "--porcelain", "-uall") == f"?? {ROUND}/round.yaml"
    assert sorted(path.name for path in (tmp_path / "secret").iterdir()) == ["salt.txt", "wording.yaml"]
    assert read(board, "round.yaml")["wording"] == wording
    assert "Choose another name" in step(board, "open").err


@pytest.mark.parametrize(
    ("flags", "words"),
    [
        (("--secret", "inside"), "Choose another folder"),
        (("--secret", ".."), "holds other things"),
        (("--like", "tiny-v1"), "Choose a generated manifest"),
        (("--seats", "0"), "from 1 to 200"),
        (("--worlds", "0"), "1 or more"),
        (("--worlds", "1"), "worlds"),
        (("--wording", "submissions/_board/board.yaml"), "board.yaml:"),
    ],
)
def test_a_bad_opening_writes_nothing(board, tmp_path, flags, words):
    done = step(board, "open", *flags)
    assert (done.status, words in done.err) == (2, True), done.err
    assert (board.git("status", "--porcelain"), (tmp_path / "secret").exists()) == ("", False)


def test_no_round_is_opened_on_drills_since_it_could_never_close(board):
    board.copy("manifests/drills-v1")
    done = step(board, "open", "--like", "drills-v1")
    assert (done.status, "rank no run" in done.err) == (2, True)


def test_worlds_are_refused_for_a_manifest_of_fixed_size(board):
    board.copy("manifests/deletion-v1")
    done = step(board, "open", "--like", "deletion-v1", "--worlds", 3)
    assert (done.status, "Leave out --worlds" in done.err) == (2, True)


def test_a_pack_that_an_open_round_has_sealed_is_refused(board, tmp_path):
    assert step(board, "open", "--wording", "../pack.yaml").status == 0
    done = board.memboard(
        "round", "open", "r2", "--like", LIKE, "--secret", "../two", "--wording", "../pack.yaml"
    )
    assert (done.status, f"will be published with {ROUND}" in done.err) == (2, True), done.err
    assert not (tmp_path / "two").exists()


@pytest.mark.slow
def test_a_pack_that_fails_admission_is_refused(board, tmp_path):
    # Each fact is buried in so long a sentence that no search can return it within the budget.
    pack = yaml.safe_load((tmp_path / "pack.yaml").read_text("utf-8"))
    for block in ("asides", "reminders", "news", "findings"):
        pack["talk"][block] = pack["talk"][block].replace("{fact}", "well, " * 700 + "{fact}")
    (tmp_path / "pack.yaml").write_text(yaml.safe_dump(pack), "utf-8")
    done = step(board, "open", "--wording", "../pack.yaml")
    assert (done.status, "fail admission" in done.err) == (2, True), done.err
    assert not (tmp_path / "secret").exists()


def test_seats_go_by_the_rules_in_order_of_arrival(board):
    merged_step(board, "open", "--seats", 4)
    unseated = {
        add_run(board, "zoe", "early"): "a login has one seat",
        add_run(board, "bob", "baseline", source={"baseline": "bm25"}): "only as the board's",
        add_run(board, "carol", "hosted", recipe={"network": True}): "needs the network",
        add_run(board, "dave", "borrowed", source=board.add_system("zoe", "lent")): "own folder",
        add_run(board, "erin", "model", recipe={"llm": True}): "needs a model",
        add_run(board, "frank", "unknown", source=None): "names no source",
        (spam := add_run(board, "grace", "spam")): "it is excluded",
    }
    seated = [
        add_run(board, "zoe", "late"),
        add_run(board, "_board", "b", source={"baseline": "bm25"}),
        add_run(board, "_board", "a", source={"baseline": "random"}),
        add_run(board, "alice", "fourth"),
    ]
    unseated[add_run(board, "adam", "fifth")] = "all seats were taken"
    assert "one --statement for each" in step(board, "close", "--exclude", spam).err
    printed = merged_step(board, "close", "--exclude", spam, "--statement", "It is spam.").out
    assert [seat["run"] for seat in read(board, "roster.yaml")["seats"]] == seated
    assert read(board, "roster.yaml")["exclusions"] == [{"run": spam, "statement": "It is spam."}]
    assert [run for run, words in unseated.items() if not re.search(f"{run}: .*{words}", printed)] == []


def test_each_step_waits_for_the_one_before_it(board):
    add_run(board, "alice", "x")
    assert "no round" in step(board, "close").err
    step(board, "open")
    assert "Merge the round's opening" in step(board, "close").err
    assert "has been opened" in step(board, "play").err
    board.commit()
    assert step(board, "close").status == 0
    assert "is not committed" in step(board, "play").err
    assert "merge each step first" in refusals(board, "keeper")["round"]


def test_the_gate_draws_up_the_roster_again(board):
    merged_step(board, "open")
    assert "stays open" in step(board, "close").err
    for login in ("alice", "bob"):
        add_run(board, login, "x")
    step(board, "close")
    roster = read(board, "roster.yaml")
    board.write(f"{ROUND}/roster.yaml", roster | {"seats": roster["seats"][:1]})
    assert "gives other seats" in refusals(board, "keeper")["round"]
    board.write(f"{ROUND}/roster.yaml", roster | {"commit": board.git("rev-parse", "HEAD")})
    assert "not on the base branch" in refusals(board, "keeper")["round"]


def test_another_secret_does_not_play(board, tmp_path):
    merged_step(board, "open")
    add_run(board, "alice", "x")
    merged_step(board, "close")
    (tmp_path / "secret/salt.txt").write_text("another")
    assert "does not hold the secret" in step(board, "play").err
