"""Commands that check and make runs."""

from collections.abc import Iterable, Iterator
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option

from verifier.cli import completion, options
from verifier.cli import verify as verifying
from verifier.cli.console import DOES_NOT_HOLD, HOLDS, ProgressLine, notify, say, say_json
from verifier.cli.reports import report_lines, score_lines
from verifier.formats.limits import TIMEOUT
from verifier.formats.problems import DataMissing, MemboardError
from verifier.formats.run import TunedOn
from verifier.store.locations import find_board
from verifier.store.manifests import read_manifest
from verifier.store.tree import FolderTree

if TYPE_CHECKING:
    from verifier.adapters.model import Model
    from verifier.adapters.systems import Runnable
    from verifier.running.every_manifest import ManifestOutcome
    from verifier.running.runner import Runner, Trial
    from verifier.running.started import Progress

Tuning = Annotated[TunedOn, Option(help="What the system's settings were tuned on.")]


def verify(
    paths: Annotated[list[Path] | None, Argument(metavar="[PATH]...", help=verifying.HELP["paths"])] = None,
    as_json: options.Json = False,
    strict: Annotated[bool, Option("--strict", help=verifying.HELP["strict"])] = False,
    by_tag: Annotated[bool, Option("--by-tag", help=verifying.HELP["by_tag"])] = False,
    verbose: Annotated[bool, Option("--verbose", help=verifying.HELP["verbose"])] = False,
    corrected: options.Corrected = True,
    board: options.Board = None,
) -> int:
    """Recompute each run's scores from its rows, and make the six checks.

    Example: memboard verify fixtures/honest
    """
    return verifying.verify(paths or [], as_json, strict, by_tag, board, corrected, verbose)


def chosen_system(
    root: Path | None, system: str | None, command: str | None, model: "Model | None"
) -> "Runnable":
    """What --system or --command names, ready to start."""
    from verifier.adapters.systems import find_system, from_command

    if system is not None and command is None:
        return find_system(root, system, notify, model)
    if command is not None and system is None:
        return from_command(command, model)
    raise MemboardError("Give either --system or --command, such as --system bm25.")


def verify_written(root: Path, folder: Path, as_json: bool = False) -> int:
    """Say where a run went, and end as `verify` would; or with 1 if too many of its rows are errors."""
    notify(f"Wrote {folder}")
    return verifying.verify([folder.resolve()], as_json, False, False, root, just_made=True)


def run(
    manifest: Annotated[
        str | None,
        Argument(
            metavar="[MANIFEST]",
            help="A name from `memboard manifest list`.",
            autocompletion=completion.manifests,
        ),
    ] = None,
    several: Annotated[
        bool, Option("--all", help="Play the featured manifests that it supports and has no run on yet.")
    ] = False,
    every: Annotated[
        bool, Option("--every", help="With --all, play those that are not featured too.")
    ] = False,
    skip: Annotated[
        list[str] | None, Option(metavar="MANIFEST", help="With --all, leave this one out. May be repeated.")
    ] = None,
    fetch: Annotated[
        bool, Option("--fetch", help="Download a public data set that is not here yet.")
    ] = False,
    system: options.SystemName = None,
    command: options.Command = None,
    submitter: Annotated[
        str | None, Option(metavar="LOGIN", help="Your GitHub login. A trial needs none.")
    ] = None,
    out: options.RunOut = None,
    name: Annotated[str | None, Option(help="The system's name on the board, in place of its own.")] = None,
    settings: options.Settings = None,
    tuned_on: Tuning = "unknown",
    timeout: options.Timeout = TIMEOUT,
    retry_errors: Annotated[
        bool, Option("--retry-errors", help="Replay saved worlds with error rows or failed model calls.")
    ] = False,
    jobs: Annotated[int, Option(metavar="N", min=1, help="Adapters to run at once.")] = 1,
    no_timing: Annotated[
        bool, Option("--no-timing", help="Leave the timings out of the run, as on a busy machine.")
    ] = False,
    force: options.Force = False,
    shard: Annotated[
        str | None, Option(metavar="I/N", help="Play part I of N, for `memboard merge`.")
    ] = None,
    worlds: Annotated[
        int | None, Option(metavar="N", min=1, help="A trial: print scores and cost on N worlds.")
    ] = None,
    llm: options.Llm = None,
    model: options.ModelName = None,
    embedding_model: options.EmbeddingModel = None,
    max_llm_tokens: options.MaxLlmTokens = None,
    as_json: options.Json = False,
    board: options.Board = None,
) -> int:
    """Play a manifest to a system, write the run, and verify it. After a crash, the same command resumes.

    \b
    It has four modes:
      MANIFEST              one manifest
      --all                 each featured manifest that the system supports
      MANIFEST --worlds N   a trial, which writes nothing
      MANIFEST --shard I/N  one part of a run, for `memboard merge`

    Example: memboard run stress-v1 --system bm25 --submitter alice
    """
    from verifier.running.every_manifest import Wanted, run_all
    from verifier.running.runner import parse_shard
    from verifier.running.started import Settings
    from verifier.running.submitting import Entry

    if several == (manifest is not None) or ((skip or every) and not several):
        raise MemboardError("Name one manifest, or give --all, which alone takes --every and --skip.")
    if several and (out or shard or worlds or force or retry_errors):
        raise MemboardError(
            "--out, --shard, --worlds, --force and --retry-errors are for one manifest. Name it."
        )
    if worlds and shard:
        raise MemboardError(
            "--worlds is a trial and writes nothing, so it takes no --shard. Give one of the two."
        )
    if not worlds and submitter is None:
        raise MemboardError("Say whose run this is, with --submitter LOGIN.")
    root, part = find_board(board), parse_shard(shard) if shard else None
    how = Settings(options.parse_settings(settings), name, timeout, jobs, retry_errors, not no_timing)
    entry = Entry(submitter or "", out, force, tuned_on)
    chosen = options.chosen_model(llm, model, embedding_model, max_llm_tokens)
    if manifest is None:
        runnable = chosen_system(root, system, command, chosen)
        outcomes = run_all(
            root, runnable, how, entry, Wanted(every, skip or ()), notify, partial(_runner, root, fetch)
        )
        return _report_all(root, outcomes, as_json)
    runner = _runner(root, fetch, manifest)
    runnable = chosen_system(root, system, command, chosen)
    if worlds:
        return _report_trial(runner.trial(runnable, how, worlds), len(runner.worlds), as_json)
    if part:
        return _report_shard(runner.shard(runnable, how, entry, *part), part[1], as_json)
    return verify_written(root, runner.run(runnable, how, entry), as_json)


