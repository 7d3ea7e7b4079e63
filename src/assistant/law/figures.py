"""The figures that the rules use, and the interpretations behind those that are ours."""

from decimal import Decimal
from fractions import Fraction
from functools import cache
from string import Formatter
from typing import Annotated, Literal, Self

from pydantic import AfterValidator, Field, model_validator

from assistant.law.files import Entry, read_knowledge
from assistant.law.ordinance import ClauseId

SQ_FT_PER_ACRE = 43_560


class Figure(Entry):
    title: str = ""
    value: Decimal = Field(gt=0)
    unit: Literal[
        "sq ft",
        "acres",
        "percent",
        "business days",
        "full business days",
        "days",
        "hours",
        "inches",
        "dollars",
    ]
    clause: ClauseId = ""
    words: str = ""
    also: tuple[ClauseId, ...] = ()  # other clauses that state the same figure
    interpretation: str = ""

    @model_validator(mode="after")
    def _has_a_source(self) -> Self:
        if not (self.clause and self.words) and not self.interpretation:
            raise ValueError("a figure needs its clause and words, or an interpretation")
        return self

    @property
    def amount(self) -> Fraction:
        """The exact value, with areas in square feet."""
        return Fraction(self.value) * (SQ_FT_PER_ACRE if self.unit == "acres" else 1)

    def __int__(self) -> int:
        return int(self.value)

    def __str__(self) -> str:
        if self.unit == "dollars":
            return f"${self.value:,}"
        if self.unit == "percent":
            return f"{self.value}%"
        singular = "inch" if self.unit == "inches" else self.unit.removesuffix("s")
        return f"{self.value:,} {singular if self.value == 1 else self.unit}"


class Figures(Entry):
    erosion_area: Figure
    erosion_maintenance_area: Figure
    stormwater_area: Figure
    stormwater_impervious: Figure
    connected_percent: Figure
    roofs_and_parking: Figure
    stormwater_maintenance_area: Figure
    erosion_info_days: Figure
    erosion_decision_days: Figure
    erosion_more_info_days: Figure
    erosion_start_days: Figure
    erosion_completion_days: Figure
    stormwater_info_days: Figure
    stormwater_decision_days: Figure
    stormwater_more_info_days: Figure
    stormwater_start_days: Figure
    stormwater_completion_days: Figure
    permit_days: Figure
    extension_days: Figure
    rain_depth: Figure
    rain_hours: Figure
    cover_percent: Figure
    forfeiture_min: Figure
    forfeiture_max: Figure
    home_site_area: Figure
    small_footprint: Figure

    def named(self, name: str) -> Figure:
        figure: Figure = getattr(self, name)
        return figure

    def fill(self, template: str) -> str:
        """Put figures into text that names them, as in ``{erosion_area}``."""
        return template.format_map(dict(self))


def _names_only_figures(template: str) -> str:
    for _, name, _, _ in Formatter().parse(template):
        if name is not None and name not in Figures.model_fields:
            raise ValueError(f"figures.yaml has no figure {name!r}")
    return template


Template = Annotated[str, AfterValidator(_names_only_figures)]
"""Text for `Figures.fill`, checked when its file is read rather than when someone asks."""


class Interpretation(Entry):
    title: Template
    text: Template
    clauses: tuple[ClauseId, ...]


@cache
def load_figures() -> Figures:
    return read_knowledge("figures.yaml", Figures)


@cache
def load_interpretations() -> dict[str, Interpretation]:
    return read_knowledge("interpretations.yaml", dict[str, Interpretation])
