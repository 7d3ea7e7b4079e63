import random

import numpy as np
import pytest

from assistant.reading import marks
from assistant.reading.linker_training import fitted, replayed


@pytest.mark.slow
def test_links_are_learnt_from_few_conversations():
    files = marks.marked_files("projects")[:3]
    conversations = random.Random(0).sample(list(marks.conversations_in(files)), 200)
    taught, unseen = (
        [lesson for each in part for _, lessons in replayed(each, None) for lesson in lessons]
        for part in (conversations[:150], conversations[150:])
    )
    weights = fitted(taught)

    def score(features):
        return sum(weights.get(name, 0) * value for name, value in features.items())

    right = [each.right[np.argmax([*map(score, each.candidates)])] for each in unseen]
    assert sum(right) / len(right) > 0.75
