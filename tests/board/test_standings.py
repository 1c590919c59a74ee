"""Ranks, trust and errata on throwaway boards."""

import pytest

from tests.support.simulator import REPOSITORY, rows_of_skill
from verifier.board.disputes import read_settings
from verifier.formats.settings import NotRun
from verifier.store.tree import FolderTree

MANIFEST = "manifests/tiny-v1"


def runs_of(board):
    return {run.path.split("/")[-1]: run for run in board.standings().boards["tiny-v1"].runs}


def test_ranks_are_ranges_and_equal_runs_share_one(board):
    for name, skill in (("low", 0), ("twin-a", 0.5), ("twin-b", 0.5), ("top", 1)):
        board.add_run("alice", name, skill)
    ranks = {name: run.rank for name, run in runs_of(board).items()}
    assert list(ranks.items()) == [("top", (1, 1)), ("twin-a", (2, 3)), ("twin-b", (2, 3)), ("low", (4, 4))]


def test_a_failed_or_partial_run_has_no_rank_and_no_trust(board):
    benchmark = board.verifier().benchmark("tiny-v1")
    board.add_run(name="partial", rows=[row for row in rows_of_skill(benchmark, 1) if "canary" not in row.q])
    board.edit(board.add_run(name="failed", skill=1) + "/submission.yaml", "mrr: 1.0", "mrr: 0.5")
    board.add_run(name="good", skill=0)
    found = [(name, run.rank, run.trust, run.unranked) for name, run in runs_of(board).items()]
    assert found == [
        ("good", (1, 1), "recomputed", None),
        ("partial", None, None, "partial"),
        ("failed", None, None, "failed"),
    ]


def test_the_last_run_to_arrive_ranks_whatever_its_path_or_date(board, monkeypatch):
    board.add_run(name="z-first", system="mine", skill=1)
    board.commit()
    board.add_run(name="m-second", system="mine", skill=0.2)
    monkeypatch.setenv("GIT_COMMITTER_DATE", "2001-01-01T00:00:00Z")
    second = board.commit()
    runs = runs_of(board)
    assert (runs["m-second"].rank, runs["m-second"].arrival.commit) == ((1, 1), second)
    assert runs["z-first"].unranked == "superseded"
    board.add_run(name="a-uncommitted", system="mine")
    assert [name for name, run in runs_of(board).items() if run.rank] == ["a-uncommitted"]


def test_a_run_arrives_with_its_merge_and_not_with_its_own_commit(board):
    board.commit()
    board.git("switch", "-c", "early")
    board.add_run(name="a-branched-early", system="mine")
    board.commit()
    board.git("switch", "main")
    board.add_run(name="b-direct", system="mine")
    board.commit()
    board.git("merge", "--no-ff", "--no-edit", "early")
    run = runs_of(board)["a-branched-early"]
    assert (run.rank, run.arrival.commit) == ((1, 1), board.git("rev-parse", "HEAD"))


def test_a_shallow_clone_says_that_it_has_no_history(board, tmp_path):
    board.commit()
    board.commit()
    board.git("clone", "--depth=1", board.root.as_uri(), str(tmp_path / "shallow"))
    board.root = tmp_path / "shallow"
    assert "shallow" in board.standings().history_gap


@pytest.mark.parametrize(
    ("login", "skill", "trust"),
    [("bob", 0.5, "reproduced"), ("bob", 0.1, "recomputed"), ("alice", 0.5, "recomputed")],
)
def test_only_another_logins_close_run_reproduces(board, login, skill, trust):
    board.add_run(login, "again", skill, reproduces=board.add_run("alice", "x", 0.5))
    runs = runs_of(board)
    assert (runs["x"].trust, runs["x"].rank) == (trust, (1, 1))
    assert runs["again"].unranked == "reproduction"


@pytest.mark.parametrize(
    ("notes", "state"),
    [
        ([], "open"),
        ([("alice", "rejected"), ("bob", "upheld"), ("alice", "withdrawal")], "open"),
        ([("bob", "withdrawal")], "withdrawn"),
        ([("_board", "upheld"), ("bob", "withdrawal")], "upheld"),
        ([("_board", "upheld"), ("_board", "rejected")], "rejected"),
    ],
)
def test_only_maintainers_rule_and_only_authors_withdraw(board, notes, state):
    dispute = board.add_dispute("bob", "d", board.add_run(), "misdescribed")
    for number, (login, kind) in enumerate(notes):
        board.add_note(login, f"n{9 - number}", kind, dispute)
        board.commit()
    run = runs_of(board)["x"]
    assert run.disputes[0].state == state
    assert (run.trust, run.rank) == (("refuted", None) if state == "upheld" else ("recomputed", (1, 1)))


def test_a_withdrawn_run_stays_and_gives_its_rank_back(board):
    board.add_run(name="a", system="mine")
    path = board.add_run(name="b", system="mine")
    board.add_note("mallory", "n", "withdrawal", path)
    assert runs_of(board)["b"].rank == (1, 1)
    board.add_note("alice", "n", "withdrawal", path)
    assert [(run.status, run.rank) for run in runs_of(board).values()] == [
        ("verified", (1, 1)),
        ("withdrawn", None),
    ]


def test_a_key_error_is_shown_while_open_and_ranks_once_upheld(board):
    board.add_run(skill=1)
    dispute = board.add_dispute(
        "bob", "d", MANIFEST, "key-error", corrections={"w0/0": None, "w0/1": {"gold": ["i1", "i39"]}}
    )
    run = runs_of(board)["x"]
    would_be = run.disputed_scores[dispute]["recall@5"]
    assert (run.scores["recall@5"].value, run.original_scores) == (1, None)
    assert (would_be.value, would_be.n) == (pytest.approx(58.5 / 59), 59)
    board.add_note("_board", "r", "upheld", dispute)
    run = runs_of(board)["x"]
    assert (run.scores["recall@5"], run.original_scores["recall@5"].value) == (would_be, 1)
    assert (run.trust, run.disputed_scores) == ("recomputed", {})


def test_of_two_errata_the_later_ruling_wins(board):
    board.add_run(skill=1)
    restore = board.add_dispute("bob", "a", MANIFEST, "key-error", corrections={"w0/0": {"gold": ["i0"]}})
    void = board.add_dispute("bob", "b", MANIFEST, "key-error", corrections={"w0/0": None})
    board.add_note("_board", "z", "upheld", void)
    board.commit()
    assert runs_of(board)["x"].scores["mrr"].n == 59
    board.add_note("_board", "a", "upheld", restore)
    board.commit()
    assert runs_of(board)["x"].scores["mrr"].n == 60


def test_an_erratum_that_cannot_be_applied_is_faulty_and_takes_no_rank(board):
    board.add_run()
    dispute = board.add_dispute("bob", "d", MANIFEST, "key-error", corrections={"w0/0": {"gold": ["late"]}})
    board.add_note("_board", "r", "upheld", dispute)
    run, found = runs_of(board)["x"], board.standings()
    assert (run.rank, run.original_scores) == ((1, 1), None)
    assert ([fault.path for fault in found.faults], found.obstacles) == ([dispute], [])
    assert '"late" is not held' in found.problems[0].message


def test_stored_settings_say_why_a_system_was_not_run():
    [reason] = read_settings(FolderTree(REPOSITORY / "tests/format1-additions")).not_run
    assert reason == NotRun(
        "slow", "It did not finish in half an hour.", ("stored-text-v1", "stored-grades-v1")
    )
