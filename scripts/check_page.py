"""Check the page with tsc and Biome, against types made from the server's description."""

import json
import subprocess
import sys
import tempfile
from pathlib import Path

from build_support.assets import WEB, install_packages, npm
from samurai_duel.server.app import create_app
from samurai_duel.server.settings import Settings
from samurai_duel.server.storage.database import Database, sqlite_url


def main() -> int:
    with tempfile.TemporaryDirectory() as folder:
        database = Database(sqlite_url(Path(folder, "games.sqlite")))
        description = create_app(database, Settings(), personal=True).openapi()
        database.close()
    (WEB / ".openapi.json").write_text(json.dumps(description), encoding="utf-8")
    try:
        install_packages(for_checks=True)
        npm("run", "--silent", "check")
    except subprocess.CalledProcessError:
        return 1
    return 0


if __name__ == "__main__":
    sys.exit(main())
