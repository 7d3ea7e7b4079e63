"""Answer on one subject: its main statement, the narrow point asked for, or a follow-up act."""

from pathlib import Path
from typing import NamedTuple

from assistant.dialogue.answer import Answer, Kind
from assistant.dialogue.points import PointFinder
from assistant.law import Law, Silence
from assistant.law.statements import Act, Page, Statement
from assistant.law.subjects import (
    load_default_acts,
    load_subjects,
    point_at,
    question_for,
    subject_of,
)
from assistant.law.voice import Asker
from assistant.retrieval import Embedder, Progress, Vectors
from assistant.rules import Permit
from assistant.rules.provisions import Stated, briefly, worded

LEANS_ON = 0.3  # the fit from which a message that the router is unsure of stays on the subject
PLAINLY_LEANS_ON = 0.5  # and from which it stays whatever the router says
_LEAVING = 0.15  # how much better a related subject must fit than the one in hand
_MOST_BUTTONS = 3
_FOR_A_NEIGHBOUR = "To report a site, call Village Hall."


class NextSteps(NamedTuple):
    questions: tuple[str, ...]
    page: Page | None


class Subjects:
    """Shared by all conversations; it keeps nothing of theirs."""

    def __init__(self, embedder: Embedder, cache_dir: Path, progress: Progress | None = None) -> None:
        self._points = PointFinder(embedder, cache_dir, progress)

    def answer(
        self,
        subject: str,
        vector: Vectors | None,
        permit: Permit | None,
        law: Law,
        asker: Asker,
        text: str = "",
    ) -> Answer:
        """The point that the message plainly asks for, or else the main statement."""
        gap = load_subjects()[subject].stormwater_gap if permit is Permit.STORMWATER else None
        link = subject if vector is None else self.point_asked(gap or subject, vector, text) or subject
        said = briefly(link, permit, law, asker)
        refer = said.refer
        if asker is Asker.NEIGHBOUR and law.village.phone not in said.text:
            refer = refer or _FOR_A_NEIGHBOUR
        return _as_answer(link, said, refer, asker, self.next_steps(gap or subject, after=link))

    def point_asked(self, subject: str, vector: Vectors, text: str = "") -> str | None:
        """A link to the point that the message plainly asks for, if any."""
        return self._points.point_asked(subject, vector, text)

    def nearest_point(self, subject: str, vector: Vectors, text: str = "") -> tuple[str, float]:
        """Which of the subject in hand and its related ones a message fits best, and how well."""
        fits = self._points.fits((subject, *load_subjects()[subject].related), vector, text)
        handicapped = {name: fit - (name != subject) * _LEAVING for name, fit in fits.items()}
        return max(handicapped.items(), key=lambda pair: pair[1])

    def act(
        self, subject: str, act: str, permit: Permit | None, law: Law, asker: Asker
    ) -> Answer | str | None:
        """An answer, a route to hand over to, or None if the subject has nothing for the act."""
        act, entry = Act(act), load_subjects()[subject]
        link = f"{subject}.{act}" if act in entry.points else entry.acts.get(act)
        if link is None and not isinstance(entry, Silence):
            link = load_default_acts().provisions.get(act)
        if link is None:
            return self._by_default(subject, act, permit, law, asker)
        if point_at(link) is None:
            return link
        said = briefly(link, permit, law, asker)
        if act is Act.EXAMPLE and _is_amended(said):
            return None  # examples are worked with the figures of 2014
        return _as_answer(link, said, said.refer, asker, self.next_steps(subject, after=link))

    def question_for(self, subject: str) -> str:
        return question_for(subject)

    def next_steps(self, subject: str, after: str | None = None) -> NextSteps:
        """What to offer at the end of an answer, leaving out the point just given."""
        entry = load_subjects()[subject]
        return NextSteps(tuple(question_for(link) for link in entry.next if link != after), entry.page)

    def _by_default(
        self, subject: str, act: Act, permit: Permit | None, law: Law, asker: Asker
    ) -> Answer | None:
        entry = load_subjects()[subject]
        if isinstance(entry, Silence) and (text := load_default_acts().silences.get(act)):
            said = worded(Statement(text=text, cites=entry.cites, silent=True), None, law, asker)
            return _as_answer(subject, said, entry.refer, asker, self.next_steps(subject))
        if act is Act.SIMPLER:
            return self.answer(subject, None, permit, law, asker)
        if act is Act.WHAT_ELSE and (more := (*entry.next, *entry.related)):
            questions = tuple(map(question_for, dict.fromkeys(more)))[:_MOST_BUTTONS]
            return Answer(kind="question", text="Which of these would help next?", options=questions)
        return None


def _is_amended(said: Stated) -> bool:
    return bool(said.law.amendments and said.law.amendment_notes(said.clauses))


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
