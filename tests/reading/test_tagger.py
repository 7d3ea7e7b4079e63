import random

import pytest

from assistant.reading import marks, tagger


@pytest.mark.slow
def test_roles_are_learnt_from_few_examples_and_the_confident_ones_are_more_often_right():
    examples = random.Random(0).sample(list(marks.load_examples()), 800)
    taught, unseen = (
        [
            (features, label)
            for each in part
            for question, _, features, label in tagger.lessons(each)
            if question == "role"
        ]
        for part in (examples[:600], examples[600:])
    )
    classifier = tagger._fitted(taught)
    read = [(classifier.odds(features), label) for features, label in unseen]
    right = [odds.best == label for odds, label in read]
    confident = [odds.best == label for odds, label in read if odds[odds.best] > 0.9]
    assert sum(right) / len(right) > 0.6
    assert sum(confident) / len(confident) > 0.88
