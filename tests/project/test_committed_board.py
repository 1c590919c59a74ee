"""What must hold of the committed board, whatever is added to it. `make verify` checks the rows of every run.

No test here may depend on who ranks where, on which manifests there are, or on the state of a dispute:
a contributor can change all three. test_contributions.py does so, and runs these tests again.
"""

import re
from collections import Counter
from functools import cache
from itertools import product

import pytest

from benchmarks import default_modes, findings
from benchmarks.findings import SYSTEMS, VERIFIER, checked
from tests.support.simulator import REPOSITORY
from verifier.adapters.environment import read_system_folder
from verifier.baselines.hybrid import fuse
from verifier.board.challenges import check_challenge
from verifier.board.disputes import read_dispute_log, read_settings
from verifier.board.rounds import played_runs, round_paths
from verifier.diagnosis.checklist import failed_tries
from verifier.formats.manifest import Query, Write
from verifier.formats.run import SUBMISSION_FILE, Submission
from verifier.formats.system import unpinned_warning
from verifier.store.documents import record_at
from verifier.store.entries import entrant, entry_paths
from verifier.store.history import History
from verifier.store.manifests import is_of_round, manifest_names, read_manifest
from verifier.store.tree import folder_files

RUNS, FOLDERS = "submissions/_board/runs", "submissions/_board/systems"
MCP_SERVER = "mcp-server-qdrant"
BASELINES = {"random", "recency", "bm25", "keywords", "dense", "rerank"}
COVERED = (*findings.MANIFESTS, "chat-privacy-v1")


@pytest.fixture
def beam(data_file):
    return data_file("beam/chats/100K/1/chat.json")


@cache
def submissions():
    """The board's own runs, and the rounds' runs of its systems."""
    played = (run for path in round_paths(VERIFIER.tree) for run in played_runs(VERIFIER.tree, path))
    paths = [
        *entry_paths(VERIFIER.tree, "runs", "_board"),
        *(run for run in played if entrant(run) == "_board"),
    ]
    return {path: record_at(VERIFIER.tree, f"{path}/{SUBMISSION_FILE}", Submission) for path in paths}


@cache
def dispute_log():
    return read_dispute_log(VERIFIER.tree, History())


def entered(manifest):
    """Those on a manifest, withdrawn or not."""
    return {path: run for path, run in submissions().items() if run.manifest.name == manifest}


def real(manifest):
    """Those that stand, less the baselines'."""
    runs = ((path, run) for path, run in entered(manifest).items() if run.system.source.folder)
    return {path: run for path, run in runs if not dispute_log().withdrawal(path)}


def baseline(name, manifest):
    return checked(f"{RUNS}/{name}-1-{manifest}")


@pytest.mark.parametrize("manifest", COVERED)
def test_the_baselines_are_entered_beside_the_systems(manifest):
    names = {run.system.name for run in entered(manifest).values()}
    assert BASELINES - names == set()
    assert len(names.intersection(SYSTEMS)) >= 4


def test_no_system_favours_one_end_of_a_conversation(locomo):
    assert set(SYSTEMS) - {run.system.name for run in entered("locomo-turn-v1").values()} <= {MCP_SERVER}
    thirds = {path: findings.by_age(checked(path)) for path in real("locomo-turn-v1")}
    assert [path for path, (oldest, _, newest) in thirds.items() if abs(newest - oldest) > 0.15] == []


def test_every_system_on_temporal_is_given_known_as_of():
    worlds = findings.worlds("temporal-v1")
    for path, run in real("temporal-v1").items():
        is_re_call, capabilities = run.system.name.startswith("re-call"), run.system.capabilities
        assert capabilities["known_as_of"] == "adapter"
        assert capabilities["as_of"] == ("native" if is_re_call else "unsupported")
        rows, known = checked(path).rows, []
        for world in worlds:
            written = {step.id: step.at for step in world.steps if isinstance(step, Write)}
            for query in (step for step in world.steps if isinstance(step, Query) and step.known_as_of):
                if (row := rows[query.q]).verdict != "abstain":
                    # RE-call puts what was not yet known behind what it trusts. The others leave it out.
                    ids = row.ids[:1] if is_re_call else row.ids
                    known.append(all(written[id] <= query.known_as_of for id in ids) and bool(ids))
        assert len(known) > 100 and all(known), path


def test_every_system_that_returns_a_score_has_an_auroc():
    runs = entered("chat-20k-v1").items()
    with_auroc = {
        run.system.name
        for path, run in runs
        if run.system.name in SYSTEMS
        if "auroc" in checked(path).report.scores
    }
    assert set(SYSTEMS) - with_auroc <= {MCP_SERVER}


def test_the_unfair_runs_are_withdrawn_and_replaced():
    unfair = {
        path: (run.system.name, run.manifest.name)
        for path, run in submissions().items()
        if run.system.source.folder and "known_as_of" not in run.system.capabilities
        if run.system.name.startswith("hindsight") or run.manifest.name.startswith("temporal")
    }
    assert len(unfair) >= 12
    assert [path for path in unfair if not dispute_log().withdrawal(path)] == []
    fair = {(run.system.name, run.manifest.name) for path, run in submissions().items() if path not in unfair}
    assert set(unfair.values()) - fair == set()


def test_each_run_that_the_findings_lack_has_one_reason():
    """On any other manifest a reason is optional, and the site says only that no run has been entered."""
    not_run = read_settings(VERIFIER.tree).not_run
    reasons = Counter((each.system, name) for each in not_run for name in each.manifests)
    assert set(reasons.values()) == {1}
    assert {name for _, name in reasons} <= set(manifest_names(VERIFIER.tree))
    for system in SYSTEMS:
        runs = [run for run in submissions().values() if run.system.name == system]
        lacking = {c for run in runs for c, how in run.system.capabilities.items() if how == "unsupported"}
        explained = {run.manifest.name for run in runs} | {name for each, name in reasons if each == system}
        missing = [name for name in set(COVERED) - explained if not is_of_round(VERIFIER.tree, name)]
        assert [
            name for name in missing if lacking.isdisjoint(read_manifest(VERIFIER.tree, name).needs)
        ] == [], system


