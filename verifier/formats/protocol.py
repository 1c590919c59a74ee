"""An adapter's replies, and what the runner keeps of them."""

from msgspec import UNSET

from verifier.formats.fields import Format, Label, Login, Record, Verdict
from verifier.formats.run import Amount, Count, Pin, Row, System, TunedOn

SHARD_FILE = "shard.yaml"
WORLDS_FILE = "worlds.jsonl"


class Usage(Record, frozen=True):
    """What one request cost, as far as the adapter says."""

    llm_calls: Count | None = None
    tokens: Count | None = None
    cost_usd: Amount | None = None


class Description(System, frozen=True):
    """The reply to `describe`."""

    egress: Label | None = None
    usage: Usage | None = None


class Done(Record, frozen=True):
    """The reply to `reset`, `write` and `delete`."""

    usage: Usage | None = None


class Found(Record, frozen=True):
    """The reply to `search`."""

    ids: tuple[str, ...] = UNSET  # type: ignore[assignment]
    verdict: Verdict | None = None
    confidence: float | None = None
    error: str | None = None
    usage: Usage | None = None

    def __post_init__(self) -> None:
        self.row("")

    def row(self, q: str) -> Row:
        """This reply as a row, whose rules it must keep."""
        return Row(q, self.ids, self.verdict, self.confidence, self.error)


class PlayedWorld(Record, frozen=True):
    """One finished world: its rows as the adapter gave them, and what they took."""

    name: str
    rows: tuple[Row, ...]
    ingest_s: float
    query_ms: tuple[float, ...]
    usage: Usage


class Shard(Record, frozen=True):
    """shard.yaml, which stands beside the worlds that one part of a run played."""

    format: Format
    shard: int
    of: int
    manifest: Pin
    submitter: Login
    system: Description
    tuned_on: TunedOn = "unknown"
