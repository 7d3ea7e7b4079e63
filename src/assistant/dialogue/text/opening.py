"""Requests that say where to look: a citation, a page, or a step from the clause in hand."""

import re
from collections.abc import Sequence

from assistant.dialogue.answer import Answer
from assistant.dialogue.text import lists, showing
from assistant.dialogue.text.citations import Cited, cited_in, cited_near
from assistant.dialogue.text.comparing import compare, unmatched
from assistant.dialogue.text.naming import after, counterpart, last_page, section_of, title
from assistant.dialogue.text.phrase import NUMBERED, Phrase, vocabulary
from assistant.dialogue.text.request import COMPARE, OF_A_REQUEST, OPEN, PLACE, QUOTE, Request, manner
from assistant.law import Law, load_ordinance

MOST_SHOWN = 3
MOST_OTHER_WORDS = 4

_PAGE = re.compile(r"\b(?:pages?|pg|pp?) ?(?:no |number )?(\d{1,4})\b(?: ?(?:-|to|and) ?\d\d?\b)?")
_ONWARD = re.compile(
    r"\b(?:next|following|after|continue|ahead|more|(?:go|carry|read|move) on|keep (?:going|reading))\b"
)
_BACK = re.compile(r"\b(?:previous|prev|prior|preceding|before|above|back)\b")
_ORDINALS = {
    word: place
    for words in ("first second third fourth fifth sixth seventh eighth", "1st 2nd 3rd 4th 5th 6th 7th 8th")
    for place, word in enumerate(words.split())
} | {"last": -1}
_ITEMS = vocabulary("condition exemption trigger deadline requirement ground reason bullet point only")
_SAME = vocabulary("same thing equivalent counterpart corresponding matching version other side similar")
_A_CASE = re.compile(
    r"\b(?:my|our|we|if|exempt\w*|appl(?:y|ies)|when|much|(?:do|am|can|must|will|should) i)\b"
)
_ABOUT_THE_SUBJECT = vocabulary("are do does did need get have will can i we")


def by_citation(request: Request) -> Answer | None:
    phrase, clause = request.phrase, request.clause
    cited = cited_in(phrase, request.law, clause.article if clause and request.is_browsing else None)
    if cited is None and clause and request.is_browsing:
        cited = cited_near(phrase, clause)
    if cited is None:
        return None
    first = cited.references[0].clause
    # A citation may come with its own heading, as in "Permitting (7), Permit Duration".
    heading = frozenset(Phrase.of(title(first)).words if first.depth > 1 else ())
    others = cited.rest.beyond(OF_A_REQUEST, heading, COMPARE, vocabulary("between next"))
    if others and not _is_only_about_it(cited, others):
        return None
    if cited.rest.has(COMPARE):
        is_of_twins = all(each.clause in (first, counterpart(first)) for each in cited.references)
        compared = compare(first, request.law) if is_of_twins else None
        return (compared or opened(cited, request.law)) if cited.is_formal else None
    return opened(cited, request.law) if _asks_for_the_text(cited) else None


def _is_only_about_it(cited: Cited, others: Sequence[str]) -> bool:
    """A few other words may stand beside an exact citation, if they put no case of the person's own."""
    is_exact = cited.references[0].clause.depth > 1 and cited.is_formal
    is_a_case = _A_CASE.search(cited.rest.text) or any(word.isdigit() for word in others)
    return is_exact and len(others) <= MOST_OTHER_WORDS and not is_a_case


def _asks_for_the_text(cited: Cited) -> bool:
    """A section's name is also a subject: "what are the Article 1 fees?" is for the rules."""
    rest, first = cited.rest, cited.references[0]
    if rest.has(PLACE | vocabulary("outline open read pull")) or manner(rest) == "verbatim":
        return True
    if first.absent and not first.absent.isdigit() and first.clause.depth == 1:  # "plan B"
        return False
    is_told_to = rest.has(OPEN | vocabulary("say says in summarize explain list"))
    is_exact = first.clause.depth > 1 or bool(first.absent)
    return cited.is_formal and (is_exact or is_told_to or not rest.has(_ABOUT_THE_SUBJECT))


