"""Recomputes a sealed round from its folder: the secret from its digest, and the manifest from the seed.

That needs no sandbox, no secret folder and no entrant's code. It proves that the worlds were fixed before the
roster was, and that every seat has its run. The runs then face the six checks like any others. That the
secret was kept, and that the rows came from the seats' systems, is the maintainers' word.
"""

import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from verifier.builders.chat.pack import PACK_FILE
from verifier.builders.chat.versions import public_pack_files
from verifier.builders.registry import is_generated
from verifier.formats import limits
from verifier.formats.digests import digest, folder_digest
from verifier.formats.fields import NAME_PATTERN
from verifier.formats.manifest import MANIFEST_FILE, InputFile, Manifest, manifest_digest
from verifier.formats.problems import (
    BadInput,
    MemboardError,
    Problem,
    UnknownManifest,
    bad_input,
    quote,
    suggestion,
)
from verifier.formats.round import (
    MANIFEST_PREFIX,
    ROSTER_FILE,
    ROUND_FILE,
    ROUNDS,
    RUNS_FOLDER,
    SALT_FILE,
    SECRET_FOLDER,
    Roster,
    Round,
    Seat,
    round_seed,
    seat_folder,
)
from verifier.formats.run import SUBMISSION_FILE, Row, Submission
from verifier.formats.yaml_text import Document
from verifier.scoring.errors import MOST_ERRORS
from verifier.store.documents import document_at
from verifier.store.entries import owner, visible_names
from verifier.store.history import History
from verifier.store.manifests import manifest_names, read_manifest
from verifier.store.tree import Tree

Stage = Literal["opened", "closed", "played"]

NOT_PREPARED = "The system could not be prepared."
NO_PYTHON = "The board's machine lacked the Python that the system asks for, so the system was never started."
OVER_LIMITS = "The system used all of its seconds or tokens."
KNEW_CANARIES = "The system answered more canaries than chance allows."
_ENDS = (NOT_PREPARED, NO_PYTHON, OVER_LIMITS, KNEW_CANARIES)
"""The errors with which `round play` ends a seat, however few rows they fall on."""


class CheckedRound(Struct, frozen=True):
    """One round, as `verify` finds it. `terms` and `roster` are there if they could be read.

    `pack_sha256` is the digest of its sealed wording pack, if that is known yet. `published_by` is the round
    that revealed the same pack first; only the whole board can tell.
    """

    path: str
    status: Literal["verified", "failed"]
    stage: Stage
    problems: list[Problem]
    terms: Round | None = None
    roster: Roster | None = None
    pack_sha256: str | None = None
    published_by: str | None = None

    @property
    def is_wording_secret(self) -> bool:
        """Whether its wording was unpublished when it was played, or still is."""
        return bool(self.terms and self.terms.wording == "sealed" and not self.published_by)

    @property
    def name(self) -> str:
        """The name of its folder."""
        return self.path.rpartition("/")[2]

    @property
    def manifest(self) -> str:
        """The name that its manifest has once it is played."""
        return MANIFEST_PREFIX + self.name

    @property
    def seats(self) -> dict[str, Seat]:
        """The seats, by the folder of the run that each has once the round is played."""
        return {seat_folder(self.path, seat): seat for seat in (self.roster.seats if self.roster else ())}


def round_paths(tree: Tree) -> list[str]:
    """The folder of every round, sorted."""
    return [f"{ROUNDS}/{name}" for name in visible_names(tree, ROUNDS)]


def played_runs(tree: Tree, path: str) -> list[str]:
    """The runs that lie in one round's folder, sorted."""
    folders = [f"{path}/{RUNS_FOLDER}/{login}" for login in visible_names(tree, f"{path}/{RUNS_FOLDER}")]
    return sorted(f"{folder}/{name}" for folder in folders for name in visible_names(tree, folder))


def stage_of(tree: Tree, path: str) -> Stage:
    """The last step of which the folder holds anything."""
    if any(tree.kind(f"{path}/{name}") for name in (SECRET_FOLDER, MANIFEST_FILE, RUNS_FOLDER)):
        return "played"
    return "closed" if tree.kind(f"{path}/{ROSTER_FILE}") else "opened"


