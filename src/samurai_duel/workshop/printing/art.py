"""A designer's own pictures, checked and cut to the window of a card."""

import io
import warnings
from collections.abc import Iterable
from pathlib import Path

from PIL import Image, ImageOps

from samurai_duel.cards.card_reading import Faults
from samurai_duel.common import spelling
from samurai_duel.common.messages import InputError, Message, located, not_one_of
from samurai_duel.formats.files import list_folder, read_bytes

MAX_MEGABYTES = 25
MAX_MEGAPIXELS = 50
WINDOW = (1400, 1100)  # 56 by 44 mm, at 635 dots an inch
_BLURRED_BELOW = 0.2  # of the window's dots: about 130 an inch
_FORMATS = ("PNG", "JPEG", "WEBP", "GIF", "BMP", "TIFF")
_ENDINGS = {".png", ".jpg", ".jpeg", ".webp", ".gif", ".bmp", ".tif", ".tiff"}
_PAPER = "#fdf8ea"


class Art:
    """`pictures` are JPEGs, by card id."""

    def __init__(self, folder: Path | None, ids: Iterable[str]) -> None:
        self.pictures: dict[str, bytes] = {}
        self.warnings: list[Message] = []
        if folder is None:
            return
        faults = Faults()
        for card_id, files in self._matched(folder, list(ids)).items():
            faults.attempt(files[0], self._read, card_id, files)
        if faults:
            raise InputError(*(located(fault.key or "", fault.problem) for fault in faults))
        if not self.pictures:
            problem = Message("No picture here is named by a card's id, as in archer.png.")
            self.warnings.append(located(str(folder), problem))

    def _matched(self, folder: Path, ids: list[str]) -> dict[str, list[Path]]:
        by_name = {spelling.fold(card_id): card_id for card_id in ids}
        named: dict[str, list[Path]] = {}
        for file in list_folder(folder):
            name = spelling.fold(file.stem).replace(" ", "-").replace("_", "-")
            if name in by_name and file.is_file():
                named.setdefault(by_name[name], []).append(file)
            elif file.suffix.lower() in _ENDINGS and not file.name.startswith("."):
                problem = not_one_of(Message("A picture's name"), name, ids)
                self.warnings.append(located(str(file), problem))
        # An editor's own file, such as archer.psd, often lies beside its picture.
        return {
            card_id: [file for file in files if file.suffix.lower() in _ENDINGS] or files[:1]
            for card_id, files in named.items()
        }

    def _read(self, card_id: str, files: list[Path]) -> None:
        if len(files) > 1:
            raise InputError(Message("{file} is for the same card. Keep one.", file=files[1].name))
        picture = _opened(read_bytes(files[0], MAX_MEGABYTES))
        if min(picture.width / WINDOW[0], picture.height / WINDOW[1]) < _BLURRED_BELOW:
            problem = Message("It is so small that it will look blurred. 700 by 550 dots is sharp.")
            self.warnings.append(located(str(files[0]), problem))
        self.pictures[card_id] = _jpeg(ImageOps.fit(picture, WINDOW, Image.Resampling.LANCZOS))


def re_encoded(upload: bytes) -> bytes:
    """So that only Pillow ever decodes what a request brought."""
    picture = _opened(upload)
    side = min(*picture.size, WINDOW[0])
    return _jpeg(ImageOps.fit(picture, (side, side), Image.Resampling.LANCZOS))


def _jpeg(picture: Image.Image) -> bytes:
    on_paper = Image.alpha_composite(Image.new("RGBA", picture.size, _PAPER), picture)
    content = io.BytesIO()
    on_paper.convert("RGB").save(content, "JPEG", quality=92)
    return content.getvalue()


def _opened(content: bytes) -> Image.Image:
    too_large = Message("The picture is over the limit of {most} megapixels.", most=MAX_MEGAPIXELS)
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            picture: Image.Image = Image.open(io.BytesIO(content), formats=_FORMATS)
            if picture.width * picture.height > MAX_MEGAPIXELS * 10**6:
                raise Image.DecompressionBombError
            picture = ImageOps.exif_transpose(picture)
            if picture.mode.startswith("I;16"):  # which Pillow would clip to white
                picture = picture.convert("I").point(lambda level: level / 256)
            return picture.convert("RGBA")
    except Image.DecompressionBombError:
        raise InputError(too_large) from None
    except Exception:  # Pillow lets through whatever its decoders raise
        raise InputError(
            Message(
                "The picture is damaged, or of a kind that can't be read. Save it as PNG or JPEG."
            )
        ) from None
