"""Recognise a request about the text itself.

Each kind of request has its own few words. A message is such a request only when it holds no others
beyond filler, so a project or a question that merely mentions a clause is left to the rules.
"""

import re
from collections.abc import Sequence
from dataclasses import replace

from assistant.dialogue.answer import Answer
from assistant.dialogue.text import lists, opening, showing
from assistant.dialogue.text.citations import cited_in
from assistant.dialogue.text.comparing import compare
from assistant.dialogue.text.definitions import terms_in
from assistant.dialogue.text.naming import counterpart, title
from assistant.dialogue.text.occurrences import where_it_occurs
from assistant.dialogue.text.passages import in_article
from assistant.dialogue.text.phrase import MOST_CHARACTERS, NUMBERED, Phrase, vocabulary
from assistant.dialogue.text.request import (
    COMPARE,
    OF_A_REQUEST,
    OPEN,
    OUTLINE,
    PLACE,
    PLAIN,
    QUOTE,
    Request,
    manner,
)
from assistant.dialogue.text.subjects import clause_about
from assistant.dialogue.text.word_requests import asked_word
from assistant.law import Clause, Law, load_ordinance

MOST_SUBJECT_WORDS = 6

_LACKING = vocabulary("missing lack lacks lacking lost cut incomplete end ends")
_DEFINING = vocabulary("define defines defined definition definitions")
_BETWEEN = _DEFINING | vocabulary("""
    between articles both way ways treat handle regarding has each other term side by rules or when it comes
    main key short briefly
""")
_THE_PERMITS = vocabulary("permit permits 2 post construction runoff")
_WHICH_PLACE = re.compile(
    r"(?:and |on |in )*(?:what|which) (?:page|section|clause|subsection) "
    r"(?:is|covers|has|deals|talks|addresses)\b"
)
_A_PRICE = re.compile(r"\b(?:a|price|my|his|their) quote|\bquote (?:is|was|says|for|from)\b")


def text_request(
    message: str, in_hand: Sequence[str], law: Law, *, is_browsing: bool = True
) -> Answer | None:
    """`in_hand` holds the ids of the clauses that the last answer cited, the most decisive first.

    Unless that answer came from here (`is_browsing`), "next" or "and Article 2?" is not about the text.
    """
    if len(message) > MOST_CHARACTERS:
        return None
    held = [clause_id for clause_id in in_hand if clause_id in load_ordinance()]
    request = Request(Phrase.of(message), held, is_browsing, law)
    return _answer(request) or _beside_a_remark(request)


def _answer(request: Request) -> Answer | None:
    return (
        opening.by_citation(request)
        or opening.by_page(request)
        or opening.by_step(request)
        or opening.by_position(request)
        or lists.asked_list(request.phrase, request.law)
        or opening.in_the_other_article(request)
        or _gaps(request)
        or _outline(request)
        or _comparison(request)
        or _word(request)
        or _quotation(request)
        or _heading(request)
    )


def _beside_a_remark(request: Request) -> Answer | None:
    """A request may come with the reason for it, and the reason may hold the citation."""
    sentences = request.phrase.sentences()
    orders = OPEN | QUOTE | OUTLINE | vocabulary("list compare find search")
    asking = [each for each in sentences if "?" in each.text or each.words[0] in orders]
    if len(asking) != 1 or len(sentences) == 1:
        return None
    asked, remark = asking[0], Phrase(" ".join(each.text for each in sentences if each is not asking[0]))
    cited = cited_in(remark, request.law)
    if cited and cited.references[0].clause.depth > 1:
        is_about_it = asked.has(OPEN | QUOTE | PLAIN | vocabulary("say says is")) and not asked.beyond(
            OF_A_REQUEST
        )
        return opening.opened(replace(cited, rest=asked), request.law) if is_about_it else None
    if re.search(r"(?<![a-z])\d", remark.text):  # the facts of a project, which the rules must hear
        return None
    alone = replace(request, phrase=asked, in_hand=())
    return _answer(alone) if asked.has(orders) else opening.by_citation(alone) or _word(alone)


