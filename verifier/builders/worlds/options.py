"""Reads a generated builder's options, and refuses what it would otherwise ignore."""

from collections.abc import Sequence

from verifier.formats.manifest import Source
from verifier.formats.problems import MemboardError, quote, suggestion


def allow_only(source: Source, known: Sequence[str] = ()) -> None:
    """Refuse input files, and any option that is not known."""
    if source.files:
        raise MemboardError(f"The builder {source.builder} makes its worlds from a seed. Give it no files.")
    for name in source.options:
        if name not in known:
            raise MemboardError(
                f"The builder {source.builder} has no option {quote(name)}. {suggestion(name, known)}"
            )


def switch(source: Source, name: str) -> bool:
    """An option that is true or false, and false if left out."""
    value = source.options.get(name, False)
    if not isinstance(value, bool):
        raise MemboardError(f"The option {name} is {quote(str(value))}. Set it to true or false.")
    return value


def multiplier(source: Source, name: str, most: int) -> int:
    """An option that is a whole number from 1 to `most`, and 1 if left out."""
    value = source.options.get(name, 1)
    if type(value) is not int or not 1 <= value <= most:
        raise MemboardError(
            f"The option {name} is {quote(str(value))}. Set it to a whole number from 1 to {most}."
        )
    return value
