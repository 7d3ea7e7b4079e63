"""The staff store's tables, as the steps from each version to the next. A released step never changes."""

from sqlite3 import Connection

from assistant.staff import schedules
from assistant.staff.redaction import question_id

_VERSION_1 = (
    """CREATE TABLE schedules (
        number INTEGER PRIMARY KEY, filename TEXT NOT NULL, imported TEXT NOT NULL, upload TEXT NOT NULL)""",
    # Amounts and areas are text, so that they stay exact decimals.
    """CREATE TABLE fee_rows (
        schedule INTEGER NOT NULL REFERENCES schedules, position INTEGER NOT NULL, permit TEXT NOT NULL,
        description TEXT NOT NULL, amount TEXT NOT NULL, per TEXT NOT NULL, effective TEXT NOT NULL,
        resolution TEXT NOT NULL, tier_start TEXT NOT NULL, tier_end TEXT,
        PRIMARY KEY (schedule, position))""",
    "CREATE TABLE closures (day TEXT PRIMARY KEY, reason TEXT NOT NULL)",
    """CREATE TABLE documents (
        id TEXT PRIMARY KEY, title TEXT NOT NULL, filename TEXT NOT NULL, added TEXT NOT NULL,
        passage_count INTEGER NOT NULL, upload TEXT NOT NULL)""",
    """CREATE TABLE passages (
        document TEXT NOT NULL REFERENCES documents ON DELETE CASCADE, position INTEGER NOT NULL,
        text TEXT NOT NULL, page INTEGER, heading TEXT, PRIMARY KEY (document, position))""",
    """CREATE TABLE questions (
        day TEXT NOT NULL, reason TEXT NOT NULL, question TEXT NOT NULL, answer TEXT NOT NULL)""",
    """CREATE TABLE state (
        revision TEXT NOT NULL, schedule INTEGER REFERENCES schedules, keeps_questions INTEGER NOT NULL)""",
    "INSERT INTO state VALUES ('', NULL, 0)",
)
_VERSION_2 = (
    # Rulings, amendments, section numbers and contact details. A withdrawn entry stays, as history.
    """CREATE TABLE entries (
        number INTEGER PRIMARY KEY, kind TEXT NOT NULL, subject TEXT NOT NULL, value TEXT NOT NULL,
        source TEXT NOT NULL, effective TEXT, note TEXT NOT NULL, entered TEXT NOT NULL, withdrawn TEXT)""",
    # Repeats of a question share an id, so that it is listed once.
    "ALTER TABLE questions ADD COLUMN id TEXT",
    "UPDATE questions SET id = question_id(question)",
    "CREATE INDEX questions_by_id ON questions (id)",
    *schedules.VERSION_2,
)
_STEPS = (_VERSION_1, _VERSION_2)
SCHEMA_VERSION = len(_STEPS)


def migrate(db: Connection, version: int) -> None:
    """Call inside a transaction, so that a kill leaves the old version or the new and nothing between."""
    db.create_function("question_id", 1, question_id)
    for number, statements in enumerate(_STEPS[version:], start=version + 1):
        for statement in statements:
            db.execute(statement)
        db.execute(f"PRAGMA user_version = {number}")
