"""`verify`. As a script of its own it starts without Typer, which would cost as much as checking a run."""

import argparse
import gc
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

import msgspec

from verifier import __version__
from verifier.board.parallel import map_on_cores
from verifier.board.verification import Verifier, find_entries
from verifier.cli.console import COULD_NOT_CHECK, DOES_NOT_HOLD, HOLDS, exit_with, notify, say, say_json
from verifier.cli.reports import attempt_lines, report_lines, summary
from verifier.scoring.scores import scores_by_tag
from verifier.store.locations import board_path, find_board
from verifier.store.tree import FolderTree

HELP = {
    "paths": "Runs, or folders that hold runs. Default: all of submissions/.",
    "json": "Print one JSON document.",
    "strict": "Exit with 2 if any run is skipped for want of its data.",
    "by_tag": "Show every run in full, with its headline by tag.",
    "board": "The board's folder. Default: found from the working directory.",
}


@contextmanager
def _collector_paused() -> Iterator[None]:
    """Rows hold no cycles, so the collector would walk millions of them for nothing."""
    gc.disable()
    try:
        yield
    finally:
        gc.enable()


@_collector_paused()
def verify(paths: Sequence[Path], as_json: bool, strict: bool, by_tag: bool, board: Path | None) -> int:
    """Make the six checks on each run, recompute each challenge record, print, and give the exit status."""
    root = find_board(board)
    verifier = Verifier(FolderTree(root))
    entries = find_entries(verifier.tree, [board_path(root, path) for path in paths])

    def examine(path: str) -> tuple[str, object]:
        checked = verifier.check(path)
        if not as_json:
            lines = report_lines(checked, by_tag or len(entries.runs) == 1, by_tag)
            return checked.report.status, "\n".join(lines)
        tagged = {"by_tag": scores_by_tag(checked.graded)} if by_tag and checked.graded else {}
        return checked.report.status, msgspec.to_builtins(checked.report) | tagged

    runs = map_on_cores(examine, entries.runs, worth_a_worker=20)
    records = _challenge_records(verifier, entries.challenges, as_json)
    if as_json:
        say_json(
            {"runs": [shown for _, shown in runs]}
            | ({"challenges": [shown for _, shown in records]} if records else {})
        )
    else:
        say("\n".join([*(str(shown) for _, shown in runs + records), summary(runs, records)]))
    statuses = [status for status, _ in runs + records]
    if skipped := statuses.count("skipped"):
        notify(
            f"SKIPPED: {skipped} of {len(runs)} runs were NOT CHECKED, because their data is not on this "
            "machine. `memboard data fetch` gets it."
        )
    return exit_status(set(statuses), strict or bool(paths))


def _challenge_records(verifier: Verifier, paths: Sequence[str], as_json: bool) -> list[tuple[str, object]]:
    if not paths:
        return []
    # The builders are imported only where there are worlds to rebuild.
    from verifier.board.challenges import check_challenge

    attempts = map_on_cores(lambda path: check_challenge(verifier, path), paths, worth_a_worker=2)
    return [(each.status, each if as_json else "\n".join(attempt_lines(each))) for each in attempts]


def exit_status(statuses: set[str], strict: bool) -> int:
    """1 if anything failed; else 2 if nothing was checked, or under `strict` not everything; else 0."""
    if "failed" in statuses:
        return DOES_NOT_HOLD
    return COULD_NOT_CHECK if statuses <= {"skipped"} or (strict and "skipped" in statuses) else HOLDS


def main() -> None:
    """The `verify` script."""
    parser = argparse.ArgumentParser(
        prog="verify",
        description="Recompute each run's scores from its rows, and make the six checks.",
        epilog="Exit status: 0 it holds, 1 it does not, 2 not checked. Example: verify fixtures/honest",
    )
    parser.add_argument("paths", nargs="*", type=Path, metavar="PATH", help=HELP["paths"])
    parser.add_argument("--json", action="store_true", help=HELP["json"])
    parser.add_argument("--strict", action="store_true", help=HELP["strict"])
    parser.add_argument("--by-tag", action="store_true", help=HELP["by_tag"])
    parser.add_argument("--board", type=Path, metavar="DIR", help=HELP["board"])
    parser.add_argument("--version", action="version", version=f"memboard {__version__}")
    given = parser.parse_intermixed_args()
    exit_with(lambda: verify(given.paths, given.json, given.strict, given.by_tag, given.board))
