"""The worlds that `eval` plays, found with no board: a packaged manifest's dev worlds, or a folder's own."""

import os
from pathlib import Path

from msgspec import Struct

from verifier.builders.assembly import rebuild
from verifier.builders.registry import builder_of, is_generated
from verifier.checks.manifest import open_benchmark
from verifier.formats import limits
from verifier.formats.manifest import (
    KEY_FILE,
    MANIFEST_FILE,
    STREAM_FILE,
    Manifest,
    ManifestFiles,
    World,
    read_worlds,
)
from verifier.formats.problems import BadInput, MemboardError, Problem, quote, suggestion
from verifier.formats.yaml_text import read_yaml
from verifier.scoring.benchmark import Benchmark
from verifier.store.bundled import bundled
from verifier.store.manifests import is_of_round, manifest_names, read_manifest, recipe_files
from verifier.store.tree import FolderTree, read_file

DEV_SEED = "dev"

_PACKAGE = FolderTree(bundled(""))


class Selection(Struct, frozen=True):
    """The first worlds of a manifest, and a benchmark of their queries alone."""

    benchmark: Benchmark
    worlds: list[World]

    def first(self, count: int | None) -> "Selection":
        """The first `count` of these worlds."""
        worlds = self.worlds[:count]
        names = {world.name for world in worlds}
        played = {q for q, question in self.benchmark.questions.items() if question.world.name in names}
        return Selection(self.benchmark.only(played), worlds)


class Choice(Struct, frozen=True):
    """A manifest that a user named, not yet built. Without a `folder` it is one of the package's."""

    manifest: Manifest
    folder: Path | None = None

    @property
    def has_dev_worlds(self) -> bool:
        """Whether other worlds are played in place of those on which the board ranks."""
        return self.folder is None and is_generated(self.manifest.source)

    @property
    def is_test_set(self) -> bool:
        """Whether what is played is a fixed data set, or the very worlds on which the board ranks."""
        if self.has_dev_worlds:
            return False
        ranked_on = {read_manifest(_PACKAGE, name).key_sha256 for name in packaged_names()}
        builder = builder_of(self.manifest.source)
        return self.manifest.key_sha256 in ranked_on or not (builder and builder.generated)

    def select(self) -> Selection:
        """Build or read all the worlds."""
        if not self.has_dev_worlds:
            return select(self.manifest, self.folder, None)
        return _first_worlds(rebuild(self.manifest, {}, DEV_SEED), None)


def packaged_names() -> list[str]:
    """The package's manifests. A checkout is a board too, whose rounds no wheel has."""
    return [name for name in manifest_names(_PACKAGE) if not is_of_round(_PACKAGE, name)]


def choose(given: str) -> Choice:
    """A packaged manifest by its name, or else the manifest in a folder."""
    names = packaged_names()
    if given in names:
        return Choice(read_manifest(_PACKAGE, given))
    folder = Path(given.removesuffix(MANIFEST_FILE))
    if not os.path.isfile(path := folder / MANIFEST_FILE):  # noqa: PTH113 (it never raises on an odd name)
        raise MemboardError(
            f"{quote(given)} is neither a manifest of the package nor a folder with a {MANIFEST_FILE}. "
            + suggestion(given, names)
        )
    return Choice(read_yaml(read_file(path, limits.YAML_BYTES), Manifest, str(path)), folder)


def select(manifest: Manifest, folder: Path | None, count: int | None) -> Selection:
    """The first `count` worlds of a manifest: from its folder if they lie there, and else from its recipe."""
    if folder is None or not (folder / STREAM_FILE).exists():
        return _first_worlds(recipe_files(manifest), count)
    files = ManifestFiles(manifest, read_file(folder / STREAM_FILE), read_file(folder / KEY_FILE))
    try:
        return _first_worlds(files, count)
    except BadInput as error:
        raise BadInput(
            [Problem(str(folder / Path(each.file).name), each.line, each.message) for each in error.problems]
        ) from None


def _first_worlds(files: ManifestFiles, count: int | None) -> Selection:
    return Selection(open_benchmark(files), read_worlds(files.stream)).first(count)
