"""What the committed runs show. No system is run again, and `make verify` checks the rows of all of them."""

from functools import cache

import pytest

from benchmarks import default_modes, findings
from benchmarks.findings import SYSTEMS, VERIFIER, lead, ranked
from tests.support.simulator import REPOSITORY
from verifier.adapters.environment import read_system_folder
from verifier.baselines.hybrid import fuse
from verifier.board.disputes import read_docket, read_settings
from verifier.formats.manifest import Query, Write
from verifier.formats.run import SUBMISSION_FILE, Submission
from verifier.formats.system import unpinned_warning
from verifier.store.documents import record_at
from verifier.store.entries import entry_paths
from verifier.store.history import History
from verifier.store.manifests import is_of_round, list_manifests
from verifier.store.tree import folder_files

RUNS, FOLDERS = "submissions/_board/runs", "submissions/_board/systems"
MCP_SERVER = "mcp-server-qdrant"
RERANKED = {"re-call-rerank", "hindsight-no-llm"}
BASELINES = {"random", "recency", "bm25", "keywords", "dense", "rerank"}


@pytest.fixture
def beam(data_file):
    return data_file("beam/chats/100K/1/chat.json")


@cache
def submissions():
    paths = entry_paths(VERIFIER.tree, "runs", "_board")
    return {path: record_at(VERIFIER.tree, f"{path}/{SUBMISSION_FILE}", Submission) for path in paths}


def real(manifest):
    """The ranked runs of other people's systems."""
    return {name: run for name, run in ranked(manifest).items() if run.submission.system.source.folder}


def baseline(name, manifest):
    return VERIFIER.check(f"{RUNS}/{name}-1-{manifest}")


@pytest.mark.parametrize("manifest", findings.MANIFESTS)
def test_the_baselines_are_ranked_beside_the_systems(manifest, locomo, beam):
    assert BASELINES - set(ranked(manifest)) == set()
    assert len(real(manifest)) >= 4


def test_no_system_favours_one_end_of_a_conversation(locomo):
    thirds = {name: findings.by_age(run) for name, run in real("locomo-turn-v1").items()}
    assert set(SYSTEMS) - set(thirds) == {MCP_SERVER}
    assert [name for name, (oldest, _, newest) in thirds.items() if abs(newest - oldest) > 0.15] == []


def test_every_system_on_temporal_is_given_known_as_of():
    worlds = findings.worlds("temporal-v1")
    for name, run in real("temporal-v1").items():
        is_re_call, capabilities = name.startswith("re-call"), run.submission.system.capabilities
        assert capabilities["known_as_of"] == "adapter"
        assert capabilities["as_of"] == ("native" if is_re_call else "unsupported")
        rows, known = VERIFIER.check(run.path).rows, []
        for world in worlds:
            written = {step.id: step.at for step in world.steps if isinstance(step, Write)}
            for query in (step for step in world.steps if isinstance(step, Query) and step.known_as_of):
                if (row := rows[query.q]).verdict != "abstain":
                    # RE-call puts what was not yet known behind what it trusts. The others leave it out.
                    ids = row.ids[:1] if is_re_call else row.ids
                    known.append(all(written[id] <= query.known_as_of for id in ids) and bool(ids))
        assert len(known) > 100 and all(known), name


def test_every_system_that_returns_a_score_has_an_auroc():
    with_auroc = {name for name, run in real("chat-20k-v1").items() if "auroc" in run.scores}
    assert set(SYSTEMS) - with_auroc == {MCP_SERVER}


def test_the_unfair_runs_are_withdrawn():
    unfair = {
        path
        for path, run in submissions().items()
        if run.system.source.folder and "known_as_of" not in run.system.capabilities
        if run.system.name.startswith("hindsight") or run.manifest.name.startswith("temporal")
    }
    assert len(unfair) == 12
    docket = read_docket(VERIFIER.tree, History())
    assert [path for path in unfair if not docket.withdrawal(path)] == []


