"""What to call a clause, and where it stands among the others."""

from functools import cache

from assistant.law import Clause, load_ordinance, load_summaries

ARTICLE_NAMES = {1: "Article 1 (erosion control)", 2: "Article 2 (stormwater)"}
_OPENING_WORDS = 9
# Clauses that answer to one another, though neither their summaries nor their headings pair them.
_MATCHES = {
    "1.performance.4": "2.performance.4",
    "2.performance.4": "1.performance.4",
    "1.permitting.5.b": "2.permitting.4.c",
    "1.permitting.5.e": "2.permitting.4.f",
    "2.permitting.2.a": "1.permitting.2",
}


def section_title(clause: Clause) -> str:
    """The title of the section that holds a clause, as its label has it."""
    return section_of(clause).label.partition(", ")[2]


def section_of(clause: Clause) -> Clause:
    return load_ordinance().clause(".".join(clause.id.split(".")[:2]))


def title(clause: Clause) -> str:
    """The term or heading of a clause, or our name for it; empty if it has none."""
    if clause.depth == 1:
        return section_title(clause)
    summary = load_summaries().get(clause.id)
    return next(iter(clause.terms), "") or clause.heading.capitalize() or (summary.title if summary else "")


def gist(clause: Clause) -> str:
    words = clause.text.split()
    return title(clause) or " ".join(words[:_OPENING_WORDS]) + ("…" if len(words) > _OPENING_WORDS else "")


@cache
def last_page() -> int:
    return max(clause.page for clause in load_ordinance().walk())


def counterpart(clause: Clause) -> Clause | None:
    """The other article's clause on the same subject, which may be a missing one."""
    ordinance = load_ordinance()
    summary = load_summaries().get(clause.id)
    if twin := (summary and summary.twin) or _MATCHES.get(clause.id):
        return ordinance.clause(twin)
    other = ordinance.clause(str(3 - clause.article))
    if not clause.depth:
        return other
    key = section_of(clause).id.partition(".")[2]
    section = next((each for each in other.children if each.id == f"{other.id}.{key}"), None)
    if clause.depth == 1:
        return section
    name = title(clause).lower()
    places = [*(section.children if section else ()), *(each for each in other.children if each.missing)]
    if same := next((each for each in places if name and title(each).lower() == name), None):
        return same
    return section if section and section.missing else None


def after(clause: Clause, step: int) -> Clause | None:
    """The next clause (1) or the one before (-1) at the same level, or failing that a level up."""
    ordinance = load_ordinance()
    parent = ordinance.parent(clause.id)
    siblings = [each.id for each in (parent.children if parent else ordinance.articles)]
    place = siblings.index(clause.id) + step
    if 0 <= place < len(siblings):
        return ordinance.clause(siblings[place])
    return after(parent, step) if parent else None
