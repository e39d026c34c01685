"""A view as plain English, for the adapters' text renders."""

from collections.abc import Iterable, Mapping

from samurai_duel.cards.card_set import is_basic
from samurai_duel.engine.view import FaceDown, View


def described(view: View) -> str:
    moment = f"seat {view.player} to {view.step}"
    if view.result:
        winner = "nobody" if view.result.winner is None else f"seat {view.result.winner}"
        moment = f"{winner} has won ({view.result.reason})"
    notes = {"owed": view.owed, "aiming": view.aiming, "abilities": "open" if view.window else ""}
    if view.choice and not is_basic(view.cards):
        notes["choice"] = view.choice.word
    lines = [f"Turn {view.turn}, {moment}{_listed(notes)}"]
    for seat, side in enumerate(view.sides):
        zones = {
            "hand": " ".join(side.hand or ()) or side.hand_size,
            "deck": side.deck_size,
            "placed": _face_down(filter(None, [side.placed])),
            "reserve": _face_down(side.reserve),
            **{
                zone: " ".join(getattr(side, zone))
                for zone in ("field", "ready", "armed", "specials", "discards")
            },
            "guard": side.guard,
            "rally": side.rally,
            "weaken": side.weaken,
            "known": " ".join(side.known),
            "shown": side.shown,
            "cleared": side.cleared,
        }
        lines.append(
            f"Seat {seat}{' (you)' * (seat == view.seat)}: {side.points} points{_listed(zones)}"
        )
    return "\n".join(lines)


def _listed(facts: Mapping[str, object]) -> str:
    return "".join(f"; {name} {value}" for name, value in facts.items() if value)


def _face_down(slots: Iterable[FaceDown]) -> str:
    return " ".join(slot.card or f"(cost {slot.cost})" for slot in slots)


def rendered(view: View, mode: str | None) -> str | None:
    if mode == "human":
        print(described(view))
    return described(view) if mode == "ansi" else None
