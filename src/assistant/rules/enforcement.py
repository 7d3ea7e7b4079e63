"""Article 1, Enforcement (6). Article 2's penalties are in the missing pages."""

from dataclasses import dataclass, field

from assistant.law import BASE_LAW, Citation, Law


@dataclass(frozen=True)
class Forfeiture:
    """Dollars, before the costs of prosecution."""

    offenses: int
    minimum: int
    maximum: int
    law: Law = field(default=BASE_LAW, compare=False, repr=False)

    @property
    def citations(self) -> tuple[Citation, ...]:
        return (self.law.cite(self.law.figures.forfeiture_min.clause),)


def forfeiture(violations: int = 1, days: int = 1, law: Law = BASE_LAW) -> Forfeiture:
    """Each calendar day of each violation is a separate offense."""
    if violations < 1 or days < 1:
        raise ValueError("a forfeiture needs at least one violation and one day")
    figures, offenses = law.figures, violations * days
    return Forfeiture(
        offenses, offenses * int(figures.forfeiture_min), offenses * int(figures.forfeiture_max), law
    )
