"""How a system did in `eval`, and whether that passes."""

from collections.abc import Mapping
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from verifier.checks.citations import check_citations
from verifier.diagnosis.ceilings import COSTS, PER_QUERY_OR_WORLD, ROUNDING, TIMES, excesses
from verifier.diagnosis.checklist import DrillResult, checklist, drill_faults
from verifier.diagnosis.doubts import lost_doubt_fault
from verifier.diagnosis.explaining import Explainer
from verifier.diagnosis.planning import Plan, Task
from verifier.diagnosis.regression import HeadlineChange, change
from verifier.diagnosis.worst import Failure, grown_failure, worst_failures
from verifier.formats.jsonl import numbered
from verifier.formats.run import Reported
from verifier.running.started import PlayedRun, StartedSystem
from verifier.scoring.errors import Errors, count_errors
from verifier.scoring.failures import Kind, is_read
from verifier.scoring.grading import GradedRun
from verifier.scoring.intervals import Score
from verifier.scoring.leaks import leak_count
from verifier.scoring.metrics.registry import find_metric, split_name
from verifier.scoring.scores import manifest_scores

_MOST_VALUES = 40


class TagScore(Struct, frozen=True):
    """The headline on the queries with one value of a tag, beside keyword search's."""

    score: Score
    keywords: float | None


class EvaluatedRun(Struct, frozen=True):
    """How a system did on one manifest. `faults` says why it did not pass, and `path` is the saved result.

    `reported_before` has those costs of the result in `--against` that can be set beside these, and
    `incorrect` the change in wrong answers. On drills, `drills` takes the place of `keywords` and `worst`.
    """

    scores: dict[str, Score]
    reported: Reported
    faults: list[str]
    system: str
    headline: str
    worlds: int
    leaks: int
    errors: Errors
    keywords: float | None
    change: HeadlineChange | None
    failures: dict[Kind, int]
    worst: list[Failure]
    path: str | None
    by_tag: dict[str, dict[str, TagScore]]
    reported_before: dict[str, float]
    private: bool
    incorrect: HeadlineChange | None
    drills: list[DrillResult]


class Swept(Struct, frozen=True):
    """How a system did with one `setting` of a sweep, and each headline's change from the first setting."""

    setting: str
    manifests: dict[str, EvaluatedRun]
    from_first: dict[str, HeadlineChange]


class Evaluation(Struct, frozen=True, omit_defaults=True):
    """`eval --json`. It is true if it `passed`, so that a bare `assert` cannot pass by mistake.

    In a sweep, `manifests` is the first setting's, and it has passed only if every setting has.
    """

    passed: bool
    manifests: dict[str, EvaluatedRun]
    sweep: list[Swept] = []

    @property
    def faults(self) -> list[str]:
        """Why it did not pass: a sentence for each fault, such as a leak or a regression."""
        settings = {f" with {each.setting}": each.manifests for each in self.sweep} or {"": self.manifests}
        return [
            f"{name}{setting}: {fault}"
            for setting, manifests in settings.items()
            for name, each in manifests.items()
            for fault in each.faults
        ]

    def __bool__(self) -> bool:
        return self.passed

    def __repr__(self) -> str:
        return f"<Evaluation passed on {', '.join(self.manifests)}>" if self else f"<{' '.join(self.faults)}>"


