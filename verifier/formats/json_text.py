"""JSON, read more strictly than any library does: no repeated key, no NaN, one value and nothing after it."""

import json
import math
from typing import Any

from verifier.formats.problems import bad_input, quote
from verifier.formats.text import normalise


class JsonFault(ValueError):
    """Why some text is not acceptable JSON, and on which of its lines, if that is known."""

    def __init__(self, message: str, line: int | None = None) -> None:
        super().__init__(message)
        self.line = line


def _object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    found = dict(pairs)
    if len(found) < len(pairs):
        seen: set[str] = set()
        for name, _ in pairs:
            if name in seen:
                raise JsonFault(f"the key {quote(name)} is given twice. Keep one.")
            seen.add(name)
    return found


def _finite(text: str) -> float:
    if not math.isfinite(number := float(text)):
        raise JsonFault(f"{text[:20]} is not a finite number. Give one, or leave the field out.")
    return number


_DECODER = json.JSONDecoder(object_pairs_hook=_object, parse_constant=_finite, parse_float=_finite)


def parse_json(text: str) -> Any:
    """The one JSON value in `text`. Raises JsonFault."""
    try:
        value = _DECODER.decode(text)
        if "\\ud" in text or "\\uD" in text:
            json.dumps(value, ensure_ascii=False).encode()
    except JsonFault:
        raise
    except UnicodeEncodeError as error:
        half = quote(error.object[error.start : error.end + 30])
        raise JsonFault(f"half a surrogate pair is no character: {half}. Remove it.") from None
    except json.JSONDecodeError as error:
        if error.msg == "Extra data":
            message = f"more follows the value, at column {error.colno}. Put one object on each line."
        else:
            cause = error.msg.removesuffix(" at").removesuffix(" starting")
            message = (
                f"this is not JSON: {cause[0].lower()}{cause[1:]} at column {error.colno}. Mend it there."
            )
        raise JsonFault(message, error.lineno) from None
    except RecursionError:
        raise JsonFault("the JSON is nested too deeply. Flatten it.") from None
    except ValueError:
        raise JsonFault("a number has too many digits. Shorten it.") from None
    return value


def read_json(data: bytes, file: str) -> Any:
    """The value in a JSON file. Raises BadInput."""
    try:
        return parse_json(normalise(data, file).decode())
    except JsonFault as fault:
        raise bad_input(file, fault.line, str(fault)) from None
