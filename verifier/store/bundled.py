"""Files that ship with memboard: the site's templates, and what a new board starts from."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent.parent


def bundled(path: str) -> Path:
    """A path of memboard's repository: in the installed package, or else in the checkout that is running."""
    packed = _PACKAGE / "_bundled"
    return (packed if packed.is_dir() else _PACKAGE.parent) / path
