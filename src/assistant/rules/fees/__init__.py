"""Fees, from a schedule that staff loaded. The ordinance itself states no amount."""

from assistant.rules.fees.kinds import Kind
from assistant.rules.fees.quote import FeeItem, FeeQuote, permit_fee
from assistant.rules.fees.rows import Due, FeeRow, Per
from assistant.rules.fees.schedule import FeeSchedule
from assistant.rules.fees.wording import Fee, describe_fee

__all__ = [
    "Due",
    "Fee",
    "FeeItem",
    "FeeQuote",
    "FeeRow",
    "FeeSchedule",
    "Kind",
    "Per",
    "describe_fee",
    "permit_fee",
]
