"""Where a user's games are kept."""

import os
from pathlib import Path

from platformdirs import user_data_path


def data_folder() -> Path:
    chosen = os.environ.get("SAMURAI_DATA")
    return Path(chosen) if chosen else user_data_path("samurai-duel", appauthor=False)
