"""A system folder's recipe, which makes its runs repeatable."""

from typing import Annotated

from msgspec import Meta

from verifier.formats.fields import BoardPath, Format, Label, Record

SYSTEM_FILE = "system.yaml"

_Word = Annotated[str, Meta(pattern=r"^[^\x00]*$", description="text with no NUL character")]
Command = Annotated[
    tuple[_Word, ...], Meta(min_length=1, description="a list of words, such as [python, adapter.py]")
]
Variable = Annotated[
    str, Meta(pattern=r"^[A-Za-z_][A-Za-z0-9_]*$(?!\n)", description="a variable's name, without its value")
]


class SystemRecipe(Record, frozen=True):
    """system.yaml."""

    format: Format
    name: Label
    command: Command
    requirements: BoardPath | None = None
    prepare: Command | None = None
    env: tuple[Variable, ...] = ()
    network: bool = False
