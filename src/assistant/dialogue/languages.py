"""Tell someone who writes in another language where to get help."""

import re
import unicodedata

from assistant.dialogue.answer import Answer
from assistant.law import Law
from assistant.law.languages import Language, load_languages
from assistant.law.statements import blanks

_LAST_LATIN_LETTER = 0x24F
_FOREIGN_SHARE = 1 / 4  # of the words; "La Crosse" and "de minimis" do not make a message foreign


def foreign_reply(message: str, law: Law) -> Answer | None:
    """None for a message in English."""
    written = unicodedata.normalize("NFKC", message).lower()
    words = re.findall(r"[^\W\d_]+", written)
    known = load_languages()
    likeliest = max(known.languages.values(), key=lambda language: len(language.words & set(words)))
    if _is_in(likeliest, words):
        reply = likeliest.reply or known.english_only
    elif _is_in_another_script("".join(words)):
        reply = known.english_only
    else:
        return None
    return Answer(kind="out_of_scope", text=reply.format_map(blanks(law)))


def _is_in(language: Language, words: list[str]) -> bool:
    found = [word for word in words if word in language.words]
    if len(words) <= 2 and language.enough_alone.intersection(words):
        return True
    english = sum(word in load_languages().english for word in words)
    return len(set(found)) >= 2 and len(found) >= len(words) * _FOREIGN_SHARE and len(found) > 2 * english


def _is_in_another_script(letters: str) -> bool:
    return sum(ord(letter) > _LAST_LATIN_LETTER for letter in letters) > len(letters) / 3
