"""What adding or withdrawing an entry would change, shown before it is done."""

from dataclasses import dataclass
from datetime import date

from assistant.law import Law
from assistant.law.rulings import plain_date
from assistant.law.village import DETAILS
from assistant.staff import samples
from assistant.staff.entries import Kind, VillageEntry, law_on
from assistant.staff.ledger import Entries, with_draft, without
from assistant.staff.samples import Sample


@dataclass(frozen=True)
class Effect:
    day: date
    rows: tuple[tuple[str, str, str], ...]  # a sample, with its finding before and after

    @property
    def summary(self) -> str:
        changed = sum(before != after for _, before, after in self.rows)
        return f"On {plain_date(self.day)}, this changes {changed or 'none'} of the {len(self.rows)} below."


def effect_of_adding(draft: VillageEntry, entries: Entries, today: date) -> Effect:
    return _effect(draft, entries, with_draft(entries, draft), today)


def effect_of_withdrawing(entry: VillageEntry, entries: Entries, today: date) -> Effect:
    return _effect(entry, entries, without(entries, entry.number), today)


def _effect(entry: VillageEntry, old: Entries, new: Entries, today: date) -> Effect:
    day = max(today, entry.start)
    before, after = law_on(old, day), law_on(new, day)
    shown = _samples(entry, before, after, day)
    return Effect(day, tuple((each.description, each.finding(before), each.finding(after)) for each in shown))


def _samples(entry: VillageEntry, before: Law, after: Law, day: date) -> list[Sample]:
    match entry.kind:
        case Kind.RULING:
            return samples.for_ruling(entry.subject, after, day)
        case Kind.AMENDMENT:
            figure = Sample("The figure", lambda law: str(law.figures.named(entry.subject)))
            return [figure, *samples.for_amendment(entry.subject, before, after, day)]
        case Kind.SECTION:
            return [Sample("A citation", lambda law: law.label(entry.subject))]
        case Kind.DETAIL:
            return [Sample(DETAILS[entry.subject], lambda law: law.detail(entry.subject) or "Not given")]
