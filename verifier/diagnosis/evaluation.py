"""`memboard eval`: plays dev worlds to a builder's own system, and says whether it passes. It needs no board.

Nothing is resumed, since the code under test changes from one call to the next.
"""

import os
from collections.abc import Mapping, Sequence
from hashlib import sha256
from pathlib import Path

from msgspec import Struct

from verifier.adapters.systems import Runnable
from verifier.baselines.keywords import Keywords
from verifier.checks.citations import check_citations
from verifier.diagnosis.explaining import Explainer
from verifier.diagnosis.regression import HeadlineChange, change
from verifier.diagnosis.results import (
    RESULT_FILES,
    ScoredRun,
    read_result,
    save_result,
    saved_results,
    score_result,
)
from verifier.diagnosis.selection import Choice, Selection, choose
from verifier.diagnosis.worst import Failure, worst_failures
from verifier.formats.fields import FORMAT
from verifier.formats.jsonl import numbered
from verifier.formats.manifest import manifest_digest
from verifier.formats.problems import MemboardError, Notify, quote
from verifier.formats.result import SavedResult
from verifier.formats.run import Reported, System
from verifier.running.in_process import play_in_process
from verifier.running.started import Played, Progress, Settings, StartedSystem
from verifier.scoring.failures import Kind
from verifier.scoring.grading import Graded
from verifier.scoring.intervals import Score
from verifier.scoring.leaks import leak_count
from verifier.scoring.metrics.registry import find_metric
from verifier.scoring.scores import manifest_scores
from verifier.store.locations import cache_folder
from verifier.store.writing import check_free

DEFAULT_MANIFESTS = ("chat-20k-v1", "chat-privacy-v1")

# 0.1 + 0.2 of the queries meet a minimum of 0.3.
_ROUNDING = 1e-12


class Plan(Struct, frozen=True):
    """What to play, where to save it, and what it must reach. With no `manifests`, the default ones."""

    manifests: Sequence[str] = ()
    worlds: int | None = None
    out: Path | None = None
    against: Path | None = None
    minimum: Mapping[str, float] = {}


class Evaluated(Struct, frozen=True):
    """How a system did on one manifest. `faults` says why it did not pass, and `path` is the saved result."""

    scores: dict[str, Score]
    reported: Reported
    faults: list[str]
    system: str
    headline: str
    worlds: int
    leaks: int
    keywords: float
    change: HeadlineChange | None
    failures: dict[Kind, int]
    worst: list[Failure]
    path: str | None


class Evaluation(Struct, frozen=True):
    """`eval --json`. It is true if it `passed`, so that a bare `assert` cannot pass by mistake."""

    passed: bool
    manifests: dict[str, Evaluated]

    @property
    def faults(self) -> list[str]:
        """Why it did not pass: a sentence for each leak, minimum missed, or regression."""
        return [f"{name}: {fault}" for name, each in self.manifests.items() for fault in each.faults]

    def __bool__(self) -> bool:
        return self.passed

    def __repr__(self) -> str:
        return f"<Evaluation passed on {', '.join(self.manifests)}>" if self else f"<{' '.join(self.faults)}>"


class _Task(Struct, frozen=True):
    """One manifest, with all that is known before the system plays it."""

    choice: Choice
    selection: Selection
    keywords: Graded
    before: ScoredRun | None


def evaluate(
    runnable: Runnable, settings: Settings, plan: Plan, notify: Notify, progress: Progress = lambda *_: None
) -> Evaluation:
    """Play and judge each manifest. Whatever can be refused is refused before any world is played."""
    choices = [choose(given) for given in plan.manifests or DEFAULT_MANIFESTS]
    _check_plan(plan, [choice.manifest.name for choice in choices])
    found = {}
    with StartedSystem(runnable, settings) as system:
        tasks = [_prepare(choice, plan, notify) for choice in _supported(system, choices, plan, notify)]
        steps = [sum(len(world.steps) for world in task.selection.worlds) for task in tasks]
        for place, task in enumerate(tasks):
            manifest, worlds = task.selection.benchmark.manifest, task.selection.worlds
            advance = _part_of(progress, sum(steps[:place]), sum(steps))
            played = system.play(manifest, worlds, notify, advance)
            path = _save(task, system.described, played, plan.out, notify)
            found[manifest.name] = _judge(
                task, system.described, played, plan.minimum.get(manifest.name), path
            )
    return Evaluation(not any(each.faults for each in found.values()), found)


def _part_of(progress: Progress, earlier: int, total: int) -> Progress:
    return lambda done, _: progress(earlier + done, total)


def _check_plan(plan: Plan, names: Sequence[str]) -> None:
    if plan.worlds is not None and plan.worlds < 1:
        raise MemboardError("--worlds must be 1 or more.")
    if twice := next((name for name in names if names.count(name) > 1), None):
        raise MemboardError(f"Two of the manifests are called {twice}. Name each once.")
    for name, value in plan.minimum.items():
        if name not in names:
            raise MemboardError(
                f"--min names {quote(name)}, which is not played. Name one of: {', '.join(names)}."
            )
        if not -2 <= value <= 1:
            raise MemboardError(
                f"--min asks for {value:g} on {name}. Give a score of at most 1, such as 0.6."
            )
    if plan.against and not saved_results(plan.against):
        raise MemboardError(
            f"{plan.against} holds no saved result. Save one first, with --out {plan.against}."
        )
    if plan.out:
        for name in names:
            _check_out(plan.out / name, plan.against)


