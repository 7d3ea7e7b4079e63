"""The lists that people ask for whole, from ``knowledge/lists.yaml``."""

from collections.abc import Iterator, Sequence
from functools import cache
from typing import Annotated, Literal

from pydantic import BeforeValidator

from assistant.dialogue.answer import Answer, Kind
from assistant.dialogue.text.phrase import ARTICLE_WORDS, Phrase, vocabulary
from assistant.dialogue.text.showing import bullets
from assistant.law import ClauseId, Entry, Law, read_knowledge
from assistant.law.figures import Template

Party = Literal["village", "applicant"]
_Words = Annotated[frozenset[str], BeforeValidator(vocabulary)]

LISTING = vocabulary("""
    list lists listed every everything each enumerate name complete entire rundown run summary summarize
    table bullet 3 4 5 6 7 8 show many how various main set sets contain contains them both who
""")
_WHOLE = vocabulary("list every enumerate rundown")
_OF_PERMITS = vocabulary("permit permits rules side be has must by or an any apply applies")
_PARTY_WORDS = vocabulary("""
    applicant applicants contractor builder owner holder developer mine ours my our staff rather than not
    opposed as instead ones only side fall falls belong belongs apply meet bind binding responsibility vs
""")


class Item(Entry):
    clause: ClauseId
    text: Template
    party: Party | None = None


class Part(Entry):
    """A list as one article has it. `of` is the clause that holds all its items."""

    article: int | None = None
    of: ClauseId | None = None
    lead: Template
    items: tuple[Item, ...] = ()
    note: Template = ""


class Listing(Entry):
    """A message asks for it with a word from each of `needs`, and none but those and `allows`."""

    needs: tuple[_Words, ...] = ()
    allows: _Words = frozenset()
    spare: int = 0  # other words that it may hold all the same
    kind: Kind = "passage"
    parts: tuple[Part, ...]


@cache
def load_lists() -> dict[str, Listing]:
    return read_knowledge("lists.yaml", dict[str, Listing])


def asked_list(phrase: Phrase, law: Law) -> Answer | None:
    for listing in load_lists().values():
        known = (*listing.needs, listing.allows, LISTING, _OF_PERMITS, ARTICLE_WORDS)
        if not listing.needs or not all(map(phrase.has, listing.needs)):
            continue
        party = _party(phrase) if any(item.party for item in listing.parts[0].items) else None
        others = phrase.beyond(*known, *([_PARTY_WORDS - {"my", "our"}] if party else []))
        is_personal = any(word.isdigit() or word in ("my", "our") for word in others)
        if len(others) <= max(listing.spare, phrase.has(_WHOLE)) and not is_personal:
            return _answer(listing, _narrowed(listing, phrase.article, party), law)
    return None


def list_of(clause_id: str, law: Law) -> Answer | None:
    """The list that a clause holds, if it is one of ours."""
    for listing in load_lists().values():
        if parts := [part for part in listing.parts if part.of == clause_id]:
            return _answer(listing, parts, law)
    return None


def differences(law: Law) -> Answer:
    listing = load_lists()["differences"]
    return _answer(listing, listing.parts, law)


def items_in_hand(in_hand: Sequence[str]) -> list[Item]:
    """The items of the list that the last answer gave, if it gave one."""
    return next(([each for part in parts for each in part.items] for _, _, parts in _given(in_hand)), [])


def narrowed_list(phrase: Phrase, in_hand: Sequence[str], law: Law) -> Answer | None:
    """The list in hand again, for one party or for the other article."""
    for listing, article, _ in _given(in_hand):
        party = _party(phrase) if any(item.party for item in listing.parts[0].items) else None
        known = (*listing.needs, _PARTY_WORDS, LISTING, _OF_PERMITS, ARTICLE_WORDS, vocabulary("same thing"))
        if (party or phrase.article) and not phrase.beyond(*known):
            return _answer(listing, _narrowed(listing, phrase.article or article, party), law)
    return None


def _given(in_hand: Sequence[str]) -> Iterator[tuple[Listing, int | None, list[Part]]]:
    parties: tuple[Party | None, ...] = (None, "village", "applicant")
    for listing in load_lists().values() if in_hand else ():
        for article in (None, 1, 2):
            for party in parties:
                parts = _narrowed(listing, article, party)
                if _clauses(parts) == list(dict.fromkeys(in_hand)):
                    yield listing, article, parts


def _party(phrase: Phrase) -> Party | None:
    """The first that is named: in "the Village's, not the applicant's", the Village."""
    applicant = vocabulary("applicant applicants contractor builder owner holder developer mine ours")
    for word in phrase.words:
        if word in applicant or word in ("village", "staff"):
            return "applicant" if word in applicant else "village"
    return None


def _narrowed(listing: Listing, article: int | None, party: Party | None) -> list[Part]:
    parts = [part for part in listing.parts if article is None or part.article in (None, article)]
    if not party:
        return parts
    return [
        part.model_copy(update={"items": tuple(item for item in part.items if item.party == party)})
        for part in parts
    ]


def _clauses(parts: Sequence[Part]) -> list[str]:
    items = [item.clause for part in parts for item in part.items]
    return list(dict.fromkeys(items or [part.of for part in parts if part.of]))


def _answer(listing: Listing, parts: Sequence[Part], law: Law) -> Answer:
    """A part with no items is in the missing pages. Beside one that we hold, it is only a note."""
    held = [part for part in parts if part.items]
    texts = [bullets(part.lead, (item.text for item in part.items)) for part in held or parts]
    notes = [part.note if part in (held or parts) else part.lead for part in parts]
    clauses = _clauses(parts)
    return Answer(
        kind=listing.kind if held else "not_in_text",
        text=law.figures.fill("\n\n".join(texts)),
        notes=(
            *(law.figures.fill(note) for note in dict.fromkeys(notes) if note),
            *(f"{ruling.label}: {law.meaning(ruling)}" for ruling in law.rulings_on(clauses)),
        ),
        citations=tuple(map(law.cite, clauses)),
    )
