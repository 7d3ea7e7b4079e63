"""Article 1, Appeals, and the one such right in our copy of Article 2 (interpretation: article-two-gaps)."""

from dataclasses import replace
from enum import StrEnum

from assistant.law import BASE_LAW, Law
from assistant.rules.facts import Permit
from assistant.rules.trace import Ruling, Step, Verdict


class Action(StrEnum):
    """What the person wants to challenge."""

    CEASE_AND_DESIST = "cease_and_desist"
    REVOCATION = "revocation"  # or suspension
    STOP_WORK = "stop_work"
    FORFEITURE = "forfeiture"
    DECISION = "decision"  # a denial, an approval, a condition or any other determination


_BOARD = "the Board of Zoning Appeals (the extraterritorial board of appeals, for land in that area)"
_HEARS, _WHO = "1.appeals.1.a", "1.appeals.2"


def appeal_right(permit: Permit, action: Action, law: Law = BASE_LAW) -> Ruling | None:
    """None where the answer lies in the missing pages."""
    right = _right(permit, action)
    return replace(right, law=law) if right else None


def _right(permit: Permit, action: Action) -> Ruling | None:
    if permit is Permit.STORMWATER:
        if action is not Action.REVOCATION:
            return None
        text = (
            "You can appeal: Article 2 says that a suspension or revocation of a stormwater "
            "permit may be appealed. "
            "Its section on how to appeal is missing from our copy."
        )
        return Ruling(Verdict.YES, (Step(True, text, ("2.permitting.4",)),))
    if action is Action.CEASE_AND_DESIST:
        text = (
            "A cease-and-desist order cannot be appealed to the Board of Zoning Appeals. It "
            "comes from a court, "
            "and it is the one exception to what the board hears; a challenge belongs in that court."
        )
        return Ruling(Verdict.NO, (Step(False, text, (_HEARS, "1.definitions.cease-and-desist-order")),))
    if action is Action.FORFEITURE:
        text = (
            f"The text does not settle whether a forfeiture can be appealed to {_BOARD}. The board hears any "
            "order, decision or determination of the Village, but a forfeiture is prosecuted, so it "
            "may be for the court."
        )
        return Ruling(Verdict.DEPENDS, (Step(None, text, (_HEARS, "1.enforcement.6", _WHO)),))
    what = {Action.STOP_WORK: "A stop-work order", Action.REVOCATION: "A revocation"}.get(
        action, "A Village decision"
    )
    return Ruling(
        Verdict.YES,
        (
            Step(True, f"{what} can be appealed to {_BOARD}.", (_HEARS,)),
            Step(
                True,
                "The board hears any order, decision or determination, except a court's "
                "cease-and-desist order.",
                (_HEARS,),
            ),
            Step(
                True,
                "Any aggrieved person may appeal, and so may a Village office, department or board.",
                (_WHO,),
            ),
        ),
    )
