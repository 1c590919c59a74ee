"""What is wrong with an input, said so that its author can mend it."""

from collections.abc import Callable, Iterable, Sequence

from msgspec import Struct

from verifier.formats import limits

Place = tuple[str | int, ...]
"""Where a value stands in a document: the names and indexes that lead to it."""

Notify = Callable[[str], None]
"""Tells the user of something that is no fault, or of progress."""

BAD_LINES = "lines that cannot be read"


def printable(text: str) -> str:
    """`text` on one line, with anything that could steer a terminal, or hide in one, spelled out."""
    if text.isprintable():
        return text
    return "".join(sign if sign.isprintable() else sign.encode("unicode_escape").decode() for sign in text)


def quote(text: str, most: int = 80) -> str:
    """Somebody's text, shortened and quoted for a message."""
    return '"' + printable(text if len(text) <= most else text[:most] + "...") + '"'


def suggestion(word: str, known: Iterable[str]) -> str:
    """A sentence that offers the nearest known word, or else lists them."""
    from difflib import get_close_matches

    choices = list(known)
    if near := get_close_matches(word[:100].lower(), choices, n=1):
        return f"Did you mean {quote(near[0])}?"
    return f"Known: {', '.join(choices)}." if choices else "There are none."


class Problem(Struct, frozen=True):
    """One fault: where it is, what it is and what to do. `check` names the check that found it."""

    file: str
    line: int | None
    message: str
    check: str = ""

    def __str__(self) -> str:
        place = self.file if self.line is None else f"{self.file}:{self.line}"
        return printable(": ".join(part for part in (place, self.check, self.message) if part))


class Problems:
    """Collects the faults of one file: the first twenty of each kind, and a count of the rest."""

    def __init__(self, file: str) -> None:
        self._file = file
        self._shown: list[Problem] = []
        self._counts: dict[str, int] = {}

    def add(self, kind: str, line: int | None, message: str) -> None:
        """Record a fault. `kind` is a plural noun phrase, which the count will use."""
        if not self.is_full(kind):
            self._shown.append(Problem(self._file, line, message))
        self._counts[kind] = self._counts.get(kind, 0) + 1

    def is_full(self, kind: str) -> bool:
        """Whether further faults of this kind are only counted, so need no message."""
        return self._counts.get(kind, 0) >= limits.PROBLEMS_SHOWN

    def add_bad_line(self, line: int, message: str) -> None:
        """Record one of the `BAD_LINES`. Raises BadInput once there are too many."""
        self.add(BAD_LINES, line, message)
        self.stop_after(limits.BAD_LINES_COUNTED, line)

    def stop_after(self, most: int, line: int) -> None:
        """Raise BadInput once there are that many faults, so that a file of junk is not read to its end."""
        if sum(self._counts.values()) >= most:
            stop = Problem(self._file, line, "reading stopped here. Mend the faults above first.")
            raise BadInput([*self.found(), stop])

    def found(self) -> list[Problem]:
        """Everything to report."""
        return self._shown + [
            Problem(self._file, None, f"and {count - limits.PROBLEMS_SHOWN:,} more {kind}.")
            for kind, count in self._counts.items()
            if count > limits.PROBLEMS_SHOWN
        ]

    def refuse(self) -> None:
        """Raise BadInput if there is anything to report."""
        if self._shown:
            raise BadInput(self.found())


class MemboardError(Exception):
    """Something could not be done, for a reason that the message gives. Commands exit with 2."""


class BadInput(MemboardError):
    """A file does not fit its format."""

    def __init__(self, problems: Sequence[Problem]) -> None:
        super().__init__("\n".join(map(str, problems)))
        self.problems = list(problems)

    def __reduce__(self) -> tuple[type["BadInput"], tuple[list[Problem]]]:
        # So that it can come back from a worker process.
        return BadInput, (self.problems,)

    def in_file(self, file: str) -> list[Problem]:
        """The problems, with their file called by another name."""
        return [Problem(file, problem.line, problem.message) for problem in self.problems]


class UnknownManifest(MemboardError):
    """The board has no manifest of that name."""


class DataMissing(MemboardError):
    """A manifest's data is not on this machine. That says nothing about any run."""


def bad_input(file: str, line: int | None, message: str) -> BadInput:
    """The error for a file with one fault."""
    return BadInput([Problem(file, line, message)])


def too_large(file: str, limit: int) -> BadInput:
    """The error for a file past a limit."""
    return bad_input(
        file, None, f"the file is larger than the limit of {limits.size(limit)}. Make it smaller."
    )
