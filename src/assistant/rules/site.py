"""Rain inspections (Art. 1, Permitting (5)(g)) and final stabilization (both articles' Definitions)."""

from datetime import UTC, date, datetime, timedelta
from zoneinfo import ZoneInfo

from assistant.law import BASE_LAW, Law
from assistant.rules.display import amount
from assistant.rules.ranges import UNKNOWN, Range
from assistant.rules.trace import Ruling, Step, Verdict


def _all_hold(law: Law, *steps: Step) -> Ruling:
    """The trace keeps the steps that decide."""
    for holds, verdict in ((False, Verdict.NO), (None, Verdict.DEPENDS)):
        if deciding := tuple(step for step in steps if step.holds is holds):
            return Ruling(verdict, deciding, law)
    return Ruling(Verdict.YES, steps, law)


def rain_inspection(
    inches: Range, runoff: bool | None = None, active: bool | None = None, law: Law = BASE_LAW
) -> Ruling:
    """Whether this rain calls for an inspection. Runoff and active construction are assumed unless denied."""
    depth = law.figures.rain_depth
    clauses = (depth.clause,)
    enough = inches.at_least(depth.amount)
    rain = f"The rain was {amount(inches, ' in')}, and the" if inches.is_known else "The"
    ran_off = {
        True: "It caused runoff.",
        False: "The rule counts only rain that results in runoff, and you had none.",
        None: "I assume that it caused runoff.",
    }
    steps = [
        Step(enough, f"{rain} rule applies to each rain of {depth} or more.", clauses),
        Step(runoff is not False, ran_off[runoff], clauses),
    ]
    if active is False:
        text = "The rule covers active construction periods; ask the Village whether yours counts as over."
        steps.append(Step(None, text, clauses))
    return _all_hold(law, *steps)


def next_weekly_inspection(last: date) -> date:
    """The latest day for it (interpretation: inspection-times)."""
    return last + timedelta(weeks=1)


def rain_inspection_due(rain_ended: datetime, law: Law = BASE_LAW) -> datetime:
    """A time with no zone is the Village's. Where the clocks change, the earlier reading is given."""
    period = timedelta(hours=int(law.figures.rain_hours))
    zone = rain_ended.tzinfo or ZoneInfo(law.village.timezone)
    elapsed = (rain_ended.replace(tzinfo=zone).astimezone(UTC) + period).astimezone(zone)
    return min(rain_ended + period, elapsed.replace(tzinfo=rain_ended.tzinfo))


def final_stabilization(
    cover: Range = UNKNOWN,
    finished: bool | None = None,
    perennial: bool | None = None,
    uniform: bool | None = None,
    other_measures: bool = False,
    law: Law = BASE_LAW,
) -> Ruling:
    """``cover`` is the vegetation's percent density; ``other_measures`` is stone, riprap and the like."""
    density = law.figures.cover_percent
    clauses = (density.clause, "2.definitions.final-stabilization")
    work = {
        True: "All land disturbance is finished.",
        False: "All land disturbance must be finished first, whatever the cover.",
        None: "All land disturbance must be finished.",
    }
    enough = cover.at_least(density.amount)
    yours = f"; yours is {amount(cover, '%')}" if cover.is_known else ""
    needed = (
        f"It takes uniform perennial cover with a density of at least {density} on unpaved ground{yours}."
    )
    if perennial is False:
        enough, needed = False, f"{needed} Annual or temporary cover does not count."
    elif uniform is False:
        enough, needed = False, f"{needed} Cover with bare areas is not uniform."
    if other_measures and not enough:
        enough = None
        needed += " Equivalent permanent measures also count, and the Village decides what is equivalent."
    return _all_hold(law, Step(finished, work[finished], clauses), Step(enough, needed, clauses))
