"""The data folder: one SQLite file and the original uploads, changed a transaction at a time."""

import errno
import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from hashlib import sha256
from pathlib import Path
from uuid import uuid4

from assistant.staff.errors import StoreError
from assistant.staff.schema import SCHEMA_VERSION, migrate

_BUSY_SECONDS = 10
_FULL = "the disk is full. Free some space"
_READ_ONLY = "the folder is read-only or cannot be opened. Give this account access or set ASSISTANT_DATA_DIR"
_DAMAGED = "the file is damaged or is not a staff store. Restore it from a backup"
_CAUSES = {
    sqlite3.SQLITE_FULL: _FULL,
    sqlite3.SQLITE_IOERR: "the disk is full or failing. Check the free space",
    sqlite3.SQLITE_READONLY: _READ_ONLY,
    sqlite3.SQLITE_CANTOPEN: _READ_ONLY,
    sqlite3.SQLITE_BUSY: "another change is taking a long time. Try again",
    sqlite3.SQLITE_NOTADB: _DAMAGED,
    sqlite3.SQLITE_CORRUPT: _DAMAGED,
    sqlite3.SQLITE_ERROR: _DAMAGED,
}


class Database:
    """Each use opens its own connection, so threads, processes and a restored backup need no care."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder.absolute()
        self._file = self._folder / "staff.sqlite3"
        self._uploads = self._folder / "uploads"

    @contextmanager
    def reading(self) -> Iterator[sqlite3.Connection | None]:
        """One consistent view, or None while nothing has been stored."""
        with self._explained("cannot be read"):
            if not self._file.exists():
                yield None
                return
            self._upgrade()
            # Not "ro": a reader may be the one that has to roll back a killed writer's journal.
            with closing(self._connect("rw")) as db:
                db.execute("BEGIN")
                version = self._version(db)
                if version in (0, SCHEMA_VERSION):
                    yield db if version else None
                    return
                # An old store in a read-only or full folder must still answer.
                with closing(sqlite3.connect(":memory:", isolation_level=None)) as copy:
                    db.backup(copy)
                    migrate(copy, version)
                    yield copy

    @contextmanager
    def writing(self) -> Iterator[sqlite3.Connection]:
        """All of the block's changes or none: closing without a commit rolls back."""
        with self._explained("were not changed"):
            self._folder.mkdir(parents=True, exist_ok=True)
            with closing(self._connect("rwc")) as db:
                db.execute("PRAGMA foreign_keys = ON")
                db.execute("PRAGMA secure_delete = ON")
                db.execute("BEGIN IMMEDIATE")
                migrate(db, self._version(db))
                yield db
                db.execute("UPDATE state SET revision = ?", (uuid4().hex,))
                db.execute("COMMIT")

    def save_upload(self, filename: str, content: bytes) -> str:
        """Call inside ``writing``, whose lock keeps other writers off the partial file."""
        suffix = Path(filename).suffix.lower()
        name = sha256(content).hexdigest() + (suffix if suffix[1:].isalnum() and len(suffix) < 10 else "")
        self._uploads.mkdir(exist_ok=True)
        partial = self._uploads / ".partial"
        try:
            with partial.open("wb") as file:
                file.write(content)
                file.flush()
                os.fsync(file.fileno())
            partial.replace(self._uploads / name)
        finally:
            partial.unlink(missing_ok=True)
        return name

    def discard_upload(self, name: str) -> None:
        """Call after the change that let go of it. A failure leaves only a spare file."""
        in_use = "SELECT 1 FROM documents WHERE upload = ?1 UNION SELECT 1 FROM schedules WHERE upload = ?1"
        with suppress(StoreError), self.writing() as db:
            if not db.execute(in_use, (name,)).fetchone():
                (self._uploads / name).unlink(missing_ok=True)

    def _connect(self, mode: str) -> sqlite3.Connection:
        uri = f"{self._file.as_uri()}?mode={mode}"
        return sqlite3.connect(uri, uri=True, timeout=_BUSY_SECONDS, isolation_level=None)

    def _upgrade(self) -> None:
        with closing(self._connect("rw")) as db:
            (version,) = db.execute("PRAGMA user_version").fetchone()
        if 0 < version < SCHEMA_VERSION:
            with suppress(StoreError), self.writing():
                pass  # every change begins with the migration

    def _version(self, db: sqlite3.Connection) -> int:
        """0 while nothing has been stored."""
        (version,) = db.execute("PRAGMA user_version").fetchone()
        if version > SCHEMA_VERSION:
            raise StoreError(
                f"The staff records in {self._file} come from a newer version of this program (format "
                f"{version}; this one reads {SCHEMA_VERSION}). Upgrade the program. Nothing was changed."
            )
        if not version and db.execute("SELECT 1 FROM sqlite_master").fetchone():
            raise StoreError(f"The staff records in {self._file} cannot be used: {_DAMAGED}.")
        return int(version)

    @contextmanager
    def _explained(self, outcome: str) -> Iterator[None]:
        try:
            yield
        except (sqlite3.Error, OSError) as error:
            if isinstance(error, OSError):
                cause = _FULL if error.errno in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG) else _READ_ONLY
            else:
                # The low byte is the primary result code.
                cause = _CAUSES.get(getattr(error, "sqlite_errorcode", 0) & 0xFF, str(error))
            raise StoreError(f"The staff records in {self._file} {outcome}: {cause}.") from error
