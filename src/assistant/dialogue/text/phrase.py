"""A message as words, with its mentions of the two articles in one spelling."""

import re
from dataclasses import dataclass
from functools import cached_property

from assistant.reading.text import normalise, sentences_in

MOST_CHARACTERS = 400  # a longer message is never just a request about the text


def vocabulary(words: str) -> frozenset[str]:
    return frozenset(words.split())


# Words that change nothing about which part of the text is wanted.
FILLER = vocabulary("""
    a about actual actually again ah all alright also an and are at can chapter check code copy could did do
    does for from full get give got have hello here hey hi i in is it its just kindly know let like look me
    need now of ok okay on ordinance out over please pls plz quick quickly real really right said say says
    see so sure tell text thank thanks that the their then there these they this those thx to too u under up
    us village want was we well were what whats which whole will with would you your
""")

_ABBREVIATION_POINT = re.compile(
    r"\b(arts?|secs?|sect|subs?|subsec|subd|pars?|para|defs?|defn|pp?|pg|no|ch|stds?|perf|tech|enf|vs)\."
)
_ARTICLES = [
    (re.compile(pattern), usual)
    for pattern, usual in (
        (r"\bart(?:icle)?s? ?(?:1|i) (?:and|or|vs|versus|to|with|from) (?:2|ii)\b", "article1 and article2"),
        (
            r"\b(?:both|2|each|either) (?:of the )?(?:articles?|permits|ordinances|parts)\b",
            "article1 and article2",
        ),
        (r"\bart(?:icle)?[ -]?(?:no )?(?:1|i)\b\.?|\b(?:first|1st) article\b", "article1 "),
        (r"\bart(?:icle)?[ -]?(?:no )?(?:2|ii)\b\.?|\b(?:second|2nd) article\b", "article2 "),
        (
            r"\b(?:construction site )?erosion(?: and sediment)?(?: control)? (?:article|ordinance)\b",
            "article1",
        ),
        (r"\b(?:stormwater(?: management)?|post construction) (?:article|ordinance)\b", "article2"),
    )
]
_NAMES = {1: ("article1", "erosion"), 2: ("article2", "stormwater")}
NUMBERED = vocabulary("article1 article2")
ARTICLE_WORDS = NUMBERED | vocabulary("article erosion stormwater control management sediment")


@dataclass(frozen=True)
class Phrase:
    text: str  # normalised, with "Art. I" and its kin as "article1"

    @classmethod
    def of(cls, message: str) -> "Phrase":
        text = " ".join(_ABBREVIATION_POINT.sub(r"\1 ", normalise(message)).split())
        for pattern, usual in _ARTICLES:
            text = pattern.sub(usual, text)
        return cls(" ".join(text.split()))

    @cached_property
    def words(self) -> tuple[str, ...]:
        return tuple(re.findall(r"[^\W_]+", self.text))

    @cached_property
    def articles(self) -> tuple[int, ...]:
        """Those named, by number or by subject."""
        return tuple(number for number, names in _NAMES.items() if any(name in self.words for name in names))

    @property
    def article(self) -> int | None:
        return self.articles[0] if len(self.articles) == 1 else None

    def has(self, words: frozenset[str]) -> bool:
        return not words.isdisjoint(self.words)

    def beyond(self, *known: frozenset[str]) -> list[str]:
        """The words that are neither filler nor `known`. A plain request leaves none."""
        return [word for word in self.words if not any(word in each for each in (FILLER, *known))]

    def without(self, start: int, end: int) -> "Phrase":
        return Phrase(f"{self.text[:start]} {self.text[end:]}")

    def sentences(self) -> list["Phrase"]:
        return [Phrase(text) for text in sentences_in(self.text) if re.search(r"\w", text)]
