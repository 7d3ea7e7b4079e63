"""Text as people's programs save it."""

import codecs
import re
import unicodedata

from assistant.staff.errors import InputError

# UTF-32 comes first, because its little-endian mark starts with UTF-16's.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_BINARY = re.compile("[\x00-\x08\x0e-\x19]")
_INVISIBLE = re.compile(
    "\x1b\\[[0-9;]*m|[\x00-\x08\x0e-\x1b\x7f-\x84\x86-\x9f\xad\u200b\u200e\u200f\u202a-\u202e\u2060\ufeff\ud800-\udfff]"
)


def one_line(text: str) -> str:
    """Single spaces, and no control or invisible characters."""
    return " ".join(unicodedata.normalize("NFC", _INVISIBLE.sub("", text)).split())


def decode(content: bytes) -> str:
    """UTF-8 or UTF-16, or else what Windows and older Macs write for English."""
    encoding = next((name for mark, name in _MARKS if content.startswith(mark)), None)
    start = content[:2000]
    if encoding is None and start.count(0) > len(start) / 3:
        encoding = "utf-16-le" if start[1::2].count(0) > start[::2].count(0) else "utf-16-be"
    for candidate in [encoding] if encoding else ["utf-8-sig", "cp1252", "mac-roman"]:
        try:
            text = content.decode(candidate)
        except UnicodeDecodeError:
            continue
        if len(_BINARY.findall(text[:10_000])) <= 1 + len(text[:10_000]) // 50:
            return re.sub("\r{1,2}\n|\r", "\n", text.replace("\0", ""))
    raise InputError(
        "The file is not readable text. It may be damaged, or of another kind than its name says."
    )
