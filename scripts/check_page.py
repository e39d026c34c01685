"""Check the page with tsc and Biome, against types made from the server's description."""

import json
import subprocess
import sys

from build_support.assets import WEB, install_packages, npm
from samurai_duel.server.app import description


def main() -> int:
    (WEB / ".openapi.json").write_text(json.dumps(description()), encoding="utf-8")
    try:
        install_packages(for_checks=True)
        npm("run", "--silent", "check")
    except subprocess.CalledProcessError:
        return 1
    return 0


if __name__ == "__main__":
    sys.exit(main())
