"""Scores against time, length or history size.

Places across are percentages, so a chart fits any width with its text at full size. Names stand in a column,
one line each and in the order of the scores, so that no two can collide. Against size, the column is beside a
system's last point, since a line from there to the edge would pass for a measurement.
"""

import math
from collections.abc import Callable, Mapping, Sequence
from itertools import accumulate

from msgspec import Struct

from verifier.formats.manifest import Manifest
from verifier.pages import wording
from verifier.pages.listing import ListedRun, Listing
from verifier.pages.plots import scale_for
from verifier.scoring.intervals import Score

MOST_TRACES = 24
_LEAST_HEIGHT, _LINE, _LABEL_LETTERS = 240, 16, 21
_ROOM = 26
"""The height for each system. It is more than a line, so that a name can stay level with its point."""

_FIGURES = {
    "characters": "Characters returned for each query",
    "query_ms_p50": "Median query time, ms",
    "ingest_s": "Ingest time, s",
    "peak_mb": "Peak memory, MB",
    "disk_mb": "Disk, MB",
    "tokens": "Model tokens",
    "cost_usd": "Cost of the run, US$",
}

_Measured = tuple[ListedRun, Score, float]
"""A run, its headline, and the amount to set that against."""


class Point(Struct, frozen=True):
    """One run, with the ends of its interval. It is `joined` to the last one if no size lies between them."""

    title: str
    x: str
    y: float
    top: float
    bottom: float
    joined: bool


class Trace(Struct, frozen=True):
    """One system's points from left to right, and where its name stands."""

    entry: ListedRun
    points: Sequence[Point]
    name: str
    label: str
    label_x: str
    label_y: float


class Chart(Struct, frozen=True):
    """`source` says whose word the amounts across are."""

    manifest: Manifest
    across: str
    source: str
    traces: Sequence[Trace]
    x_ticks: Sequence[tuple[str, str]]
    y_ticks: Sequence[tuple[float, float]]
    height: int


class _Axis(Struct, frozen=True):
    title: str
    share: Callable[[float], float]
    ticks: Sequence[tuple[float, str]]


def cost_chart(listing: Listing, figure: str, names: Mapping[ListedRun, str]) -> Chart | None:
    """The headline against one figure, if the runs differ in it. One that does not state it has no point."""
    amounts = ((each, _amount(each, figure)) for each in names)
    stated = [[(each, each.score, n)] for each, n in amounts if each.score and n is not None][:MOST_TRACES]
    if len(values := {amount for [(_, _, amount)] in stated}) < 2:
        return None
    if figure == "characters":
        budget = listing.manifest.budget or max(values)
        ticks = [(budget * n / 2, wording.amount(budget * n / 2)) for n in range(3)]
        axis = _Axis(_FIGURES[figure], lambda amount: amount / budget, ticks)
        return _chart(stated, names, axis, "recomputed")
    source = "measured by the board" if listing.round else "self-reported"
    return _chart(stated, names, _logarithmic(_FIGURES[figure], values), source)


def cost_charts(listing: Listing) -> list[Chart]:
    """A chart for each figure in which the ranked runs differ."""
    names = {entry: listing.names.of(entry) for _, group in listing.groups for entry in group}
    return [chart for figure in _FIGURES if (chart := cost_chart(listing, figure, names))]


def _amount(entry: ListedRun, figure: str) -> float | None:
    if figure == "characters":
        return entry.scores[figure].value if figure in entry.scores else None
    return wording.comparable(entry.run.submission.reported, figure)


