"""The Village's business days (interpretation: counting-days)."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import date, timedelta
from functools import cache

from assistant.law import Holiday, load_village

_DAY = timedelta(days=1)
_SATURDAY = 5


@dataclass(frozen=True)
class ClosedDay:
    day: date
    name: str
    assumed: bool = False  # moved off a weekend by our rule; the Village publishes none


def falls_on(holiday: Holiday, year: int) -> date:
    if holiday.weekday is None or holiday.nth is None:
        return date(year, holiday.month, holiday.day or 1) + holiday.offset_days * _DAY
    days = (date(year, holiday.month, 1) + offset * _DAY for offset in range(31))
    matching = [day for day in days if day.month == holiday.month and day.weekday() == holiday.weekday]
    return matching[holiday.nth - 1 if holiday.nth > 0 else holiday.nth] + holiday.offset_days * _DAY


@cache
def _holidays(year: int) -> dict[date, ClosedDay]:
    # With the years either side, because a holiday can move across New Year's Day.
    actual = sorted(
        (falls_on(h, y), h.name) for y in range(year - 1, year + 2) for h in load_village().holidays
    )
    closed = {day: ClosedDay(day, name) for day, name in actual if day.weekday() < _SATURDAY}
    for day, name in actual:
        if day.weekday() >= _SATURDAY:
            nearest_first = (day + sign * distance * _DAY for distance in range(1, 7) for sign in (-1, 1))
            moved = next(d for d in nearest_first if d.weekday() < _SATURDAY and d not in closed)
            closed[moved] = ClosedDay(moved, name, assumed=True)
    return closed


@dataclass(frozen=True)
class VillageCalendar:
    closures: Mapping[date, str] = field(default_factory=dict)  # further closed days, with the reason

    def closed_weekday(self, day: date) -> ClosedDay | None:
        if day.weekday() < _SATURDAY and day in self.closures:
            return ClosedDay(day, self.closures[day] or "office closed")
        return _holidays(day.year).get(day)

    def count(self, event: date, business_days: int) -> tuple[date, tuple[ClosedDay, ...]]:
        """So many business days after ``event`` (before it, if negative), and the closed days skipped."""
        step = _DAY if business_days > 0 else -_DAY
        day, left, skipped = event, abs(business_days), []
        while left:
            day += step
            if closed := self.closed_weekday(day):
                skipped.append(closed)
            elif day.weekday() < _SATURDAY:
                left -= 1
        return day, tuple(sorted(skipped, key=lambda closed: closed.day))
