"""Text as people save it, brought to one form: UTF-8 with LF line ends and no byte-order mark."""

import codecs

from verifier.formats.problems import bad_input

# UTF-32 comes first, because its little-endian mark begins with UTF-16's.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8-sig"),
)


def _encoding(data: bytes) -> str:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    # Every format here starts with ASCII, which UTF-16 without a mark pads with NUL.
    if len(data) >= 4 and data.count(0, 0, 4) == 2:
        if data[1] == data[3] == 0:
            return "utf-16-le"
        if data[0] == data[2] == 0:
            return "utf-16-be"
    return "utf-8"


def paste_mark(text: str) -> str | None:
    """What copying from a page or a chat left at the start of `text`, with the remedy; or None."""
    if text.startswith("```"):
        return "this is a Markdown fence. Remove the line."
    if text.startswith("\xa0"):
        return "there is a no-break space here. Type a plain space in its place."
    return None


def normalise(data: bytes, file: str) -> bytes:
    """`data` as UTF-8 with LF line ends. Raises BadInput if it is not Unicode text."""
    encoding = _encoding(data)
    if encoding != "utf-8" or not data.isascii():
        try:
            text = data.decode(encoding)
        except UnicodeDecodeError as error:
            line = data[: error.start].decode(encoding, "replace").count("\n") + 1
            name = encoding[:6].rstrip("-").upper()
            raise bad_input(file, line, f"this is not {name} text. Save the file as UTF-8.") from None
        if encoding != "utf-8":
            data = text.encode()
    if b"\r" in data:
        # Old Macs end lines with CR alone. In a file that has any LF, a lone CR is no line end.
        data = data.replace(b"\r\n" if b"\n" in data else b"\r", b"\n")
    return data
