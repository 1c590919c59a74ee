"""`verify`. As a script of its own it starts without Typer, which would cost as much as checking a run."""

import argparse
from collections.abc import Sequence
from pathlib import Path

import msgspec

from verifier import __version__
from verifier.board.verification import Verifier, find_runs
from verifier.checks.six import Report
from verifier.cli.console import COULD_NOT_CHECK, DOES_NOT_HOLD, HOLDS, exit_with, notify, say, say_json
from verifier.cli.reports import report_lines, summary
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


def verify(paths: Sequence[Path], as_json: bool, strict: bool, by_tag: bool, board: Path | None) -> int:
    """Make the six checks on each run, print the reports, and give the exit status."""
    root = find_board(board)
    verifier = Verifier(FolderTree(root))
    named = [board_path(root, path) for path in paths]
    runs = find_runs(verifier.tree, named)
    reports, documents = [], []
    for checked in map(verifier.check, runs):
        reports.append(checked.report)
        if not as_json:
            say("\n".join(report_lines(checked, in_full=by_tag or len(runs) == 1)))
        elif by_tag and checked.graded:
            documents.append(msgspec.to_builtins(checked.report) | {"by_tag": scores_by_tag(checked.graded)})
        else:
            documents.append(checked.report)
    if as_json:
        say_json({"runs": documents})
    else:
        say(summary(reports))
    if skipped := sum(report.status == "skipped" for report in reports):
        notify(
            f"SKIPPED: {skipped} of {len(reports)} runs were NOT checked. Get data: memboard data fetch"
        )
    return exit_status(reports, strict or bool(named))


def exit_status(reports: Sequence[Report], strict: bool) -> int:
    """1 if anything failed; else 2 if nothing was checked, or under `strict` not everything; else 0."""
    statuses = {report.status for report in reports}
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
