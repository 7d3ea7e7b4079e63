"""The routes, and the example messages of each in ``knowledge/routing/``."""

from assistant.law import (
    KnowledgeError,
    data_path,
    load_provisions,
    load_silences,
    load_summaries,
    read_knowledge,
)

SCREENING, LOOKUP, OFF_TOPIC, SMALL_TALK = "screening", "lookup", "off_topic", "small_talk"
ZONING = "zoning_building"
USUAL_SUBJECT = "the erosion permit"
DECLINED = (OFF_TOPIC, SMALL_TALK, ZONING)


def rule_for(clause_id: str) -> str | None:
    """The route whose rule governs a clause, or the list that it is in."""
    governing = {
        clause: route for route, provision in load_provisions().items() for clause in provision.governs
    }
    parts = clause_id.split(".")
    return next(
        (governing[c] for end in range(len(parts), 1, -1) if (c := ".".join(parts[:end])) in governing), None
    )


def subject_of(route: str | None) -> str:
    """What a follow-up to an answer on this route is about."""
    provision = load_provisions().get(route or "")
    return (provision and provision.subject) or (USUAL_SUBJECT if route else "")


def load_examples() -> list[tuple[str, str]]:
    """Each example with its route: a provision, a silence or one of the four above."""
    known = {SCREENING, LOOKUP, OFF_TOPIC, SMALL_TALK, *load_provisions(), *load_silences()}
    examples = []
    for file in sorted(data_path("knowledge", "routing").glob("*.yaml")):
        for route, block in read_knowledge(f"routing/{file.name}", dict[str, str]).items():
            if route not in known:
                raise KnowledgeError(f"knowledge/routing/{file.name}: {route}: there is no such route")
            examples += [(line, route) for line in block.splitlines() if line.strip()]
    for clause_id, summary in load_summaries().items():
        examples += [(question, rule_for(clause_id) or LOOKUP) for question in summary.questions]
    for name, gap in load_silences().items():
        # Article 2's missing sections are reached through the rule on their subject.
        examples += [(question, name) for question in gap.questions if not name.startswith("stormwater_")]
    return list(dict(reversed(examples)).items())
