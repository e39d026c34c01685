"""From a recipe to its SVG, as web/src/art/drawing.js does for the page from the same kit."""

import json
import re
from collections.abc import Mapping
from functools import cache
from importlib import resources

Recipe = Mapping[str, str]  # the part or palette that fills each slot

_PART = re.compile(r'^<g id="([\w.-]+)">(.*?)^</g>', re.MULTILINE | re.DOTALL)
_SLOT = re.compile(r"\{([\w-]+)(\.\w+)?\}")


def draw(recipe: Recipe, outlines: Mapping[str, str] | None = None) -> str:
    """`outlines` has the path of the recipe's emblem, if it has one."""

    def fill(slot: re.Match[str]) -> str:
        name = recipe.get(slot[1], slot[1]) + (slot[2] or "")
        if slot[1] == "emblem":
            return (outlines or {}).get(name, "")
        return _SLOT.sub(fill, kit().get(name, ""))

    return _SLOT.sub(fill, "{frame}")


@cache
def kit() -> dict[str, str]:
    """Each part by its id, and each colour as `palette.field`."""
    folder = resources.files(__package__).joinpath("kit")
    sheets = (each.read_text("utf-8") for each in folder.iterdir() if each.name.endswith(".svg"))
    parts = {
        name: re.sub(r"\r?\n *", "", part) for each in sheets for name, part in _PART.findall(each)
    }
    palettes = json.loads(folder.joinpath("colours.json").read_text("utf-8"))
    return parts | {
        f"{name}.{field}": value for name, each in palettes.items() for field, value in each.items()
    }
