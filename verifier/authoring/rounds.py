"""`memboard round open` and `close`: the two steps of a sealed round that run no system."""

import os
import secrets
from collections.abc import Mapping, Sequence
from pathlib import Path

from msgspec import to_builtins

from verifier.authoring.admission import admit_files
from verifier.board.rosters import DrawnRoster, draw_up_roster
from verifier.board.rounds import (
    pack_holders,
    round_at,
    round_recipe,
    sealed_pack,
    why_no_round,
    wording_of,
)
from verifier.builders.assembly import rebuild
from verifier.builders.chat.pack import PACK_FILE
from verifier.builders.chat.versions import check_pack, public_pack_files
from verifier.formats import limits
from verifier.formats.digests import digest, folder_digest
from verifier.formats.fields import FORMAT
from verifier.formats.manifest import Manifest
from verifier.formats.problems import MemboardError
from verifier.formats.records import fit
from verifier.formats.round import ROSTER_FILE, ROUND_FILE, ROUNDS, SALT_FILE, Exclusion, Round
from verifier.formats.yaml_text import write_yaml
from verifier.running.submitting import pin
from verifier.sandbox.bubblewrap import check_hidden
from verifier.store.locations import board_path
from verifier.store.manifests import read_manifest
from verifier.store.tree import FolderTree, Tree, read_file
from verifier.store.writing import check_free, write_file, write_folder


def open_round(
    root: Path, name: str, like: str, secret_folder: Path, wording: Path | None, terms: Mapping[str, object]
) -> Path:
    """Save a new secret, and write the round.yaml that pins it. `terms` are its other fields."""
    tree = FolderTree(root)
    if reason := why_no_round(tree, name, like):
        raise MemboardError(reason)
    check_hidden(secret_folder, root)
    check_free(secret_folder, set(), None)
    manifest = read_manifest(tree, like)
    secret = {SALT_FILE: f"{secrets.token_hex(32)}\n".encode(), **_pack(tree, manifest, wording)}
    pinned = {"like": pin(manifest), "secret_sha256": folder_digest(secret), "wording": wording_of(secret)}
    pinned["pack_sha256"] = sealed_pack(secret)
    record = fit(to_builtins({"format": FORMAT, **pinned, **terms}), Round, "round open")
    if record.worlds and "worlds" not in manifest.source.options:
        raise MemboardError(f"The size of {like} is fixed. Leave out --worlds.")
    _admit(manifest, name, secret, record.worlds)

    # The secret first: terms whose secret was lost could never be played.
    umask = os.umask(0o077)
    try:
        write_folder(secret_folder, secret)
    finally:
        os.umask(umask)
    write_folder(root / ROUNDS / name, {ROUND_FILE: write_yaml(record)})
    return root / ROUNDS / name / ROUND_FILE


def _pack(tree: Tree, like: Manifest, wording: Path | None) -> dict[str, bytes]:
    if like.source.builder != "chat":
        if wording:
            raise MemboardError(f"The wording of {like.name} is fixed. Give --wording with a chat manifest.")
        return {}
    if wording is None:
        return {PACK_FILE: public_pack_files()[like.source.version]}
    pack = read_file(wording, limits.YAML_BYTES)
    check_pack(pack, str(wording), like.source.version)
    for other in pack_holders(tree, digest(pack)):
        fate = "was published with" if other.stage == "played" else "will be published with"
        raise MemboardError(f"{wording} {fate} {other.path}, so it is no secret. Write a new pack.")
    return {PACK_FILE: pack}


def _admit(like: Manifest, name: str, secret: Mapping[str, bytes], worlds: int | None) -> None:
    """Try the wording on worlds from a seed that no roster will give. They are not kept."""
    recipe = round_recipe(like, name, secret, "admission", worlds)
    inputs = {file.name: secret[file.name] for file in recipe.source.files}
    admission = admit_files(rebuild(recipe, inputs), inputs)
    if admission.status != "admitted":
        faults = "".join(f"\n  {each.detail}" for each in admission.findings if each.result != "pass")
        raise MemboardError(f"Worlds in this wording fail admission, so no round was opened.{faults}")


def close_round(root: Path, name: str, excluded: Sequence[tuple[Path, str]]) -> tuple[Path, DrawnRoster]:
    """Write the roster that the last commit gives, less the `excluded` runs, each with its reason."""
    opened, _ = round_at(FolderTree(root), name, "opened")
    exclusions = [
        fit({"run": board_path(root, run), "statement": statement}, Exclusion, "--exclude")
        for run, statement in excluded
    ]
    drawn = draw_up_roster(root, "HEAD", opened.path, exclusions)
    if not drawn.roster.seats:
        reasons = "".join(f"\n  {run}: {reason}" for run, reason in drawn.unseated.items())
        raise MemboardError(
            f"No committed run has a seat, so the round stays open. Enter one first.{reasons}"
        )
    roster = write_yaml(drawn.roster)
    if len(roster) > limits.YAML_BYTES:
        raise MemboardError("The roster is too large to be read. Exclude the run with the longest settings.")
    write_file(root / opened.path / ROSTER_FILE, roster, replace=False)
    return root / opened.path / ROSTER_FILE, drawn
