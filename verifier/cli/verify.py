"""`verify`. As a script of its own it starts without Typer, which would cost as much as checking a run."""

import argparse
from collections.abc import Sequence
from pathlib import Path

from verifier import __version__
from verifier.board.audit import InFull, audit
from verifier.cli.console import COULD_NOT_CHECK, DOES_NOT_HOLD, HOLDS, exit_with, notify, say, say_json
from verifier.cli.reports import audit_json, audit_lines
from verifier.store.locations import find_board

HELP = {
    "paths": "Runs, or folders that hold runs. Default: all of submissions/.",
    "json": "Print one JSON document.",
    "strict": "Exit with 2 if any run is skipped for want of its data.",
    "by_tag": "Show every run in full, with its headline by tag.",
    "verbose": "List every entry of a whole board, and not only what failed.",
    "corrected": "Score by the key as errata have corrected it, as the site does; or by the original key.",
    "board": "The board's folder. Default: found from the working directory.",
}
_STATUS = {"holds": HOLDS, "fails": DOES_NOT_HOLD, "unchecked": COULD_NOT_CHECK}


def verify(
    paths: Sequence[Path],
    as_json: bool,
    strict: bool,
    by_tag: bool,
    board: Path | None,
    corrected: bool = True,
    verbose: bool = False,
    just_made: bool = False,
) -> int:
    """Audit the board or the paths, print the result, and give the exit status.

    A run with too many error rows verifies, but gives the status 1 if it is `just_made`. A round does not,
    since one system's errors are no fault of the round.
    """
    in_full: InFull = "all" if by_tag else "none" if as_json else "only run"
    found = audit(find_board(board), paths, notify, corrected=corrected, in_full=in_full)
    if as_json:
        say_json(audit_json(found))
    else:
        say("\n".join(audit_lines(found, by_tag, verbose)))
    if skipped := sum(run.report.status == "skipped" for run in found.runs):
        notify(
            f"SKIPPED: {skipped} of {len(found.runs)} runs were NOT CHECKED, because their data is not on "
            "this machine. `memboard data fetch` gets it."
        )
    if just_made and not found.rounds and any(run.report.errors.too_many for run in found.runs):
        return DOES_NOT_HOLD
    return _STATUS[found.outcome(strict)]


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
    parser.add_argument("--verbose", action="store_true", help=HELP["verbose"])
    parser.add_argument("--corrected", action="store_true", default=True, help=HELP["corrected"])
    parser.add_argument("--original", action="store_false", dest="corrected", help="See --corrected.")
    parser.add_argument("--board", type=Path, metavar="DIR", help=HELP["board"])
    parser.add_argument("--version", action="version", version=f"memboard {__version__}")
    given = parser.parse_intermixed_args()
    exit_with(
        lambda: verify(
            given.paths, given.json, given.strict, given.by_tag, given.board, given.corrected, given.verbose
        )
    )