def judge(
    task: Task, plan: Plan, system: StartedSystem, played: PlayedRun, path: Path | None
) -> EvaluatedRun:
    """Score what was played, and list what keeps it from passing."""
    benchmark, worlds = task.selection.benchmark, task.selection.worlds
    headline, rows = benchmark.manifest.headline, {row.q: row for row in played.rows}
    graded, minimum = GradedRun(benchmark, rows), plan.minimum.get(benchmark.manifest.name)
    scores = manifest_scores(graded, rows)
    value, leaks = graded.headline().value, leak_count(graded)
    changed = change(benchmark, rows, task.before.rows) if task.before else None
    problems = check_citations(benchmark, numbered(played.rows))

    # What eval prints may end up in a public log, so it quotes nothing of a user's conversations.
    private = benchmark.manifest.is_private
    why = ("`memboard system check` may show why." if private else each.message for each in problems[:1])
    faults = [f"A row fails the `citations` check: {each}" for each in why]
    if leaks:
        faults.append(
            f"{leaks:,} of {len(benchmark.scored):,} queries leak another tenant's item or a deleted one."
        )
    if (errors := count_errors(benchmark, rows)).too_many:
        faults.append(f"{errors}.")
    if played.reported.model_failed:
        faults.append(f"{played.reported.failed_calls}, so the score is not the system's own.")
    if minimum is not None and value < minimum - ROUNDING:
        faults.append(f"{headline} is {value:.4f}, under the minimum of {minimum:g}.")
    faults += excesses(plan.maximum, scores, played.reported)

    wrong = incorrect_metric(scores)
    incorrect = change(benchmark, rows, task.before.rows, wrong) if task.before and wrong else None
    explainer, before = None if problems else Explainer(graded, rows, worlds), task.before
    drills, grown = [], None
    if benchmark.manifest.is_drills:
        # Every try should pass, so any loss counts, and no test of significance is needed.
        drills = checklist(explainer, before.graded if before else None) if explainer else []
        faults += drill_faults(drills)
    elif falls := _falls({f"{headline} fell": changed, f"{wrong} rose": incorrect}):
        if explainer and before and not private:
            grown = grown_failure(explainer, Explainer(before.graded, before.rows, before.read_worlds()))
        faults += [*falls[:-1], f"{falls[-1]} {grown}"] if grown else falls
    # A saved result on private conversations may hold only scores, and not what its rows stated.
    if explainer and before and is_read(benchmark.manifest) and not private:
        faults += filter(None, [lost_doubt_fault(benchmark, rows, before.rows)])
    kind = grown.kind if grown else None
    failures, worst = worst_failures(explainer, _easy(task), kind) if explainer and not drills else ({}, [])
    return EvaluatedRun(
        scores=scores,
        reported=played.reported,
        faults=faults,
        system=system.described.name,
        headline=headline,
        worlds=len(worlds),
        leaks=leaks,
        errors=errors,
        keywords=task.keywords.headline().value if task.keywords else None,
        change=changed,
        failures=failures,
        worst=[replace(each, wanted=None, returned=None) for each in worst] if private else worst,
        path=str(path) if path else None,
        by_tag=_by_tag(graded, task.keywords),
        reported_before=_costs_before(task, played.reported, system.settings.jobs),
        private=private,
        incorrect=incorrect,
        drills=drills,
    )


def incorrect_metric(scores: Mapping[str, Score]) -> str | None:
    """The name of the share of wrong answers, on a manifest that has one."""
    return next((name for name in scores if split_name(name)[0] == "incorrect@k"), None)


def _falls(changes: Mapping[str, HeadlineChange | None]) -> list[str]:
    return [
        f"{what} significantly, from {each.before:.4f} to {each.now:z.4f}."
        for what, each in changes.items()
        if each and each.verdict == "worse"
    ]


def _easy(task: Task) -> set[str]:
    """The queries that the saved result got right, or else keyword search: their failure says the most."""
    if (graded := task.before.graded if task.before else task.keywords) is None:
        return set()
    values = graded.values(find_metric(graded.benchmark.manifest.headline))
    return {each.key.q for each, value in zip(graded.benchmark.scored, values, strict=True) if value == 1}


def _by_tag(graded: GradedRun, keywords: GradedRun | None) -> dict[str, dict[str, TagScore]]:
    """A tag with very many values is an identifier, and is left out."""
    benchmark = graded.benchmark
    metric, found = find_metric(benchmark.manifest.headline), {}
    for tag, values in benchmark.tags().items():
        scores = {}
        for value in values if len(values) <= _MOST_VALUES else ():
            within = benchmark.tagged(tag, value)
            if score := graded.score(metric, within):
                other = keywords.estimate(metric, within) if keywords else None
                scores[value] = TagScore(score, other.value if other else None)
        if scores:
            found[tag] = scores
    return found


def _costs_before(task: Task, now: Reported, jobs: int) -> dict[str, float]:
    """Totals compare only on as many worlds, and times only under the same load and with no cached vector."""
    if (saved := task.saved) is None:
        return {}
    names = set(COSTS) if saved.worlds == len(task.selection.worlds) else set(PER_QUERY_OR_WORLD)
    if saved.jobs != jobs or saved.reported.embedder_cached or now.embedder_cached:
        names -= set(TIMES)
    costs = {name: getattr(saved.reported, name) for name in COSTS if name in names}
    return {name: cost for name, cost in costs.items() if cost is not None}
