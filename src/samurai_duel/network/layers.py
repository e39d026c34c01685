"""Stand-ins for the C functions that layers.pxd binds to the same names. Never compiled."""

from array import array
from operator import mul


def floats(numbers: "array[float]") -> "array[float]":
    """Compiled, a pointer into the array."""
    return numbers


def layer(
    weights: "array[float]",
    at: int,
    numbers: "array[float]",
    source: int,
    inputs: int,
    to: int,
    outputs: int,
) -> None:
    """From `at`, a row of weights for each input and then the biases. Inputs below 0 count as 0.

    `outputs` is a multiple of 64.
    """
    given = numbers[source : source + inputs]
    used = [row for row in range(inputs) if given[row] > 0]
    rows = [weights[at + row * outputs : at + (row + 1) * outputs] for row in (*used, inputs)]
    factors = [*(given[row] for row in used), 1.0]
    sums = [sum(map(mul, factors, column)) for column in zip(*rows, strict=True)]
    numbers[to : to + outputs] = array("f", sums)


def neuron(
    weights: "array[float]", at: int, numbers: "array[float]", source: int, inputs: int
) -> float:
    """As `layer`, for one output. `inputs` is a multiple of 16."""
    pairs = zip(numbers[source : source + inputs], weights[at : at + inputs], strict=True)
    return weights[at + inputs] + sum([given * weight for given, weight in pairs if given > 0])