def size_chart(sizes: Sequence[tuple[Listing, int]], names: Mapping[ListedRun, str]) -> Chart | None:
    """Each adapter's headline on manifests that differ in size alone, given with their tokens in a world."""
    series: dict[bytes, list[_Measured]] = {}
    for listing, tokens in sizes:
        for entry in listing.ranked:
            if entry.score and entry in names:
                series.setdefault(entry.adapter, []).append((entry, entry.score, tokens))
    measured = sorted({tokens for points in series.values() for _, _, tokens in points})
    if len(measured) < 2:
        return None
    first, span = measured[0], math.log(measured[-1] / measured[0])
    axis = _Axis(
        "Tokens of history",
        lambda tokens: 0.06 + 0.88 * math.log(tokens / first) / span,
        [(tokens, wording.rough(tokens)) for tokens in measured],
    )
    longest = sorted(series.values(), key=len, reverse=True)[:MOST_TRACES]
    return _chart(longest, names, axis, "recomputed", measured)


def _logarithmic(title: str, amounts: set[float]) -> _Axis:
    """Powers of ten, with a place for zero if any amount is that."""
    powers = [math.log10(amount) for amount in amounts if amount]
    first, last = math.floor(min(powers)), math.floor(max(powers)) + 1
    stride = math.ceil((last - first) / 4)
    zero = first - stride if 0 in amounts else first
    ticks = [(10.0**power, wording.rough(10.0**power)) for power in range(first, min(last, 308) + 1, stride)]
    return _Axis(
        title,
        lambda amount: (math.log10(amount) - zero) / (last - zero) if amount else 0.0,
        [(0.0, "0"), *ticks] if 0 in amounts else ticks,
    )


def _chart(
    series: Sequence[Sequence[_Measured]],
    names: Mapping[ListedRun, str],
    axis: _Axis,
    source: str,
    sizes: Sequence[float] = (),
) -> Chart:
    series = sorted(series, key=lambda points: -points[-1][1].value)
    scale = scale_for((score for points in series for _, score, _ in points), from_zero=False)
    height = max(_LEAST_HEIGHT, _ROOM * len(series))

    def across(amount: float) -> str:
        return f"{100 * axis.share(amount):.1f}%"

    def down(value: float) -> float:
        return round(height * (1 - scale.share(value)), 1)

    def point(entry: ListedRun, score: Score, amount: float, before: float) -> Point:
        top, bottom = (down(score.value if end is None else end) for end in (score.high, score.low))
        title = f"{names[entry]}: {wording.claim(entry)} · {wording.amount(amount)}"
        joined = before < amount and not any(before < size < amount for size in sizes)
        return Point(title, across(amount), down(score.value), top, bottom, joined)

    by_column: dict[str, list[Sequence[_Measured]]] = {}
    for points in series:
        column = f"{100 * axis.share(points[-1][2]) + 4:.1f}%" if sizes else "108%"
        by_column.setdefault(column, []).append(points)
    traces = []
    for x, ending in by_column.items():
        for points, y in zip(
            ending, _spread([down(each[-1][1].value) for each in ending], height), strict=True
        ):
            entry, amounts = points[0][0], [math.inf, *(amount for _, _, amount in points)]
            drawn = [point(*each, before) for each, before in zip(points, amounts, strict=False)]
            traces.append(
                Trace(entry, drawn, names[entry], wording.shortened(names[entry], _LABEL_LETTERS), x, y)
            )
    x_ticks = [(across(amount), text) for amount, text in axis.ticks]
    y_ticks = [(down(tick), tick) for tick in scale.ticks]
    return Chart(traces[0].entry.manifest, axis.title, source, traces, x_ticks, y_ticks, height)


def _spread(wanted: Sequence[float], height: int) -> list[float]:
    """Places a line apart, near rising `wanted`: the mean of pushing crowded ones down, and up."""
    down = list(accumulate(wanted, lambda above, y: max(y, above + _LINE)))
    up = list(accumulate(reversed(wanted), lambda below, y: min(y, below - _LINE)))[::-1]
    last = len(wanted) - 1
    return [
        round(min(max((low + high) / 2, n * _LINE), height - (last - n) * _LINE), 1)
        for n, (low, high) in enumerate(zip(down, up, strict=True))
    ]
