"""Small pieces that every kind of answer is put together from."""

from collections.abc import Iterable, Sequence
from itertools import chain, zip_longest

from assistant.dialogue.answer import Answer, Kind, TraceStep
from assistant.law import Citation, load_village
from assistant.rules.display import listed
from assistant.rules.provisions import Stated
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


def village_hall() -> str:
    return f"Village Hall's phone number is {load_village().phone}."


def recap(facts: Sequence[str], assumptions: Sequence[str] = ()) -> str:
    understood = f"I understood this. {'. '.join(facts)}." if facts else ""
    return sentences([understood, f"I assumed that {listed(assumptions)}." if assumptions else ""])


def traced(steps: Iterable[Step], prefix: str = "") -> tuple[TraceStep, ...]:
    return tuple(TraceStep(text=prefix + step.text, citations=cite_steps([step])) for step in steps)


def interleaved(*lists: Iterable[Citation]) -> tuple[Citation, ...]:
    """So that each list's most decisive clause comes early."""
    return tuple(dict.fromkeys(c for c in chain.from_iterable(zip_longest(*lists)) if c))


def from_statement(statement: Stated) -> Answer:
    return Answer(
        kind="not_in_text" if statement.silent else "determination",
        text=sentences([statement.text, village_hall() if statement.silent else ""]),
        citations=statement.citations,
    )


def with_more(answer: Answer, *more: str, **changes: object) -> Answer:
    return answer.model_copy(update={"text": paragraphs(answer.text, *more), **changes})


def _within_limit(texts: list[str]) -> str:
    """Drop closing paragraphs from the longest part; results and questions come first in each."""
    parts = [text.split("\n\n") for text in texts]
    while len(text := paragraphs(*chain.from_iterable(parts))) > MAX_TEXT:
        trimmable = [part for part in parts if len(part) > 1]
        if not trimmable:
            break
        max(trimmable, key=lambda part: sum(map(len, part))).pop()
    return text


def merged(answers: Sequence[Answer]) -> Answer:
    """One answer to a message that held several questions."""
    answers = list({answer.text: answer for answer in answers}.values())
    return Answer(
        kind=min((answer.kind for answer in answers), key=_KINDS_FIRST_TO_LAST.index),
        text=_within_limit([answer.text for answer in answers]),
        findings={name: value for answer in reversed(answers) for name, value in answer.findings.items()},
        citations=interleaved(*(answer.citations for answer in answers)),
        facts=tuple(dict.fromkeys(fact for answer in answers for fact in answer.facts)),
        assumptions=tuple(dict.fromkeys(each for answer in answers for each in answer.assumptions)),
        trace=tuple(step for answer in answers for step in answer.trace),
        options=next((answer.options for answer in reversed(answers) if answer.options), ()),
        understood=any(answer.understood for answer in answers),
    )
