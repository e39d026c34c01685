"""The picture files of one printing: drawn from the kit, uploaded, or from a folder."""

import json
import re
from collections.abc import Mapping
from importlib import resources
from typing import Any

from samurai_duel.art.drawing import Recipe, draw, kit
from samurai_duel.art.recipes import portrait, recipe
from samurai_duel.cards.card import Card
from samurai_duel.common.messages import InputError
from samurai_duel.formats.pictures import Picture
from samurai_duel.workshop.printing.art import re_encoded
from samurai_duel.workshop.printing.order import Order

Illustration = dict[str, Any]
_COLOUR = re.compile(r"#[0-9a-f]{6}")


class Illustrations:
    """`files` has each by the name that a template opens. `from_folder` are by card id."""

    def __init__(self, order: Order, from_folder: Mapping[str, bytes]) -> None:
        assets = resources.files("samurai_duel.workshop").joinpath("assets")
        self._outlines = json.loads(assets.joinpath("emblems.json").read_bytes())
        self._order, self._from_folder = order, from_folder
        self.files = {"back.svg": self._drawn(portrait("back"))}
        self.by_id = {card.id: self._of_card(card) for card in order.cards if any(card.copies)}
        self.by_id["shogun"] = self._own("shogun") or self._kept(self._drawn(portrait("shogun")))
        self.files["panorama.svg"] = self._drawn(portrait("light-panorama"))

    def _of_card(self, card: Card) -> Illustration:
        seed, jpeg = self._order.pictures.get(card.id, Picture())
        if own := self._own(card.id):
            return own
        try:
            return self._kept(re_encoded(jpeg), "jpg") if jpeg else self._from_kit(card, seed)
        except InputError as error:
            raise error.within(getattr(card.name, self._order.language)) from None

    def _from_kit(self, card: Card, seed: int) -> Illustration:
        return self._kept(self._drawn(recipe(card, seed)))

    def _own(self, card_id: str) -> Illustration | None:
        jpeg = self._from_folder.get(card_id)
        return self._kept(jpeg, "jpg") | {"square": False} if jpeg else None

    def _kept(self, content: bytes, ending: str = "svg") -> Illustration:
        name = f"{len(self.files)}.{ending}"
        self.files[name] = content
        return {"file": name, "square": True}

    def _drawn(self, parts: Recipe) -> bytes:
        if not self._order.ink_saving:
            return draw(parts, self._outlines).encode()
        ink, svg = kit()["ink.black"], draw({**parts, "grain": "nothing"}, self._outlines)
        return _COLOUR.sub(lambda colour: ink if colour[0] == ink else "#ffffff", svg).encode()
