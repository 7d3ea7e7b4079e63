"""Fee files: reading one, settling its doubts, and showing what it would mean."""

from assistant.staff.fees.draft import TEMPLATE, Draft, schedule_csv
from assistant.staff.fees.layout import read_draft
from assistant.staff.fees.preview import Preview, preview_schedule
from assistant.staff.fees.reader import FeeFile, check_draft, doubts_in_use, read_fee_file
from assistant.staff.fees.sheets import MAX_FEE_FILE_MB

__all__ = [
    "MAX_FEE_FILE_MB",
    "TEMPLATE",
    "Draft",
    "FeeFile",
    "Preview",
    "check_draft",
    "doubts_in_use",
    "preview_schedule",
    "read_draft",
    "read_fee_file",
    "schedule_csv",
]
