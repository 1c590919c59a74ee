"""What the board's second sealed round shows. It is like chat-50k-v2."""

import pytest

from benchmarks.findings import SEALED, VERIFIER, checked
from tests.support.rounds import templates
from tests.support.simulator import REPOSITORY, memboard
from verifier.board.rounds import check_round
from verifier.builders.chat.v2.pack import public_pack_file
from verifier.formats.run import Submission
from verifier.store.documents import record_at

ROUND = "submissions/_board/rounds/2027-01"


def submission(run):
    return record_at(VERIFIER.tree, f"{run}/submission.yaml", Submission)


def right(manifest, fixture, worlds):
    done = memboard("run", manifest, "--system", f"fixtures/systems/{fixture}", "--worlds", worlds, "--json")
    return done.json["scores"]["correct@20"]["value"]


def sealed_score(baseline):
    return checked(f"{ROUND}/runs/_board/{baseline}-1-chat-50k-v2").scored.headline().value


def test_fourteen_products_have_their_times_memory_and_disk():
    runs = map(submission, check_round(VERIFIER.tree, ROUND).seats)
    costs = [run.reported for run in runs if run.system.source.folder]
    assert len(costs) == 14
    assert all(each.ingest_s and each.query_ms_p50 and each.peak_mb and each.disk_mb for each in costs)
    assert not any(each.embedder_cached for each in costs)


def test_each_sealed_score_is_near_the_public_one():
    seats = check_round(VERIFIER.tree, ROUND).seats.items()
    gaps = {
        seat.name: submission(run).scores["correct@20"] - submission(seat.run).scores["correct@20"]
        for run, seat in seats
    }
    assert {name: gap for name, gap in gaps.items() if abs(gap) > 0.06} == {}


@pytest.mark.slow
def test_a_parser_of_the_public_wording_solves_the_public_worlds_and_falls_below_keywords_in_the_round():
    assert right("chat-50k-v2", "public-parser-2", 2) == 1
    assert right(SEALED, "public-parser-2", 9) < sealed_score("keywords")


@pytest.mark.slow
def test_bare_names_do_no_better_than_ignoring_the_question():
    assert right(SEALED, "bare-names", 9) <= max(map(sealed_score, ("random", "recency")))


def test_few_templates_of_the_sealed_pack_are_also_in_the_public_one():
    sealed = templates((REPOSITORY / ROUND / "secret/wording.yaml").read_bytes())
    assert len(sealed & templates(public_pack_file())) < 0.06 * len(sealed)
