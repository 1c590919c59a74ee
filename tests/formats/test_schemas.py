"""The published schemas are current and valid, and judge files as the readers do."""

import json
from functools import cache
from itertools import islice, product

import msgspec
import pytest
import yaml
from jsonschema import Draft202012Validator

from tests.support.simulator import REPOSITORY
from verifier.formats.jsonl import read_lines
from verifier.formats.problems import BadInput
from verifier.formats.schemas import DOCUMENTS, LINES, schema_files
from verifier.formats.yaml_text import read_yaml

SCHEMAS = REPOSITORY / "schemas"
STORED = REPOSITORY / "tests" / "format1"
PATTERNS = {
    "manifest": "manifest.yaml",
    "submission": "submission.yaml",
    "system": "system.yaml",
    "dispute": "disputes/*.yaml",
    "note": "notes/*.yaml",
    "board": "board.yaml",
    "challenge": "challenge.yaml",
    "shard": "shard.yaml",
    "stream-line": "stream.jsonl",
    "key-line": "key.jsonl",
    "row": "rows.jsonl",
    "shard-line": "worlds.jsonl",
}
LEFT_OUT = object()
DIGEST = "ab" * 32


@cache
def validator(name):
    return Draft202012Validator(json.loads((SCHEMAS / f"{name}.json").read_bytes()))


def shape(value):
    """What a line's schema can tell apart, bar the letters of its text and the length of its lists."""
    return tuple(
        (field, each if field in ("op", "expect", "verdict") else type(each), bool(each))
        for field, each in value.items()
    )


def values(name, path):
    """A YAML file's value; or a line of each shape, since jsonschema takes minutes over every line."""
    if name in DOCUMENTS:
        return [yaml.safe_load(path.read_bytes())]
    lines = map(msgspec.json.decode, path.read_bytes().splitlines())
    return list({shape(line): line for line in lines}.values())


def reader_accepts(name, value):
    try:
        if name in DOCUMENTS:
            read_yaml(yaml.dump(value, Dumper=yaml.CSafeDumper).encode(), DOCUMENTS[name], name)
        else:
            read_lines(json.dumps(value).encode(), LINES[name], name, 1 << 20)
    except BadInput:
        return False
    return True


def assert_agree(name, examples):
    """Gives how many of the examples are accepted."""
    verdicts = [reader_accepts(name, value) for value in examples]
    assert [
        value
        for value, good in zip(examples, verdicts, strict=True)
        if validator(name).is_valid(value) != good
    ] == []
    return sum(verdicts)


def combinations(**choices):
    return [
        {field: value for field, value in zip(choices, chosen, strict=True) if value is not LEFT_OUT}
        for chosen in product(*choices.values())
    ]


def spoiled(value):
    """`value` with one change somewhere: a field left out or added, or a value of another kind."""
    yield from (None, [], {}, "", "x\n", "x" * 10_001)
    if isinstance(value, dict):
        yield value | {"unheard_of": "x"}
        for field, inner in value.items():
            yield {other: each for other, each in value.items() if other != field}
            yield from (value | {field: changed} for changed in spoiled(inner))
    elif isinstance(value, list):
        yield from ([changed, *value[1:]] for first in value[:1] for changed in spoiled(first))
    elif not isinstance(value, str):
        yield from (-1, 0.5, 1001, True)


def test_the_committed_schemas_are_current():
    committed = {path.name: path.read_text("utf-8").encode() for path in SCHEMAS.iterdir()}
    assert committed == schema_files(), "Run: python -m verifier.formats.schemas schemas"


@pytest.mark.parametrize("name", PATTERNS)
def test_a_schema_is_valid_and_accepts_the_committed_files(name):
    Draft202012Validator.check_schema(validator(name).schema)
    # Not entrants' files: the reader takes some that a generic parser misreads, such as `version: 1.10`.
    folders = (REPOSITORY / "manifests", REPOSITORY / "fixtures", REPOSITORY / "submissions/_board", STORED)
    paths = [path for folder in folders for path in folder.rglob(PATTERNS[name])]
    assert paths
    for path in paths:
        for value in values(name, path):
            assert [error.message for error in validator(name).iter_errors(value)] == [], path


@pytest.mark.parametrize("name", PATTERNS)
def test_schema_and_reader_agree_on_spoiled_files(name):
    goods = [value for path in sorted(STORED.rglob(PATTERNS[name])) for value in values(name, path)]
    if name == "shard-line":
        goods = [good | {"rows": good["rows"][:1], "query_ms": [1.5]} for good in goods]
    # The fullest files have the most places to spoil.
    goods.sort(key=lambda good: -len(str(good)))
    examples = [
        each
        for good in islice(goods, 1 if name in ("submission", "shard") else 8)
        for each in (good, *spoiled(good))
    ]
    if name == "manifest":
        # The one rule that a schema cannot state.
        examples = [each for each in examples if not lacks_its_headline(each)]
    assert 0 < assert_agree(name, examples) < len(examples)


def lacks_its_headline(value):
    metrics = value.get("metrics") if isinstance(value, dict) else None
    return isinstance(metrics, list) and value.get("headline") not in metrics


def test_a_row_has_ids_or_text_or_an_error():
    rows = combinations(
        q=["q"],
        ids=[LEFT_OUT, None, [], ["a"]],
        text=[LEFT_OUT, None, [], ["a"]],
        verdict=[LEFT_OUT, None, "abstain"],
        error=[LEFT_OUT, None, "", "none"],
    )
    assert assert_agree("row", rows) == (2 * 2 + 2) * 3 * 2 + (2 * 2 + 1) * 2 * 2


def test_a_source_is_a_folder_with_its_digest_or_a_baseline_or_none():
    sources = combinations(
        folder=[LEFT_OUT, None, "a/b"], sha256=[LEFT_OUT, None, DIGEST], baseline=[LEFT_OUT, None, "none"]
    )
    submission = {"format": 1, "manifest": {"name": "m", "sha256": DIGEST}, "submitter": "a", "scores": {}}
    examples = [
        submission | {"system": {"name": "s", "source": source}}
        for source in [*sources, "none", None, "bm25"]
    ]
    assert assert_agree("submission", examples) == 2 + 4 + 2


def test_a_correction_may_change_any_one_field():
    dispute = {"format": 1, "statement": "A fixture.", "about": "manifests/m", "ground": "key-error"}
    asks = [{"about": "user", "kind": "vet"}]
    corrections = [{}, {"gold": ["a"]}, {"wrong": ["a"]}, {"expect": "abstain"}, {"asks": asks}]
    assert assert_agree("dispute", [dispute | {"corrections": {"q": each}} for each in corrections]) == 4


def test_a_dispute_has_what_its_ground_needs():
    disputes = combinations(
        format=[1],
        statement=["A fixture."],
        about=["manifests/m", "submissions/a/runs/x"],
        ground=["rerun-differs", "misdescribed", "key-leak", "key-error"],
        evidence=[LEFT_OUT, None, "submissions/b/runs/y"],
        corrections=[LEFT_OUT, {}, {"q": None}, {"q": "none"}],
        recipe=[LEFT_OUT, None, "none", {"builder": "b", "sha256": DIGEST}],
    )
    assert assert_agree("dispute", disputes) == (1 + 3 + 3) * 2 * 3 + 3 * (2 * 3 + 2 * 1)
