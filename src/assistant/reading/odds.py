"""Probabilities by label, and how two readers' are combined."""

from collections.abc import Sequence

import numpy as np

NONE = ""  # the label of whatever has no bearing on the project


class Odds(dict[str, float]):
    """Each label's probability."""

    def __missing__(self, label: str) -> float:
        return 0.0

    @classmethod
    def from_scores(cls, labels: Sequence[str], scores: np.ndarray) -> "Odds":
        shares = np.exp(scores - scores.max())
        return cls(zip(labels, (shares / shares.sum()).tolist(), strict=True))

    @property
    def best(self) -> str:
        return max(self, key=self.__getitem__, default=NONE)

    def normalised(self) -> "Odds":
        total = sum(self.values())
        return Odds({label: share / total for label, share in self.items()})

    def of(self, *labels: str) -> float:
        return sum(self[label] for label in labels)

    def checked_by(self, other: "Odds", power: float) -> "Odds":
        """A power mean. At 1 a label that either reader favours stays in doubt; near 0 either can veto it."""
        if not other:
            return self
        sums = {label: share**power + other.get(label, share) ** power for label, share in self.items()}
        return Odds({label: (total / 2) ** (1 / power) for label, total in sums.items()}).normalised()
