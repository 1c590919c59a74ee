"""Files with one JSON object on each line."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any, Generic, TypeVar

import msgspec

from verifier.formats import limits
from verifier.formats.json_text import JsonFault, parse_json
from verifier.formats.problems import Problems
from verifier.formats.text import normalise

T = TypeVar("T")

_ENCODER = msgspec.json.Encoder()
_BLOCK_BYTES = 64 * limits.KIB
_BAD_LINES = "lines that cannot be read"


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
    reader = _Reader(kind, file, line_limit)
    for first, block in _blocks(normalise(data, file)):
        if not reader.take_canonical(first, block):
            reader.take_line_by_line(first, block)
    reader.problems.refuse()
    numbers = reader.numbers
    gapless = not numbers or numbers[-1] == len(numbers)
    return numbered(reader.records) if gapless else Lines(reader.records, numbers)


def _blocks(data: bytes) -> Iterator[tuple[int, bytes]]:
    """Runs of whole lines, each with the number of its first."""
    start, first = 0, 1
    while start < len(data):
        end = data.rfind(b"\n", start, start + _BLOCK_BYTES) + 1 or data.find(b"\n", start) + 1 or len(data)
        block = data[start:end]
        if not block.isspace():
            yield first, block
        start, first = end, first + block.count(b"\n")


class _Reader:
    def __init__(self, kind: Any, file: str, line_limit: int) -> None:
        self.records: list[Any] = []
        self.numbers: list[int] = []
        self.problems = Problems(file)
        self._kind = kind
        self._decoder = msgspec.json.Decoder(kind)
        self._line_limit = line_limit
        self._bad_lines = 0

    def take_canonical(self, first: int, block: bytes) -> bool:
        """The fast path, for a block in the form that `write_lines` gives.

        msgspec lets a repeated key, or two objects on a line, pass in silence. If writing the records
        again gives the very same bytes, the block can have had neither.
        """
        if len(block) > self._line_limit:
            return False
        try:
            records = self._decoder.decode_lines(block)
        except (msgspec.DecodeError, RecursionError):
            return False
        if write_lines(records) != block:
            return False
        self.records += records
        self.numbers += range(first, first + len(records))
        return True

    def take_line_by_line(self, first: int, block: bytes) -> None:
        for number, line in enumerate(block.split(b"\n"), first):
            if len(line) > self._line_limit:
                limit = limits.size(self._line_limit)
                self._fault(
                    number, [f"the line is longer than the limit of {limit}. Put one record on each line."]
                )
            elif line and not line.isspace():
                self._take(number, line)

    def _take(self, number: int, line: bytes) -> None:
        try:
            record = self._decoder.decode(line)
            parse_json(line.decode())
        except (msgspec.DecodeError, RecursionError, JsonFault) as error:
            self._fault(number, [""] if self.problems.is_full(_BAD_LINES) else self._explain(line, error))
        else:
            self.records.append(record)
            self.numbers.append(number)

    def _explain(self, line: bytes, error: Exception) -> list[str]:
        from verifier.formats.misfits import misfits

        try:
            value = parse_json(line.decode())
        except JsonFault as fault:
            return [str(fault)]
        return [message for _, message in misfits(value, self._kind, error)]

    def _fault(self, number: int, messages: list[str]) -> None:
        self.problems.add(_BAD_LINES, number, " ".join(messages[:3]))
        self._bad_lines += 1
        if self._bad_lines >= limits.BAD_LINES_COUNTED:
            self.problems.add("stops", number, "reading stopped here: too many lines cannot be read.")
            self.problems.refuse()
