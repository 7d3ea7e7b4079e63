"""The data folder as one zip file: made while the app runs, and checked before it is trusted."""

import errno
import os
import re
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import UTC, datetime
from hashlib import file_digest
from pathlib import Path, PurePosixPath
from shutil import copyfileobj
from tempfile import TemporaryDirectory
from uuid import uuid4

from assistant.rules.display import counted
from assistant.staff.database import FILE, UPLOADS, Database
from assistant.staff.errors import DamagedStoreError, InputError, NewerStoreError, StoreError
from assistant.staff.limits import MEGABYTE
from assistant.staff.store import StaffStore

MAX_BACKUP_MB = 4_000  # unpacked
_UPLOAD_NAME = re.compile(r"[0-9a-f]{64}(\.\w+)?")


@dataclass(frozen=True)
class Restored:
    contents: str
    replaced: Path | None  # a backup of what was there before


def make_backup(data_dir: Path, target: Path) -> str:
    """What the backup holds, in words. An earlier file is replaced only by one that has passed the check."""
    if target.exists() and (target.is_dir() or target.suffix.lower() != ".zip"):
        raise InputError(f"{target} is there already and is not a .zip file. Choose another name.")
    with _explained(f"No backup was written to {target}"), TemporaryDirectory() as scratch:
        copy = Path(scratch, "copy")
        if not Database(data_dir).copy_to(copy) and target.exists():
            raise InputError(
                f"Nothing is stored in {data_dir}, so {target} was not replaced. Check ASSISTANT_DATA_DIR."
            )
        with _written(target) as draft:
            _pack(copy, draft)
            try:
                return _unpack_and_check(draft, Path(scratch, "check"))
            except InputError as error:
                raise StoreError(f"No backup was written, since it would not restore. {error}") from error


def backup_bytes(data_dir: Path) -> bytes:
    with TemporaryDirectory() as scratch:
        make_backup(data_dir, file := Path(scratch, "backup.zip"))
        return file.read_bytes()


def restore_backup(data_dir: Path, source: Path) -> Restored:
    """Nothing changes unless the backup is sound. A running app follows at its next question."""
    with _explained(f"{source} was not restored"), TemporaryDirectory() as scratch:
        incoming, outgoing = Path(scratch, "incoming"), Path(scratch, "outgoing")
        try:
            contents = _unpack_and_check(source, incoming)
        except InputError as error:
            raise InputError(f"{source} was not restored, and nothing was changed. {error}") from error
        kept = data_dir / "replaced" / f"{datetime.now(UTC):%Y-%m-%d-%H%M%S}-{uuid4().hex[:4]}.zip"
        with Database(data_dir).replacing(incoming, copy_to=outgoing):
            if any(file.is_file() and file.stat().st_size for file in outgoing.rglob("*")):
                kept.parent.mkdir(exist_ok=True)
                with _written(kept) as draft:
                    _pack(outgoing, draft)
        return Restored(contents, kept if kept.exists() else None)


@contextmanager
def _explained(outcome: str) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        is_full = error.errno in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)
        raise StoreError(f"{outcome}: {'the disk is full' if is_full else error.strerror}.") from error


@contextmanager
def _written(target: Path) -> Iterator[Path]:
    """A draft that takes the target's place when the block ends well. Only its owner can read it."""
    draft = target.with_name(f".{target.name}.{uuid4().hex[:8]}.partial")
    draft.touch(0o600)
    try:
        yield draft
        with draft.open("rb+") as file:
            os.fsync(file.fileno())
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)


def _pack(folder: Path, target: Path) -> None:
    with zipfile.ZipFile(target, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        for file in sorted(path for path in folder.rglob("*") if path.is_file()):
            archive.write(file, file.relative_to(folder))


def _unpack_and_check(source: Path, folder: Path) -> str:
    try:
        with zipfile.ZipFile(source) as archive:
            _unpack(archive, folder)
    except (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, RuntimeError, ValueError) as error:
        raise InputError("The file is damaged, incomplete or not a zip file.") from error
    try:
        return _check(folder)
    except NewerStoreError as error:
        raise InputError("It comes from a newer version of this program. Upgrade the program.") from error
    except DamagedStoreError as error:
        raise InputError("The records in it are damaged.") from error


def _unpack(archive: zipfile.ZipFile, folder: Path) -> None:
    """Only our own files, under names that we choose. They may lie in a folder, as after zipping again."""
    members = {PurePosixPath(each.filename): each for each in archive.infolist()}
    stores = [path for path in members if path.name == FILE]
    if len(stores) != 1:
        raise InputError(f"It is not a backup of the staff records, which holds one {FILE}.")
    uploads = stores[0].parent / UPLOADS
    wanted = {folder / FILE: members[stores[0]]} | {
        folder / UPLOADS / path.name: member
        for path, member in members.items()
        if path.parent == uploads and _UPLOAD_NAME.fullmatch(path.name)
    }
    if sum(member.file_size for member in wanted.values()) > MAX_BACKUP_MB * MEGABYTE:
        raise InputError(f"It unpacks to more than the limit of {MAX_BACKUP_MB:,} MB.")
    (folder / UPLOADS).mkdir(parents=True)
    for path, member in wanted.items():
        with archive.open(member) as packed, path.open("wb") as file:
            copyfileobj(packed, file)


def _check(folder: Path) -> str:
    """Read everything back as the app would, and say what is there."""
    for upload, filename in Database(folder).check().items():
        if not _is_whole(folder / UPLOADS / upload):
            raise InputError(f'The original of "{filename}" ({UPLOADS}/{upload}) is missing or damaged.')
    store = StaffStore(folder)
    records = store.records()
    if any(len(store.passages(each.id)) != each.passage_count for each in records.documents):
        raise DamagedStoreError
    counts = {
        "fee schedule": len(store.schedule_history()),
        "closure": len(records.calendar.closures),
        "document": len(records.documents),
        "Village decision": len(records.entries),
        "kept question": len(store.kept_questions()),
    }
    return ", ".join(counted(count, name) for name, count in counts.items() if count) or "no records"


def _is_whole(upload: Path) -> bool:
    """An upload is named by its SHA-256."""
    if not (_UPLOAD_NAME.fullmatch(upload.name) and upload.is_file()):
        return False
    with upload.open("rb") as file:
        return file_digest(file, "sha256").hexdigest() == upload.stem
