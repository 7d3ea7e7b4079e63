"""The law on one day: the 2014 text, with the Village's own word laid over it."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import cached_property

from assistant.law import sections
from assistant.law.amendments import Amendment
from assistant.law.clause import Citation
from assistant.law.figures import Figures, load_figures
from assistant.law.ordinance import load_ordinance
from assistant.law.rulings import VillageRuling, load_points
from assistant.law.village import CONTACT_FIELDS, Village, load_village


@dataclass(frozen=True)
class Law:
    """`Law()` is the base text. It holds at most one ruling on a point and one amendment of a figure."""

    rulings: tuple[VillageRuling, ...] = ()
    amendments: tuple[Amendment, ...] = ()
    coming: tuple[Amendment, ...] = ()  # adopted and not yet in force: mentioned, never applied
    section_numbers: Mapping[str, str] = field(default_factory=dict, hash=False)  # by the section's id
    details: Mapping[str, str] = field(default_factory=dict, hash=False)  # by the names in DETAILS

    @cached_property
    def figures(self) -> Figures:
        return load_figures().model_copy(update={each.figure: each.amended for each in self.amendments})

    @cached_property
    def village(self) -> Village:
        return load_village().with_details(self.details)

    def detail(self, name: str) -> str | None:
        """One of DETAILS: as staff entered it, or else as we have it."""
        return (
            getattr(self.village, CONTACT_FIELDS[name]) if name in CONTACT_FIELDS else self.details.get(name)
        )

    def form_source(self, permit: str) -> str | None:
        """Where to get a permit's application form, if staff have said."""
        return self.details.get(f"{permit}-form")

    def ruling(self, point: str) -> VillageRuling | None:
        return next((ruling for ruling in self.rulings if ruling.point == point), None)

    def rulings_on(self, clause_ids: Iterable[str]) -> list[VillageRuling]:
        """The rulings that settle something in these clauses."""
        ids = tuple(clause_ids)
        return [ruling for ruling in self.rulings if _any_within(load_points()[ruling.point].clauses, ids)]

    def meaning(self, ruling: VillageRuling) -> str:
        return self.figures.fill(load_points()[ruling.point].answers[ruling.answer])

    def cite_ruling(self, ruling: VillageRuling) -> Citation:
        return ruling.citation(self.meaning(ruling))

    def amendment_notes(self, clause_ids: Iterable[str]) -> list[str]:
        """Sentences to put beside a summary or statement of these clauses."""
        ids = tuple(clause_ids)
        return [each.note for each in (*self.amendments, *self.coming) if _any_within(each.clauses, ids)]

    def cite(self, clause_id: str, words: str | None = None) -> Citation:
        return self.annotated(load_ordinance().cite(clause_id, words))

    def annotated(self, citation: Citation) -> Citation:
        """The same words, with the section number and any amendment beside them."""
        if citation.clause_id is None:
            return citation
        label = citation.label
        if not label.endswith(numbered := self._numbered(citation.clause_id)):
            label += numbered
        amendment = " ".join(self.amendment_notes([citation.clause_id])) or None
        return citation.model_copy(update={"label": label, "amendment": amendment})

    def label(self, clause_id: str) -> str:
        return load_ordinance().clause(clause_id).label + self._numbered(clause_id)

    def section_number(self, clause_id: str) -> str | None:
        """The number that staff entered for the section that holds this clause."""
        return self.section_numbers.get(".".join(clause_id.split(".")[:2]))

    def clause_numbered(self, text: str) -> str | None:
        """The id of the clause that text such as "what does sec. 10-9-7(5)(f) say?" names."""
        return sections.clause_numbered(text, self.section_numbers)

    def _numbered(self, clause_id: str) -> str:
        number = self.section_number(clause_id)
        return f" (Sec. {number})" if number else ""


BASE_LAW = Law()


def _any_within(parts: Iterable[str], wholes: Iterable[str]) -> bool:
    return any(f"{part}.".startswith(f"{whole}.") for part in parts for whole in wholes)
