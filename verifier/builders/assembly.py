"""From a source to the three files of a manifest."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby

from msgspec.structs import replace

from verifier.builders.canaries import plant_canaries
from verifier.builders.draft import Asked, DraftStep, DraftWorld
from verifier.builders.draws import seeded_hash
from verifier.builders.registry import find_builder
from verifier.formats.digests import digest
from verifier.formats.fields import FORMAT
from verifier.formats.jsonl import write_lines
from verifier.formats.manifest import (
    KEY_FILE,
    MANIFEST_FILE,
    STREAM_FILE,
    KeyLine,
    Manifest,
    ManifestFiles,
    Operation,
    Reset,
    Source,
)
from verifier.formats.problems import MemboardError
from verifier.formats.yaml_text import write_yaml


class Built(ManifestFiles, frozen=True):
    """A manifest with its stream and key, and what the builder has to say about them."""

    notices: Sequence[str]

    def files(self) -> dict[str, bytes]:
        """The manifest's folder."""
        return {MANIFEST_FILE: write_yaml(self.manifest), STREAM_FILE: self.stream, KEY_FILE: self.key}


def build(name: str, source: Source, inputs: Mapping[str, bytes]) -> Built:
    """A new manifest. `inputs` holds the bytes of `source.files`, by name."""
    draft = find_builder(source.builder, source.version).build(source, inputs)
    try:
        operations, key_lines = assemble(draft.worlds, source.seed or "", draft.profile.budget is not None)
    except MemboardError as error:
        # What the builder left out is often why too little remains.
        raise MemboardError("\n".join([str(error), *draft.notices])) from None
    stream, key, profile = write_lines(operations), write_lines(key_lines), draft.profile
    manifest = Manifest(
        format=FORMAT,
        name=name,
        title=profile.title,
        axis=profile.axis,
        k=profile.k,
        budget=profile.budget,
        headline=profile.metrics[0],
        metrics=profile.metrics,
        needs=profile.needs,
        stream_sha256=digest(stream),
        key_sha256=digest(key),
        source=replace(
            source, licence=source.licence or profile.licence, credit=source.credit or profile.credit
        ),
    )
    return Built(manifest, stream, key, draft.notices)


def rebuild(manifest: Manifest, inputs: Mapping[str, bytes], seed: str | None = None) -> Built:
    """Follow a manifest's recipe again, with another seed if one is given. The digests are of the result."""
    source = manifest.source if seed is None else replace(manifest.source, seed=seed)
    built = build(manifest.name, source, inputs)
    digests = {"stream_sha256": built.manifest.stream_sha256, "key_sha256": built.manifest.key_sha256}
    return replace(built, manifest=replace(manifest, source=source, **digests))


def assemble(
    worlds: Sequence[DraftWorld], seed: str, is_text: bool = False
) -> tuple[list[Operation], list[KeyLine]]:
    """The stream and key of drafted worlds, canaries included."""
    operations: list[Operation] = []
    key: list[KeyLine] = []
    for world in plant_canaries(worlds, seed, is_text):
        operations.append(Reset(world.name))
        for step in _in_hash_order(world.steps, seed):
            if isinstance(step, Asked):
                operations.append(step.query)
                key.append(step.key)
            else:
                operations.append(step)
    return operations, key


def _in_hash_order(steps: Sequence[DraftStep], seed: str) -> Iterator[DraftStep]:
    """Shuffle the queries asked at one point: a data set's own order hints at their answers."""
    for _, group in groupby(steps, key=lambda step: isinstance(step, Asked)):
        # Only queries have a sort key, and the sort is stable, so writes and deletes stay as they are.
        yield from sorted(
            group, key=lambda s: seeded_hash(seed, "order", s.query.q) if isinstance(s, Asked) else b""
        )
