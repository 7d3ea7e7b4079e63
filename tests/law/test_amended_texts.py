"""With every figure amended, nothing that we wrote gives a 2014 figure."""

import re
from datetime import date
from decimal import Decimal

import pytest

from assistant.dialogue.text import text_request
from assistant.law import Amendment, Law, load_figures, load_interpretations, load_ordinance, load_points
from assistant.law.statements import Act
from assistant.law.subjects import load_subjects, question_for
from assistant.law.summaries import load_summaries
from assistant.rules import Permit, duties
from assistant.rules.provisions import briefly

AMENDED = Law(
    amendments=tuple(
        Amendment(name, figure.value + (Decimal("0.25") if figure.value < 1 else 6), "X", date(2027, 2, 1))
        for name, figure in load_figures()
    )
)
OLD = re.compile(
    r"(?<![\d,.])(?:4,?000|20,?000|10,?000|1,?000 sq|180|70 ?(?:%|percent)|10 ?(?:%|percent)|\$[15]00\b(?!,)"
    r"|(?:2|3|10|15|30|45|two|three|ten)[ -](?:full |whole )?(?:business[ -])?days?|24[ -]hour|0\.5\b"
    r"|half (?:an |-)inch|(?:5|five) acres|(?:1|one|an) acre)",
    re.IGNORECASE,
)
STATE_RULES = re.compile(r"DNR|NR \d|SPS \d|43,560")  # the state's own acre is not the Village's to amend


def statements():
    for name, subject in load_subjects().items():
        # An example works through the 2014 figures, and is withheld once they are amended.
        for link in [name, *(f"{name}.{point}" for point in subject.points if point != Act.EXAMPLE)]:
            for permit in (None, *Permit):
                said = briefly(link, permit, AMENDED)
                yield from (said.text, *said.notes)


def buttons():
    yield from map(question_for, load_subjects())


def summaries():
    for summary in load_summaries(AMENDED.figures).values():
        yield from (summary.summary, summary.differs or "", *(point.say for point in summary.points))


def lists():
    for request in ("list the deadlines", "list the exemptions", "compare the two articles"):
        yield text_request(request, [], AMENDED).text


def others():
    templates = [text for each in load_interpretations().values() for text in (each.title, each.text)]
    templates += [text for each in load_points().values() for text in (each.question, *each.answers.values())]
    yield from map(AMENDED.figures.fill, templates)
    yield from (duty.text for permit in Permit for duty in duties(permit, law=AMENDED))


@pytest.mark.parametrize("texts", [statements, buttons, summaries, lists, others])
def test_no_text_gives_an_old_figure(texts):
    stale = {text for text in texts() if OLD.search(text) and not STATE_RULES.search(text)}
    assert sorted(stale) == []


@pytest.mark.parametrize("amendment", AMENDED.amendments, ids=lambda amendment: amendment.figure)
def test_the_old_words_stay_and_the_amendment_stands_beside_them(amendment):
    for clause in amendment.clauses:
        cited = AMENDED.cite(clause)
        assert cited.quote == load_ordinance().cite(clause).quote
        assert amendment.note in cited.amendment
