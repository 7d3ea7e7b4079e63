"""What staff supply because the ordinance leaves it out, and the store that holds it."""

from assistant.staff.dates import read_date
from assistant.staff.errors import InputError, StaffError, StoreError
from assistant.staff.questions import KEPT_DAYS, KeptQuestion, questions_csv
from assistant.staff.records import Document, Records
from assistant.staff.store import StaffStore, village_today

__all__ = [
    "KEPT_DAYS",
    "Document",
    "InputError",
    "KeptQuestion",
    "Records",
    "StaffError",
    "StaffStore",
    "StoreError",
    "questions_csv",
    "read_date",
    "village_today",
]
