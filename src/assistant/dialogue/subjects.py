"""Answer on one subject: its main statement, the narrow point asked for, or a follow-up act."""

from typing import NamedTuple

from assistant.dialogue.answer import Answer, Kind
from assistant.law import Law, Silence
from assistant.law.statements import Act, Page, Statement
from assistant.law.subjects import (
    link_for_act,
    load_default_acts,
    load_subjects,
    point_at,
    question_for,
    subject_of,
)
from assistant.law.voice import Asker
from assistant.rules import Permit
from assistant.rules.provisions import Stated, briefly, worded

_MOST_BUTTONS = 3
_FOR_A_NEIGHBOUR = "To report a site, call Village Hall."


class NextSteps(NamedTuple):
    questions: tuple[str, ...]
    page: Page | None


def statement(link: str, permit: Permit | None, law: Law, asker: Asker) -> Answer:
    """A subject's main statement, or one of its points."""
    subject, said = subject_of(link), briefly(link, permit, law, asker)
    if _is_outdated_example(link, said):
        return statement(subject, permit, law, asker)
    gap = load_subjects()[subject].stormwater_gap if permit is Permit.STORMWATER else None
    refer = said.refer
    if asker is Asker.NEIGHBOUR and law.village.phone not in said.text:
        refer = refer or _FOR_A_NEIGHBOUR
    return _as_answer(link, said, refer, asker, next_steps(gap or subject, after=link))


def act_on(subject: str, act: str, permit: Permit | None, law: Law, asker: Asker) -> Answer | str | None:
    """An answer, a route to hand over to, or None if the subject has nothing for the act."""
    link = link_for_act(subject, act)
    if link is None:
        return _by_default(subject, Act(act), permit, law, asker)
    if point_at(link) is None:
        return link
    said = briefly(link, permit, law, asker)
    if _is_outdated_example(link, said):
        return None
    return _as_answer(link, said, said.refer, asker, next_steps(subject, after=link))


def next_steps(subject: str, after: str | None = None) -> NextSteps:
    """What to offer at the end of an answer, leaving out the point just given."""
    entry = load_subjects()[subject]
    return NextSteps(tuple(question_for(link) for link in entry.next if link != after), entry.page)


def _by_default(subject: str, act: Act, permit: Permit | None, law: Law, asker: Asker) -> Answer | None:
    entry = load_subjects()[subject]
    if isinstance(entry, Silence) and (text := load_default_acts().silences.get(act)):
        said = worded(Statement(text=text, cites=entry.cites, silent=True), None, law, asker)
        return _as_answer(subject, said, entry.refer, asker, next_steps(subject))
    if act is Act.SIMPLER:
        return statement(subject, permit, law, asker)
    if act is Act.WHAT_ELSE and (more := (*entry.next, *entry.related)):
        questions = tuple(map(question_for, dict.fromkeys(more)))[:_MOST_BUTTONS]
        return Answer(kind="question", text="Which of these would help next?", options=questions)
    return None


def _is_outdated_example(link: str, said: Stated) -> bool:
    """Examples are worked with the figures of 2014."""
    is_amended = said.law.amendments and said.law.amendment_notes(said.clauses)
    return link.partition(".")[2] == Act.EXAMPLE and bool(is_amended)


def _kind(link: str, said: Stated) -> Kind:
    entry = load_subjects()[subject_of(link)]
    if isinstance(entry, Silence) and entry.kind == "other_subject":
        return "out_of_scope"
    if said.silent:
        return "not_in_text"
    explains = link.partition(".")[2] in (Act.SIMPLER, Act.EXAMPLE)
    return "passage" if explains or isinstance(entry, Silence) or entry.open_question else "determination"


def _as_answer(link: str, said: Stated, refer: str, asker: Asker, steps: NextSteps) -> Answer:
    text = said.text
    if refer and asker is not Asker.CLERK:
        gap = "\n\n" if "\n" in text else " "
        text += f"{gap}{refer.removesuffix('.')} ({said.law.village.phone})."
    return Answer(
        kind=_kind(link, said),
        text=text,
        notes=said.notes,
        citations=said.citations,
        options=steps.questions,
        page=steps.page,
    )
