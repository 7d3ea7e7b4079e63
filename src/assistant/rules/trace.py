"""Three-valued checks, and the permit determination that they add up to."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from enum import StrEnum

from assistant.law import BASE_LAW, Citation, Law, VillageRuling
from assistant.rules.facts import Fact, Permit


class Outcome(StrEnum):
    REQUIRED = "required"
    NOT_REQUIRED = "not_required"
    DEPENDS = "depends"


class Verdict(StrEnum):
    YES = "yes"
    NO = "no"
    DEPENDS = "depends"


@dataclass(frozen=True)
class Caveat:
    """Something that could change a result, and the facts that would."""

    text: str
    facts: tuple[Fact, ...]


@dataclass(frozen=True)
class Step:
    """One test. ``holds`` is None while a fact is needed, or with no needs if it is the Village's call."""

    holds: bool | None
    text: str
    clauses: tuple[str, ...]
    needs: tuple[Fact, ...] = ()
    assumptions: tuple[Caveat, ...] = ()
    way_out: Caveat | None = None
    notable: bool = False  # worth telling even where it does not decide
    rulings: tuple[VillageRuling, ...] = ()  # those that the step follows


def cite_steps(steps: Iterable[Step], law: Law = BASE_LAW) -> tuple[Citation, ...]:
    cited = (
        each for step in steps for each in (*map(law.cite, step.clauses), *map(law.cite_ruling, step.rulings))
    )
    return tuple(dict.fromkeys(cited))


@dataclass(frozen=True)
class Ruling:
    """A yes or no, with the steps to it."""

    verdict: Verdict
    trace: tuple[Step, ...]
    law: Law = field(default=BASE_LAW, compare=False, repr=False)

    @property
    def citations(self) -> tuple[Citation, ...]:
        return cite_steps(self.trace, self.law)


@dataclass(frozen=True)
class Determination:
    permit: Permit
    outcome: Outcome
    reasons: tuple[Step, ...]  # the steps that decide, most decisive first
    trace: tuple[Step, ...]  # every step, in the ordinance's order
    assumptions: tuple[Caveat, ...]
    ways_out: tuple[Caveat, ...]
    needs: tuple[Fact, ...]
    law: Law = field(default=BASE_LAW, compare=False, repr=False)

    @property
    def citations(self) -> tuple[Citation, ...]:
        return cite_steps(self.reasons, self.law)

    @property
    def rulings(self) -> tuple[VillageRuling, ...]:
        return tuple(dict.fromkeys(ruling for step in self.reasons for ruling in step.rulings))

    @property
    def is_village_call(self) -> bool:
        return self.outcome is Outcome.DEPENDS and not self.needs


def _where(steps: Sequence[Step], holds: bool | None) -> list[Step]:
    return [step for step in steps if step.holds is holds]


def decide(
    permit: Permit,
    reach: Sequence[Step],
    triggers: Sequence[Step],
    exemptions: Sequence[Step],
    any_size: Step,
    law: Law,
) -> Determination:
    """Required when all of the reach and any trigger hold, and no exemption does."""
    trace = (*reach, *triggers, *exemptions)
    met = _where(triggers, True)

    def result(outcome: Outcome, reasons: list[Step], rests_on: Sequence[Step]) -> Determination:
        return Determination(
            permit,
            outcome,
            tuple(dict.fromkeys(reasons)),
            (*trace, any_size) if any_size in reasons else trace,
            assumptions=tuple(dict.fromkeys(each for step in rests_on for each in step.assumptions)),
            ways_out=tuple(s.way_out for s in rests_on if s.way_out and outcome is not Outcome.NOT_REQUIRED),
            needs=tuple(dict.fromkeys(fact for step in reasons for fact in step.needs)),
            law=law,
        )

    if beyond := _where(reach, False):
        return result(Outcome.NOT_REQUIRED, beyond, beyond)
    if _where(triggers, False) == list(triggers):
        return result(
            Outcome.NOT_REQUIRED, [*(step for step in triggers if step.notable), any_size], triggers
        )
    if exempt := _where(exemptions, True):
        return result(Outcome.NOT_REQUIRED, [*exempt, any_size], exempt)
    # Escaping one trigger is no way out while another is met.
    grounds = [replace(step, way_out=None) for step in met] if len(met) > 1 else met or triggers
    rests_on = [*reach, *grounds, *exemptions]
    if undecided := [
        *([] if met else _where(triggers, None)),
        *_where(exemptions, None),
        *_where(reach, None),
    ]:
        return result(Outcome.DEPENDS, [*met, *undecided], rests_on)
    return result(
        Outcome.REQUIRED, [*met, *(step for step in (*reach, *exemptions) if step.notable)], rests_on
    )
