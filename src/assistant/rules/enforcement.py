"""Article 1, Enforcement (6). Article 2's penalties are in the missing pages."""

from dataclasses import dataclass

from assistant.law import Citation, load_figures, load_ordinance


@dataclass(frozen=True)
class Forfeiture:
    """Dollars, before the costs of prosecution."""

    offenses: int
    minimum: int
    maximum: int

    @property
    def citations(self) -> tuple[Citation, ...]:
        return (load_ordinance().cite(load_figures().forfeiture_min.clause),)


def forfeiture(violations: int = 1, days: int = 1) -> Forfeiture:
    """Each calendar day of each violation is a separate offense."""
    if violations < 1 or days < 1:
        raise ValueError("a forfeiture needs at least one violation and one day")
    figures, offenses = load_figures(), violations * days
    return Forfeiture(
        offenses, offenses * int(figures.forfeiture_min), offenses * int(figures.forfeiture_max)
    )
