"""Builds the phone app as static files, which work from any host and under any path."""

import argparse
import json
import shutil
import subprocess
import sys
import tempfile
from importlib import metadata, resources
from pathlib import Path
from urllib.parse import urlsplit

from build_support.assets import ROOT, install_packages, npm
from build_support.wasm import compile_modules
from samurai_duel.browser.calls import catalogue

MARKER = "service-worker.js"  # by which an earlier build is known


def build_site(folder: Path, server: str = "") -> None:
    with tempfile.TemporaryDirectory() as temporary:
        scratch = Path(temporary)
        native = shutil.ignore_patterns("__pycache__", "*.so", "*.pyd", "page", "assets")
        for source in (ROOT / "src" / "samurai_duel", Path(str(resources.files("chardet")))):
            shutil.copytree(source, scratch / "packages" / source.name, ignore=native)
        print("Compiling to WebAssembly ...", file=sys.stderr)
        compile_modules(scratch / "packages" / "samurai_duel")
        licence = metadata.distribution("chardet").read_text("licenses/LICENSE")
        inputs = {"catalogue": catalogue(), "server": server, "chardetLicence": licence}
        (scratch / "inputs.json").write_text(json.dumps(inputs), encoding="utf-8")
        print("Building the app ...", file=sys.stderr)
        install_packages(for_checks=True)
        npm("run", "--silent", "build-app", "--", str(scratch))
        shutil.rmtree(folder / "static", ignore_errors=True)
        shutil.copytree(scratch / "site", folder, dirs_exist_ok=True)


def main() -> None:
    parser = argparse.ArgumentParser(prog="scripts/site", description=__doc__)
    parser.add_argument("folder", type=Path, help="a new or empty folder, or an earlier build")
    parser.add_argument("--server", default="", metavar="URL", help="a server for playing friends")
    asked = parser.parse_args()
    folder, server = asked.folder, urlsplit(asked.server)
    if asked.server and not (server.scheme in ("http", "https") and server.netloc):
        parser.error("--server needs a whole address, such as https://games.example/")
    try:
        if folder.exists() and not (folder / MARKER).exists() and any(folder.glob("[!.]*")):
            parser.error(f"{folder} holds other files. Name a new or empty folder.")
        folder.mkdir(parents=True, exist_ok=True)
        build_site(folder, asked.server)
    except OSError as error:
        sys.exit(f"The build failed: {error}")
    except subprocess.CalledProcessError:
        sys.exit("The build stopped at the error above.")
    print(f"The app is in {folder}. Put its files on any HTTPS host.")


if __name__ == "__main__":
    main()