def test_each_system_folder_is_the_one_that_its_runs_pin():
    sources = [run.system.source for run in submissions().values()]
    pinned = {(source.folder, source.sha256) for source in sources if source.folder}
    assert pinned == {(folder, read_system_folder(REPOSITORY / folder).sha256) for folder, _ in pinned}


def test_each_system_folder_pins_its_packages_and_plays_offline():
    for folder in entry_paths(VERIFIER.tree, "systems", "_board"):
        recipe, files = read_system_folder(REPOSITORY / folder).recipe, folder_files(VERIFIER.tree, folder)
        assert (unpinned_warning(recipe, files), recipe.network, "README.md" in files) == (None, False, True)


def test_each_drill_that_a_system_of_the_boards_fails_has_a_note():
    notes = read_settings(VERIFIER.tree).systems
    for path, run in submissions().items():
        folder = run.system.source.folder
        if folder and read_manifest(VERIFIER.tree, run.manifest.name).is_drills:
            tries = failed_tries(checked(path).scored).items()
            failed = {line.drill for line, (failures, _) in tries if failures and not line.language}
            assert failed <= set(notes[folder.rpartition("/")[2]].drills), path


def test_the_default_modes_are_ready_and_no_run_was_made_with_a_script():
    assert all(read_system_folder(REPOSITORY / FOLDERS / name).recipe.llm for name in default_modes.SCRIPTS)
    assert [path for path, run in submissions().items() if "scripted" in (run.reported.model or "")] == []


@pytest.mark.parametrize("name", ["random", "recency", "bm25", "dense", "hybrid", "rerank"])
def test_a_baseline_has_held_a_challenge_on_stress(name):
    records = entry_paths(VERIFIER.tree, "challenges", "_board")
    attempts = (check_challenge(VERIFIER, path) for path in records if f"/{name}-1-stress-v1-" in path)
    assert any(each.judgement and each.judgement.outcome == "holds" for each in attempts)


def test_dense_by_tenant_gives_the_rows_of_dense_in_separate_worlds(locomo):
    apart, together = baseline("dense", "locomo-turn-v1"), baseline("dense", "locomo-tenants-v1")
    for key in (question.key for question in apart.scored.benchmark.scored):
        assert together.rows[key.q].ids == tuple(f"{key.cluster}/{id}" for id in apart.rows[key.q].ids)


def test_hybrids_rows_follow_from_those_of_bm25_and_dense():
    bm25, dense, hybrid = (baseline(name, "stress-v1") for name in ("bm25", "dense", "hybrid"))
    for q, question in hybrid.scored.benchmark.questions.items():
        fused = fuse([bm25.rows[q].ids, dense.rows[q].ids], question.world.written, 60)
        assert hybrid.rows[q].ids == tuple(fused[:10])


def table_on_the_findings_page(first_heading):
    """Its rows, each as its cells by heading."""
    page = (REPOSITORY / "docs/reference/results.md").read_text("utf-8")
    [table] = re.findall(rf"(?m)^\| {first_heading} \|.*\n(?:\|.*\n)+", page)
    head, _, *rows = (line.strip("| ").replace("`", "").split(" | ") for line in table.splitlines())
    return [dict(zip(head, row, strict=True)) for row in rows]


def runs_of(system, manifest):
    return [checked(path) for path, run in entered(manifest).items() if run.system.name == system]


@pytest.mark.slow
def test_each_score_on_the_findings_page_is_that_of_a_committed_run(locomo, beam):
    """Any run of the system will do: an entry may not change the page, so the page may lag behind."""
    for row in table_on_the_findings_page("system"):
        for manifest in findings.MANIFESTS:
            pairs = product([None, *runs_of(row["system"], manifest)], runs_of("keywords", manifest))
            cell = row[manifest.removesuffix("-v1")]
            assert cell in {findings.headline(*pair) for pair in pairs}, (row["system"], manifest)
        assert row["AUROC"] in map(findings.auroc, [None, *runs_of(row["system"], findings.AUROC_ON)])


@pytest.mark.slow
def test_each_share_of_right_answers_on_the_findings_page_is_that_of_a_committed_run(locomo):
    [keywords] = runs_of("keywords", findings.SEALED)
    for row in table_on_the_findings_page("in the round"):
        name, *cells = row.values()
        assert [cells] == [findings.reading(run, keywords) for run in runs_of(name, findings.SEALED)], name
    for row in table_on_the_findings_page("in public"):
        name = row["in public"]
        for manifest in findings.IN_PUBLIC:
            pairs = product([None, *runs_of(name, manifest)], runs_of("keywords", manifest))
            assert row[manifest] in {findings.headline(*pair) for pair in pairs}, (name, manifest)


def test_each_count_of_passes_on_the_findings_page_is_that_of_a_committed_run():
    for row in table_on_the_findings_page("passes"):
        for drill, manifest in findings.DRILLS.items():
            runs = [None, *runs_of(row["passes"], manifest)]
            assert row[drill] in {findings.passes(run, drill) for run in runs}, (row["passes"], drill)


def test_each_margin_on_the_findings_page_is_that_of_two_committed_runs(locomo):
    for row in table_on_the_findings_page("baselines"):
        pairs = product(*(runs_of(name, row["manifest"]) for name in row["baselines"].split(" over ")))
        assert row["margin, with its 95% interval"] in {findings.margin(*pair) for pair in pairs}
