"""Rules that are stated rather than computed: thresholds, remedies, waivers, duties and the like."""

from dataclasses import dataclass, field, replace

from assistant.law import (
    BASE_LAW,
    Citation,
    Duty,
    Law,
    Stage,
    load_duties,
    load_ordinance,
    load_provisions,
    load_silences,
)
from assistant.rules.facts import Permit


@dataclass(frozen=True)
class Stated:
    text: str
    clauses: tuple[str, ...]
    silent: bool = False  # the text that we hold does not answer
    law: Law = field(default=BASE_LAW, compare=False, repr=False)

    @property
    def citations(self) -> tuple[Citation, ...]:
        return tuple(self.law.cite(clause) for clause in dict.fromkeys(self.clauses))


def silence(name: str, law: Law = BASE_LAW) -> Stated:
    gap = load_silences()[name]
    return Stated(f"{gap.text} {gap.refer}", tuple(gap.cites), silent=True, law=law)


def duties(permit: Permit, *stages: Stage, law: Law = BASE_LAW) -> list[Duty]:
    """What the applicant or holder must do, in order; all stages unless some are named."""
    return [
        duty.model_copy(update={"text": law.figures.fill(duty.text)})
        for duty in load_duties()[permit.value]
        if not stages or duty.stage in stages
    ]


def stated(subject: str, permit: Permit | None = None, law: Law = BASE_LAW) -> Stated:
    """What the chapter says on a subject of ``knowledge/provisions.yaml``, for the permit named, if any."""
    provision = load_provisions()[subject]
    if permit is Permit.STORMWATER and provision.stormwater_gap:
        gap = silence(provision.stormwater_gap, law)
        cites = provision.erosion.cites if provision.erosion else ()
        if any("this Chapter" in load_ordinance().full_text(clause) for clause in cites):
            # Interpretation: article-two-gaps.
            doubt = 'Article 1\'s clause on this says "this Chapter", so it may reach stormwater matters too.'
            return replace(gap, text=f"{gap.text} {doubt}")
        return gap
    own = {Permit.EROSION: provision.erosion, Permit.STORMWATER: provision.stormwater, None: None}[permit]
    parts = [part for part in [own or provision.either] if part] or [
        part for part in (provision.erosion, provision.stormwater) if part
    ]
    texts, clauses = [], []
    for part in parts:
        owner = Permit.STORMWATER if part is provision.stormwater else Permit.EROSION
        listed = duties(owner, *part.stages, law=law) if part.stages else []
        texts.append("\n".join([law.figures.fill(part.text), *(f"- {duty.text}" for duty in listed)]))
        clauses.append([*part.cites, *(duty.clause for duty in listed)])
    if permit is None and provision.stormwater_gap:
        texts.append(
            "That is Article 1, on erosion control. Article 2's section on this is missing from our copy."
        )
    if permit is Permit.STORMWATER and all(clause.startswith("1.") for each in clauses for clause in each):
        texts.append(
            "That is Article 1, on erosion control. Our copy of Article 2 has no such rule, but it ends "
            "partway through the stormwater permit's conditions, so check your permit or ask Village Hall."
        )
    # Alternate between the articles, so that both lead the citations.
    ranked = sorted(
        ((rank, clause) for each in clauses for rank, clause in enumerate(each)), key=lambda pair: pair[0]
    )
    return Stated("\n\n".join(texts), tuple(clause for _, clause in ranked), parts[0].silent, law)
