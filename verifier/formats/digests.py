"""SHA-256 digests that a Windows checkout leaves unchanged."""

from collections.abc import Mapping
from hashlib import sha256

from verifier.formats.problems import BadInput
from verifier.formats.text import normalise


def digest(data: bytes) -> str:
    """The digest of a file: of text as UTF-8 with LF line ends, and of anything else as it is."""
    try:
        text = normalise(data, "")
    except BadInput:
        text = data
    return sha256(data if b"\0" in text else text).hexdigest()


def folder_digest(files: Mapping[str, bytes]) -> str:
    """The digest of a folder, given its files by relative path with forward slashes."""
    lines = sorted(
        f"{path}\0{digest(data)}\n".encode(errors="surrogateescape")
        for path, data in files.items()
        if "__pycache__" not in path.split("/")
    )
    return sha256(b"".join(lines)).hexdigest()
