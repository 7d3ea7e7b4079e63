"""A model's linear layers, with their weights laid out once for the processor.

PyTorch lays them out again at every call, which is half the time that a short text takes.
"""

from collections.abc import Callable, Mapping

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor, nn

_USUAL_TOKENS = 32


def prepare_layers(model: nn.Module, changes: Mapping[str, NDArray[np.float32]]) -> None:
    """``changes`` are added to the layers that they name. The model's own weights are left as they are."""
    for name, layer in model.named_modules():
        if isinstance(layer, nn.Linear):
            weight = layer.weight + torch.from_numpy(changes[name]) if name in changes else layer.weight
            layer.forward = _linear(weight.detach(), layer.bias)  # type: ignore[assignment]


def _linear(weight: Tensor, bias: Tensor | None) -> Callable[[Tensor], Tensor]:
    """These are the operators that `torch.compile` emits. Builds without oneDNN, as on a Mac, lack them."""
    onednn = torch.ops.mkldnn
    if weight.dtype is not torch.float32 or not hasattr(onednn, "_reorder_linear_weight"):
        return lambda vectors: nn.functional.linear(vectors, weight, bias)
    packed = onednn._reorder_linear_weight(weight, _USUAL_TOKENS)
    return lambda vectors: onednn._linear_pointwise(vectors, packed, bias, "none", [], "")
