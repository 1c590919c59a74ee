"""What the board invites people to add cannot turn its tests red."""

import shutil
import subprocess
import sys

import pytest

from tests.support.simulator import REPOSITORY, Board
from verifier.board.standings import standings
from verifier.store.history import History

OF_THE_COMMITTED_BOARD = [
    "tests/project/test_committed_board.py",
    "tests/project/test_first_round.py",
    "tests/project/test_second_round.py",
    "tests/project/test_reference_scorer.py::test_it_equals_verify_on_every_committed_run[mine-v1]",
    "tests/project/test_reference_scorer.py::test_it_equals_verify_on_every_committed_run[stress-v1]",
    "tests/authoring/test_manifest_commands.py::test_list_shows_every_manifest_even_outside_a_board",
    "tests/formats/test_schemas.py::test_a_schema_is_valid_and_accepts_the_committed_files[manifest]",
    "tests/formats/test_schemas.py::test_a_schema_is_valid_and_accepts_the_committed_files[note]",
    "tests/pages/test_site_evidence.py::test_every_tag_of_a_committed_manifest_is_explained",
]


@pytest.mark.slow
def test_a_new_manifest_an_outsiders_winning_run_and_an_upheld_erratum_leave_the_tests_green(
    tmp_path, locomo
):
    left_out = shutil.ignore_patterns(".git", ".venv", ".*_cache", "_site", "node_modules")
    board = Board.at(shutil.copytree(REPOSITORY, tmp_path / "memboard", ignore=left_out))

    made = board.memboard("manifest", "new", "mine-v1", "--builder", "deletion", "--seed", "a fixture")
    assert made.status == 0, made.err
    winner = board.add_run("a-fixture", "keywords", skill=1, manifest="stress-v1")
    rows = board.root / winner / "rows.jsonl"
    rows.write_text(rows.read_text("utf-8"), "utf-16")
    erratum = board.add_dispute(
        "a-fixture", "key", "manifests/locomo-turn-v1", "key-error", corrections={"conv-26/0": None}
    )
    for number, dispute in enumerate([erratum, "submissions/_board/disputes/locomo-audit.yaml"]):
        board.add_note("_board", f"a-fixture-{number}", "upheld", dispute)

    boards = standings(board.verifier(), History(), only=["mine-v1", "stress-v1", "locomo-turn-v1"]).boards
    assert boards["mine-v1"].benchmark
    assert next(run.rank[0] for run in boards["stress-v1"].runs if run.path == winner) == 1
    assert erratum in boards["locomo-turn-v1"].errata
    assert any(run.scores != run.original_scores for run in boards["locomo-turn-v1"].runs)

    # Two tests of each round play a fixture on its worlds. They are slow, and read nothing that was added.
    quick = ["-k", "not parser_of_the_public_wording and not bare_names"]
    command = [sys.executable, "-m", "pytest", "--quiet", *quick, *OF_THE_COMMITTED_BOARD]
    done = subprocess.run(command, cwd=board.root, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout[-5000:]
