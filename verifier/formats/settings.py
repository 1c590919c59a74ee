"""board.yaml: who keeps a board, and what they say of entries that can no longer be edited."""

from collections.abc import Mapping

from verifier.formats.fields import Address, Format, Label, Login, Name, Prose, Record

BOARD_FILE = "board.yaml"


class NotRun(Record, frozen=True):
    """Why one of the board's own systems, named as in its runs, has no run on some manifests.

    With no `manifests`, `system` is the name of a product that was tried and could not be run at all.
    """

    system: Label
    why: Prose
    manifests: tuple[Name, ...] = ()


class Presentation(Record, frozen=True):
    """A product's own name, how it was set up, and whether that is how its makers ship it."""

    title: Label | None = None
    mode: Label | None = None
    default_mode: bool | None = None


class FolderNote(Presentation, frozen=True):
    """Of one of the board's system folders. `variants` are for runs of it that take another system name.

    `drills` says, by drill, what the maintainers found when they repeated its failure without memboard.
    """

    superseded_by: Name | None = None
    variants: dict[Label, Presentation] = {}
    drills: dict[Name, Prose] = {}


class ManifestNote(Record, frozen=True):
    """Of a manifest that has a better successor. Unlike a retired one, it still takes runs."""

    superseded_by: Name


class BoardSettings(Record, frozen=True):
    """submissions/_board/board.yaml. `featured` are the manifests that the site leads with, in order."""

    format: Format
    title: Label
    url: Address | None = None
    repository: Address | None = None
    maintainers: tuple[Login, ...] = ()
    featured: tuple[Name, ...] = ()
    manifests: dict[Name, ManifestNote] = {}
    systems: dict[Name, FolderNote] = {}
    not_run: tuple[NotRun, ...] = ()

    def __post_init__(self) -> None:
        for notes in (self.manifests, self.systems):
            for name in notes:
                newest(notes, name)


def newest(notes: Mapping[str, FolderNote | ManifestNote], name: str) -> str:
    """Where `superseded_by` leads from a folder or manifest: to itself, if nothing supersedes it."""
    passed = {name}
    while name in notes and (successor := notes[name].superseded_by):
        if successor in passed:
            raise ValueError(f"superseded_by leads from {successor} back to itself. Take it off the newest")
        passed.add(name := successor)
    return name
