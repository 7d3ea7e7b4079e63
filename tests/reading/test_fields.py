from datetime import date
from fractions import Fraction

import pytest

from assistant.reading.fields import Unreadable, read_day, read_length, read_size
from assistant.rules import Range

TODAY = date(2027, 3, 1)


@pytest.mark.parametrize(
    ("text", "unit", "area"),
    [("36x48", "sq ft", 1728), ("3,000", "sq ft", 3000), ("2.5", "acre", 108_900), ("1/2", "acre", 21_780),
     ("2.5 acres", "sq ft", 108_900), ("about 40' by 60'", "acre", 2400), ("500 sq yd", "sq ft", 4500)],
)  # fmt: skip
def test_a_size_is_read_as_typed(text, unit, area):
    assert read_size(text, unit).area == Range.exactly(area)


def test_paces_and_familiar_things_are_ranges():
    assert read_size("10 paces by 20 paces").area == Range.between(1250, 1800)
    assert 45_000 <= read_size("size of a football field").area.low < 58_000


@pytest.mark.parametrize(
    ("text", "feet"), [("36'6\"", Fraction(73, 2)), ("36", 36), ("10 yards", 30), ('6"', 0.5)]
)
def test_a_length_is_in_feet(text, feet):
    assert read_length(text) == Range.exactly(feet)


@pytest.mark.parametrize(
    ("text", "day"),
    [("12/29/26", date(2026, 12, 29)), ("1/5/2027", date(2027, 1, 5)), ("1/15/2027", date(2027, 1, 15)),
     ("the 3rd of next month", date(2027, 4, 3)), ("last Monday in May", date(2027, 5, 31)),
     ("Thursday after next", date(2027, 3, 11))],
)  # fmt: skip
def test_a_date_is_read_whole(text, day):
    assert read_day(text, TODAY) == day


@pytest.mark.parametrize(
    "text", ["02/30/2027", "May 4, 20277", "soon", "5/10/202", "Friday of the week after"]
)
def test_any_other_date_is_refused(text):
    with pytest.raises(Unreadable):
        read_day(text, TODAY)


@pytest.mark.parametrize("text", ["-5", "36 48", "big", "40 ft", "4,00", "3.000", "$300", "9" * 100])
def test_any_other_size_is_refused(text):
    with pytest.raises(Unreadable):
        read_size(text)
