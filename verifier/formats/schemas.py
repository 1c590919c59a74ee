"""The published JSON Schemas, made from the records: `python -m verifier.formats.schemas schemas`.

A schema is for editors and other tools. memboard's own readers have the last word, because no schema can
see a repeated key, a limit on size, or a headline that is not among a manifest's metrics.
"""

import json
import sys
from pathlib import Path
from typing import Any

import msgspec

from verifier.formats.challenge import Challenge
from verifier.formats.dispute import Dispute, Note
from verifier.formats.fields import FORMAT
from verifier.formats.manifest import KeyLine, Manifest, Operation
from verifier.formats.protocol import PlayedWorld, Shard
from verifier.formats.result import OutcomeLine, SavedResult
from verifier.formats.round import Roster, Round
from verifier.formats.run import Row, Submission
from verifier.formats.settings import BoardSettings
from verifier.formats.system import SystemRecipe

Schema = dict[str, Any]

DOCUMENTS: dict[str, Any] = {
    "manifest": Manifest,
    "submission": Submission,
    "system": SystemRecipe,
    "dispute": Dispute,
    "note": Note,
    "board": BoardSettings,
    "challenge": Challenge,
    "shard": Shard,
    "round": Round,
    "roster": Roster,
    "result": SavedResult,
}
"""The formats that are a YAML file."""

LINES: dict[str, Any] = {
    "stream-line": Operation,
    "key-line": KeyLine,
    "row": Row,
    "shard-line": PlayedWorld,
    "outcome-line": OutcomeLine,
}
"""The formats that are one line of a JSON Lines file."""

_NULL = {"type": "null"}


def _given(*fields: str) -> Schema:
    """A field set to null, or to YAML's `none`, counts as left out."""
    stated = {"not": {"enum": [None, "none"]}}
    properties = {field: stated if field == "recipe" else {"not": _NULL} for field in fields}
    return {"required": list(fields), "properties": properties}


def _absent(*fields: str) -> Schema:
    return {"not": {"anyOf": [_given(field) for field in fields]}}


def _has(field: str, schema: Schema) -> Schema:
    return {"required": [field], "properties": {field: schema}}


_ABOUT_A_MANIFEST = _has("about", {"pattern": "^manifests/"})
_CORRECTED = _has("corrections", {"minProperties": 1})

# What each record's __post_init__ refuses, which msgspec cannot see. A test holds the two together.
_RULES: dict[str, list[Schema]] = {
    "Row": [
        {
            "if": _given("error"),
            "then": {"properties": {"ids": {"maxItems": 0}, "text": {"maxItems": 0}, "verdict": _NULL}},
            "else": {"anyOf": [{"required": ["ids"]}, _given("text")]},
        },
        {"not": {"allOf": [{"required": ["ids"]}, _given("text")]}},
    ],
    "SystemSource": [
        {
            "oneOf": [
                _given("folder", "sha256") | _absent("baseline"),
                _given("baseline") | _absent("folder", "sha256"),
            ]
        }
    ],
    "SystemRecipe": [
        {"oneOf": [_given("command"), _given("adapter"), _has("mcp", {"type": "object"} | _given("url"))]}
    ],
    "Correction": [{"not": _absent("gold", "wrong", "expect", "asks")}],
    "Dispute": [
        {
            "if": _has("ground", {"const": "key-error"}),
            "then": _ABOUT_A_MANIFEST | {"oneOf": [_CORRECTED, _given("recipe")]},
            "else": {"not": {"anyOf": [_ABOUT_A_MANIFEST, _CORRECTED, _given("recipe")]}},
        },
        {"if": _has("ground", {"const": "rerun-differs"}), "then": _given("evidence")},
    ],
}


def schema(name: str) -> Schema:
    """The schema of one format, in Draft 2020-12."""
    made = msgspec.json.schema((DOCUMENTS | LINES)[name])
    for record, definition in made["$defs"].items():
        if record in _RULES:
            definition["allOf"] = _RULES[record]
    if name in DOCUMENTS:
        _allow_none(made)
    # OpenAPI's keyword, which strict validators refuse. Each branch already fixes its own `op`.
    made.pop("discriminator", None)
    heading = {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": f"memboard {name}, format {FORMAT}",
    }
    return heading | made


def _allow_none(node: Any) -> None:
    """In YAML, `none` may stand for a record that is optional, as in `source: none`."""
    if not isinstance(node, dict):
        return
    choices = node.get("anyOf", [])
    if _NULL in choices and any("$ref" in choice for choice in choices):
        choices.append({"const": "none"})
    for child in node.values():
        _allow_none(child)


def schema_files() -> dict[str, bytes]:
    """Everything in schemas/, by file name."""
    return {f"{name}.json": json.dumps(schema(name), indent=2).encode() + b"\n" for name in DOCUMENTS | LINES}


if __name__ == "__main__":
    for file, data in schema_files().items():
        Path(sys.argv[1], file).write_bytes(data)
