"""What entries and taps do to a visit, without a browser."""

from datetime import date
from fractions import Fraction
from itertools import count

import pytest
from bs4 import BeautifulSoup

from assistant import Assistant
from assistant.case import AddPart, Kind, Part
from assistant.dialogue.answer import Answer
from assistant.rules import Outcome, Range
from assistant.web.actions import act
from assistant.web.chat import Turn
from assistant.web.forms.values import shown
from assistant.web.project_panel import panel
from assistant.web.screen import Event, Said, Screen
from assistant.web.visit import Visit

NUMBERS = count(1)


@pytest.fixture
def visit():
    return Visit(Assistant())


def tap(visit, action, value="", text=""):
    act(visit, Event(number=next(NUMBERS), action=action, value=str(value), text=text))


def enter(visit, field, text):
    tap(visit, "set", field, text)


def drawn(visit):
    return BeautifulSoup(panel(visit, visit.review()), "html.parser")


def test_adding_and_removing_a_part_leaves_the_stated_totals(visit):
    enter(visit, "fact-disturbed", "2.5 acres")
    enter(visit, "fact-impervious_added", "40,000")
    before = visit.review().project
    tap(visit, "add", Kind.PAVING)
    enter(visit, "part-3-area", "20x20")
    tap(visit, "remove", 3)
    assert visit.review().project == before and before.disturbed == Range.exactly(108900)


def test_undo_puts_a_total_back_around_the_parts_that_it_held(visit):
    visit.send(AddPart(Part(Kind.TOTAL, area=Range.exactly(3000))))
    visit.send(AddPart(Part(Kind.EARTHWORK, area=Range.exactly(2000), in_total=False)))
    before = visit.case
    tap(visit, "remove", 1)
    tap(visit, "undo", 1)
    assert visit.case == before and visit.review().area == Range.exactly(5000)


@pytest.mark.parametrize(
    ("name", "text"),
    [("length", "4oo"), ("area", "lots"), ("count", "0"), ("count", "2.5"), ("room", "5-10")],
)
def test_an_unreadable_size_stays_in_its_field_and_decides_nothing(visit, name, text):
    tap(visit, "add", Kind.OUTBUILDING)
    enter(visit, "part-1-area", "12x12")
    enter(visit, "confirm", "yes")
    enter(visit, f"part-1-{name}", text)
    enter(visit, "confirm", "yes")
    assert shown(visit, f"part-1-{name}") == text
    assert visit.review().results == () and not visit.case.confirmed
    tap(visit, "remove", 1)
    assert visit.review().problems == []


def test_count_and_working_room_change_the_total(visit):
    tap(visit, "add", Kind.OUTBUILDING)
    for name, text in {"length": "20", "width": "30", "count": "3", "room": "2'6\""}.items():
        enter(visit, f"part-1-{name}", text)
    assert visit.case.part(1).room == Fraction(5, 2) and visit.review().area == Range.exactly(3 * 25 * 35)


def test_nothing_is_green_until_the_tick_and_a_left_out_size_can_be_counted(visit):
    visit.send(AddPart(Part(Kind.LOT, "yard", Range.exactly(8000))))
    visit.send(AddPart(Part(Kind.EARTHWORK, "bed", Range.exactly(200))))
    page = drawn(visit)
    assert not page.select(".not_required") and "Unconfirmed" in page.text and "yard (8,000" in page.text
    enter(visit, "confirm", "yes")
    assert len(drawn(visit).select(".not_required")) == 2
    tap(visit, "count", 1)
    assert visit.review().results[0].outcome is Outcome.REQUIRED


def test_a_doubt_is_settled_once_by_its_button(visit):
    visit.send(AddPart(Part(Kind.EARTHWORK, "back yard", Range.exactly(3000))))
    visit.send(AddPart(Part(Kind.EARTHWORK, area=Range.exactly(2000), might_replace=1)))
    another, instead = (each["data-value"] for each in drawn(visit).select("[data-action=settle]"))
    tap(visit, "settle", another)
    tap(visit, "settle", instead)
    assert visit.review().area == Range.exactly(5000)


def test_a_new_visit_carries_on_from_the_browsers_screen(visit):
    tap(visit, "add", Kind.POOL)
    tap(visit, "add", Kind.TRENCH)
    tap(visit, "remove", 2)
    enter(visit, "date-start", "May 10, 2027")
    enter(visit, "part-1-length", "long")
    again = Visit(visit.assistant)
    again.resume(visit.id, Screen.model_validate(visit.state()["screen"]))
    tap(again, "undo", 2)
    assert [part.kind for part in again.case.parts] == [Kind.POOL, Kind.TRENCH]
    assert again.case.dates.start == date(2027, 5, 10) and shown(again, "part-1-length") == "long"


def test_not_helpful_promises_nothing_for_a_question_that_was_not_kept(visit):
    visit.chat.turns.append(Turn(Said(number=1, message="Why?", link=""), Answer(kind="passage", text="So.")))
    tap(visit, "report", 1)
    assert "could not be passed on" in visit.chat.turns[0].feedback