def _gaps(request: Request) -> Answer | None:
    phrase, of_the_text = request.phrase, PLACE | NUMBERED | vocabulary("parts pages copy")
    is_asked = (phrase.has(_LACKING) and phrase.has(of_the_text)) or "how many pages" in phrase.text
    if not is_asked or phrase.beyond(
        _LACKING, of_the_text, OF_A_REQUEST, vocabulary("our off any anything where many")
    ):
        return None
    return showing.what_is_missing(phrase.article, request.law)


def _outline(request: Request) -> Answer | None:
    phrase = request.phrase
    is_looked_into = (
        phrase.has(OPEN | vocabulary("through contain contains overview cover covers summarize summary"))
        or "is in" in phrase.text
    )
    is_asked = phrase.has(OUTLINE) or (phrase.has(NUMBERED) and is_looked_into)
    if not is_asked or phrase.beyond(OF_A_REQUEST, vocabulary("9 has main order brief short parts many")):
        return None
    articles = [each for each in load_ordinance().articles if each.article in (phrase.articles or (1, 2))]
    return showing.outline(articles, request.law)


def _comparison(request: Request) -> Answer | None:
    phrase = request.phrase
    is_of_definitions = phrase.has(_DEFINING) and phrase.has(NUMBERED | vocabulary("they both"))
    is_of_both = len(phrase.articles) == 2 or "articles" in phrase.words or is_of_definitions
    if not (phrase.has(COMPARE) and is_of_both):
        return None
    subject = phrase.beyond(COMPARE, _BETWEEN, OF_A_REQUEST)
    if set(subject) <= _THE_PERMITS and not phrase.has(_DEFINING):
        is_of_this = request.is_browsing and phrase.has(vocabulary("that this it")) and request.clause
        return (is_of_this and compare(is_of_this, request.law)) or lists.differences(request.law)
    clause = _clause_named(subject, request, None, is_paired=True)
    return compare(clause, request.law) if clause else None


def _word(request: Request) -> Answer | None:
    wanted = asked_word(request.phrase)
    return where_it_occurs(*wanted, request.law) if wanted else None


def _quotation(request: Request) -> Answer | None:
    """The clause in hand, or one that is named by its subject."""
    phrase = request.phrase
    is_quoted = manner(phrase) == "verbatim" and not _A_PRICE.search(phrase.text)
    is_opened = (phrase.has(PLACE | NUMBERED) and phrase.has(OPEN)) or bool(_WHICH_PLACE.match(phrase.text))
    is_explained = (
        (phrase.has(PLAIN) or manner(phrase) == "whole")
        and (phrase.has(PLACE) or request.is_browsing)
        and not phrase.articles
    )
    if not (is_quoted or is_opened or is_explained) or "number" in phrase.words:
        return None
    subject = phrase.beyond(
        OF_A_REQUEST, _DEFINING, vocabulary("where regarding dealing deals rule page talks addresses")
    )
    if not subject and not phrase.has(_DEFINING):
        clause = _clause_in_hand(request)
    else:
        clause = _clause_named(subject, request, phrase.article) if is_quoted or is_opened else None
    return request.show(clause) if clause else None


def _clause_in_hand(request: Request) -> Clause | None:
    held = (load_ordinance().clause(each) for each in request.in_hand)
    clause = next((each for each in held if request.phrase.article in (None, each.article)), None)
    return clause or (request.clause and counterpart(request.clause))


def _heading(request: Request) -> Answer | None:
    """A subsection cited by its heading alone, as in "Art. 1, Permit Duration"."""
    phrase = request.phrase
    if not phrase.article or not phrase.text.startswith("article"):
        return None
    sections = load_ordinance().clause(str(phrase.article)).children
    words = phrase.words[1:]
    named = (
        part for each in sections for part in each.children if Phrase(title(part).lower()).words == words
    )
    return next((request.show(part) for part in named if words), None)


def _clause_named(
    subject: Sequence[str], request: Request, article: int | None, is_paired: bool = False
) -> Clause | None:
    if len(subject) > MOST_SUBJECT_WORDS:
        return None
    terms, rest = terms_in(request.phrase)
    is_a_term = len(terms) == 1 and not set(subject) & set(rest.words)
    if is_a_term and (request.phrase.has(_DEFINING) or terms[0] in request.in_hand):
        return load_ordinance().clause(in_article(terms[0], article))
    return clause_about(" ".join(subject), article, request.in_hand, is_paired)
