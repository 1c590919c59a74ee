"""Files with one JSON object on each line."""

import re
from array import array
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain
from typing import Any, Generic, TypeVar

import msgspec

from verifier.formats import limits
from verifier.formats.json_text import JsonFault, parse_json
from verifier.formats.problems import BAD_LINES, Problems, bad_input
from verifier.formats.text import normalise

T = TypeVar("T")

_ENCODER = msgspec.json.Encoder()
_BLOCK_BYTES = 16 * limits.KIB


class Lines(msgspec.Struct, Generic[T], frozen=True):
    """A file's records, and the line that each stood on."""

    records: Sequence[T]
    numbers: Sequence[int]

    def __iter__(self) -> Iterator[tuple[int, T]]:
        return zip(self.numbers, self.records, strict=True)


def numbered(records: Sequence[T]) -> Lines[T]:
    """Records as they would be read back from `write_lines`."""
    return Lines(records, range(1, len(records) + 1))


def write_lines(records: Iterable[Any]) -> bytes:
    """The one form in which memboard writes such a file."""
    return _ENCODER.encode_lines(records)


def read_lines(data: bytes, kind: Any, file: str, line_limit: int) -> Lines[Any]:
    """Every record of type `kind` in a file. Raises BadInput, with all the faults."""
    return joined(read_blocks(data, kind, file, line_limit))


def joined(blocks: Iterable[Lines[T]]) -> Lines[T]:
    """Blocks of records as one."""
    records: list[T] = []
    numbers = array("q")
    for block in blocks:
        records += block.records
        numbers.extend(block.numbers)
    return Lines(records, numbers)


def iterate_lines(data: bytes, kind: Any, file: str, line_limit: int) -> Iterator[tuple[int, Any]]:
    """As `read_lines`, one record at a time, with its line. BadInput comes after the last good one."""
    return chain.from_iterable(read_blocks(data, kind, file, line_limit))


def read_blocks(data: bytes, kind: Any, file: str, line_limit: int) -> Iterator[Lines[Any]]:
    """As `read_lines`, some hundreds of records at a time. BadInput comes after the last block."""
    data = normalise(data, file)
    if re.match(rb"\s*+\[\s*+[{\]]", data):
        raise bad_input(file, 1, "this is a JSON array. Put one object on each line, with no commas between.")
    problems, decoder = Problems(file), msgspec.json.Decoder(kind)
    start, first = 0, 1
    while start < len(data):
        end = data.find(b"\n", start + _BLOCK_BYTES) + 1 or len(data)
        block = data[start:end]
        if len(block) <= line_limit and (records := _as_written(block, decoder)):
            yield Lines(records, range(first, first + len(records)))
        else:
            yield _line_by_line(block, first, decoder, line_limit, problems)
        start, first = end, first + block.count(b"\n")
    problems.refuse()


def _as_written(block: bytes, decoder: msgspec.json.Decoder[T]) -> list[T]:
    """The records of a block that is just what memboard would write, or else none.

    Such a block has no fault for `_line_by_line` to find, and sparing it that saves a third of `verify`.
    """
    try:
        records = decoder.decode_lines(block)
    except (msgspec.DecodeError, RecursionError):
        return []
    return records if write_lines(records) == block else []


def _line_by_line(
    block: bytes, number: int, decoder: msgspec.json.Decoder[T], line_limit: int, problems: Problems
) -> Lines[T]:
    """The good records of a block that starts on line `number`. The faults go to `problems`."""
    too_long = f"the line is longer than the limit of {limits.size(line_limit)}. Put one record on each line."
    records, numbers, counted = [], [], 0
    for found in re.finditer(rb"\S.*", block):
        number += block.count(b"\n", counted, found.start())
        line, counted = found[0].rstrip(), found.end()
        if len(line) > line_limit:
            problems.add_bad_line(number, too_long)
            continue
        try:
            record = decoder.decode(line)
            # msgspec lets a repeated key pass, so the strict parser reads the line too.
            parse_json(line.decode())
        except (msgspec.DecodeError, RecursionError, JsonFault) as error:
            why = "" if problems.is_full(BAD_LINES) else _why(line, decoder.type, error)
            problems.add_bad_line(number, why)
        else:
            records.append(record)
            numbers.append(number)
    return Lines(records, numbers)


def _why(line: bytes, kind: Any, error: Exception) -> str:
    from verifier.formats.field_errors import field_errors

    try:
        value = parse_json(line.decode())
    except JsonFault as fault:
        return str(fault)
    return " ".join(message for _, message in field_errors(value, kind, error, most=3))
