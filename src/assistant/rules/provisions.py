"""Rules that are stated rather than computed: thresholds, remedies, waivers, duties and the like."""

from dataclasses import dataclass, field, replace
from itertools import chain, zip_longest

from assistant.law import (
    BASE_LAW,
    Citation,
    Duty,
    Figure,
    Law,
    Silence,
    Stage,
    VillageRuling,
    load_duties,
    load_ordinance,
    load_points,
)
from assistant.law.provisions import Provision
from assistant.law.statements import Statement, SubjectPoint, blanks, names_in
from assistant.law.subjects import load_subjects, point_at, subject_of
from assistant.law.voice import Asker, voiced
from assistant.rules.display import listed
from assistant.rules.facts import Permit

ARTICLE_2_IS_MISSING = (
    "That is Article 1, on erosion control. Article 2's section on this is missing from our copy."
)
_ARTICLE_2_HAS_NONE = (
    "That is Article 1, on erosion control. Our copy of Article 2 has no such rule, but it is cut short, "
    "so the stormwater permit itself may say more."
)
# Interpretation: article-two-gaps.
_MAY_REACH_ARTICLE_2 = (
    'Article 1\'s clause on this says "this Chapter", so it may reach stormwater matters too.'
)


@dataclass(frozen=True)
class Stated:
    text: str
    clauses: tuple[str, ...]
    silent: bool = False  # the text that we hold does not answer
    law: Law = field(default=BASE_LAW, compare=False, repr=False)
    notes: tuple[str, ...] = ()
    refer: str = ""  # whom to ask
    rulings: tuple[VillageRuling, ...] = ()

    @property
    def citations(self) -> tuple[Citation, ...]:
        clauses = map(self.law.cite, dict.fromkeys(self.clauses))
        return (*map(self.law.cite_ruling, self.rulings), *clauses)


def duties(permit: Permit, *stages: Stage, law: Law = BASE_LAW) -> list[Duty]:
    """What the applicant or holder must do, in order; all stages unless some are named."""
    return [
        duty.model_copy(update={"text": law.figures.fill(duty.text)})
        for duty in load_duties()[permit.value]
        if not stages or duty.stage in stages
    ]


def stated(subject: str, permit: Permit | None = None, law: Law = BASE_LAW) -> Stated:
    """All that a subject of ``knowledge/provisions/`` says in general, for the permit named, if any."""
    brief = briefly(subject, permit, law)
    opening = f"{brief.text} {brief.refer}".strip()
    return replace(brief, text="\n\n".join([opening, *brief.notes]), notes=(), refer="")


def silence(name: str, law: Law = BASE_LAW) -> Stated:
    return stated(name, None, law)


def briefly(link: str, permit: Permit | None, law: Law, asker: Asker = Asker.APPLICANT) -> Stated:
    """A subject's main statement, or the point ``subject.point``, with its caveats apart."""
    subject = load_subjects()[subject_of(link)]
    point = point_at(link)
    if permit is Permit.STORMWATER:
        return _for_stormwater(subject, point, law, asker)
    statement = point or _main(subject, permit)
    said = worded(statement, permit, law, asker)
    if permit is None and isinstance(subject, Provision):
        if subject.stormwater_gap:
            return _noting(said, ARTICLE_2_IS_MISSING)
        if statement is subject.erosion and subject.stormwater:
            return _beside(said, worded(subject.stormwater, Permit.STORMWATER, law, asker))
    return said