def _runner(root: Path, fetch: bool, manifest: str, listener: "Progress" = lambda *_: None) -> "Runner":
    from verifier.running.runner import Runner

    line = ProgressLine()

    def progress(done: int, total: int) -> None:
        listener(done, total)
        line(done, total)

    try:
        return Runner(root, manifest, notify, progress)
    except DataMissing:
        if not fetch:
            raise
    from verifier.authoring import fetching

    try:
        fetching.fetch(
            [file for file in read_manifest(FolderTree(root), manifest).source.files if file.url], notify
        )
    except MemboardError as error:
        raise DataMissing(str(error)) from None
    return Runner(root, manifest, notify, progress)


def _report_shard(folder: Path, of: int, as_json: bool) -> int:
    notify(f"Wrote {folder}. Join all {of} shards with `memboard merge`.")
    if as_json:
        say_json({"shard": str(folder)})
    return HOLDS


def _report_trial(trial: "Trial", of: int, as_json: bool) -> int:
    if as_json:
        say_json(trial)
    else:
        say("\n".join(_trial_lines(trial, of)))
    return DOES_NOT_HOLD if trial.problems or trial.errors.too_many else HOLDS


def _trial_lines(trial: "Trial", of: int) -> Iterator[str]:
    from verifier.running.costs import cost_line

    yield f"A trial on {trial.worlds} of {of} worlds. Nothing was written."
    yield from score_lines(trial.scores)
    yield from (f"  {each.message}" for each in trial.problems)
    if trial.errors.count:
        yield f"  {trial.errors}. An error scores 0."
    yield f"It took {trial.seconds:,.1f} s: {cost_line(trial.reported)}."
    yield f"The whole run would take about {trial.whole_run_seconds:,.0f} s: {cost_line(trial.whole_run)}."


def _report_all(root: Path, outcomes: Iterable["ManifestOutcome"], as_json: bool) -> int:
    """Verify each run as it is written, and end with what was skipped."""
    from verifier.board.verification import check_named_run
    from verifier.running.every_manifest import NOT_FEATURED

    reports, skipped = [], {}
    for outcome in outcomes:
        if outcome.folder is None:
            skipped[outcome.manifest] = outcome.skipped
            continue
        checked = check_named_run(root, outcome.folder.resolve())
        reports.append(checked.report)
        (notify if as_json else say)("\n".join(report_lines(checked, in_full=False)))
    if as_json:
        say_json({"runs": reports, "skipped": skipped})
    else:
        for name, why in skipped.items():
            if why != NOT_FEATURED:
                say(f"Skipped {name}: {why}.")
        if others := [name for name, why in skipped.items() if why == NOT_FEATURED]:
            say(f"Not featured, and played only with --every: {', '.join(others)}.")
        say(f"Manifests played: {len(reports)}. Skipped: {len(skipped)}.")
    holds = all(report.status == "verified" and not report.errors.too_many for report in reports)
    return HOLDS if holds else DOES_NOT_HOLD


def merge(
    shards: Annotated[list[Path], Argument(metavar="DIR...", help="Every shard of one run.")],
    out: options.RunOut = None,
    force: options.Force = False,
    as_json: options.Json = False,
    board: options.Board = None,
) -> int:
    """Join the shards of a run, and verify it.

    Example: memboard merge shards/* --out submissions/alice/runs/mine
    """
    from verifier.running.shards import merge_shards

    root = find_board(board)
    return verify_written(root, merge_shards(root, shards, out, force, notify), as_json)
