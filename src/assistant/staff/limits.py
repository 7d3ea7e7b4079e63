"""Bounds on uploads. Word and Excel files are zip archives, which can unpack to far more than they weigh."""

import io
import zipfile

from assistant.staff.errors import InputError

MEGABYTE = 1024 * 1024
ZIP_START = b"PK\x03\x04"
OLD_OFFICE_START = b"\xd0\xcf\x11\xe0"  # also the wrapper of a password-protected new file


def check_size(size: int, limit_mb: int) -> None:
    if not size:
        raise InputError("The file is empty.")
    if size > limit_mb * MEGABYTE:
        raise InputError(f"The file is larger than the limit of {limit_mb} MB.")


def check_archive(content: bytes, part: str, kind: str, limit_mb: int) -> None:
    """The stated sizes can be trusted, because zipfile reads no further than they say."""
    try:
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            members = archive.infolist()
    except (zipfile.BadZipFile, NotImplementedError, ValueError) as error:
        raise InputError(f"The file is damaged. Save it again as {kind}.") from error
    if sum(member.file_size for member in members) > limit_mb * MEGABYTE:
        raise InputError(f"The file unpacks to more than the limit of {limit_mb} MB.")
    if not any(member.filename.startswith(part) for member in members):
        raise InputError(f"The file is not {kind}.")
