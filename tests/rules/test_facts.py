"""Ranges, their display, and facts that cannot all be true."""

from datetime import date
from fractions import Fraction

import pytest

from assistant.rules import PermitDates, Project, Range
from assistant.rules.conflicts import date_conflicts, project_conflicts
from assistant.rules.display import amount

exactly = Range.exactly


@pytest.mark.parametrize(
    ("size", "words"),
    [
        (Range(), "not known"),
        (exactly(0), "0 sq ft"),
        (exactly(0.1).times(43_560), "4,356 sq ft"),
        (exactly(Fraction(2, 3)), "0.66 sq ft"),
        (exactly(100) + Range(), "at least 100 sq ft"),
        (exactly(100) + Range.under(50), "100 to under 150 sq ft"),
        (Range.between(10, 20) * Range.between(30, 40), "300 to 800 sq ft"),
        (Range().capped_by(exactly(50)), "at most 50 sq ft"),
        (Range.between(0, 50).capped_by(Range.under(50)), "under 50 sq ft"),
        (exactly(100).capped_by(exactly(50)), "100 sq ft"),
        (Range.between(0, 50).raised_to(Fraction(20)), "20 to 50 sq ft"),
        (exactly(50).raised_to(Fraction(60)), "at least 60 sq ft"),
    ],
)
def test_range_arithmetic(size, words):
    assert amount(size) == words


@pytest.mark.parametrize(("low", "high", "cause"), [(-1, 5, "negative"), (5, 4, "below its start")])
def test_an_impossible_range_is_refused(low, high, cause):
    with pytest.raises(ValueError, match=cause):
        Range.between(low, high)


@pytest.mark.parametrize(
    ("project", "at_fault"),
    [
        (Project(disturbed=exactly(100), lot=exactly(100), footprint=exactly(100)), []),
        (Project(disturbed=exactly(101), lot=exactly(100)), ["disturbed"]),
        (Project(disturbed=exactly(100), lot=Range.under(100)), ["disturbed"]),
        (Project(footprint=exactly(101), disturbed=exactly(100)), ["footprint"]),
        (Project(footprint=exactly(101), lot=exactly(100)), ["footprint"]),
        (Project(impervious_added=exactly(101), disturbed=exactly(100)), ["impervious_added"]),
        (Project(impervious_added=exactly(101), lot=exactly(100)), ["impervious_added"]),
        (Project(impervious_added=exactly(1), no_hard_surface=True), ["no_hard_surface"]),
        (Project(connected_percent=exactly(100)), []),
        (Project(connected_percent=exactly(101)), ["connected_percent"]),
        (Project(unclassified_surface=exactly(10**9)), ["unclassified_surface"]),
    ],
)
def test_project_conflicts_name_the_field_to_correct(project, at_fault):
    assert list(project_conflicts(project)) == at_fault


@pytest.mark.parametrize(
    ("dates", "at_fault"),
    [
        (PermitDates(received=date(2027, 3, 1), complete=date(2027, 3, 1)), []),
        (PermitDates(received=date(2027, 3, 2), complete=date(2027, 3, 1)), ["complete"]),
        (PermitDates(issued=date(2027, 3, 2), start=date(2027, 3, 1)), ["start"]),
        (PermitDates(issued=date(9999, 12, 31)), ["issued"]),
    ],
)
def test_date_conflicts_name_the_field_to_correct(dates, at_fault):
    assert list(date_conflicts(dates)) == at_fault
