"""What staff supply because the ordinance leaves it out, and the store that holds it."""

from assistant.staff.errors import InputError, StaffError, StoreError
from assistant.staff.records import Document, KeptQuestion, Records
from assistant.staff.store import StaffStore, village_today

__all__ = [
    "Document",
    "InputError",
    "KeptQuestion",
    "Records",
    "StaffError",
    "StaffStore",
    "StoreError",
    "village_today",
]
