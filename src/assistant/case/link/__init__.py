"""A case as a URL parameter: `<version>.<compressed JSON>`.

The compression's checksum is the point: a link cut short must be refused, not read as a smaller project.
"""

import base64
import zlib

from assistant.case.case import Case
from assistant.case.link import version1, version2

PARAMETER = "p"
_MOST_BYTES = 40_000
_READERS = {"1": version1.read, "2": version2.read}


class LinkError(ValueError):
    """The link cannot be read. The message is for the visitor."""


def encode(case: Case) -> str:
    """Empty for an empty case."""
    if case == Case():
        return ""
    return f"2.{base64.urlsafe_b64encode(zlib.compress(version2.write(case))).decode().rstrip('=')}"


def decode(token: str) -> Case:
    if not token:
        return Case()
    version, _, body = token.partition(".")
    read = _READERS.get(version)
    if read is None and version.isdecimal() and len(version) < 4 and body:
        raise LinkError(
            "This link comes from another version of the app, so its project could not be opened."
        )
    try:
        unpacker = zlib.decompressobj()
        text = unpacker.decompress(base64.urlsafe_b64decode(f"{body}=="), _MOST_BYTES)
        if read is None or not unpacker.eof:
            raise ValueError("not a whole link")
        return read(text)
    except (ValueError, zlib.error) as error:
        raise LinkError(
            "This link is damaged or cut short, so its project could not be opened. "
            "Copy the whole link again, or enter the facts afresh."
        ) from error
