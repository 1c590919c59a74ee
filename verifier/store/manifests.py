"""A board's manifests, with their streams and keys: committed, or built into the cache from a recipe."""

import re
from collections.abc import Iterable
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from verifier.formats import limits
from verifier.formats.digests import digest
from verifier.formats.fields import NAME_PATTERN
from verifier.formats.manifest import (
    KEY_FILE,
    MANIFEST_FILE,
    STREAM_FILE,
    InputFile,
    Manifest,
    ManifestFiles,
    manifest_digest,
)
from verifier.formats.problems import (
    DataMissing,
    UnknownManifest,
    bad_input,
    quote,
    suggestion,
)
from verifier.formats.round import MANIFEST_PREFIX, ROUNDS, SECRET_FOLDER
from verifier.store.cache import cached, cached_files, generated_files, keep_in_cache
from verifier.store.documents import document_at, record_or_none
from verifier.store.entries import visible_names
from verifier.store.locations import data_folder
from verifier.store.tree import Tree, read_file

MANIFESTS = "manifests"


def manifest_folder(tree: Tree, name: str) -> str:
    """Where a manifest lies. That of a played round is in the round's own folder."""
    of_round = f"{ROUNDS}/{name.removeprefix(MANIFEST_PREFIX)}"
    if name.startswith(MANIFEST_PREFIX) and tree.kind(f"{of_round}/{MANIFEST_FILE}"):
        return of_round
    return f"{MANIFESTS}/{name}"


def is_of_round(tree: Tree, name: str) -> bool:
    """Whether a round made the manifest, so that only its seats' runs belong on it."""
    return manifest_folder(tree, name).startswith(ROUNDS)


def manifest_names(tree: Tree) -> list[str]:
    """The board's manifests, sorted."""
    names = {*visible_names(tree, MANIFESTS), *(MANIFEST_PREFIX + n for n in visible_names(tree, ROUNDS))}
    return sorted(name for name in names if tree.kind(f"{manifest_folder(tree, name)}/{MANIFEST_FILE}"))


def read_manifest(tree: Tree, name: str) -> Manifest:
    """One manifest.yaml. Raises UnknownManifest or BadInput."""
    if not re.match(NAME_PATTERN, name) or not tree.kind(
        path := f"{manifest_folder(tree, name)}/{MANIFEST_FILE}"
    ):
        raise UnknownManifest(
            f"this board has no manifest {quote(name)}. {suggestion(name, manifest_names(tree))}"
        )
    document = document_at(tree, path, Manifest)
    if document.record.name != name:
        raise bad_input(path, document.lines["name",], f"the name is not its folder's. Write {quote(name)}.")
    return document.record


def longest_first(tree: Tree, names: Iterable[str]) -> list[str]:
    """Manifests by the length of their generated worlds, which is what takes time to build."""

    def tokens(name: str) -> int:
        manifest = record_or_none(tree, f"{manifest_folder(tree, name)}/{MANIFEST_FILE}", Manifest)
        found = manifest and manifest.source.options.get("tokens")
        return found if isinstance(found, int) else 0

    return sorted(names, key=tokens, reverse=True)


def is_committed(tree: Tree, manifest: Manifest) -> bool:
    """Whether the stream and key belong in the manifest's folder, and not in the cache."""
    folder = f"{MANIFESTS}/{manifest.name}"
    if is_of_round(tree, manifest.name):
        return False
    if tree.kind(f"{folder}/{STREAM_FILE}"):
        return True
    if manifest.source.files:
        return False
    from verifier.builders.registry import is_generated

    return bool(tree.kind(f"{folder}/{KEY_FILE}")) or not is_generated(manifest.source)


