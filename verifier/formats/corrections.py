"""A file of corrections to a key, as a disputer hands it to `memboard dispute`."""

import re
from typing import Any

from verifier.formats import limits
from verifier.formats.dispute import Correction
from verifier.formats.fields import Record
from verifier.formats.json_text import JsonFault, parse_json
from verifier.formats.problems import Place, Problems, bad_input, quote, too_large
from verifier.formats.records import fit
from verifier.formats.text import normalise
from verifier.formats.yaml_text import Document, read_document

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
        refuse_blanks(wrapped, file)
        return wrapped.record.corrections
    bare = read_document(text.encode(), Corrections, file)
    refuse_blanks(bare, file, under=())
    return bare.record


def refuse_blanks(document: Document[Any], file: str, under: Place = ("corrections",)) -> None:
    """To YAML a blank is null, which voids a query. To its author it is more likely left unfinished."""
    problems = Problems(file)
    for place in document.blanks:
        if place[:-1] == under:
            message = f"{quote(str(place[-1]))} has no value. Correct it, or write null to void it."
            problems.add("blank corrections", document.lines[place], message)
    problems.refuse()
