"""One message, beside the clauses in hand, and the words that requests about the text are made of."""

from collections.abc import Sequence
from dataclasses import dataclass

from assistant.dialogue.answer import Answer
from assistant.dialogue.text.citations import Reference
from assistant.dialogue.text.phrase import ARTICLE_WORDS, Phrase, vocabulary
from assistant.dialogue.text.showing import Manner, show
from assistant.law import Clause, Law, load_ordinance

OPEN = vocabulary("show open read reads pull bring display print view jump see")
PLACE = vocabulary("section sections sec subsection clause provision paragraph passage sentence")
QUOTE = vocabulary("quote verbatim wording worded paste")
PLAIN = vocabulary("explain mean means meaning plain simple simply summarize summarise summary")
OUTLINE = vocabulary("""
    outline outlines contents toc structure structured organized organised sections headings layout laid
""")
COMPARE = vocabulary("""
    compare compared comparison contrast differ differs different differently difference differences same
    identical versus vs match
""")
# These ask for nothing by themselves, and may stand in any request.
_AROUND = vocabulary("""
    how cover covers require requires state states provide provides contain contains put terms exact exactly
    entire complete precise literal table walk through written 1 instead word words language english part item
    go take turn find list overview original thing bit clauses provisions
""")
OF_A_REQUEST = OPEN | PLACE | QUOTE | PLAIN | OUTLINE | ARTICLE_WORDS | _AROUND
_EXACT = vocabulary("exact exactly actual full precise literal original")
_TEXT = vocabulary("words language text say says")


@dataclass(frozen=True)
class Request:
    phrase: Phrase
    in_hand: Sequence[str]
    is_browsing: bool
    law: Law

    @property
    def clause(self) -> Clause | None:
        """The one that the last answer rested on."""
        return load_ordinance().clause(self.in_hand[0]) if self.in_hand else None

    def show(self, clause: Clause) -> Answer:
        return show(Reference(clause), manner(self.phrase), self.law)


def manner(phrase: Phrase) -> Manner:
    if phrase.has(PLAIN):
        return "plain"
    if phrase.has(QUOTE) or "word for word" in phrase.text or (phrase.has(_EXACT) and phrase.has(_TEXT)):
        return "verbatim"
    if phrase.has(vocabulary("read whole entire")):
        return "whole"
    return "outline" if phrase.has(OUTLINE) else "brief"
