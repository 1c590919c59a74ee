"""A sealed round: the board plays every entered system on the same new worlds, and reveals them afterwards.

Its folder gains `round.yaml` when it opens, `roster.yaml` when it closes, and the rest when it is played.
"""

from hashlib import sha256
from typing import Annotated, Any, Literal

from msgspec import Meta

from verifier.formats.fields import BOARD_LOGIN, Digest, Format, Label, Prose, Record
from verifier.formats.run import Pin, SystemSource

ROUNDS = f"submissions/{BOARD_LOGIN}/rounds"
ROUND_FILE = "round.yaml"
ROSTER_FILE = "roster.yaml"
SECRET_FOLDER = "secret"
SALT_FILE = "salt.txt"
RUNS_FOLDER = "runs"

MANIFEST_PREFIX = "round-"
"""The manifest of the round NAME is `round-NAME`, and its manifest.yaml lies in the round's folder."""

MOST_SEATS = 200

_RunPath = Annotated[
    str,
    Meta(
        pattern=r"^submissions/\w[\w-]*/runs/\w[\w.-]*$(?!\n)",
        description="a run's folder, such as submissions/alice/runs/x",
    ),
]
_Positive = Annotated[int, Meta(ge=1, le=2**53, description="a whole number, 1 or more")]


class Round(Record, frozen=True, kw_only=True):
    """round.yaml: the terms, published before anyone is on the roster.

    `seconds` and `tokens` are what each system may spend on all the worlds together. `pack_sha256` is the
    digest of a sealed wording pack, by which another round can tell that the pack is taken. `worlds` is
    how many the round has, if that is not as many as the manifest that it is like.
    """

    format: Format
    like: Pin
    secret_sha256: Digest
    wording: Literal["sealed", "public"]
    seats: Annotated[int, Meta(ge=1, le=MOST_SEATS, description=f"a whole number from 1 to {MOST_SEATS}")]
    seconds: _Positive
    tokens: _Positive
    model: Label | None = None
    embedding_model: Label | None = None
    statement: Prose | None = None
    pack_sha256: Digest | None = None
    worlds: _Positive | None = None


class Seat(Record, frozen=True):
    """One system to be played: the run that entered it, that run's digest, and what is started."""

    run: _RunPath
    sha256: Digest
    name: Label
    source: SystemSource
    config: dict[str, Any] = {}


class Exclusion(Record, frozen=True):
    """A run that the maintainers kept off the roster, and their reason."""

    run: _RunPath
    statement: Prose


class Roster(Record, frozen=True):
    """roster.yaml. The seats follow from the board at `commit`, less the exclusions."""

    format: Format
    round_sha256: Digest
    commit: Annotated[
        str, Meta(pattern=r"^(?:[0-9a-f]{40}|[0-9a-f]{64})$(?!\n)", description="a commit's full hash")
    ]
    seats: tuple[Seat, ...]
    exclusions: tuple[Exclusion, ...] = ()


def round_seed(salt_sha256: str, roster_sha256: str) -> str:
    """The seed of a round's worlds. Entrants do not know the salt, which was fixed before the roster."""
    return sha256(f"{salt_sha256}:{roster_sha256}".encode()).hexdigest()


def seat_folder(round_folder: str, seat: Seat) -> str:
    """Where a seat's run lies: `submissions/LOGIN/runs/NAME` is played into `runs/LOGIN/NAME`."""
    _, login, _, name = seat.run.split("/")
    return f"{round_folder}/{RUNS_FOLDER}/{login}/{name}"
