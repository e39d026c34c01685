"""The few matrix sums that folding needs, so that it needs no NumPy."""

import math
from array import array
from collections.abc import Iterable, MutableSequence, Sequence
from typing import NamedTuple

EPSILON = 1e-5


class Matrix(NamedTuple):
    """Row after row."""

    width: int
    numbers: "array[float]"


def from_rows(width: int, rows: Iterable[Iterable[float]]) -> Matrix:
    numbers = array("f")
    for row in rows:
        numbers.extend(row)
    return Matrix(width, numbers)


def height(matrix: Matrix) -> int:
    return len(matrix.numbers) // matrix.width


def row_of(matrix: Matrix, row: int) -> "array[float]":
    return matrix.numbers[row * matrix.width : (row + 1) * matrix.width]


def side_by_side(*matrices: Matrix) -> Matrix:
    rows = [row_of(each, row) for row in range(height(matrices[0])) for each in matrices]
    return from_rows(sum([each.width for each in matrices]), rows)


def product(left: Matrix, right: Matrix) -> Matrix:
    """A further row of `right` has biases, which are added to every row."""
    biases = row_of(right, left.width) or array("f", [0]) * right.width
    sums = biases * height(left)
    _add_product(left.numbers, right.numbers, sums, left.width, right.width)
    return Matrix(right.width, sums)


def some_rows(matrix: Matrix, rows: Iterable[int]) -> Matrix:
    return from_rows(matrix.width, [row_of(matrix, row) for row in rows])


def added(matrix: Matrix, other: Matrix) -> Matrix:
    """In place of the first."""
    _add(other.numbers, matrix.numbers)
    return matrix


def scaled(matrix: Matrix, factor: float) -> Matrix:
    """In place."""
    _scale(matrix.numbers, factor)
    return matrix


def normalised(matrix: Matrix, size: float) -> Matrix:
    """Each row scaled to this root mean square."""
    numbers = array("f")
    for at in range(height(matrix)):
        row = row_of(matrix, at)
        factor = size / math.sqrt(math.fsum([each * each for each in row]) / len(row) + EPSILON)
        numbers.extend([each * factor for each in row])
    return Matrix(matrix.width, numbers)


def relu(matrix: Matrix) -> Matrix:
    """In place."""
    _relu(matrix.numbers)
    return matrix


def _add_product(
    left: Sequence[float],
    right: Sequence[float],
    sums: MutableSequence[float],
    inputs: int,
    outputs: int,
) -> None:
    for at in range(len(left)):
        factor = left[at]
        if factor:
            to, source = at // inputs * outputs, at % inputs * outputs
            for column in range(outputs):
                sums[to + column] += factor * right[source + column]


def _add(numbers: Sequence[float], sums: MutableSequence[float]) -> None:
    for at in range(len(numbers)):
        sums[at] += numbers[at]


def _scale(numbers: MutableSequence[float], factor: float) -> None:
    for at in range(len(numbers)):
        numbers[at] *= factor


def _relu(numbers: MutableSequence[float]) -> None:
    for at in range(len(numbers)):
        numbers[at] = max(numbers[at], 0.0)
