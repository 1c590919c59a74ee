"""A run: the rows that a system returned, and what its submitter claims for them."""

from collections.abc import Iterable, Iterator
from typing import Annotated, Any, Literal

from msgspec import Meta, Struct
from msgspec.structs import force_setattr

from verifier.formats import limits
from verifier.formats.fields import (
    Address,
    BoardPath,
    Capability,
    Digest,
    Format,
    Label,
    Login,
    Name,
    Prose,
    Record,
    Verdict,
)
from verifier.formats.jsonl import Lines, joined, read_blocks
from verifier.formats.problems import bad_input

SUBMISSION_FILE = "submission.yaml"
ROWS_FILE = "rows.jsonl"

SERVED_EMBEDDER = "all-MiniLM-L6-v2, served by memboard"
"""The `embedding_model` of a run whose vectors came from memboard's own embedder, and from no endpoint."""

MOST_FAILED_CALLS = 0.05

Support = Literal["native", "adapter", "unsupported"]
Cites = Literal["item", "batch"]
TunedOn = Literal["unknown", "none", "dev", "this-manifest"]
Count = Annotated[int, Meta(ge=0, le=2**63 - 1, description="a whole number, 0 or more")]
Amount = Annotated[float, Meta(ge=0, description="a number, 0 or more")]
Share = Annotated[float, Meta(ge=0, le=1, description="a number from 0 to 1")]

Names = Annotated[
    tuple[str, ...],
    Meta(max_length=limits.OTHER_NAMES, description=f"a list of at most {limits.OTHER_NAMES} texts"),
]


class _NoIds(tuple[str, ...]):
    def __reduce__(self) -> str:
        return "NO_IDS"


NO_IDS: tuple[str, ...] = _NoIds()
"""The ids of a row that has no such field: empty like `()`, but left out when the row is written."""


class Row(Record, frozen=True):
    """What came back for one query, best first: `ids` of items, or passages of `text`.

    `cut` counts the characters of text that lay past the budget. `other_ids` and `other_markers` stood in
    parts of the reply that the row does not keep. They can leak or fail a check, and never earn anything.
    """

    q: str
    ids: tuple[str, ...] = NO_IDS
    verdict: Verdict | None = None
    confidence: float | None = None
    error: str | None = None
    text: tuple[str, ...] | None = None
    cut: Count = 0
    other_ids: Names = ()
    other_markers: Names = ()

    def __post_init__(self) -> None:
        if self.ids is NO_IDS:
            if self.text is None and self.error is None:
                raise ValueError('the row has no "ids" and no "text". Write "ids":[] if nothing came back')
            force_setattr(self, "ids", () if self.text is None else NO_IDS)
        elif self.text is not None:
            raise ValueError('the row has both "ids" and "text". Keep one')
        if self.error is not None and (self.ids or self.text or self.verdict):
            raise ValueError('a row with "error" has no ids, text or verdict. Remove one or the other')


class Pin(Record, frozen=True):
    """The manifest that a run was made on."""

    name: Name
    sha256: Digest


class SystemSource(Record, frozen=True):
    """What to run to get the rows again: a system folder with its digest, or a baseline."""

    folder: BoardPath | None = None
    sha256: Digest | None = None
    baseline: Name | None = None

    def __post_init__(self) -> None:
        given = (self.folder is not None, self.sha256 is not None, self.baseline is not None)
        if given not in ((True, True, False), (False, False, True)):
            raise ValueError(
                "a source is either a folder with its sha256, or a baseline. Give one of the two"
            )


class System(Record, frozen=True):
    """The system behind a run, as it describes itself.

    `title` is the product's own name, `mode` how it was set up, and `default_mode` whether its makers ship it
    that way.
    """

    name: Label
    version: Label | None = None
    url: Address | None = None
    licence: Label | None = None
    description: Prose | None = None
    config: dict[str, Any] = {}
    capabilities: dict[Capability, Support] = {}
    cites: Cites | None = None
    source: SystemSource | None = None
    title: Label | None = None
    mode: Label | None = None
    default_mode: bool | None = None

    def __post_init__(self) -> None:
        if self.version is None:
            force_setattr(self, "version", "unknown")


class Reported(Record, frozen=True):
    """Figures that nobody can recompute. None of them earns a rank, and one left out is unknown."""

    llm_calls: Count | None = None
    tokens: Count | None = None
    cost_usd: Amount | None = None
    egress: Label | None = None
    ingest_s: Amount | None = None
    query_ms_p50: Amount | None = None
    query_ms_p95: Amount | None = None
    model: Label | None = None
    embedding_model: Label | None = None
    metered: bool = False
    """Whether memboard's gateway counted `llm_calls` and `tokens`, and not the system itself."""
    tokens_estimated: bool = False
    refused_calls: Count | None = None
    cut_off_calls: Count | None = None
    failed_share: Share | None = None
    """The share of chat calls that were refused or cut off, or of embedding calls if that is higher."""
    peak_mb: Amount | None = None
    disk_mb: Amount | None = None
    embedder_cached: bool = False
    """Whether the served embedder used vectors that it had kept, which makes the times too short."""
    refused_writes: Count | None = None
    residue: Count | None = None
    """How many deleted markers were still in the files under the system's home, after a restart."""

    @property
    def model_failed(self) -> bool:
        """Whether so many calls failed that the score is not the system's own."""
        return (self.failed_share or 0) > MOST_FAILED_CALLS

    @property
    def failed_calls(self) -> str | None:
        """What must stand beside the score, if any call to the model failed."""
        if not (self.refused_calls or self.cut_off_calls or self.failed_share):
            return None
        counts = f"{self.refused_calls or 0:,} refused, {self.cut_off_calls or 0:,} cut off"
        return f"{self.failed_share or 0:.1%} of model calls failed ({counts})"


class Submission(Record, frozen=True):
    """submission.yaml."""

    format: Format
    manifest: Pin
    submitter: Login
    system: System
    scores: dict[str, float]
    tuned_on: TunedOn = "unknown"
    reported: Reported = Reported()
    reproduces: BoardPath | None = None


class RowLimits(Struct, frozen=True):
    """How many rows and ids a manifest can use, and how many characters of text in one row."""

    rows: int
    ids: int
    budget: int = limits.BUDGET


def read_rows(data: bytes, file: str = ROWS_FILE, row_limits: RowLimits | None = None) -> Lines[Row]:
    """A run's rows. Raises BadInput. Far past its manifest's `row_limits`, reading stops."""
    line_limit = limits.row_line_bytes(row_limits.budget if row_limits else limits.BUDGET)
    blocks = read_blocks(data, Row, file, line_limit)
    return joined(blocks if row_limits is None else _within(blocks, file, row_limits))


def _within(blocks: Iterable[Lines[Row]], file: str, row_limits: RowLimits) -> Iterator[Lines[Row]]:
    rows = row_limits.rows + limits.BAD_LINES_COUNTED
    # Each passage takes at least one character of the budget.
    entries = row_limits.ids + row_limits.rows * row_limits.budget + limits.SURPLUS_IDS_COUNTED
    for block in blocks:
        rows -= len(block.records)
        entries -= sum([len(row.text or row.ids) for row in block.records])
        if rows < 0 or entries < 0:
            message = (
                "reading stopped here: it has far more rows, ids or passages than its manifest can use. "
                "Check the manifest's name, and give each query one row of at most k ids."
            )
            raise bad_input(file, block.numbers[-1], message)
        yield block
