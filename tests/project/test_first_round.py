"""What the board's first sealed round shows."""

import pytest
import yaml

from benchmarks.findings import checked
from tests.support.rounds import templates
from tests.support.simulator import REPOSITORY, memboard
from verifier.builders.chat.pack import public_pack_file

PUBLIC, SEALED = "chat-20k-v1", "round-2026-12"
ROUND = "submissions/_board/rounds/2026-12"
PACK = REPOSITORY / ROUND / "secret/wording.yaml"


def parser_on(manifest):
    done = memboard("run", manifest, "--system", "fixtures/systems/public-parser", "--worlds", 24, "--json")
    return done.json["scores"]["complete@10"]["value"]


@pytest.mark.slow
def test_a_parser_of_the_public_wording_solves_the_public_worlds_and_falls_below_keywords_in_the_round():
    keywords = checked(f"{ROUND}/runs/_board/keywords-1-{PUBLIC}")
    assert parser_on(PUBLIC) == 1
    assert parser_on(SEALED) < keywords.scored.headline().value


@pytest.mark.slow
def test_bare_names_beat_every_run_of_the_round():
    done = memboard("run", SEALED, "--system", "fixtures/systems/bare-names", "--worlds", 24, "--json")
    runs = (REPOSITORY / ROUND).glob("runs/*/*/submission.yaml")
    best = max(yaml.safe_load(run.read_bytes())["scores"]["complete@10"] for run in runs)
    assert best < 0.65 < 0.8 < done.json["scores"]["complete@10"]["value"]


def test_the_sealed_pack_shares_no_kind_of_fact_and_no_template_with_the_public_one():
    public, sealed = (yaml.safe_load(data) for data in (public_pack_file(), PACK.read_bytes()))
    assert len(sealed["kinds"]) >= 40
    assert public["kinds"].keys() & sealed["kinds"].keys() == set()
    assert templates(public_pack_file()) & templates(PACK.read_bytes()) == set()
