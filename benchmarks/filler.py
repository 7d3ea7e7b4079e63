"""Documents of any size, on the ordinance's subject, with no passage repeated.

Text on another subject would be dismissed too easily, and copies of one text could share their work.
So each word is drawn from those that follow the last in the ordinance, and some are swapped for
other English words, so that the vocabulary grows with the size as it does in real documents.
"""

import random
from collections import defaultdict
from collections.abc import Iterable
from itertools import accumulate, pairwise

from assistant.law import data_path

ORDINANCE = data_path("ordinance", "transcription.txt").read_text("utf-8")
SWAPPED = 0.1


def document(times: float, dictionary: Iterable[str], seed: int) -> str:
    """Plain text, `times` as long as the ordinance."""
    chance = random.Random(seed)
    words = ORDINANCE.split()
    followers = defaultdict(list)
    for word, follower in pairwise([*words, words[0]]):
        followers[word].append(follower)
    others = sorted(word for word in dictionary if word.isascii() and word.isalpha() and len(word) > 3)
    chance.shuffle(others)
    zipf = list(accumulate(1 / rank for rank in range(10, len(others) + 10)))

    size = int(times * len(ORDINANCE))
    parts, length, word = [], 0, chance.choice(words)
    while length < size:
        word = chance.choice(followers[word])
        shown = chance.choices(others, cum_weights=zipf)[0] if chance.random() < SWAPPED else word
        parts.append(shown + ("\n\n" if shown.endswith(".") and chance.random() < 0.3 else " "))
        length += len(parts[-1])
    return "".join(parts)[:size]