def worded(statement: Statement, permit: Permit | None, law: Law, asker: Asker) -> Stated:
    """One statement under the law in force, for whoever is asking."""
    owner = permit or Permit.EROSION
    values = blanks(law, owner.value)
    text, *notes = (voiced(each, asker).format_map(values) for each in (statement.text, *statement.notes))
    items = duties(owner, *statement.stages, law=law) if statement.stages else []
    clauses = (*statement.cites, *(duty.clause for duty in items))
    if permit is not None:
        article = "2." if permit is Permit.STORMWATER else "1."
        clauses = tuple(sorted(clauses, key=lambda clause: not clause.startswith(article)))
    named = [values[name] for name in names_in(statement.text)]
    stating = [each.clause for each in named if isinstance(each, Figure) and each.clause]
    said = Stated(
        "\n".join([text, *(f"- {duty.text}" for duty in items)]),
        clauses,
        statement.silent,
        law,
        notes=(*law.amendment_notes([*stating, *(duty.clause for duty in items)]), *notes),
        refer=statement.refer,
    )
    return _with_entries(_with_rulings(said, statement, values), statement, permit)


def _main(subject: Provision | Silence, permit: Permit | None) -> Statement:
    if isinstance(subject, Silence):
        return subject.instead or subject
    own = {Permit.EROSION: subject.erosion, Permit.STORMWATER: subject.stormwater, None: None}[permit]
    return next(each for each in (own, subject.either, subject.erosion) if each)


def _for_stormwater(
    subject: Provision | Silence, point: SubjectPoint | None, law: Law, asker: Asker
) -> Stated:
    """Article 1 never answers for Article 2 without saying so, and never for one of its missing sections."""
    main = _main(subject, Permit.STORMWATER)
    statement = (point.stormwater or point) if point else main
    if subject.stormwater_gap:
        gap = briefly(subject.stormwater_gap, None, law, asker)
        may_reach = any("this Chapter" in load_ordinance().full_text(clause) for clause in main.cites)
        return _noting(gap, _MAY_REACH_ARTICLE_2) if may_reach else gap
    if statement.rests_on_article_1 and isinstance(subject, Provision) and subject.stormwater:
        statement = subject.stormwater
    said = worded(statement, Permit.STORMWATER, law, asker)
    if statement.rests_on_article_1 and (isinstance(subject, Provision) or not statement.silent):
        return replace(said, text=f"{said.text}\n\n{_ARTICLE_2_HAS_NONE}")
    return said


def _noting(said: Stated, *notes: str) -> Stated:
    return replace(said, notes=(*said.notes, *notes))


def _beside(erosion: Stated, stormwater: Stated) -> Stated:
    """Article 2's statement becomes a note, and the citations alternate so that both articles lead."""
    clauses = tuple(filter(None, chain.from_iterable(zip_longest(erosion.clauses, stormwater.clauses))))
    return _noting(replace(erosion, clauses=clauses), stormwater.text, *stormwater.notes)


def _with_rulings(said: Stated, statement: Statement, values: dict[str, object]) -> Stated:
    """A ruling takes the place of the words that left the matter to the Village."""
    rulings = tuple(filter(None, map(said.law.ruling, statement.rulings)))
    if not rulings:
        return said
    still_open = [
        load_points()[name].title.lower() for name in statement.rulings if not said.law.ruling(name)
    ]
    sentences = [
        statement.once_ruled.format_map(values),
        f"The Village has ruled: {' '.join(map(said.law.meaning, rulings))}",
        f"Still the Village's call: {listed(still_open)}." if still_open else "",
    ]
    text = " ".join(filter(None, sentences))
    return replace(said, text=text, silent=False, refer=said.refer if still_open else "", rulings=rulings)


def _with_entries(said: Stated, statement: Statement, permit: Permit | None) -> Stated:
    """What staff have entered comes first where it is what the text lacks."""
    law = said.law
    match statement.entered:
        case "form":
            sources = {each: law.form_source(each.value) for each in ([permit] if permit else Permit)}
            entries = [f"The {each.value} permit form: {where}" for each, where in sources.items() if where]
        case "amendments":
            entries = [each.note for each in (*law.amendments, *law.coming)]
        case "section_numbers" if law.section_numbers:
            entries = [
                "Village staff have entered section numbers, and my citations show those that we have."
            ]
        case _:
            entries = []
    if entries and statement.silent:
        return replace(said, text="\n\n".join([*entries, said.text]))
    return _noting(said, *entries)
