"""Train the reader's adapter on the marked examples, and write knowledge/adapter.npz."""

import json
import random
from argparse import ArgumentParser
from collections import defaultdict
from dataclasses import dataclass

import numpy as np
import torch
from torch import Tensor, nn

from assistant import Settings
from assistant.reading import marks
from assistant.reading.adapter import FILE, pooling
from assistant.reading.tagger import lessons
from assistant.retrieval import load_embedder
from assistant.retrieval.model import open_model

RANK, SCALE = 24, 2
EPOCHS, RATE, BATCH_TOKENS = 5, 2e-3, 700
DROPOUT = 0.1
WEIGHTS = {"role": 2.0, "more": 1.5}  # of each question's loss; the others have 1


@dataclass(frozen=True)
class Sample:
    tokens: list[int]
    answers: list[tuple[str, np.ndarray, str]]  # the question, the span's tokens and the right label


class LowRank(nn.Module):
    """A frozen layer, and a learnt change to it."""

    def __init__(self, frozen: nn.Linear) -> None:
        super().__init__()
        self.frozen = frozen
        self.down = nn.Linear(frozen.in_features, RANK, bias=False)
        self.up = nn.Linear(RANK, frozen.out_features, bias=False)
        nn.init.zeros_(self.up.weight)

    def forward(self, vectors: Tensor) -> Tensor:
        changed: Tensor = self.frozen(vectors) + self.up(SCALE * self.down(vectors))
        return changed


class Student(nn.Module):
    def __init__(self, encoder: nn.Module, width: int, labels: dict[str, list[str]], bf16: bool) -> None:
        super().__init__()
        self.encoder, self.labels, self.bf16 = encoder.requires_grad_(False), labels, bf16
        self.heads = nn.ModuleDict({name: nn.Linear(2 * width, len(each)) for name, each in labels.items()})
        self.layers: dict[str, LowRank] = {}
        for name, layer in list(encoder.named_modules()):
            if isinstance(layer, nn.Linear) and name.startswith("encoder."):
                self.layers[name] = LowRank(layer.bfloat16() if bf16 else layer)
                encoder.set_submodule(name, self.layers[name])

    def forward(self, batch: list[Sample]) -> Tensor:
        """The loss."""
        ids = nn.utils.rnn.pad_sequence([torch.tensor(each.tokens) for each in batch], batch_first=True)
        with torch.autocast("cpu", torch.bfloat16, enabled=self.bf16):
            tokens = self.encoder(input_ids=ids, attention_mask=ids != 0).last_hidden_state.float()
        asked: dict[str, list[tuple[int, np.ndarray, int]]] = defaultdict(list)
        for row, sample in enumerate(batch):
            for question, span, label in sample.answers:
                asked[question].append((row, span, self.labels[question].index(label)))
        return torch.stack([self._loss(name, each, tokens) for name, each in asked.items()]).sum()

    def _loss(self, question: str, asked: list[tuple[int, np.ndarray, int]], tokens: Tensor) -> Tensor:
        rows, _, wanted = map(list, zip(*asked, strict=True))
        spans = np.zeros((len(asked), *tokens.shape[:2]), dtype=np.float32)
        for number, (row, span, _) in enumerate(asked):
            spans[number, row, : len(span)] = span
        vectors = torch.cat([torch.from_numpy(spans).flatten(1) @ tokens.flatten(0, 1), tokens[rows, 0]], 1)
        scores = self.heads[question](nn.functional.dropout(vectors, DROPOUT))
        loss = nn.functional.cross_entropy(scores, torch.tensor(wanted), reduction="sum")
        return loss * WEIGHTS.get(question, 1) * 10 / BATCH_TOKENS

    def save(self, base: str) -> None:
        arrays = self.heads.state_dict()
        for name, layer in self.layers.items():
            arrays |= {f"{name}.down": layer.down.weight, f"{name}.up": SCALE * layer.up.weight}
        about = json.dumps({"base": base, "layers": list(self.layers), "labels": self.labels})
        np.savez_compressed(FILE, about=about, **{n: a.detach().half().numpy() for n, a in arrays.items()})


def batches(samples: list[Sample]) -> list[list[Sample]]:
    """Of like length, so that little is padding."""
    found: list[list[Sample]] = [[]]
    for sample in sorted(samples, key=lambda each: len(each.tokens) + 3 * random.random()):
        if (len(found[-1]) + 1) * len(sample.tokens) > BATCH_TOKENS:
            found.append([])
        found[-1].append(sample)
    return random.sample(found, len(found))


def train(student: Student, samples: list[Sample]) -> None:
    steps = [batch for _ in range(EPOCHS) for batch in batches(samples)]
    learnt = [each for each in student.parameters() if each.requires_grad]
    optimiser = torch.optim.AdamW(learnt, RATE, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(
        optimiser, RATE, len(steps), pct_start=0.08, anneal_strategy="linear", cycle_momentum=False
    )
    for number, batch in enumerate(steps, 1):
        loss = student(batch)
        optimiser.zero_grad()
        loss.backward()
        nn.utils.clip_grad_norm_(learnt, 2.0)
        optimiser.step()
        schedule.step()
        if number % 100 == 0:
            print(f"Step {number} of {len(steps)}: loss {loss.item():.2f}", flush=True)


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--bf16", action="store_true", help="faster, on a processor that has bfloat16")
    bf16, name = parser.parse_args().bf16, Settings().embedding_model
    random.seed(0)
    torch.manual_seed(0)
    embedder = load_embedder(name)
    samples, labels = [], defaultdict(set)
    for example in marks.load_examples():
        tokens, offsets = embedder.tokenize(example.message.text)
        answers = [(each.question, pooling(offsets, each.anchor), each.label) for each in lessons(example)]
        samples.append(Sample(tokens, answers))
        for question, _, label in answers:
            labels[question].add(label)
    encoder = open_model(name)[0].auto_model
    student = Student(encoder, encoder.config.hidden_size, {q: sorted(e) for q, e in labels.items()}, bf16)
    torch.set_num_threads(torch.get_num_interop_threads())  # the embedder's workers had set it to one
    train(student, samples)
    student.save(embedder.weights_digest())


if __name__ == "__main__":
    main()
