"""TREC run and qrels files, and the two shorter forms of a run: MS MARCO's columns, and JSON."""

import io
import math
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import pairwise
from typing import Literal

from verifier.formats.json_text import read_json
from verifier.formats.manifest import KeyLine
from verifier.formats.problems import MemboardError, Notify, Problems, bad_input, quote
from verifier.formats.records import fit
from verifier.formats.run import Row
from verifier.formats.text import normalise

NOTHING = "memboard:nothing"
"""Stands for an empty row. TREC has no way to say that, and its tools would drop the query from the mean."""

Order = Literal["score", "rank"]

_Hit = tuple[float, str, float]
"""A score, an id and a rank. Sorted, falling, hits stand in trec_eval's order."""

# What C's atof reads. It ignores the rest, which is safe unless that has digits, as after a decimal comma.
_NUMBER = re.compile(
    rb"([+-]?(?:(0x[\da-f]+\.?[\da-f]*(?:p[+-]?\d+)?)|inf|(?:\d+\.?\d*|\.\d+)(?:e[+-]?\d+)?))\D*",
    re.IGNORECASE,
)


def read_trec(data: bytes, file: str, order: Order = "score", notify: Notify | None = None) -> list[Row]:
    """A row for each query. trec_eval's order is by score, then by id, both falling: it ignores the rank."""
    problems = Problems(file)
    hits: dict[str, list[_Hit]] = {}
    for index, (number, cells) in enumerate(_cell_lines(data, file, width=6, figure=4)):
        if index == 0 and len(cells) >= 5 and all(math.isnan(_number(cell)) for cell in cells):
            continue  # A header.
        if len(cells) < 6:
            wanted = "Write six, parted by spaces or tabs: query Q0 id rank score tag."
            problems.add_bad_line(number, f"the line has {len(cells)} columns. {wanted}")
            continue
        rank, score = _number(cells[3]), _number(cells[4])
        if math.isnan(score if order == "score" else rank):
            shown, example = (cells[4], 0.5) if order == "score" else (cells[3], 1)
            message = f"the {order} {quote(shown.decode())} is not a finite number."
            problems.add_bad_line(number, f"{message} Write one such as {example}.")
            continue
        hits.setdefault(cells[0].decode(), []).append((score, cells[2].decode(), rank))
    problems.refuse()
    for each in hits.values():
        each.sort(reverse=True)
        if order == "rank":
            each.sort(key=lambda hit: hit[2])
    disputed = [q for q, each in hits.items() if any(one[2] > after[2] for one, after in pairwise(each))]
    if disputed and notify:
        notify(
            f"The rank column disagrees with the scores for {len(disputed):,} of {len(hits):,} queries "
            f"(first: {quote(disputed[0])}). Rows go by score and then by id, falling, as in trec_eval. "
            "To follow the rank column, add --order rank."
        )
    return [_row(q, (hit[1] for hit in each)) for q, each in hits.items()]


def read_msmarco(data: bytes, file: str) -> list[Row]:
    """A row for each query, from lines of query, id and rank."""
    problems = Problems(file)
    ranked: dict[str, dict[float, str]] = {}
    for index, (number, cells) in enumerate(_cell_lines(data, file, width=3, figure=2)):
        if index == 0 and cells[-1].lower() == b"rank":
            continue  # A header.
        if len(cells) != 3:
            message = f"the line has {len(cells)} columns. Write three, parted by tabs: query id rank."
        elif not (rank := _number(cells[2])).is_integer() or rank < 0:
            message = f"the rank {quote(cells[2].decode())} is not a whole number. Give ranks, not scores."
        elif ranked.setdefault(q := cells[0].decode(), {}).setdefault(rank, id := cells[1].decode()) != id:
            message = f"{quote(q)} has another id at rank {rank:.0f}. Give each its own rank."
        else:
            continue
        problems.add_bad_line(number, message)
    problems.refuse()
    if ranked and min(map(min, ranked.values())) > 1:
        raise bad_input(file, None, "no query has a rank 0 or 1. In the third column give ranks, not scores.")
    return [_row(q, (ids[rank] for rank in sorted(ids))) for q, ids in ranked.items()]


def read_json_run(data: bytes, file: str) -> list[Row]:
    """A row for each query, from {query: {id: score}}, in trec_eval's order."""
    run = fit(read_json(data, file), dict[str, dict[str, float]], file)
    return [
        _row(q, sorted(scores, key=lambda id: (scores[id], id), reverse=True)) for q, scores in run.items()
    ]


def _row(q: str, ids: Iterable[str]) -> Row:
    return Row(q, tuple(id for id in ids if id != NOTHING))


def _cell_lines(data: bytes, file: str, width: int, figure: int) -> Iterator[tuple[int, list[bytes]]]:
    """The cells of each line but comments. The column `figure` holds a number.

    Any white space parts cells, unless tabs alone part them into such columns: then ids may hold spaces.
    """
    for number, line in enumerate(io.BytesIO(normalise(data, file)), 1):
        cells = line.split()
        if not cells or cells[0].startswith(b"#"):
            continue
        if b" " in line and b"\t" in line:
            tabbed = [cell for cell in map(bytes.strip, line.split(b"\t")) if cell]
            if (
                len(tabbed) >= width
                and b" " not in tabbed[figure]
                and not math.isnan(_number(tabbed[figure]))
            ):
                cells = tabbed
        yield number, cells


def _number(text: bytes) -> float:
    """NaN if it is no number."""
    if not (found := _NUMBER.fullmatch(text)):
        return math.nan
    try:
        return float.fromhex(found[1].decode()) if found[2] else float(found[1])
    except OverflowError:
        return math.nan


def _word(text: str) -> str:
    if text.split() != [text]:
        raise MemboardError(
            f"{quote(text)} is empty or holds white space, which a TREC file cannot. Use the rows."
        )
    return text


def write_trec(rankings: Mapping[str, Sequence[str]]) -> bytes:
    """A run file whose scores fall with rank, so that no tool meets a tie."""
    return "".join(
        f"{_word(q)} Q0 {_word(id)} {rank} {len(ids) + 1 - rank} memboard\n"
        for q, ids in rankings.items()
        for rank, id in enumerate(ids or (NOTHING,), 1)
    ).encode()


def write_qrels(key: Iterable[KeyLine]) -> bytes:
    """A qrels file with every gold id at its grade."""
    return "".join(
        f"{_word(line.q)} 0 {_word(id)} {line.grades.get(id, 1)}\n" for line in key for id in line.gold
    ).encode()
