"""Turn what was entered in a field into commands."""

import re
from collections.abc import Callable
from datetime import date, time
from fractions import Fraction
from typing import Any

from assistant.case import (
    MAX_NAME,
    MAX_NOTE,
    AcceptRoom,
    AddPart,
    Case,
    ChangePart,
    Command,
    Confirm,
    Kind,
    Part,
    SetDate,
    SetDetail,
    SetFact,
    Unplaced,
    link,
)
from assistant.case.case import MAX_EXTENSIONS, SCOPES
from assistant.case.parts import STATING
from assistant.case.words import CHOICES, DATE_LABELS
from assistant.reading.fields import Unreadable, read_day, read_length, read_size
from assistant.rules import Fact, Range
from assistant.rules.conflicts import FIRST_YEAR, LAST_YEAR
from assistant.web.forms.values import NOT_SURE, day_text, key_of, value_of
from assistant.web.screen import Typed
from assistant.web.visit import Visit

_YES_OR_NO = {"true": True, "false": False}
_TWO_SIDES = re.compile(r"x|×|\*|\bby\b", re.IGNORECASE)
_TEXTS = {"name": MAX_NAME, "note": MAX_NOTE}


def enter(visit: Visit, field: str, text: str) -> None:
    """An entry that cannot be read stays in its field with the reason, and its old value is not used."""
    match field.split("-", 1):
        case ["confirm"]:
            visit.send(Confirm(bool(text) and not visit.review().problems))
        case ["room"]:
            visit.send(AcceptRoom(bool(text)))
        case ["tick", key]:
            ticks = visit.case.ticks
            visit.send(SetDetail("ticks", ticks | {key} if text else ticks - {key}))
        case ["unsure", name]:
            _set_unsure(visit, Fact(name), bool(text))
        case _:
            _read(visit, field, text)


def put_back(before: Case, part: Part) -> list[Command]:
    """A total that returns holds the parts that it held, and no others."""
    places = [
        ChangePart(each.id, {"in_total": each.in_total, "in_surface": each.in_surface})
        for each in before.work
    ]
    return [AddPart(part), *(places if part.about.fact else [])]


def _read(visit: Visit, field: str, text: str) -> None:
    problem = ""
    try:
        commands = _commands(visit, field, text.strip())
    except Unreadable as error:
        problem, commands = str(error), _commands(visit, field, "")
        commands += [Unplaced()] if field.startswith(("part-", "fact-")) else []
    visit.send(*commands)
    value = value_of(visit, field)
    was_shared_out = field.startswith("part-") and _TWO_SIDES.search(text)  # between length and width
    if problem or (value and value != text and not was_shared_out):
        visit.screen.typed[field] = Typed(text=text, stands_for=value, problem=problem)
    else:
        visit.screen.typed.pop(field, None)


def _commands(visit: Visit, field: str, text: str) -> list[Command]:
    today = visit.assistant.today()
    match field.split("-", 2):
        case ["part", part_id, name] if part := visit.case.part(int(part_id)):
            return [ChangePart(part.id, _changes(part, name, text))]
        case ["fact", name]:
            return _fact(visit.case, Fact(name), text)
        case ["date", name] if name in DATE_LABELS:
            return [SetDate(name, _day(text, today))]
        case ["detail", "inspected"]:
            return [SetDetail("inspected", _day(text, today))]
        case ["detail", "extensions"]:
            return [SetDetail("extensions", _extensions(text))]
        case ["detail", "scope"] if text in SCOPES:
            return [SetDetail("scope", text)]
        case ["detail", "name" | "note" as name]:
            return [SetDetail(name, text[: _TEXTS[name]])]
        case ["rain", "day"]:
            visit.screen.rain["day"] = day_text(_day(text, today))
        case ["rain", "time"]:
            visit.screen.rain["time"] = text and f"{time.fromisoformat(text):%H:%M}"
    return []


