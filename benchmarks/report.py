from collections.abc import Sequence


def report(figures: Sequence[tuple[str, float, float]]) -> int:
    """Each is a title, a figure, and what it must stay under. Gives an exit status."""
    for title, figure, target in figures:
        print(f"{title:40}{figure:8.2f}  {target:.3g} {'met' if figure < target else 'MISSED'}")
    return int(any(figure >= target for _, figure, target in figures))
