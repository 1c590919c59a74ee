"""A file of corrections to a key, as a disputer hands it to `memboard dispute`."""

import re

from verifier.formats import limits
from verifier.formats.dispute import Correction
from verifier.formats.fields import Record
from verifier.formats.json_text import JsonFault, parse_json
from verifier.formats.problems import bad_input, quote, too_large
from verifier.formats.records import fit
from verifier.formats.text import normalise
from verifier.formats.yaml_text import read_document

Corrections = dict[str, Correction | None]


class _Wrapped(Record, frozen=True):
    """The same mapping, cut out of a dispute together with its field's name."""

    corrections: Corrections


def read_corrections(data: bytes, file: str) -> Corrections:
    """Each query's correction, from YAML or JSON. Null voids a query. Raises BadInput."""
    if len(data) > limits.YAML_BYTES:
        raise too_large(file, limits.YAML_BYTES)
    text = normalise(data, file).decode()
    if not re.search(r"(?m)^\s*[^#\s]", text):
        found: Corrections = {}
    else:
        found = _from_json(text, file) or _from_yaml(text, file)
    if not found:
        raise bad_input(file, None, "it corrects nothing. Give a line such as  conv-26/0: {gold: [D1:3]}")
    return found


def _from_json(text: str, file: str) -> Corrections | None:
    """JSON is nearly YAML, but may have tabs, and escapes that YAML refuses."""
    try:
        value = parse_json(text)
    except JsonFault:
        return None
    if isinstance(value, dict) and list(value) == ["corrections"]:
        return fit(value, _Wrapped, file).corrections
    return fit(value, Corrections, file)


def _from_yaml(text: str, file: str) -> Corrections:
    if re.search(r"(?m)^corrections *:", text):
        wrapped = read_document(text.encode(), _Wrapped, file)
        found, lines = wrapped.record.corrections, {at[1:]: line for at, line in wrapped.lines.items()}
    else:
        bare = read_document(text.encode(), Corrections, file)
        found, lines = bare.record, bare.lines
    # To YAML a blank is null. To its author it is more likely a correction left unfinished.
    written = dict(enumerate(text.split("\n"), 1))
    for q in (q for q, correction in found.items() if correction is None):
        if re.search(r":\s*$", written.get(lines[q,], "").partition(" #")[0]):
            raise bad_input(
                file, lines[q,], f"{quote(q)} has no value. Correct it, or write null to void it."
            )
    return found
