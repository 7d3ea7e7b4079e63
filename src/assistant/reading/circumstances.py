"""The kind of work, and where and by whom it is done. An exemption is read only from plain words."""

import re
from collections.abc import Collection, Sequence
from dataclasses import replace

from assistant.reading.mentions import BUILDINGS, BUILT, DUG, HARD, PAVED, WORK, Status, T
from assistant.reading.message import Message
from assistant.reading.pieces import Piece
from assistant.reading.spans import Span
from assistant.reading.vocabulary import cue
from assistant.rules.facts import LandDivision, Location, Project, Work

HINTS = (
    "routine",
    "upkeep",
    "as_built",
    "enlarging",
    "farm",
    "field_purpose",
    "residential_ground",
    "afterwards",
    "none_added",
    "commercial_site",
)


def read_hints(message: Message) -> set[str]:
    hints = {hint for hint in HINTS if message.says(hint)}
    if any(message.has("doubted", message.sentence(match.start())) for match in message.find("routine")):
        hints.discard("routine")
    if message.says("leisure") or all(
        message.precedes("former", match.start(), skip=1) for match in message.find("farm")
    ):
        hints.discard("farm")
    return hints


def kind_of_work(pieces: Sequence[Piece], hints: Collection[str], divides_land: bool) -> Work | None:
    active = [p for p in pieces if p.thing in WORK and p.status not in (Status.THERE, Status.DENIED)]
    new = {p.thing for p in active if p.status is Status.NEW}
    rebuilt = {p.thing for p in active if p.status is Status.REPLACED}
    built = (new | rebuilt - PAVED - {T.UNCLASSIFIED}) & BUILT
    on_a_farm = "farm" in hints and not divides_land

    if T.UTILITY_STRUCTURE in built or (T.UTILITY in new and T.STRUCTURE in built):
        return Work.UTILITY_WITH_STRUCTURES
    if T.LARGER_BUILDING in built or (
        "commercial_site" in hints and new <= {T.DISTURB, T.IMPERVIOUS} and not rebuilt
    ):
        return Work.LARGER_BUILDING
    if T.ADDITION in built:
        return Work.ADDITION
    if T.HOME in built:
        return Work.LARGER_BUILDING if divides_land else Work.NEW_HOME
    if built & (BUILDINGS | {T.POOL}):
        if on_a_farm and built != {T.POOL}:
            return Work.FARM_CONSTRUCTION
        return Work.OUTBUILDING if built & {T.OUTBUILDING, T.POOL} else Work.LARGER_BUILDING
    repaves = bool(rebuilt) or T.REPAVE in new
    kept_up = "routine" in hints or (
        "as_built" in hints and ("upkeep" in hints or (repaves and "upkeep" in hints))
    )
    if "enlarging" not in hints and not (built and repaves) and not divides_land:
        if kept_up and not any(p.thing in BUILT and p.added for p in active):
            return Work.ROUTINE_MAINTENANCE
        if repaves or "as_built" in hints or ("upkeep" in hints and not built):
            return Work.REPAVING
    if built or repaves:
        return Work.PAVING
    return None if divides_land else _kind_of_digging(active, hints, on_a_farm)


def _kind_of_digging(active: list[Piece], hints: Collection[str], on_a_farm: bool) -> Work | None:
    things = {piece.thing for piece in active}
    digs = bool(things & {T.EARTHWORK, T.EARTH_FEATURE, T.DEMOLITION})
    if T.UTILITY in things:
        return Work.UNDERGROUND_UTILITY
    if T.FORESTRY in things and not digs and "field_purpose" not in hints:
        return Work.FORESTRY
    is_a_field = on_a_farm or any(piece.unit in ("acre", "hectare") for piece in active)
    if T.FARMING in things and is_a_field and not digs and "residential_ground" not in hints:
        return Work.FARM_CONSTRUCTION if T.FORESTRY in things else Work.FARMING
    if (on_a_farm or "field_purpose" in hints) and (digs or T.FORESTRY in things):
        return Work.FARM_CONSTRUCTION
    return (
        Work.EARTHWORK
        if things & (DUG - {T.DISTURB}) or any(p.status is Status.REMOVED for p in active)
        else None
    )


