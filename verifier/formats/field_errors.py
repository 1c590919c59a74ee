"""Says why a value does not fit a record, listing every fault where msgspec stops at the first.

Only a file that has already failed comes here, so a good one never pays for importing jsonschema.
"""

import json
import re
from collections.abc import Iterator
from functools import cache
from itertools import islice
from typing import Any

import msgspec
from jsonschema import Draft202012Validator, ValidationError

from verifier.formats.problems import Place, printable, quote, suggestion

_MOST = 500
_TYPES = {
    "string": "text",
    "integer": "a whole number",
    "number": "a number",
    "boolean": "true or false",
    "array": "a list",
    "object": "an object with named fields",
    "null": "null",
}


def field_errors(value: Any, kind: Any, error: Exception, most: int = _MOST) -> list[tuple[Place, str]]:
    """Each place in `value` that does not fit `kind`, with a message. `error` is what msgspec raised."""
    try:
        errors = islice(_validator(kind).iter_errors(value), most)
        found = list(dict.fromkeys(islice((each for e in errors for each in _explain(e)), most)))
    except RecursionError:
        return [((), "the value is nested too deeply. Flatten it.")]
    if found:
        return found
    # Rules that span fields live in __post_init__, which the schema does not see.
    message, _, path = str(error).partition(" - at `$")
    place = tuple(int(index) if index else name for name, index in re.findall(r"\.(\w+)|\[(\d+)\]", path))
    if message.startswith("Expected `int") and message.endswith("got `float`"):
        # JSON Schema takes 3.0 for a whole number.
        return [(place, f"{_name(place) or 'this'} must be a whole number, written without a point.")]
    where = f"{_name(place)}: " if place else ""
    return [(place, f"{where}{printable(message[:300])}.")]


@cache
def _validator(kind: Any) -> Draft202012Validator:
    return Draft202012Validator(msgspec.json.schema(kind))


def _name(place: Place) -> str:
    return printable(
        "".join(f"[{s}]" if isinstance(s, int) else f".{s[:80]}" for s in place).removeprefix(".")
    )


def _shown(value: Any) -> str:
    if isinstance(value, str):
        return quote(value)
    if isinstance(value, list | dict):
        return "a list" if isinstance(value, list) else "an object"
    return json.dumps(value)[:40]


def _explain(error: ValidationError) -> Iterator[tuple[Place, str]]:
    place: Place = tuple(error.absolute_path)
    within = f" in {_name(place)}" if place else ""
    schema: Any = error.schema
    value: Any = error.instance
    if error.validator == "anyOf":
        yield from _explain_choice(error, place)
    elif error.validator == "required":
        for name in schema["required"]:
            if name not in value:
                yield place, f"the field {quote(name)} is missing{within}. Add it."
    elif error.validator == "additionalProperties":
        known = schema.get("properties", {})
        for name in islice((name for name in value if name not in known), _MOST):
            yield (*place, name), f"unknown field {quote(name)}{within}. {suggestion(name, known)}"
    elif "propertyNames" in error.absolute_schema_path:
        yield (*place, value), f"unknown name {quote(value)}{within}. It must be {_wanted(error)}."
    else:
        yield place, f"{_name(place) or 'this'} is {_shown(value)}. It must be {_wanted(error)}."


def _wanted(error: ValidationError) -> str:
    schema: Any = error.schema
    if "enum" in schema:
        return "one of: " + ", ".join(map(str, schema["enum"]))
    if error.validator == "type" and schema["type"] == "string":
        return "text, in quotes"
    if "description" in schema and "properties" not in schema:
        return str(schema["description"])
    return _TYPES.get(schema.get("type"), "a valid value")


def _explain_choice(error: ValidationError, place: Place) -> Iterator[tuple[Place, str]]:
    """Follow the branch that the author meant: the one with their `op`, or the one that is not null."""
    branches: dict[object, list[ValidationError]] = {}
    for cause in error.context or ():
        branches.setdefault(cause.relative_schema_path[0], []).append(cause)
    for causes in branches.values():
        if not any(c.validator_value == "null" or list(c.relative_path) == ["op"] for c in causes):
            for cause in causes:
                yield from _explain(cause)
            return
    schema: Any = error.schema
    known = ", ".join(sorted(schema.get("discriminator", {}).get("mapping", ())))
    yield place, f'unknown "op". It must be one of: {known}.'
