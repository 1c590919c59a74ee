"""When each file under submissions/ arrived, by the first-parent history.

Commit dates are their author's to choose, so only `order` decides anything.
"""

from datetime import UTC, datetime
from pathlib import Path

from msgspec import Struct

from verifier.store.entries import SUBMISSIONS


class Arrival(Struct, frozen=True):
    """The commit that brought a file to this branch. A higher `order` is later."""

    order: int
    commit: str
    date: str


class History(Struct, frozen=True):
    """Arrivals by path. `gap` says why some are unknown, if git could not tell."""

    arrivals: dict[str, Arrival] = {}
    gap: str | None = None

    def position(self, file: str) -> tuple[float, str]:
        """Sorts files by arrival, then by path. What is not committed comes last."""
        arrival = self.arrivals.get(file)
        # By the entry's own name, so that `x` comes before `x-2`: a hyphen sorts before a dot or a slash.
        name = file.removesuffix(".yaml").removesuffix("/submission")
        return arrival.order if arrival else float("inf"), name


def read_history(root: Path, ref: str = "HEAD") -> History:
    """The history of the board at `root`, up to `ref`."""
    try:
        import git
    except ImportError:
        return History(gap="git is not installed, so entries are ordered by path. Install it.")
    command = git.Git(root)
    try:
        shallow = command.rev_parse("--is-shallow-repository") == "true"
        log = command(c=["log.showSignature=false", "log.showRoot=true", "log.follow=false"]).log(
            *("--first-parent", "--diff-merges=first-parent", "--no-renames", "--diff-filter=A", "--reverse"),
            *(
                "--relative",
                "--name-only",
                "-z",
                "--format=%H %ct",
                "--end-of-options",
                ref,
                "--",
                SUBMISSIONS,
            ),
        )
    except git.CommandError:
        return History(gap="The board has no git history here, so entries are ordered by path.")
    if shallow:
        return History(
            gap="This clone is shallow, so entries are ordered by path. Run `git fetch --unshallow`."
        )
    return History(_arrivals(log))


def _arrivals(log: str) -> dict[str, Arrival]:
    arrivals: dict[str, Arrival] = {}
    arrival = Arrival(0, "", "")
    for field in filter(None, (each.removeprefix("\n") for each in log.split("\0"))):
        if field.startswith(f"{SUBMISSIONS}/"):
            arrivals[field] = arrival
        else:
            commit, _, seconds = field.partition(" ")
            arrival = Arrival(arrival.order + 1, commit, _date(seconds))
    return arrivals


def _date(seconds: str) -> str:
    latest = 253_402_300_799  # The last second of the year 9999.
    moment = datetime.fromtimestamp(min(int(seconds), latest) if seconds.isdecimal() else 0, UTC)
    return moment.strftime("%Y-%m-%dT%H:%M:%SZ")