def test_each_withdrawn_run_is_replaced_and_each_missing_run_has_one_reason():
    docket = read_docket(VERIFIER.tree, History())
    entered, withdrawn, lacking = set(), set(), {name: set() for name in SYSTEMS}
    for path, run in submissions().items():
        if run.system.name in SYSTEMS:
            (withdrawn if docket.withdrawal(path) else entered).add((run.system.name, run.manifest.name))
            lacking[run.system.name] |= {
                c for c, how in run.system.capabilities.items() if how == "unsupported"
            }
    assert withdrawn - entered == set()
    public = [each for each in list_manifests(VERIFIER.tree) if not is_of_round(VERIFIER.tree, each.name)]
    supported = {
        (name, each.name) for name in SYSTEMS for each in public if lacking[name].isdisjoint(each.needs)
    }
    reasons = [each for each in read_settings(VERIFIER.tree).not_run if each.system in SYSTEMS]
    assert sorted((each.system, name) for each in reasons for name in each.manifests) == sorted(
        supported - entered
    )


def test_each_system_folder_is_the_one_that_its_runs_pin():
    sources = [run.system.source for run in submissions().values()]
    pinned = {(source.folder, source.sha256) for source in sources if source.folder}
    assert pinned == {(folder, read_system_folder(REPOSITORY / folder).sha256) for folder, _ in pinned}


def test_each_system_folder_pins_its_packages_and_plays_offline():
    for folder in entry_paths(VERIFIER.tree, "systems", "_board"):
        recipe, files = read_system_folder(REPOSITORY / folder).recipe, folder_files(VERIFIER.tree, folder)
        assert (unpinned_warning(recipe, files), recipe.network, "README.md" in files) == (None, False, True)


def test_the_default_modes_are_ready_and_no_run_was_made_with_a_script():
    assert all(read_system_folder(REPOSITORY / FOLDERS / name).recipe.llm for name in default_modes.SCRIPTS)
    assert [path for path, run in submissions().items() if "scripted" in (run.reported.model or "")] == []


def test_the_baselines_hold_their_challenges_on_stress():
    challenged = {name for name, run in ranked("stress-v1").items() if run.trust == "challenged"}
    assert challenged >= {"random", "recency", "bm25", "dense", "hybrid", "rerank"}


@pytest.mark.parametrize("manifest", ["chat-20k-v1", "locomo-turn-v1"])
def test_just_the_systems_with_a_reranker_beat_keywords(manifest, locomo):
    assert {name for name in real(manifest) if lead(name, "keywords", manifest) == 1} == RERANKED


def test_seven_of_the_eight_systems_with_vectors_beat_keywords_on_the_longer_chat():
    leads = {name: lead(name, "keywords", "chat-200k-v1") for name in real("chat-200k-v1")}
    assert (leads.pop("lancedb-fts"), leads.pop("mempalace")) == (0, 0)
    assert list(leads.values()) == [1] * 7


def test_fusion_beats_plain_bm25_and_reranking_beats_fusion(locomo):
    assert (lead("hybrid", "bm25", "locomo-turn-v1"), lead("rerank", "hybrid", "locomo-turn-v1")) == (1, 1)


def test_knowing_validity_beats_meaning_alone():
    assert lead("temporal", "dense", "temporal-tagged-v1") == 1


def test_dense_by_tenant_gives_the_rows_of_dense_in_separate_worlds(locomo):
    apart, together = baseline("dense", "locomo-turn-v1"), baseline("dense", "locomo-tenants-v1")
    for key in (question.key for question in apart.scored.benchmark.scored):
        assert together.rows[key.q].ids == tuple(f"{key.cluster}/{id}" for id in apart.rows[key.q].ids)


def test_hybrids_rows_follow_from_those_of_bm25_and_dense():
    bm25, dense, hybrid = (baseline(name, "stress-v1") for name in ("bm25", "dense", "hybrid"))
    for q, question in hybrid.scored.benchmark.questions.items():
        fused = fuse([bm25.rows[q].ids, dense.rows[q].ids], question.world.written, 60)
        assert hybrid.rows[q].ids == tuple(fused[:10])


def test_the_findings_page_has_the_tables_that_the_runs_give(locomo, beam):
    page = (REPOSITORY / "docs/guides/choosing.md").read_text("utf-8")
    assert [table for table in findings.tables() if table not in page] == []
