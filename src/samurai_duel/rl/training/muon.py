"""The Muon optimiser (Jordan and others, 2024), for the hidden layers' weights.

PyTorch's own always works in bfloat16, which many processors can only emulate, slowly.
"""

import torch
from torch import Tensor

_MOMENTUM = 0.9
_QUINTIC = 3.4445, -4.775, 2.0315


def step(
    weights: Tensor,
    gradient: Tensor,
    momentum: Tensor,
    rate: float,
    decay: float,
    dtype: torch.dtype,
) -> None:
    momentum.lerp_(gradient, 1 - _MOMENTUM)
    direction = _orthogonalised(gradient.lerp_(momentum, _MOMENTUM).to(dtype))
    size = 0.2 * max(weights.shape) ** 0.5  # about that of a step of Adam's
    weights.mul_(1 - rate * decay).sub_(direction.float(), alpha=rate * size)


def _orthogonalised(matrix: Tensor) -> Tensor:
    """With every singular value brought near 1, by Newton-Schulz steps."""
    if matrix.shape[0] > matrix.shape[1]:
        return _orthogonalised(matrix.T).T
    a, b, c = _QUINTIC
    matrix = matrix / (matrix.norm() + 1e-9)
    for _ in range(4):
        square = matrix @ matrix.T
        factor = torch.addmm(square, square, square, beta=b, alpha=c)
        matrix = torch.addmm(matrix, factor, matrix, beta=a)
    return matrix
