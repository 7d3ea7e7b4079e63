"""What each field shows for a case. A field is named `part-3-length`, `fact-lot`, `date-start` and so on."""

from datetime import date
from fractions import Fraction

from assistant.case import Case, Part
from assistant.case.parts import STATING
from assistant.case.words import CHOICES, size_words
from assistant.reading.quantities import size_of
from assistant.rules import Fact, Range
from assistant.rules.display import amount, number
from assistant.web.visit import Visit

NOT_SURE = "unsure"
_PLURALS = {"acre": "acres", "hectare": "hectares", "sq yd": "sq yd", "sq m": "sq m"}


def shown(visit: Visit, field: str) -> str:
    """As it was typed, for as long as that is what the case holds."""
    typed = visit.screen.typed.get(field)
    return typed.text if typed else value_of(visit, field)


def forget_overtaken(visit: Visit) -> None:
    """Drop what was typed in a field whose value has since been changed elsewhere, or removed."""
    typed = visit.screen.typed
    for field in [field for field, each in typed.items() if each.stands_for != value_of(visit, field)]:
        del typed[field]


def value_of(visit: Visit, field: str) -> str:
    case = visit.case
    match field.split("-", 2):
        case ["part", part_id, name]:
            return _of_part(part, name) if (part := case.part(int(part_id))) else "removed"
        case ["fact", name]:
            return _of_fact(case, Fact(name))
        case ["date", name]:
            return day_text(getattr(case.dates, name))
        case ["detail", "inspected"]:
            return day_text(case.inspected)
        case ["detail", "extensions"]:
            return ", ".join(map(str, case.extensions))
        case ["detail", name]:
            return str(getattr(case, name))
        case ["rain", name]:
            return visit.screen.rain.get(name, "")
    raise KeyError(field)


def day_text(day: date | None) -> str:
    return f"{day.month}/{day.day}/{day.year}" if day else ""


def key_of(choice: object) -> str:
    return "" if choice is None else str(choice).lower()


def _of_part(part: Part, name: str) -> str:
    value = getattr(part, name)
    if name == "area":
        return _area(part) if not (part.length and part.width) else ""
    if name == "room":
        return number(part.feet_of_room)
    if isinstance(value, Range | Fraction):
        return amount(value, "") if isinstance(value, Range) else number(value)
    return value if isinstance(value, str) else key_of(value)


def _area(part: Part) -> str:
    if not (part.area and part.area.is_known):
        return ""
    if not (part.unit in _PLURALS and part.area.is_exact):
        return amount(part.area, "")
    given = part.area.low / size_of(part.unit)
    return f"{float(given):,.10g} {_PLURALS[part.unit] if given > 1 else part.unit}"


def _of_fact(case: Case, fact: Fact) -> str:
    if fact in STATING:
        if (entry := case.entry(STATING[fact])) is None:
            return ""
        if entry.count > 1:
            return amount(entry.size, "")
        return size_words(entry) if entry.length and entry.width else _area(entry)
    value = getattr(case.facts, fact)
    if fact in CHOICES:
        return NOT_SURE if value is None and fact in case.facts.unsure else key_of(value)
    return amount(value, "") if value.is_known else ""
