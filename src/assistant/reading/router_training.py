"""Train the router: one softmax over every label, from a message and the answers before it."""

import random
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor, nn

from assistant.law.subjects import load_subjects, subject_of
from assistant.reading.examples import Example, Setting
from assistant.reading.labels import RELATIONS, Said, labels_of, load_labels, relations, same_answers

Bag = tuple[NDArray[np.intp], NDArray[np.float32]]

EPOCHS, BATCH, RATE, DECAY = 10, 128, 6e-3, 0.3
TERM_WIDTH, TALK_WIDTH = 64, 32
DROPOUT = 0.3
FIRST_TURN, ON_ITS_SUBJECT = 0.3, 0.2  # the shares of the settings made up for a lone message


@dataclass(frozen=True)
class Lesson:
    example: Example
    vector: NDArray[np.float32]
    bag: Bag


class _Shared(nn.Module):
    """A row for each label: its own, plus its subject's, plus that of all points with its name."""

    def __init__(self, width: int, spread: float = 0) -> None:
        super().__init__()
        keys = [(label, f"{subject_of(label)}.", f".{label.partition('.')[2]}") for label in load_labels()]
        rows = {key: row for row, key in enumerate(sorted({key for each in keys for key in each}))}
        self.rows = torch.tensor([[rows[key] for key in each] for each in keys])
        self.weight = nn.Parameter(spread * torch.randn(len(rows), width))

    def forward(self) -> Tensor:
        return nn.functional.embedding_bag(self.rows, self.weight, mode="sum")


class _Model(nn.Module):
    def __init__(self, terms: int, centres: Tensor) -> None:
        super().__init__()
        width = centres.shape[1] + TERM_WIDTH
        self.centres = nn.functional.pad(centres, (0, TERM_WIDTH))
        self.nearness = nn.Parameter(torch.ones(1))
        self.terms = nn.Parameter(0.01 * torch.randn(terms, TERM_WIDTH))
        self.own, self.bias = _Shared(width, 0.01), _Shared(1)
        self.gates = nn.Linear(width, RELATIONS)
        self.before, self.following = _Shared(TALK_WIDTH, 0.05), _Shared(TALK_WIDTH, 0.05)
        self.opening = nn.Parameter(torch.zeros(1, TALK_WIDTH))

    def arrays(self) -> dict[str, Tensor]:
        """All that `Router` needs. The last row of `before` stands for a first turn."""
        return {
            "terms": self.terms,
            "weights": self.own() + self.nearness * self.centres,
            "bias": self.bias()[:, 0],
            "gates": self.gates.weight,
            "gate_bias": self.gates.bias,
            "before": torch.cat([self.before(), self.opening]),
            "following": self.following(),
        }

    def forward(self, lessons: Sequence[Lesson], said: Sequence[Said]) -> Tensor:
        arrays, drop = self.arrays(), nn.functional.dropout
        rows, shares = (
            torch.from_numpy(np.concatenate(each)) for each in zip(*(e.bag for e in lessons), strict=True)
        )
        starts = torch.tensor([0, *(len(each.bag[0]) for each in lessons[:-1])]).cumsum(0)
        terms = nn.functional.embedding_bag(
            rows, self.terms, starts, mode="sum", per_sample_weights=drop(shares, DROPOUT)
        )
        vectors = torch.from_numpy(np.stack([each.vector for each in lessons]))
        message = drop(torch.cat([vectors, terms], 1), DROPOUT)
        related = torch.from_numpy(np.stack([_relations(each) for each in said])).float()
        last = torch.tensor([load_labels()[each[-1]] if each else -1 for each in said])
        scores: Tensor = (
            message @ arrays["weights"].T
            + arrays["bias"]
            + torch.einsum("br,brl->bl", self.gates(message), related)
            + arrays["before"][last] @ arrays["following"].T
        )
        return scores


_relations = cache(relations)


def trained(lessons: Sequence[Lesson], terms: int) -> dict[str, NDArray[np.float32]]:
    chance = random.Random(0)
    lasts = [each.example.said[-1] for each in lessons if each.example.said]
    with torch.random.fork_rng():
        torch.manual_seed(0)
        model = _Model(terms, _centres(lessons))
        optimiser = torch.optim.AdamW(model.parameters(), RATE, weight_decay=DECAY, fused=True)
        batches = [batch for _ in range(EPOCHS) for batch in _batches(lessons, chance)]
        schedule = torch.optim.lr_scheduler.LinearLR(optimiser, 1, 0, len(batches))
        for batch in batches:
            said = [_said_before(each.example, lasts, chance) for each in batch]
            credit = np.stack(
                [_credit(each.example, before) for each, before in zip(batch, said, strict=True)]
            )
            odds = model(batch, said).softmax(1)
            optimiser.zero_grad()
            (-((odds * torch.from_numpy(credit)).sum(1) + 1e-12).log().mean()).backward()
            optimiser.step()
            schedule.step()
    _relations.cache_clear()
    return {name: array.detach().numpy() for name, array in model.arrays().items()}


def _batches(lessons: Sequence[Lesson], chance: random.Random) -> Iterator[list[Lesson]]:
    shuffled = chance.sample(lessons, len(lessons))
    return (shuffled[start : start + BATCH] for start in range(0, len(shuffled), BATCH))


def _centres(lessons: Sequence[Lesson]) -> Tensor:
    """Where each label's examples lie, which places a label that has only a few."""
    sums = np.zeros((len(load_labels()), len(lessons[0].vector)), dtype=np.float32)
    middle = np.mean([each.vector for each in lessons], axis=0)
    for each in lessons:
        sums[load_labels()[each.example.labels[0]]] += each.vector - middle
    return nn.functional.normalize(torch.from_numpy(sums))


def _said_before(example: Example, lasts: Sequence[str], chance: random.Random) -> Said:
    """A lone message is put after a different answer each time."""
    if example.setting is Setting.KNOWN:
        return example.said
    name, draw = subject_of(example.labels[0]), chance.random()
    if example.setting is Setting.ANYTHING and draw < FIRST_TURN:
        return ()
    if name in load_subjects() and (example.setting is Setting.ITS_SUBJECT or draw > 1 - ON_ITS_SUBJECT):
        link = chance.choice([name, chance.choice(labels_of(name))])
        return (name if link == example.labels[0] else link,)
    return (chance.choice(lasts),)


def _credit(example: Example, said: Said) -> NDArray[np.float32]:
    """For each label. An act and the link that it gives are one answer."""
    columns, credit = load_labels(), np.zeros(len(load_labels()), dtype=np.float32)
    if example.any_point:
        credit[[columns[label] for label in labels_of(example.labels[0])]] = 1
    for act, link in same_answers(subject_of(said[-1])).items() if said else ():
        if act in example.labels or link in example.labels:
            credit[[columns[act], columns[link]]] = 1
    credit[[columns[label] for label in example.labels]] = 1
    return credit