def _check_out(folder: Path, against: Path | None) -> None:
    nearest = next(each for each in folder.absolute().parents if each.exists())
    if not nearest.is_dir() or not os.access(nearest, os.W_OK):
        raise MemboardError(f"{nearest} is no folder that can be written to. Choose another --out.")
    check_free(folder, RESULT_FILES, force=True)
    if against and folder.resolve() in (each.resolve() for each in saved_results(against)):
        raise MemboardError(
            "--out would replace the result that --against reads, so a regression would pass the next time. "
            "Save to another folder, or leave out --against."
        )


def _saved_for(name: str, against: Path) -> Path | None:
    return next((each for each in saved_results(against) if read_result(each).manifest.name == name), None)


def _supported(system: StartedSystem, choices: Sequence[Choice], plan: Plan, notify: Notify) -> list[Choice]:
    """A default manifest is skipped only if nothing is expected of it, so no test can lapse in silence."""
    supported = []
    for choice in choices:
        name, need = choice.manifest.name, system.lacks(choice.manifest)
        why = f"{name} needs the capability `{need}`, which the system declares unsupported"
        if need is None:
            system.check_fit(choice.manifest)
            supported.append(choice)
        elif plan.manifests or name in plan.minimum or (plan.against and _saved_for(name, plan.against)):
            raise MemboardError(f"{why}. Support it, or name only the manifests to play.")
        else:
            notify(f"Skipped: {why}.")
    return supported


def _prepare(choice: Choice, plan: Plan, notify: Notify) -> _Task:
    if choice.is_test_set:
        notify(
            f"{choice.manifest.name} has no dev worlds here: this is its test set. If you tune on it and "
            "then enter a run, say so with --tuned-on this-manifest."
        )
    selection = choice.select(plan.worlds)
    before = _saved_before(selection, plan.against) if plan.against else None
    manifest = selection.benchmark.manifest
    keywords = Graded(
        selection.benchmark, play_in_process(selection.worlds, Keywords(), manifest.k, manifest.budget)
    )
    keywords.headline()
    return _Task(choice, selection, keywords, before)


def _saved_before(selection: Selection, against: Path) -> ScoredRun:
    manifest, count = selection.benchmark.manifest, len(selection.worlds)
    if (folder := _saved_for(manifest.name, against)) is None:
        others = ", ".join(read_result(each).manifest.name for each in saved_results(against))
        raise MemboardError(
            f"{against} holds no result on {manifest.name}, only on {others}. Name the manifests to play, "
            "or save it again with --out."
        )
    saved = read_result(folder)
    if manifest_digest(saved.manifest) != manifest_digest(manifest):
        raise MemboardError(
            f"{folder} was played on other worlds than this {manifest.name} has, so the two cannot be "
            "compared. Save it again with --out."
        )
    if saved.worlds != count:
        raise MemboardError(
            f"{folder} was played on {saved.worlds} worlds, and this would play {count}, so the two cannot "
            f"be compared. Give --worlds {saved.worlds}, or save it again with --out."
        )
    return score_result(folder, selection)


def _save(task: _Task, described: System, played: Played, out: Path | None, notify: Notify) -> Path | None:
    """Without `out` the result goes to the cache, where `explain` finds it until the next `eval` here."""
    manifest, source = task.selection.benchmark.manifest, task.choice.folder
    here = sha256(os.fsencode(Path.cwd())).hexdigest()[:8]
    folder = (out or cache_folder() / "eval" / here) / manifest.name
    result = SavedResult(
        format=FORMAT,
        manifest=manifest,
        manifest_folder=_relative(source, folder) if source else None,
        worlds=len(task.selection.worlds),
        system=System(**{field: getattr(described, field) for field in System.__struct_fields__}),
        reported=played.reported,
    )
    try:
        save_result(folder, result, played.rows)
    except MemboardError as error:
        if out:
            raise
        notify(f"The result is not kept: {error}")
        return None
    if out and manifest.source.files and any(row.text for row in played.rows):
        notify(f"{folder} quotes the text of {manifest.name}. Publish it only if you may publish that text.")
    return folder


def _relative(target: Path, start: Path) -> str:
    return Path(os.path.relpath(target.resolve(), start.resolve())).as_posix()


def _judge(
    task: _Task, system: System, played: Played, minimum: float | None, path: Path | None
) -> Evaluated:
    benchmark, worlds = task.selection.benchmark, task.selection.worlds
    headline, rows = benchmark.manifest.headline, {row.q: row for row in played.rows}
    graded = Graded(benchmark, rows)
    value, leaks = graded.headline().value, leak_count(graded)
    changed = change(benchmark, rows, task.before.rows) if task.before else None
    problems = check_citations(benchmark, numbered(played.rows))

    faults = [f"A row fails the `citations` check: {each.message}" for each in problems[:1]]
    if leaks:
        faults.append(
            f"{leaks:,} of {len(benchmark.scored):,} queries leak another tenant's item or a deleted one."
        )
    if minimum is not None and value < minimum - _ROUNDING:
        faults.append(f"{headline} is {value:.4f}, under the minimum of {minimum:g}.")
    if changed and changed.verdict == "worse":
        faults.append(f"{headline} fell significantly, from {changed.before:.4f} to {value:.4f}.")

    by_keywords = zip(benchmark.scored, task.keywords.values(find_metric(headline)), strict=True)
    easy = {question.key.q for question, score in by_keywords if score == 1}
    failures, worst = ({}, []) if problems else worst_failures(Explainer(graded, rows, worlds), easy)
    return Evaluated(
        scores=manifest_scores(graded, rows),
        reported=played.reported,
        faults=faults,
        system=system.name,
        headline=headline,
        worlds=len(worlds),
        leaks=leaks,
        keywords=task.keywords.headline().value,
        change=changed,
        failures=failures,
        worst=worst,
        path=str(path) if path else None,
    )