def why_no_round(tree: Tree, name: str, like: str) -> str | None:
    """What stands in the way of a new round called `name`, like the manifest `like`, if anything does."""
    manifest = read_manifest(tree, like)
    if not (re.match(NAME_PATTERN, name) and re.match(NAME_PATTERN, MANIFEST_PREFIX + name)):
        return f"{quote(name)} cannot name a round. Use a few letters, digits and hyphens, such as 2027-02."
    taken = [*manifest_names(tree), *(MANIFEST_PREFIX + each for each in visible_names(tree, ROUNDS))]
    if (MANIFEST_PREFIX + name).lower() in map(str.lower, taken):
        return f"The board has a round {name}, or a manifest {MANIFEST_PREFIX}{name}. Choose another name."
    if not is_generated(manifest.source):
        return f"{like} is not made from a seed alone, so it has no new worlds. Choose a generated manifest."
    if manifest.is_drills:
        return f"{like} holds drills, which rank no run, so nobody would get a seat. Choose another manifest."
    if manifest.retired:
        return f"{like} is retired, so nobody could enter the round. Choose another manifest."
    return None


def why_unfinished(rows: Collection[Row]) -> str | None:
    """Why a seat's run is unranked as "did not finish", if it is."""
    errors = [row.error for row in rows if row.error is not None]
    if ended := next((error for error in errors if error in _ENDS), None):
        return ended
    if len(errors) > MOST_ERRORS * len(rows):
        return f"{len(errors):,} of its {len(rows):,} rows are errors, which is over {MOST_ERRORS:.0%}."
    return None


def round_recipe(
    like: Manifest, name: str, secret: Mapping[str, bytes], roster_sha256: str, worlds: int | None = None
) -> Manifest:
    """The manifest of the round `name`, except that the digests of its stream and key are still `like`'s."""
    inputs = tuple(InputFile(file, digest(data)) for file, data in secret.items() if file != SALT_FILE)
    source = replace(like.source, seed=round_seed(digest(secret[SALT_FILE]), roster_sha256), files=inputs)
    if worlds:
        source = replace(source, options={**source.options, "worlds": worlds})
    title = f"Sealed round {name}"
    return replace(like, name=MANIFEST_PREFIX + name, title=title, source=source, retired=None)


def sealed_pack(secret: Mapping[str, bytes]) -> str | None:
    """The digest of a secret's wording pack, if it has one of its own."""
    pack = secret.get(PACK_FILE)
    return None if pack is None or pack in public_pack_files().values() else digest(pack)


def wording_of(secret: Mapping[str, bytes]) -> Literal["sealed", "public"]:
    """What round.yaml says of a secret's wording."""
    return "sealed" if sealed_pack(secret) else "public"


def file_digest(tree: Tree, path: str) -> str:
    """The digest of round.yaml or roster.yaml, which the next step pins."""
    return digest(tree.read(path, limits.YAML_BYTES))


def read_secret(tree: Tree, folder: str) -> dict[str, bytes]:
    """The salt and the wording pack: every visible file directly in `folder`."""
    names = [name for name in visible_names(tree, folder) if tree.kind(f"{folder}/{name}") != "folder"]
    return {name: tree.read(f"{folder}/{name}", limits.ENTRY_FILE_BYTES) for name in names}


def check_round(tree: Tree, path: str) -> CheckedRound:
    """Recompute the round at `path`, as far as it has come."""
    stage, terms, roster, pack = stage_of(tree, path), None, None, None
    try:
        # 1. The terms name a manifest of this board.
        terms = document_at(tree, f"{path}/{ROUND_FILE}", Round)
        like, pack = _like(tree, path, terms), terms.record.pack_sha256

        # 2. The roster was drawn up under those terms.
        if stage != "opened":
            roster = document_at(tree, f"{path}/{ROSTER_FILE}", Roster)
            if roster.record.round_sha256 != file_digest(tree, f"{path}/{ROUND_FILE}"):
                message = f"this is not the digest of {ROUND_FILE}. Restore both files."
                raise bad_input(f"{path}/{ROSTER_FILE}", roster.lines["round_sha256",], message)

        # 3. The secret is the one that was pinned, the manifest follows from it, and each seat has its run.
        problems = []
        if roster and stage == "played":
            secret = _revealed(tree, path, terms)
            _check_manifest(tree, path, like, secret, terms.record.worlds)
            pack = sealed_pack(secret)
            problems = list(_seat_problems(tree, path, roster.record))
    except BadInput as error:
        problems = error.problems
    return CheckedRound(
        path,
        "failed" if problems else "verified",
        stage,
        [replace(problem, check="round") for problem in problems],
        terms.record if terms else None,
        roster.record if roster else None,
        pack,
    )


def with_publishers(rounds: Sequence[CheckedRound], history: History) -> list[CheckedRound]:
    """The rounds, each with the one that published its wording pack before it could, if any did."""
    played = (each for each in rounds if each.stage == "played" and each.pack_sha256)
    first: dict[str | None, str] = {}
    for each in sorted(played, key=lambda each: history.position(f"{each.path}/{SECRET_FOLDER}/{PACK_FILE}")):
        first.setdefault(each.pack_sha256, each.name)
    found = ((each, first.get(each.pack_sha256)) for each in rounds)
    return [replace(each, published_by=None if name == each.name else name) for each, name in found]


