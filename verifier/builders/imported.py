"""What the builders of other projects' data sets share: their options, metrics and notices."""

import re
from collections.abc import Sequence

from verifier.builders.draws import seeded_hash
from verifier.formats import limits
from verifier.formats.manifest import Source
from verifier.formats.problems import MemboardError, quote, suggestion

_USUAL_K = 10
_NAMED = 10


def refuse_others(source: Source, known: Sequence[str]) -> None:
    """Refuse any option that is not known."""
    for name in source.options:
        if name not in known:
            raise MemboardError(
                f"The builder {source.builder} has no option {quote(name)}. {suggestion(name, known)}"
            )


def choice(source: Source, name: str, choices: Sequence[str]) -> str:
    """An option that is one of `choices`, and the first if left out."""
    value = source.options.get(name, choices[0])
    if value not in choices:
        raise MemboardError(f"The option {name} is {quote(str(value))}. Set it to {' or '.join(choices)}.")
    return str(value)


def word(source: Source, name: str, default: str) -> str:
    """An option that becomes part of a file's name."""
    value = str(source.options.get(name, default))
    if not re.fullmatch(r"\w[\w.-]{0,99}", value, flags=re.ASCII):
        raise MemboardError(f"The option {name} is {quote(value)}. Set it to a word such as {default}.")
    return value


def row_length(source: Source) -> int:
    """The option `k`: the most ids in a row."""
    k = source.options.get("k", _USUAL_K)
    if type(k) is not int or not 1 <= k <= limits.K:
        raise MemboardError(
            f"The option k is {quote(str(k))}. Set it to a whole number from 1 to {limits.K}."
        )
    return k


def retrieval_metrics(k: int) -> tuple[str, ...]:
    """The usual retrieval metrics, the headline first, with no cut-off past `k`."""
    five, ten = min(5, k), min(10, k)
    names = (f"ndcg@{ten}", f"ndcg@{five}", f"recall@{five}", f"recall@{ten}", f"recall@{k}")
    return tuple(dict.fromkeys((*names, "mrr", f"success@{five}")))


def opaque_id(*place: object) -> str:
    """An id that says nothing about its item."""
    return seeded_hash(*place).hex()[:16]


def tally(what: str, cases: Sequence[str]) -> list[str]:
    """One notice for all the cases of a kind, naming the first few; none if there are none."""
    more = f" and {len(cases) - _NAMED:,} more" * (len(cases) > _NAMED)
    return [f"{what} ({len(cases):,}): {', '.join(cases[:_NAMED])}{more}."] if cases else []
