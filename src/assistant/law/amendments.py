"""A change that the Village Board has made to one of the figures."""

from dataclasses import dataclass
from datetime import date
from decimal import Decimal

from assistant.law.figures import Figure, Figures, load_figures, load_interpretations
from assistant.law.rulings import plain_date


@dataclass(frozen=True)
class Amendment:
    figure: str
    value: Decimal  # in the figure's own unit
    ordinance: str
    effective: date

    def __post_init__(self) -> None:
        if self.figure not in Figures.model_fields:
            raise ValueError(f"figures.yaml has no figure {self.figure!r}")
        if self.value <= 0:
            raise ValueError("a figure must be more than zero")

    @property
    def amended(self) -> Figure:
        return load_figures().named(self.figure).model_copy(update={"value": self.value})

    @property
    def clauses(self) -> tuple[str, ...]:
        """A figure of our own belongs with the first clause of its interpretation."""
        figure = self.amended
        return (figure.clause or load_interpretations()[figure.interpretation].clauses[0], *figure.also)

    @property
    def note(self) -> str:
        figure = self.amended
        return (
            f"Amended by Ordinance {self.ordinance}: from {plain_date(self.effective)}, "
            f"the {figure.title} is {figure}."
        )