def pack_holders(tree: Tree, pack_sha256: str | None) -> list[CheckedRound]:
    """The rounds that have sealed or published a wording pack."""
    rounds = (check_round(tree, path) for path in round_paths(tree) if pack_sha256)
    return [each for each in rounds if each.pack_sha256 == pack_sha256]


def round_at(tree: Tree, name: str, stage: Stage) -> tuple[CheckedRound, Round]:
    """The round that a user named, with its terms, if it verifies and its last step is `stage`."""
    if name not in (names := visible_names(tree, ROUNDS)):
        hint = suggestion(name, names) if names else "Open it with `memboard round open`."
        raise MemboardError(f"This board has no round {quote(name)}. {hint}")
    checked = check_round(tree, f"{ROUNDS}/{name}")
    if checked.problems or checked.terms is None:
        raise BadInput(checked.problems)
    if checked.stage != stage:
        raise MemboardError(
            f"The round {name} has been {checked.stage}. A round is opened, closed and played, in that "
            "order and once each."
        )
    return checked, checked.terms


def _like(tree: Tree, path: str, terms: Document[Round]) -> Manifest:
    file, pin = f"{path}/{ROUND_FILE}", terms.record.like
    try:
        like = read_manifest(tree, pin.name)
    except UnknownManifest as error:
        raise bad_input(file, terms.lines["like", "name"], str(error)) from None
    if manifest_digest(like) != pin.sha256:
        message = f"this is not the digest of {pin.name}. Restore the manifest, or this file."
        raise bad_input(file, terms.lines["like", "sha256"], message)
    return like


def _revealed(tree: Tree, path: str, terms: Document[Round]) -> dict[str, bytes]:
    secret = read_secret(tree, f"{path}/{SECRET_FOLDER}")
    if SALT_FILE not in secret or folder_digest(secret) != terms.record.secret_sha256:
        message = f"this is not the digest of {SECRET_FOLDER}/. Restore the salt and the pack that it pinned."
        raise bad_input(f"{path}/{ROUND_FILE}", terms.lines["secret_sha256",], message)
    if wording_of(secret) != terms.record.wording:
        message = f"the wording that was revealed is {wording_of(secret)}, so this was not true."
        raise bad_input(f"{path}/{ROUND_FILE}", terms.lines["wording",], message)
    if terms.record.pack_sha256 not in (None, sealed_pack(secret)):
        message = "this is not the digest of the wording pack that was revealed, so it was not true."
        raise bad_input(f"{path}/{ROUND_FILE}", terms.lines["pack_sha256",], message)
    return secret


def _check_manifest(
    tree: Tree, path: str, like: Manifest, secret: Mapping[str, bytes], worlds: int | None
) -> None:
    """The `manifest` check of each run builds this recipe, and holds the stream and key to their digests."""
    file = f"{path}/{MANIFEST_FILE}"
    stated = document_at(tree, file, Manifest).record
    roster_sha256 = file_digest(tree, f"{path}/{ROSTER_FILE}")
    recipe = round_recipe(like, path.rpartition("/")[2], secret, roster_sha256, worlds)
    recipe = replace(recipe, stream_sha256=stated.stream_sha256, key_sha256=stated.key_sha256)
    if (manifest_digest(stated), stated.source.files) != (manifest_digest(recipe), recipe.source.files):
        message = f"it does not follow from the secret and {ROSTER_FILE}. Restore whichever was changed."
        raise bad_input(file, None, message)


def _seat_problems(tree: Tree, path: str, roster: Roster) -> Iterator[Problem]:
    seats, runs = {seat_folder(path, seat): seat for seat in roster.seats}, played_runs(tree, path)
    manifest = MANIFEST_PREFIX + path.rpartition("/")[2]
    for run in sorted({*seats, *runs}):
        if run not in seats:
            yield Problem(run, None, "this run has no seat on the roster. Remove it.")
        elif run not in runs:
            yield Problem(run, None, f"the seat of {seats[run].run} has no run. Restore it.")
        else:
            seat, file = seats[run], f"{run}/{SUBMISSION_FILE}"
            submission = document_at(tree, file, Submission).record
            system = submission.system
            stated = (submission.manifest.name, submission.submitter.lower(), system.name, system.source)
            if (*stated, system.config) != (manifest, owner(seat.run), seat.name, seat.source, seat.config):
                yield Problem(file, None, f"it is not a run of its seat's system on {manifest}. Restore it.")
