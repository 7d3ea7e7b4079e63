"""Fee files: reading one, and showing what it would mean."""

from assistant.staff.fees.preview import Preview, preview_schedule
from assistant.staff.fees.reader import TEMPLATE, FeeFile, read_fee_file
from assistant.staff.fees.sheets import MAX_FEE_FILE_MB

__all__ = ["MAX_FEE_FILE_MB", "TEMPLATE", "FeeFile", "Preview", "preview_schedule", "read_fee_file"]
