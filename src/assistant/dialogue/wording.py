"""Small pieces that every kind of answer is put together from."""

from collections.abc import Iterable, Sequence
from itertools import chain, zip_longest

from assistant.dialogue.answer import Answer, Kind, TraceStep
from assistant.law import Citation, Law
from assistant.rules.trace import Step, cite_steps

MAX_TEXT = 2000
NOT_SURE = "Not sure"
_KINDS_FIRST_TO_LAST: tuple[Kind, ...] = (
    "question",
    "determination",
    "passage",
    "not_in_text",
    "out_of_scope",
)


def paragraphs(*parts: str) -> str:
    return "\n\n".join(part for part in parts if part)


def sentences(parts: Iterable[str]) -> str:
    return " ".join(dict.fromkeys(part for part in parts if part))


def bullets(lead: str, lines: Iterable[str]) -> str:
    return "\n".join([lead, *(f"- {line}" for line in lines)]).strip()


def traced(steps: Iterable[Step], law: Law, prefix: str = "") -> tuple[TraceStep, ...]:
    return tuple(TraceStep(text=prefix + step.text, citations=cite_steps([step], law)) for step in steps)


def interleaved(*lists: Iterable[Citation]) -> tuple[Citation, ...]:
    """So that each list's most decisive clause comes early."""
    return tuple(dict.fromkeys(c for c in chain.from_iterable(zip_longest(*lists)) if c))


def with_more(answer: Answer, *more: str, **changes: object) -> Answer:
    return answer.model_copy(update={"text": paragraphs(answer.text, *more), **changes})


def merged(answers: Sequence[Answer]) -> Answer:
    """One answer to a message that held several questions. What passes the limit moves to the notes."""
    answers = list({answer.text: answer for answer in answers}.values())
    lines = paragraphs(*(answer.text for answer in answers)).split("\n")
    kept = max(end for end in range(1, len(lines) + 1) if end == 1 or len("\n".join(lines[:end])) <= MAX_TEXT)
    overflow = "\n".join(lines[kept:]).strip()
    return answers[0].model_copy(
        update={
            "kind": min((answer.kind for answer in answers), key=_KINDS_FIRST_TO_LAST.index),
            "text": "\n".join(lines[:kept]).strip(),
            "notes": tuple(
                dict.fromkeys(filter(None, [overflow, *(n for each in answers for n in each.notes)]))
            ),
            "findings": {name: value for each in reversed(answers) for name, value in each.findings.items()},
            "citations": interleaved(*(answer.citations for answer in answers)),
            "facts": tuple(dict.fromkeys(fact for answer in answers for fact in answer.facts)),
            "assumptions": tuple(dict.fromkeys(each for answer in answers for each in answer.assumptions)),
            "trace": tuple(step for answer in answers for step in answer.trace),
            "provisional": any(answer.provisional for answer in answers),
            "understood": any(answer.understood for answer in answers),
        }
    )