def opened(cited: Cited, law: Law) -> Answer:
    first, *others = (showing.show(each, manner(cited.rest), law) for each in cited.references[:MOST_SHOWN])
    for other in others:
        fits = len(first.text) + len(other.text) < showing.MOST_CHARACTERS
        changes = {"text": f"{first.text}\n\n{other.text}"} if fits else {"notes": (*first.notes, other.text)}
        first = first.model_copy(update={**changes, "citations": first.citations + other.citations})
    offered = [each.clause.label for each in cited.references[MOST_SHOWN:]]
    offered += [cited.other.label] if cited.other else []
    return first.model_copy(update={"options": (*offered, *first.options)})


def by_page(request: Request) -> Answer | None:
    phrase = Phrase(re.sub(r"\b(?:last|final) page\b", f"page {last_page()}", request.phrase.text))
    match = _PAGE.search(phrase.text)
    if not match or phrase.without(*match.span()).beyond(OF_A_REQUEST, vocabulary("pdf document our")):
        return None
    return showing.page(int(match[1]), request.law, is_verbatim=manner(phrase) in ("whole", "verbatim"))


def by_step(request: Request) -> Answer | None:
    phrase, clause = request.phrase, request.clause
    match = _ONWARD.search(phrase.text) or _BACK.search(phrase.text)
    if not match or not clause:
        return None
    is_of_the_text = phrase.has(PLACE | vocabulary("page"))
    is_personal = phrase.has(vocabulary("i we")) or "go ahead" in phrase.text  # "what do I do next?"
    is_about_a_duty = is_personal and not phrase.has(OPEN | PLACE)
    others = phrase.without(*match.span()).beyond(
        OPEN, PLACE, QUOTE, vocabulary("1 comes came go page part skip")
    )
    if others or is_about_a_duty or not (request.is_browsing or is_of_the_text):
        return None
    step = 1 if match.re is _ONWARD else -1
    is_on_a_page = [each.id for each in showing.on_page(clause.page)] == list(request.in_hand)
    if "page" in phrase.words or (is_on_a_page and not is_of_the_text):
        return showing.page(clause.page + step, request.law)
    if not clause.depth and step > 0:
        return request.show(clause.children[0])
    if following := after(section_of(clause) if "section" in phrase.words else clause, step):
        return request.show(following)
    return Answer(kind="passage", text=f"That is the {'end' if step > 0 else 'start'} of the ordinance.")


def by_position(request: Request) -> Answer | None:
    """The second item, say, of a list, of a clause's parts or of the clauses cited."""
    phrase, clause = request.phrase, request.clause
    if phrase.article and phrase.has(NUMBERED):
        return None
    named = [_ORDINALS[word] for word in phrase.words if word in _ORDINALS]
    if number := re.search(r"\b(?:number|no|item) ([1-9])\b", phrase.text):
        named, phrase = [int(number[1]) - 1], phrase.without(*number.span())
    if not clause or len(named) != 1 or phrase.beyond(OF_A_REQUEST, frozenset(_ORDINALS), _ITEMS):
        return None
    if not (request.is_browsing or manner(phrase) == "verbatim"):
        return None
    parts = [child.id for child in clause.children] if len(request.in_hand) == 1 else []
    items = [item.clause for item in lists.items_in_hand(request.in_hand)] or parts or request.in_hand
    return request.show(load_ordinance().clause(items[named[0]])) if named[0] < len(items) else None


def in_the_other_article(request: Request) -> Answer | None:
    phrase, clause = request.phrase, request.clause
    if not clause or not request.is_browsing:
        return None
    if narrowed := lists.narrowed_list(phrase, request.in_hand, request.law):
        return narrowed
    is_other = phrase.article == 3 - clause.article or {"other", "article"} <= set(phrase.words)
    is_a_new_request = manner(phrase) == "outline" or phrase.has(vocabulary("cover covers overview through"))
    if not is_other or is_a_new_request or phrase.beyond(OF_A_REQUEST, _SAME, COMPARE):
        return None
    is_compared = phrase.has(COMPARE - _SAME) or (phrase.has(COMPARE) and phrase.words[0] in ("is", "are"))
    if is_compared and (compared := compare(clause, request.law)):
        return compared
    if other := counterpart(clause):
        return request.show(other)
    return Answer(
        kind="not_in_text", text=unmatched(clause), options=(f"Outline Article {3 - clause.article}",)
    )