def _changes(part: Part, name: str, text: str) -> dict[str, Any]:
    """The later of an area and two sides is the size."""
    if name == "area":
        return _sized(text) if text else {"area": None, "unit": ""}
    if name in ("length", "width"):
        if _TWO_SIDES.search(text) and (both := _sized(text))["length"]:
            return both
        other = part.width if name == "length" else part.length
        side = read_length(text) if text else None
        return {name: side, **({"area": None, "unit": ""} if side and other else {})}
    readers: dict[str, Callable[[str], object]] = {
        "kind": Kind,
        "name": lambda typed: typed[:MAX_NAME],
        "count": _count,
        "room": _room,
        "in_total": _YES_OR_NO.get,
        "in_surface": _YES_OR_NO.get,
    }
    return {name: readers[name](text)}


def _sized(text: str) -> dict[str, Any]:
    size = read_size(text)
    if size.length and size.width:
        return {"area": None, "length": size.length, "width": size.width, "unit": ""}
    return {"area": size.area, "length": None, "width": None, "unit": size.unit.replace("sq ft", "")}


def _count(text: str) -> int:
    if not re.fullmatch(r"([1-9][0-9]{0,3})?", text):
        raise Unreadable(f'I cannot read "{text}" as a count. Type a whole number from 1 to 9999.')
    return int(text or 1)


def _room(text: str) -> Fraction | None:
    if not text:
        return None
    feet = read_length(text)
    if not feet.is_exact:
        raise Unreadable("Give the working room as one figure, in feet.")
    return feet.low


def _fact(case: Case, fact: Fact, text: str) -> list[Command]:
    if fact in CHOICES:
        chosen = {key_of(value): value for value in CHOICES[fact]}.get(text)
        return [SetFact(fact, chosen, unsure=text == NOT_SURE)]
    if not text:
        return [SetFact(fact)]
    if fact not in STATING:
        return [SetFact(fact, _percent(text))]
    if entry := case.entry(STATING[fact]):
        return [ChangePart(entry.id, {**_sized(text), "count": 1, "kind": entry.kind})]
    return [AddPart(Part(STATING[fact], **_sized(text)))]


def _percent(text: str) -> Range:
    if not (found := re.fullmatch(r"([0-9]{1,3}(?:\.[0-9]{1,4})?) ?(?:%|percent)?", text)):
        raise Unreadable(f'I cannot read "{text}" as a percentage. Type a number from 0 to 100.')
    return Range.exactly(Fraction(found[1]))


def _day(text: str, today: date) -> date | None:
    day = read_day(text, today) if text else None
    if day and not FIRST_YEAR <= day.year <= LAST_YEAR:
        raise Unreadable(f"The year must be from {FIRST_YEAR} to {LAST_YEAR}.")
    return day


def _extensions(text: str) -> tuple[int, ...]:
    each = re.sub(r"\b(?:days?|and)\b|[,;+]", " ", text.lower()).split()
    if len(each) > MAX_EXTENSIONS or not all(re.fullmatch(r"[1-9][0-9]{0,3}", days) for days in each):
        raise Unreadable(f'I cannot read "{text}". Type the days granted each time, such as 60, 30.')
    return tuple(map(int, each))


def _set_unsure(visit: Visit, fact: Fact, is_unsure: bool) -> None:
    """The figure is set aside, and comes back when the tick is taken off."""
    set_aside = visit.screen.set_aside
    visit.screen.typed.pop(f"fact-{fact}", None)
    if is_unsure:
        set_aside[fact] = link.encode(visit.case)
        visit.send(SetFact(fact, unsure=True))
        return
    before = link.decode(set_aside.pop(fact, ""))
    if fact in STATING and (entry := before.entry(STATING[fact])):
        visit.send(*put_back(before, entry))
    else:
        size = getattr(before.facts, fact)
        visit.send(SetFact(fact, size if size and size.is_known else None))