def manifest_files(tree: Tree, manifest: Manifest) -> ManifestFiles:
    """The stream and key, for the `manifest` check to judge. Raises DataMissing or BadInput."""
    if is_committed(tree, manifest):
        folder = f"{MANIFESTS}/{manifest.name}"
        stream, key = (
            tree.read(f"{folder}/{name}", limits.IMPORT_FILE_BYTES) for name in (STREAM_FILE, KEY_FILE)
        )
        return ManifestFiles(manifest, stream, key)
    if is_of_round(tree, manifest.name):
        return replace(generated_files(manifest, read_inputs(manifest, tree)), manifest=manifest)
    return recipe_files(manifest)


def recipe_files(manifest: Manifest) -> ManifestFiles:
    """The stream and key that a manifest's recipe gives. Raises DataMissing."""
    if not manifest.source.files:
        return replace(generated_files(manifest, {}), manifest=manifest)
    if files := cached_files(manifest):
        return files
    from verifier.builders.assembly import rebuild

    built = rebuild(manifest, read_inputs(manifest))
    if not manifest.is_private:
        keep_in_cache(built.stream, built.key)
    return replace(built, manifest=manifest)


def read_inputs(manifest: Manifest, tree: Tree | None = None) -> dict[str, bytes]:
    """The files that a manifest is built from, by name. Raises DataMissing or BadInput.

    A round's files, and a user's log or wording, lie in the manifest's folder, so they need the `tree`.
    """
    files = manifest.source.files
    if tree is not None:
        folder = manifest_folder(tree, manifest.name)
        if is_of_round(tree, manifest.name):
            secret = f"{folder}/{SECRET_FOLDER}"
            return {file.name: _beside(tree, secret, file, limits.ENTRY_FILE_BYTES) for file in files}
        if manifest.source.builder == "chat" and all(tree.kind(f"{folder}/{file.name}") for file in files):
            return {file.name: _beside(tree, folder, file, limits.IMPORT_FILE_BYTES) for file in files}
    return {file.name: read_input(file, manifest.name) for file in files}


def _beside(tree: Tree, folder: str, file: InputFile, limit: int) -> bytes:
    data = tree.read(path := f"{folder}/{file.name}", limit)
    if digest(data) != file.sha256:
        raise bad_input(path, None, f"its digest is not the one in {MANIFEST_FILE}. Restore the file.")
    return data


def read_input(file: InputFile, manifest_name: str) -> bytes:
    """One file from the data folder, checked against its digest. Raises DataMissing."""
    # `manifest new` keeps a user's own inputs, which no download could bring back.
    if not file.url and (kept := cached(file.sha256)) is not None:
        return kept
    path = data_folder() / file.name
    remedy = f"Get it with `memboard data fetch {manifest_name}`" if file.url else "Put the original there"
    if not path.is_file():
        raise DataMissing(f"{manifest_name} needs {path}, which is not here. {remedy}, or set MEMBOARD_DATA.")
    data = read_file(path)
    if digest(data) != file.sha256:
        raise DataMissing(f"{path} is not the file that {manifest_name} needs: its digest differs. {remedy}.")
    return data


class ListedManifest(Struct, frozen=True):
    """One line of `manifest list`."""

    name: str
    title: str
    axis: str
    headline: str
    k: int
    needs: tuple[str, ...]
    sha256: str
    data: Literal["committed", "here", "missing"]
    retired: bool
    budget: int | None


def list_manifests(tree: Tree) -> list[ListedManifest]:
    """Every manifest, and where its data is. Nothing is built."""
    return [
        ListedManifest(
            m.name,
            m.title,
            m.axis,
            m.headline,
            m.k,
            m.needs,
            manifest_digest(m),
            _data(tree, m),
            bool(m.retired),
            m.budget,
        )
        for m in (read_manifest(tree, name) for name in manifest_names(tree))
    ]


def _data(tree: Tree, manifest: Manifest) -> Literal["committed", "here", "missing"]:
    if is_committed(tree, manifest):
        return "committed"
    fetched = all((data_folder() / file.name).is_file() for file in manifest.source.files)
    return "here" if fetched or is_of_round(tree, manifest.name) or cached_files(manifest) else "missing"
