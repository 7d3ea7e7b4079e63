"""What changes in an earlier part when a message tells more of it."""

from dataclasses import replace
from typing import Any

from assistant.case import Ground, Kind, Part
from assistant.case.parts import BUILT
from assistant.reading.message import Message
from assistant.reading.naming import same_name
from assistant.reading.told import Told, has_figures


def is_kin(old: Part, new: Part) -> bool:
    """Both are built, or both are ground that is worked. Any work may turn out to be upkeep."""
    is_upkeep = new.kind in (Kind.REPAVING, Kind.MAINTENANCE)
    return old.is_work and (is_upkeep or (old.about.ground in BUILT) == (new.about.ground in BUILT))


def could_be(old: Part | None, new: Part, corrects: bool) -> bool:
    """A size of another sort leaves a sized part as it is, unless it is the same figure in a new role."""
    if old and old.kind is Kind.UNPLACED and not has_figures(old):
        return not corrects  # nothing was said of it that could be corrected
    if old is None or not (old.is_work and old.size.is_known) or old.size == new.size:
        return True
    return new.kind in (Kind.UNPLACED, Kind.TOTAL) or (new.is_work and is_kin(old, new))


def resized(old: Part, new: Told, message: Message) -> dict[str, Any]:
    """A part that grows may no longer fit within the totals that held it."""
    changes = _with_figures(old, new)
    if new.count > 1 or not (message.has("each") or new.length or new.width):
        changes["count"] = new.count
    is_retyped = is_kin(old, new) or old.size == new.size or old.kind in (Kind.UNPLACED, Kind.LEFT_OUT)
    if is_retyped and _says_more(new, old):
        changes |= {
            "kind": new.kind,
            "name": new.name or old.name,
            "room": new.room,
            "might_be": new.might_be,
        }
        if old.is_work and new.kind is Kind.LEFT_OUT:  # counted work is never set aside unasked
            changes["might_be"] = (old.kind,)
    elif new.kind is Kind.EARTHWORK and old.about.room and old.about.ground is Ground.SOIL:
        changes["room"] = 0  # a strip torn up needs none
    if old.size.is_known and replace(old, **changes).size.low > old.size.low and not new.in_total:
        changes |= {"in_total": None, "in_surface": None}
    return changes


def renamed(old: Part, new: Part, corrects: bool) -> dict[str, Any]:
    """A gravel driveway that is called "the driveway" again is still gravel."""
    is_news = _says_more(new, old) and (corrects or not same_name(new.name, old))
    return {"kind": new.kind, "name": old.name or new.name} if is_news else {}


def _says_more(new: Part, old: Part) -> bool:
    """Plain digging is how any work is done, so it never changes a part's kind."""
    is_plain = new.kind is Kind.EARTHWORK or (new.kind is Kind.PAVING and not new.name)
    is_plain = is_plain or (new.kind is Kind.TRENCH and old.kind is Kind.UTILITY)
    is_paved_over = new.kind is Kind.PAVING and old.about.ground is Ground.UNCLASSIFIED
    yields = is_paved_over or old.kind in (Kind.UNPLACED, Kind.LEFT_OUT, Kind.LOT, Kind.MAINTENANCE)
    return new.kind not in (old.kind, Kind.UNPLACED) and (not is_plain or yields)


def _with_figures(old: Part, new: Told) -> dict[str, Any]:
    """One side fills the one that is missing, or takes the place of the figure that it is nearest to."""
    whole = {"area": new.area, "length": new.length, "width": new.width, "unit": new.unit}
    figure = new.area if new.is_a_number else None if new.size.is_known else new.length or new.width
    sides = {name: side.low for name in ("length", "width") if (side := getattr(old, name))}
    if not (figure and figure.low and sides):
        return whole
    if len(sides) == 1:
        return whole if new.area else {"width" if old.length else "length": figure}
    if new.width:
        return {min(sides, key=sides.__getitem__): figure}
    sides |= {"area": old.size.low / old.count} if new.area else {}
    nearest = min(sides, key=lambda name: max(sides[name], figure.low) / (min(sides[name], figure.low) or 1))
    return whole if nearest == "area" else {nearest: figure}