def _location(message: Message) -> Location | None:
    def is_outside(zone: int) -> bool:
        """Only where "outside" governs the zone itself, and not just the Village limits."""
        leads = (
            message.words[m.end() : zone]
            for m in message.find("outside", Span(message.sentence(zone).start, zone))
        )
        return message.is_negated(zone) or any(
            not cue("outside_both").sub("", lead).strip() for lead in leads
        )

    if zones := message.find("extraterritorial"):
        sentence = message.sentence(zones[-1].start())
        if message.has("unsure", sentence) or message.precedes("whether", zones[-1].start(), skip=4):
            return Location.NEARBY
        return Location.ELSEWHERE if is_outside(zones[-1].start()) else Location.EXTRATERRITORIAL
    if message.says("nearby"):
        return Location.NEARBY
    towns = message.find("elsewhere")
    village = [
        m for m in message.find("village") if not any(0 <= town.start() - m.end() <= 4 for town in towns)
    ]
    if towns and message.has("site_noun", Span(village[-1].end() if village else 0, towns[-1].start())):
        village = [m for m in village if not message.precedes("resides", m.start())]  # and works elsewhere
    if any(not message.is_negated(match.start()) for match in village):
        return Location.VILLAGE
    for town in towns:
        is_aside = message.has("not_the_site", message.clause(town.start())) or message.follows(
            "street", town.end()
        )
        is_the_site = (
            message.precedes("located", town.start(), skip=1)
            or message.follows("site_noun", town.end())
            or not town.start()
        )
        if is_the_site and not is_aside and not message.is_negated(town.start()):
            return Location.ELSEWHERE
    return None


def _state_agency(message: Message) -> bool | None:
    for match in message.find("state_agency"):
        if message.is_negated(match.start()):
            return False
        sentence = message.sentence(match.start())
        if message.has("funding", sentence) or message.has("doubted", sentence) or message.has("own_place"):
            continue
        acts = any(
            not re.search(r"[\w#.]", cue("agency_lead").sub("", message.words[match.end() : act.start()]))
            and not message.follows("rule_noun", act.end(), skip=1)
            for act in message.find("agency_acts", Span(match.end(), message.sentence(match.start()).end))
        )
        if (
            acts
            or (
                message.precedes("agency_before", match.start())
                and not message.follows("rule_noun", match.end(), skip=1)
            )
        ) and not message.says("other_public_body"):
            return True
    return False if message.says("other_public_body") else None


def _federal_exemption(message: Message) -> bool | None:
    if not (message.has("federal") and message.has("exempt")) or message.denies("exempted"):
        return None
    by_size = message.has("argued_from_size") or any(not q.value.low for q in message.measured("area"))
    statements = [sentence for sentence in message.sentences if not message.is_question(sentence)]
    is_reported = message.has("claims_exempt") or any(
        message.has("exempt", sentence) for sentence in statements
    )
    return is_reported and not by_size and not message.has("funding")


def _land_division(message: Message, before: LandDivision | None) -> LandDivision | None:
    if message.says("plat"):
        return LandDivision.PLAT
    names_a_use = message.has("commercial") or message.has("residential")
    if message.says("survey_map") or (
        names_a_use and before not in (None, LandDivision.NONE, LandDivision.PLAT) and not message.quantities
    ):
        if message.says("commercial"):
            return LandDivision.COMMERCIAL_MAP
        return LandDivision.RESIDENTIAL_MAP if message.says("residential") else LandDivision.UNCLEAR
    is_about_a_job = message.quantities or any(map(message.has, ("paperwork", "building_verb", "stormwater")))
    for match in message.find("subdivision") if is_about_a_job else []:
        if not message.is_negated(match.start()) and not message.precedes("lives_in", match.start(), skip=3):
            return LandDivision.PLAT
    if message.says("dividing"):
        return LandDivision.UNCLEAR
    return LandDivision.NONE if any(map(message.denies, ("plat", "survey_map", "subdivision"))) else None


def _other_phases(message: Message, pieces: Sequence[Piece]) -> bool | None:
    if message.denies("one_phase"):
        return False
    if not message.says("one_phase"):
        return None
    sized = [p for p in pieces if p.size and p.thing in WORK]
    all_counted = len(sized) > 1 or message.has("each") or message.says("total")
    return not all_counted or (len(sized) == 1 and message.has("more_to_come"))


def with_circumstances(project: Project, message: Message, pieces: Sequence[Piece]) -> Project:
    """Only what this message says is changed."""
    denied = {p.thing for p in pieces if p.status is Status.DENIED}
    adds = any(
        p.thing in BUILT and p.status is not Status.DENIED and p.status is not Status.THERE for p in pieces
    )
    percents = [q for q in message.measured("percent") if message.has("connected", message.sentence(q.start))]
    said = {
        "location": _location(message),
        "state_agency": _state_agency(message),
        "federal_exemption": _federal_exemption(message),
        "land_division": _land_division(message, project.land_division),
        "other_phases": _other_phases(message, pieces),
        "no_hard_surface": not adds
        if denied & {T.IMPERVIOUS, T.SURFACE} or (adds and project.no_hard_surface)
        else None,
        "connected_percent": percents[0].value if percents else None,
    }
    if denied & HARD and adds:
        said["no_hard_surface"] = None if not project.no_hard_surface else False
    return replace(project, **{name: value for name, value in said.items() if value is not None})  # type: ignore[arg-type]
