"""The routes, and the example messages of each in ``knowledge/routing/``."""

from assistant.law import (
    KnowledgeError,
    data_path,
    load_provisions,
    load_silences,
    load_summaries,
    read_knowledge,
)
from assistant.law.statements import Act
from assistant.law.subjects import load_subjects, routing_examples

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
    "earliest_start": "issued",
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


def load_examples() -> list[tuple[str, str]]:
    """Each example with its route: a subject, or one of those named above."""
    known = {LOOKUP, START_OVER, *DECLINED, *LEANING, *load_subjects()}
    examples = []
    for file in sorted(data_path("knowledge", "routing").glob("*.yaml")):
        for route, block in read_knowledge(f"routing/{file.name}", dict[str, str]).items():
            if route not in known:
                raise KnowledgeError(f"knowledge/routing/{file.name}: {route}: there is no such route")
            examples += [(line, route) for line in block.splitlines() if line.strip()]
    for clause_id, summary in load_summaries().items():
        examples += [(question, rule_for(clause_id) or LOOKUP) for question in summary.questions]
    examples += [(question, name) for name, gap in load_silences().items() for question in gap.questions]
    # Article 2's missing sections are reached through the rule on their subject.
    reachable = [pair for pair in (*examples, *routing_examples()) if not pair[1].startswith("stormwater_")]
    return list(dict(reversed(reachable)).items())
