"""Text as people's programs save it."""

import re
import unicodedata

import chardet

from assistant.staff.errors import InputError

# What programs write for English. Left to choose among all, a detector takes short texts for Chinese.
_ENCODINGS = (
    "ascii",
    "utf-8",
    "utf-8-sig",
    "utf-16",
    "utf-16-le",
    "utf-16-be",
    "utf-32",
    "cp1252",
    "mac-roman",
)
_INVISIBLE = re.compile(
    "\x1b\\[[0-9;]*m|[\x00-\x08\x0e-\x1b\x7f-\x84\x86-\x9f\xad\u200b\u200e\u200f\u202a-\u202e\u2060\ufeff\ud800-\udfff]"
)


def one_line(text: str) -> str:
    """Single spaces, and no control or invisible characters."""
    return " ".join(unicodedata.normalize("NFC", _INVISIBLE.sub("", text)).split())


def decode(content: bytes) -> str:
    """The text, with "\\n" at the end of each line."""
    encoding = chardet.detect(content, include_encodings=_ENCODINGS, max_bytes=len(content) + 1)["encoding"]
    if encoding is None:
        raise InputError(
            "The file is not readable text. It may be damaged, or of another kind than its name says."
        )
    return re.sub("\r{1,2}\n|\r", "\n", content.decode(encoding, "replace").replace("\0", ""))
