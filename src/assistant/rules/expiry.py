"""Article 1, Permitting (7): how long a permit lasts (interpretation: permit-length)."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date, timedelta

from assistant.law import BASE_LAW, Law
from assistant.rules.calendar import VillageCalendar
from assistant.rules.deadline import Deadline
from assistant.rules.display import counted, listed, long_date
from assistant.rules.facts import Permit, PermitDates


def permit_expires(
    permit: Permit,
    dates: PermitDates,
    calendar: VillageCalendar,
    law: Law = BASE_LAW,
    *,
    extensions: Sequence[int] = (),
) -> Deadline | None:
    """``extensions`` are the days granted each time. Article 2's duration is in the missing pages."""
    if any(days < 1 for days in extensions):
        raise ValueError("an extension is at least one day")
    if permit is Permit.STORMWATER or dates.issued is None:
        return None
    expiry = _first_expiry(dates.issued, dates.building_permit_ends, law)
    return _extended(expiry, extensions, law) if extensions else expiry


def extended_from(ends: date, extensions: Sequence[int], law: Law) -> Deadline:
    """From an end date that the person states."""
    clause = law.figures.permit_days.clause
    stated = Deadline(
        "permit_expires", Permit.EROSION, ends, "the end date that you gave", (clause,), (), law=law
    )
    return _extended(stated, extensions, law)


def _first_expiry(issued: date, building_permit_ends: date | None, law: Law) -> Deadline:
    period, ends = law.figures.permit_days, building_permit_ends
    due = issued + timedelta(days=int(period))
    basis = f"{period} after it was issued on {long_date(issued)}"
    notes = []
    if ends is None:
        notes.append(
            "If a building permit or other construction authorization runs longer, its end "
            "date governs instead."
        )
    elif ends > due:
        due, basis = ends, f"the end of the building permit, which is later than {long_date(due)}, {basis}"
    else:
        notes.append(
            f"The building permit ends on {long_date(ends)}, which is no later, and the "
            "longer period governs."
        )
    return Deadline("permit_expires", Permit.EROSION, due, basis, (period.clause,), (), tuple(notes), law=law)


def _extended(before: Deadline, extensions: Sequence[int], law: Law) -> Deadline:
    """Days that are certainly over the cap are left out, so that the date cannot make anyone late."""
    cap, ruling = law.figures.extension_days, law.ruling("extensions")
    if_each = sum(min(days, int(cap)) for days in extensions)
    if_total = min(if_each, int(cap))
    allowed = if_total if ruling and ruling.answer == "total" else if_each
    notes = []
    if allowed < sum(extensions):
        granted = listed(counted(days, "day") for days in extensions)
        notes.append(
            f"Extending by {granted} exceeds the cap of {cap}, so I counted only {counted(allowed, 'day')}. "
            "Confirm the date with the Village."
        )
    if if_each != if_total:
        earlier = long_date(before.due + timedelta(days=if_total))
        notes.append(
            f"{law.meaning(ruling)} That is a Village ruling."
            if ruling
            else f"The text is unclear on whether the cap of {cap} is for each extension or for all "
            f"together. If it is for all, the permit ends on {earlier}."
        )
    return replace(
        before,
        due=before.due + timedelta(days=allowed),
        basis=f"{counted(allowed, 'day')} of extension after {long_date(before.due)}, {before.basis}",
        notes=(*notes, *before.notes),
        rulings=(ruling,) if ruling and if_each != if_total else (),
    )
