"""Two small pictures in plain HTML, each with its figures in words beside it."""

from collections.abc import Sequence
from datetime import date
from fractions import Fraction

from markupsafe import Markup

from assistant.case import Review
from assistant.exports.schedule import Milestone
from assistant.law import SQ_FT_PER_ACRE
from assistant.rules import Range
from assistant.rules.display import amount, listed, number
from assistant.rules.surfaces import RuledSurfaces
from assistant.web.text import Content, tag

# Fixed, so that a very large site does not squeeze the marks together.
_SCALE = Fraction(SQ_FT_PER_ACRE * 11, 10)


def _percent(share: Fraction) -> str:
    return f"{float(min(share, Fraction(1))) * 100:.2f}%"


def area_chart(review: Review) -> Markup:
    figures, surfaces = review.law.figures, review.surfaces
    disturbed = [
        (figures.erosion_area.amount, "erosion permit"),
        (figures.stormwater_area.amount, "stormwater permit"),
        (Fraction(SQ_FT_PER_ACRE), "one acre: state DNR permit"),
    ]
    impervious = [(figures.stormwater_impervious.amount, "stormwater permit")]
    bars = [
        _bar("Ground disturbed", review.area, disturbed),
        _bar("New impervious area", review.impervious, impervious, surfaces),
    ]
    return tag("figure.areas", bars, aria_label="Your totals against the thresholds, in square feet")


def _bar(
    name: str, size: Range, thresholds: Sequence[tuple[Fraction, str]], surfaces: RuledSurfaces | None = None
) -> Markup:
    def span(shape: str, area: Fraction | None) -> Markup:
        return tag(f"span.{shape}", style=f"width:{_percent((_SCALE if area is None else area) / _SCALE)}")

    caption: Content = [f"{name}: ", tag("strong", amount(size))]
    layers = [span("possible", size.high) if size.is_known else None, span("certain", size.low)]
    if surfaces and surfaces.in_doubt:
        more = amount(surfaces.undecided) if surfaces.undecided.is_known else "an unknown area"
        call = f"{more} more if the Village counts {listed(surfaces.in_doubt)}"
        caption = [caption, ", and ", tag("span.key.call"), call]
        layers.insert(0, span("call", (size + surfaces.undecided).low))
    track = tag("div.track", layers)
    marks = [
        tag(
            "span.mark.last" if area > _SCALE * 3 / 4 else "span.mark",
            tag("b", number(area)),
            meaning,
            style=f"--at:{_percent(area / _SCALE)}",
        )
        for area, meaning in thresholds
    ]
    return tag("div.bar", tag("p", caption), tag("div.scale", track, marks))


def timeline_chart(milestones: Sequence[Milestone], today: date) -> Markup:
    dated = [(milestone, milestone.day) for milestone in milestones if milestone.day]
    first, last = dated[0][1], max(milestone.weekly_until or day for milestone, day in dated)
    span = max((last - first).days, 1)

    def at(day: date) -> str:
        return _percent(Fraction((day - first).days, span))

    now = tag("span.today", style=f"left:{at(today)}") if first <= today <= last else None
    rows = []
    for milestone, day in dated:
        shape = {"Applicant": "applicant", "Village": "village"}.get(milestone.owed_by, "given")
        until = milestone.weekly_until
        repeats = (
            tag("span.repeats", style=f"left:{at(day)};right:calc(100% - {at(until)})") if until else None
        )
        permit = tag("small", f" {milestone.permit}") if milestone.permit else None
        label = tag("span.label", tag("b", _short(day)), " ", milestone.title, permit)
        rows.append(
            tag(
                "div.row",
                label,
                tag("span.lane", now, repeats, tag(f"span.dot.{shape}", style=f"left:{at(day)}")),
            )
        )
    keys = {"dot.given": "Your date", "dot.applicant": "Applicant owes", "dot.village": "Village owes"}
    keys |= {"today": "Today"} if now else {}
    legend = tag("p.legend", [tag("span", tag(f"span.{shape}"), words) for shape, words in keys.items()])
    summary = f"Timeline from {_short(first)} to {_short(last)}. The table below gives every date."
    return tag("div.timeline", legend, rows, role="img", aria_label=summary)


def _short(day: date) -> str:
    return f"{day:%b} {day.day}, {day.year}"
