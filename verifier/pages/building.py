"""One build of the site: verify the board, decide whether it may be published, and write it."""

from pathlib import Path

from verifier.board.collector import collector_paused
from verifier.board.standings import standings
from verifier.board.verification import Verifier
from verifier.formats.problems import Notify
from verifier.pages.publishing import Published, check_destination, publish
from verifier.pages.site import site_parts
from verifier.store.history import read_history
from verifier.store.tree import FolderTree

WARN_BYTES = 500_000_000
"""Half of what GitHub Pages will host."""


@collector_paused()
def build_site(root: Path, out: Path, strict: bool, notify: Notify) -> Published | None:
    """Write the site of the board at `root`. None if `strict` forbids it, and then `notify` was told why."""
    check_destination(root, out)
    verifier = Verifier(FolderTree(root))
    history = read_history(root)
    found = standings(verifier, history)
    reports = [*(run.report for each in found.boards.values() for run in each.runs), *found.strays]
    for notice in dict.fromkeys(
        filter(None, [found.history_gap, *map(str, found.problems), *found.obstacles])
    ):
        notify(notice)
    if skipped := sum(report.status == "skipped" for report in reports):
        notify(f"SKIPPED: {skipped} of {len(reports)} runs were NOT checked.")
    if strict and found.obstacles:
        return None
    if failed := sum(report.status == "failed" for report in reports):
        notify(
            f"{failed} of {len(reports)} runs fail a check, and show no score. `memboard verify` says why."
        )
    wrote = publish(out, site_parts(verifier, found, history))
    if wrote.size > WARN_BYTES:
        notify(
            f"The site has {wrote.size / 1e6:,.0f} MB, and GitHub Pages holds 1,000. "
            "Plan for another host, or have the maintainers remove runs that were superseded."
        )
    return wrote
