"""Cut a clause down to a verbatim quote of readable length."""

from collections.abc import Sequence
from typing import NamedTuple

from assistant.law.clause import Clause
from assistant.law.prose import split_sentences

MAX_QUOTE = 900
CUT = "…"
MISSING_NOTE = "[listed in the contents; the text is missing from our copy]"


class Passage(NamedTuple):
    """Words of the ordinance, and the page on which their clause starts."""

    text: str
    page: int


def sentences(clause: Clause) -> list[Passage]:
    """The sentences of a clause and its children, with markers and headings, in order."""
    found = []
    openings: list[str] = []
    for part in clause.walk():
        # A section's own heading is in its label already.
        if part is not clause or part.depth != 1:
            openings.append(part.opening)
        if part.text:
            first, *rest = split_sentences(part.text)
            found += [Passage(text, part.page) for text in (" ".join([*openings, first]), *rest)]
            openings = []
    return found


def quote(clause: Clause, parent: Clause | None, words: str | None) -> Passage:
    """Quote `clause` in at most MAX_QUOTE characters, keeping the sentence that holds `words`."""
    if clause.missing:
        listed = " ".join(part.opening for part in clause.walk())
        return Passage(f"{listed} {MISSING_NOTE}", clause.page)
    if parent is None:
        return Passage(clause.opening, clause.page)

    lead = _lead_in(parent) if parent.leads_in else ""
    body = sentences(clause)

    def excerpt(start: int, stop: int) -> str:
        skips_ahead = start > 0 or (lead and clause is not parent.children[0])
        parts = [lead, CUT if skips_ahead else "", _join(body[start:stop])]
        return " ".join(filter(None, [*parts, CUT if stop < len(body) else ""]))

    start, stop = _locate(body, words)
    while len(excerpt(start, stop)) > MAX_QUOTE and stop > start + 1:
        stop -= 1
    if len(excerpt(0, len(body))) <= MAX_QUOTE:
        start, stop = 0, len(body)
    while stop < len(body) and len(excerpt(start, stop + 1)) <= MAX_QUOTE:
        stop += 1
    while start > 0 and len(excerpt(start - 1, stop)) <= MAX_QUOTE:
        start -= 1
    return Passage(excerpt(start, stop), parent.page if lead else body[start].page)


def _lead_in(parent: Clause) -> str:
    return split_sentences(parent.text)[-1]


def _join(passages: Sequence[Passage]) -> str:
    return " ".join(passage.text for passage in passages)


def _locate(body: Sequence[Passage], words: str | None) -> tuple[int, int]:
    """The run of sentences that holds `words`, or else the first sentence."""
    wanted = " ".join((words or "").lower().split())
    begin = _join(body).lower().find(wanted)
    if not wanted or begin < 0:
        return 0, 1
    ends = [len(_join(body[: index + 1])) for index in range(len(body))]
    return sum(end <= begin for end in ends), 1 + sum(end < begin + len(wanted) for end in ends)
