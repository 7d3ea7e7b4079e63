"""Recognise a request for the places where a word occurs."""

import re

from assistant.dialogue.text.occurrences import occurrences
from assistant.dialogue.text.phrase import Phrase, vocabulary

MOST_WORDS = 6
_NOT_A_TERM = vocabulary("i we me my our you out anything how what who when whether if about")

_THE_WORD = r"(?P<literal>the (?:word|term|phrase)s? )?(?P<wanted>.{2,60}?)"
_TEXT = r"(?:it|(?:the |this |your )?(?:ordinance|chapter(?: 9)?|code|text|copy|article[12]))"
_OCCURS = (
    r"(?:mentioned|discussed|named|used|referenced|referred to|appears?|occurs?|(?:comes?|shows?|turns?) up)"
)
_SAYS = r"(?:mentions?|says?|uses?|refers? to|references?|contains?|talks? about)"
_PLACES = r"(?:sections?|clauses?|pages?|parts?|places?|provisions?|spots?|times?|paragraphs?)"
_WITHIN = rf"(?: (?:anywhere|at all|ever|else))*(?: (?:in|of) {_TEXT})?(?: (?:anywhere|at all|please))*"
_WITHIN += r"(?: (?:besides|other than|outside) [\w ]+)?"
_POLITE = r"(?:(?:and|so|ok|now|please|can you|could you|tell me|show me),? )*"
_IN_TEXT = rf"(?: (?:in|of) {_TEXT})?"
_FIND = r"(?:(?:find|look up|list|show|give me|is there|are there) )?"
_EVERY = r"(?:which|what|every|each|all(?: the)?|any)"
_WHERE = rf"(?:where(?: else| all)?|how (?:many times|often)){_IN_TEXT}"
_EVERYWHERE = rf"{_FIND}(?:{_EVERY} {_PLACES}|everywhere){_IN_TEXT}(?: that| where| which)?"
_ASKINGS = [
    re.compile(f"{_POLITE}{pattern}{_WITHIN}")
    for pattern in (
        rf"{_WHERE} (?:(?:is|are|does|do) )?{_THE_WORD}(?: is)? {_OCCURS}",
        rf"{_WHERE} (?:does )?{_TEXT} {_SAYS} {_THE_WORD}",
        rf"(?:is|are|does|do) {_THE_WORD}(?: ever| even)? (?:{_OCCURS}|anywhere)",
        rf"does {_TEXT}(?: ever| even)? {_SAYS} {_THE_WORD}",
        rf"{_EVERYWHERE}(?: {_TEXT})? {_SAYS} {_THE_WORD}",
        rf"{_EVERYWHERE} (?:does )?{_THE_WORD}(?: is)? {_OCCURS}",
        rf"{_FIND}(?:{_EVERY} )?(?:mention|reference|occurrence|instance)s? (?:of|to) {_THE_WORD}",
        rf"is there (?:anything|anywhere){_IN_TEXT} (?:that|where it) {_SAYS} {_THE_WORD}",
        rf"(?:find|search|ctrl f|grep)(?: {_TEXT})?(?: for)? {_THE_WORD}",
        rf"(?:where is|is) (?=the (?:word|term|phrase) |\"){_THE_WORD}",
    )
]
_LITERAL = re.compile(r'"|\b(?:appear|occur|search|every)')
_OF_A_SUBJECT = re.compile(r"^(?:is|are) .* used$|^does .* say ")


def asked_word(phrase: Phrase) -> tuple[str, int | None] | None:
    """The words whose place is asked, and the article to look in."""
    text = phrase.text.rstrip("?.! ")
    match = next(filter(None, (asking.fullmatch(text) for asking in _ASKINGS)), None)
    if not match or '"' in match["wanted"].strip('" '):  # a quoted word with more after it is asked about
        return None
    wanted = Phrase(re.sub(r"^(?:an?|the) ", "", match["wanted"].strip("\"' ")))
    is_a_term = wanted.beyond() and len(wanted.words) <= MOST_WORDS and not wanted.has(_NOT_A_TERM)
    is_literal = match["literal"] or _LITERAL.search(text)
    # "Is silt fence mentioned?" asks about a subject, on which we may know where to send the person.
    if is_a_term and (is_literal or (occurrences(wanted.text) and not _OF_A_SUBJECT.search(text))):
        return wanted.text, phrase.without(*match.span("wanted")).article
    return None
