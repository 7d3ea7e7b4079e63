"""The data folder: one SQLite file and the original uploads, changed a transaction at a time."""

import errno
import os
import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from hashlib import sha256
from pathlib import Path
from typing import Any
from uuid import uuid4

from assistant.staff.errors import DamagedStoreError, NewerStoreError, StoreError
from assistant.staff.schema import SCHEMA_VERSION, migrate

FILE = "staff.sqlite3"
UPLOADS = "uploads"
_BUSY_SECONDS = 10
_UPLOADS_IN_USE = "SELECT upload, filename FROM documents UNION SELECT upload, filename FROM schedules"
_FULL = "the disk is full. Free some space"
_READ_ONLY = "the folder is read-only or cannot be opened. Give this account access or set ASSISTANT_DATA_DIR"
_DAMAGED = "the file is damaged or is not a staff store. Restore it from a backup"
_LOST = (
    "the file is empty or missing, though there are uploads beside it. Restore it from a backup, "
    "or move the uploads folder away to start afresh"
)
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
        self._file = self._folder / FILE
        self._uploads = self._folder / UPLOADS

    @contextmanager
    def reading(self) -> Iterator[sqlite3.Connection | None]:
        """One consistent view, or None while nothing has been stored."""
        with self._explained("cannot be read"):
            if self._is_new():
                yield None
                return
            self._upgrade()
            with closing(self._connect()) as db:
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
            self._is_new()  # raises if the file was lost, before connecting would make an empty one
            with closing(self._connect()) as db:
                db.execute("PRAGMA foreign_keys = ON")
                db.execute("PRAGMA secure_delete = ON")
                db.execute("BEGIN IMMEDIATE")
                migrate(db, version := self._version(db))
                if not version:  # so that an upload never lies beside an empty file, even after a kill
                    db.execute("COMMIT")
                    db.execute("BEGIN IMMEDIATE")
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
        with suppress(StoreError), self.writing() as db:
            if name not in dict(db.execute(_UPLOADS_IN_USE)):
                (self._uploads / name).unlink(missing_ok=True)

    def check(self) -> dict[str, str]:
        """Raises unless the whole file is sound. Gives each upload in use, with its original name."""
        with self.reading() as db:
            if db is None or (
                db.execute("PRAGMA integrity_check").fetchone() != ("ok",)
                or db.execute("PRAGMA foreign_key_check").fetchone()
            ):
                raise self._damage("cannot be used", _DAMAGED)
            return dict(db.execute(_UPLOADS_IN_USE))

    def copy_to(self, folder: Path) -> bool:
        """The records and their uploads as of one moment. If nothing is stored: an empty store, and False."""
        copy = Database(folder)
        with self.reading() as db:  # no change is committed while this lasts, so no upload in use is deleted
            if db is None:
                with copy.writing():
                    return False
            self._copy(db, copy)
            return True

    @contextmanager
    def replacing(self, incoming: Path, copy_to: Path) -> Iterator[None]:
        """Copy what is here, damaged or not, to `copy_to`. If the block ends well, take on `incoming`."""
        new = Database(incoming)
        with new.writing():  # gives it a revision that no running app has cached
            pass
        with self._explained("were not replaced"), closing(new._connect()) as source:
            self._folder.mkdir(parents=True, exist_ok=True)
            with self._alone() as db:
                self._copy(db, Database(copy_to))
                yield
                in_use = dict(source.execute(_UPLOADS_IN_USE))
                for name in in_use:
                    self.save_upload(name, (new._uploads / name).read_bytes())
                if db is None:
                    self._file.with_name(f"{FILE}-journal").unlink(missing_ok=True)
                    self._file.write_bytes(b"")
                    with closing(self._connect()) as fresh:
                        source.backup(fresh)
                else:
                    source.backup(db)  # one transaction
                for file in self._uploaded():
                    if file.name not in in_use:
                        file.unlink()

    @contextmanager
    def _alone(self) -> Iterator[sqlite3.Connection | None]:
        """A connection that keeps all others out, or None if the file is too damaged for anyone to use."""
        with closing(self._connect()) as db:
            try:
                db.execute("PRAGMA locking_mode = EXCLUSIVE")
                db.execute("BEGIN EXCLUSIVE")
                is_usable = db.execute("SELECT 1 FROM sqlite_master").fetchone()
                db.execute("COMMIT" if is_usable else "ROLLBACK")
            except sqlite3.DatabaseError as error:
                if _cause(error) != _DAMAGED:
                    raise
                is_usable = False
            if is_usable:
                yield db
                return
        yield None

    def _copy(self, db: sqlite3.Connection | None, copy: "Database") -> None:
        copy._uploads.mkdir(parents=True)
        if db is None:
            shutil.copyfile(self._file, copy._file)
        else:
            with closing(copy._connect()) as target:
                db.backup(target)
        for file in self._uploaded():
            with suppress(FileNotFoundError):  # one that is not in use may be discarded meanwhile
                shutil.copyfile(file, copy._uploads / file.name)

    def _uploaded(self) -> list[Path]:
        return [file for file in self._uploads.glob("[!.]*") if file.is_file()]

    def _is_new(self) -> bool:
        if self._file.exists():
            return False
        if self._uploaded() and not self._file.exists():  # again, in case the first change came between
            raise self._damage("cannot be used", _LOST)
        return not self._file.exists()

    def _connect(self) -> sqlite3.Connection:
        """By path, since SQLite refuses the `file:` address of a Windows network folder."""
        db = sqlite3.connect(self._file, timeout=_BUSY_SECONDS, isolation_level=None)
        db.row_factory = _without_bytes
        return db

    def _upgrade(self) -> None:
        with closing(self._connect()) as db:
            (version,) = db.execute("PRAGMA user_version").fetchone()
        if 0 < version < SCHEMA_VERSION:
            with suppress(StoreError), self.writing():
                pass  # every change begins with the migration

    def _version(self, db: sqlite3.Connection) -> int:
        """0 while nothing has been stored."""
        (version,) = db.execute("PRAGMA user_version").fetchone()
        if version > SCHEMA_VERSION:
            raise NewerStoreError(
                f"The staff records in {self._file} come from a newer version of this program (format "
                f"{version}; this one reads {SCHEMA_VERSION}). Upgrade the program. Nothing was changed."
            )
        if not version and db.execute("SELECT 1 FROM sqlite_master").fetchone():
            raise self._damage("cannot be used", _DAMAGED)
        if not version and self._uploaded():
            raise self._damage("cannot be used", _LOST)
        return int(version)

    def _damage(self, outcome: str, cause: str) -> DamagedStoreError:
        return DamagedStoreError(f"The staff records in {self._file} {outcome}: {cause}.")

    @contextmanager
    def _explained(self, outcome: str) -> Iterator[None]:
        try:
            yield
        except (sqlite3.Error, OSError) as error:
            if (cause := _cause(error)) == _DAMAGED:
                raise self._damage(outcome, cause) from error
            raise StoreError(f"The staff records in {self._file} {outcome}: {cause}.") from error
        except (ValueError, TypeError, LookupError, ArithmeticError) as error:  # from reading a value back
            detail = str(error).partition("\n")[0][:100]
            cause = f"a stored value is damaged ({detail}). Restore the records from a backup"
            raise self._damage(outcome, cause) from error


def _cause(error: sqlite3.Error | OSError) -> str:
    if isinstance(error, OSError):
        return _FULL if error.errno in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG) else _READ_ONLY
    code = (
        getattr(error, "sqlite_errorcode", None) or sqlite3.SQLITE_CORRUPT
    )  # text that is not UTF-8 has none
    return _CAUSES.get(code & 0xFF, str(error))  # the low byte is the primary result code


def _without_bytes(_: sqlite3.Cursor, row: tuple[Any, ...]) -> tuple[Any, ...]:
    """SQLite lets any column hold anything, and bytes would fail only later, on some page."""
    if bytes in map(type, row):
        raise TypeError("bytes in place of text")
    return row
