"""Markdown in which other people's text stays text: on GitHub, in a workflow's log and in a terminal."""

import re
from collections.abc import Iterable, Iterator, Sequence

from verifier.formats.problems import printable

REPORT_BYTES = 65_000
"""A little under what a comment may hold, so that a workflow can add its marker."""

_LONGEST = 700
# A code span hides markup, mentions and issue links from GitHub, but not a table's bar, nor the commands that
# a runner finds in a log. Tags, mentions and links are spelled out too, for whoever shows the report raw.
_ACTIVE = r"[|<]|(?<![A-Za-z0-9])@|#(?=[#\[0-9])|:(?=:)|\](?=\()"


def code(text: str) -> str:
    """Anybody's text, as a code span on one line."""
    line = printable(text if len(text) <= _LONGEST else text[:_LONGEST] + "...").replace("`", "'")
    return "`" + (re.sub(_ACTIVE, lambda found: f"\\x{ord(found[0]):02x}", line) or " ") + "`"


def table(head: Sequence[str], rows: Iterable[Sequence[str]]) -> Iterator[str]:
    """The lines of a table, and a blank one. The cells are Markdown already."""
    for cells in (head, ["---"] * len(head), *rows):
        yield f"| {' | '.join(cells)} |"
    yield ""


def bullets(items: Sequence[str]) -> list[str]:
    """The lines of a list, and a blank one; or none."""
    return [*(f"- {item}" for item in items), ""] if items else []


def within_limit(lines: Iterable[str]) -> str:
    """As many whole lines as a comment can hold, saying so if that is not all of them."""
    cut = ["", "The report is cut here. `memboard pr --json` gives all of it."]
    kept: list[str] = []
    room = REPORT_BYTES - len(cut[1]) - 2
    for line in lines:
        room -= len(line.encode()) + 1
        if room < 0:
            return "\n".join([*kept, *cut])
        kept.append(line)
    return "\n".join(kept).rstrip()
