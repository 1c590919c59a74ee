"""`memboard site`."""

from pathlib import Path
from typing import Annotated

from typer import Option

from verifier.cli import options
from verifier.cli.console import COULD_NOT_CHECK, HOLDS, notify, say
from verifier.store.locations import find_board
from verifier.store.tree import FolderTree


def site(
    out: Annotated[
        Path | None, Option(metavar="DIR", help="Where to write it. Default: _site in the board's root.")
    ] = None,
    strict: Annotated[
        bool,
        Option("--strict", help="Write nothing, and exit with 2, if a run is skipped or a record is faulty."),
    ] = False,
    board: options.Board = None,
) -> int:
    """Verify the board again and write it as a static site, with downloads, badges and a feed.

    Example: memboard site --out _site
    """
    from verifier.board.standings import standings
    from verifier.board.verification import Verifier
    from verifier.pages import addresses
    from verifier.pages.publishing import check_destination, publish
    from verifier.pages.site import site_files
    from verifier.store.history import read_history

    root = find_board(board)
    out = out or root / "_site"
    check_destination(root, out)
    verifier = Verifier(FolderTree(root))
    history = read_history(root)
    found = standings(verifier, history)
    reports = [*(run.report for each in found.boards.values() for run in each.runs), *found.strays]
    skipped = [report for report in reports if report.status == "skipped"]
    reasons = dict.fromkeys(problem.message for report in skipped for problem in report.problems)
    for notice in filter(None, [found.history_gap, *map(str, found.problems), *reasons]):
        notify(notice)
    if skipped:
        notify(f"SKIPPED: {len(skipped)} of {len(reports)} runs were NOT checked.")
    if strict and (skipped or found.problems):
        notify(f"Under --strict nothing was written, and {out} is as it was. Mend what is named above.")
        return COULD_NOT_CHECK
    if failed := sum(report.status == "failed" for report in reports):
        notify(
            f"{failed} of {len(reports)} runs fail a check, and show no score. `memboard verify` says why."
        )
    wrote = publish(out, site_files(verifier, found, history))
    say(f"Wrote {wrote.files:,} files ({wrote.size / 1e6:.1f} MB). Open {out / addresses.HOME}")
    return HOLDS
