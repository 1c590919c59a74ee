"""The base of every record, and the kinds of field that records share.

A constrained field's `description` completes the sentence "It must be ...", in error messages and in the
published schemas.
"""

from collections.abc import Iterable, Mapping
from typing import Annotated, Literal

from msgspec import Meta, Struct

FORMAT: Literal[1] = 1
BOARD_LOGIN = "_board"

# Python's `$` also matches before a last newline.
_END = r"$(?!\n)"
NAME_PATTERN = r"^[A-Za-z0-9][A-Za-z0-9._-]{0,127}" + _END
LOGIN_PATTERN = r"^(?:_board|[A-Za-z0-9][A-Za-z0-9_-]{0,38})" + _END
DAY_PATTERN = r"[0-9]{4}-(?:0[1-9]|1[0-2])-(?:0[1-9]|[12][0-9]|3[01])"
_TIME_PATTERN = f"^{DAY_PATTERN}" + r"T(?:[01][0-9]|2[0-3])(?::[0-5][0-9]){2}Z"
_PATH_PATTERN = r"^(?:[A-Za-z0-9_][A-Za-z0-9._-]*/)*[A-Za-z0-9_][A-Za-z0-9._-]*"

Format = Literal[1]
Name = Annotated[
    str, Meta(pattern=NAME_PATTERN, description="up to 128 letters, digits, dots, hyphens or underscores")
]
Login = Annotated[str, Meta(pattern=LOGIN_PATTERN, description="a GitHub login, such as alice")]
Digest = Annotated[
    str, Meta(pattern="^[0-9a-f]{64}" + _END, description="a SHA-256 digest in lower-case hex")
]
Time = Annotated[
    str, Meta(pattern=_TIME_PATTERN + _END, description="a UTC time such as 2023-05-08T13:56:00Z")
]
Day = Annotated[str, Meta(pattern=f"^{DAY_PATTERN}{_END}", description="a day such as 2024-03-01")]
BoardPath = Annotated[
    str,
    Meta(
        pattern=_PATH_PATTERN + _END,
        max_length=400,
        description="a path from the board's root, such as submissions/alice/runs/x",
    ),
]
Label = Annotated[str, Meta(min_length=1, max_length=200, description="text of 1 to 200 characters")]
Address = Annotated[str, Meta(max_length=2000, description="text of up to 2,000 characters")]
Prose = Annotated[str, Meta(min_length=1, max_length=10_000, description="text of 1 to 10,000 characters")]

Capability = Literal[
    "tenants", "delete", "as_of", "known_as_of", "abstain", "conflict", "persist", "concurrent"
]
Verdict = Literal["answer", "abstain", "conflict"]

OPT_IN: tuple[Capability, ...] = ("persist", "concurrent")
"""These bring requests that an adapter may never have heard of, so it lacks them unless it declares them."""


def lacking(needs: Iterable[Capability], declared: Mapping[Capability, str]) -> list[Capability]:
    """Those of a manifest's needs that a system with these capabilities does not support."""
    unless_declared = dict.fromkeys(OPT_IN, "unsupported")
    return [need for need in needs if declared.get(need, unless_declared.get(need)) == "unsupported"]


class Record(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True, gc=False):
    """A frozen record that refuses fields it does not know."""
