"""The routes that a message can take: a subject, or one of those named here."""

from assistant.law import load_provisions
from assistant.law.statements import Act

SCREENING, LOOKUP, SIZE_HELP = "screening", "lookup", "size_help"
OFF_TOPIC, SMALL_TALK, ZONING = DECLINED = ("off_topic", "small_talk", "zoning_building")
DETAIL, VAGUE, UNSURE, START_OVER = "detail", "vague", "unsure", "start_over"
SOURCE, WHY, OTHER_PERMIT, RECAP = "source", "why", "other_permit", "recap"
ACTS = (*Act, SOURCE, WHY, OTHER_PERMIT, RECAP)
LEANING = (*ACTS, DETAIL, VAGUE, UNSURE)  # these name no subject of their own

CLOCKS = {  # each deadline's route, with the event that it runs from
    "info_request": "received",
    "decision": "received",
    "apply_by": "start",
    "start_notice": "start",
    "completion_notice": "installed",
    "expiry": "issued",
    "extension": "issued",
    "earliest_start": "notice",
}
WEEKLY = "weekly_inspection"
TAKES_FACTS = (SCREENING, "fee", "forfeiture", "rain", "stabilization", "appeal", WEEKLY, *CLOCKS)
WHO_NEEDS_ONE = ("threshold", "exemptions", "jurisdiction", "any_size", "common_plan")


def rule_for(clause_id: str) -> str | None:
    """The route whose rule governs a clause, or the list that it is in."""
    governing = {
        clause: route for route, provision in load_provisions().items() for clause in provision.governs
    }
    parts = clause_id.split(".")
    return next(
        (governing[c] for end in range(len(parts), 1, -1) if (c := ".".join(parts[:end])) in governing), None
    )
