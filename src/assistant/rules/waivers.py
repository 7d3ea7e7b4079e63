"""Article 1, Exceptions and Waivers. Article 2's are in the missing pages."""

from assistant.law import BASE_LAW, Law
from assistant.rules.trace import Ruling, Step, Verdict


def waiver(
    harmless: bool | None = None,
    unique: bool | None = None,
    hardship: bool | None = None,
    keeps_regional_plan: bool | None = None,
    lawful: bool | None = None,
    law: Law = BASE_LAW,
) -> Ruling:
    """Whether the Village is allowed to grant one. It never has to."""
    steps = (
        Step(
            harmless,
            "It harms neither public safety, health or welfare nor other property.",
            ("1.waivers.1.a",),
        ),
        Step(unique, "The conditions behind it are unique to the property.", ("1.waivers.1.b",)),
        Step(
            hardship,
            "The strict rule would be a particular hardship, not a mere inconvenience.",
            ("1.waivers.1.c",),
        ),
        Step(
            keeps_regional_plan,
            "It does not materially alter a regional stormwater plan.",
            ("1.waivers.1.d",),
        ),
        Step(lawful, "It breaks no state or federal law or permit.", ("1.waivers.1.e",)),
    )
    held = {step.holds for step in steps}
    verdict = Verdict.NO if False in held else Verdict.DEPENDS if None in held else Verdict.YES
    return Ruling(verdict, steps, law)
