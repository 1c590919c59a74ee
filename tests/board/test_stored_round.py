"""The stored round means today what it meant when it was played."""

from tests.support.simulator import REPOSITORY
from verifier.board.rounds import check_round, round_recipe
from verifier.board.verification import Verifier
from verifier.formats.round import Round
from verifier.store.documents import record_at
from verifier.store.manifests import read_manifest
from verifier.store.tree import FolderTree

ROUND = "submissions/_board/rounds/r1"


def test_the_stored_round_verifies_with_its_seat_its_exclusion_and_its_score():
    tree = FolderTree(REPOSITORY / "tests/format1-additions")
    checked = check_round(tree, ROUND)
    assert (checked.status, checked.stage, checked.terms.wording) == ("verified", "played", "public")
    assert list(checked.seats) == [f"{ROUND}/runs/_board/x"]
    assert [each.run for each in checked.roster.exclusions] == ["submissions/_board/runs/y"]
    report = Verifier(tree).check(f"{ROUND}/runs/_board/x").report
    assert (report.status, report.scores["complete@10"].value) == ("verified", 0.625)


def test_stored_terms_set_the_number_of_worlds_and_nothing_else():
    tree = FolderTree(REPOSITORY / "tests/format1-additions")
    terms = record_at(tree, "fewer-worlds/round.yaml", Round)
    recipe = round_recipe(read_manifest(tree, terms.like.name), "r", {"salt.txt": b""}, "", terms.worlds)
    assert recipe.source.options == {"tokens": 20_000, "worlds": 3}
