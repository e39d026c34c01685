"""What scripts/play and scripts/test install, with the real pip and made-up packages."""

import os
import socket
import sys
import tarfile
import zipfile

import pytest

from scripts import launch

PROJECT = '[project]\ndependencies = []\noptional-dependencies.workshop = ["printer>=2"]\n'


@pytest.fixture
def project(tmp_path, monkeypatch):
    for folder in ("index", ".venv"):
        (tmp_path / folder).mkdir()
    (tmp_path / "pyproject.toml").write_text(PROJECT)
    for name in [name for name in os.environ if name.startswith("PIP_") or name == "CI"]:
        monkeypatch.delenv(name)
    monkeypatch.setenv("PIP_CONFIG_FILE", os.devnull)
    monkeypatch.setenv("PIP_NO_INDEX", "1")
    monkeypatch.setenv("PIP_FIND_LINKS", str(tmp_path / "index"))
    monkeypatch.setenv("PIP_TARGET", str(tmp_path / "installed"))
    monkeypatch.setattr(launch, "PIP_INSTALL", (sys.executable, *launch.PIP_INSTALL[1:]))
    monkeypatch.setattr(launch, "ROOT", tmp_path)
    monkeypatch.setattr(launch, "ENVIRONMENT", tmp_path / ".venv")
    return tmp_path


def publish_wheel(project, name, version):
    with zipfile.ZipFile(project / "index" / f"{name}-{version}-py3-none-any.whl", "w") as wheel:
        about = f"{name}-{version}.dist-info"
        wheel.writestr(
            f"{about}/METADATA", f"Metadata-Version: 2.1\nName: {name}\nVersion: {version}"
        )
        wheel.writestr(f"{about}/WHEEL", "Wheel-Version: 1.0\nRoot-Is-Purelib: true")
        wheel.writestr(f"{about}/RECORD", "")


def publish_source(project, name, version):
    """An empty archive, so that any try at building it fails."""
    tarfile.open(project / "index" / f"{name}-{version}.tar.gz", "w:gz").close()


def installed(project):
    return sorted(each.stem for each in project.glob("installed/*.dist-info"))


def test_the_workshop_gets_the_wheels_that_there_are_and_is_not_tried_again(project, capsys):
    (project / launch.WORKSHOP).write_text("# Pins.\nArrays==1\nbooks==1\nprinter==2\n")
    for name, version in [("arrays", 2), ("books", 1), ("books", 2), ("printer", 1)]:
        publish_wheel(project, name, version)
    publish_source(project, "arrays", 1)
    publish_source(project, "printer", 2)
    launch.install(launch.WORKSHOP, optional=True)
    assert installed(project) == ["arrays-2", "books-1"]
    said = capsys.readouterr().err
    assert "no wheel of printer for Python 3." in said
    assert "network" not in said
    launch.install(launch.WORKSHOP, optional=True)
    assert capsys.readouterr().err == ""
    with pytest.raises(launch.SetUpError, match="no wheel of printer"):  # as for scripts/test
        launch.install(launch.WORKSHOP)


def test_an_index_out_of_reach_is_named_and_the_games_libraries_are_tried_again(
    project, monkeypatch
):
    (project / "requirements.txt").write_text("server==1\n")
    with socket.socket() as refusing, monkeypatch.context() as offline:
        refusing.bind(("127.0.0.1", 0))
        offline.delenv("PIP_NO_INDEX")
        offline.setenv("PIP_RETRIES", "0")
        offline.setenv("no_proxy", "127.0.0.1")
        offline.setenv("PIP_INDEX_URL", f"http://127.0.0.1:{refusing.getsockname()[1]}/")
        with pytest.raises(launch.SetUpError, match=r"can't reach http://127.* network"):
            launch.install("requirements.txt")
    publish_wheel(project, "server", 1)
    launch.install("requirements.txt")
    assert installed(project) == ["server-1"]


def test_any_other_failure_is_given_in_pips_words(project):
    (project / "index" / "server-1-py3-none-any.whl").write_text("damaged")
    with pytest.raises(launch.SetUpError, match=r"Wheel 'server' .* is invalid"):
        launch.install_wheels(["server==1"])


@pytest.mark.parametrize("in_ci", [False, True])
def test_only_ci_installs_pytorch(in_ci, monkeypatch, capsys):
    files = []
    monkeypatch.setenv("CI", "true" * in_ci)
    monkeypatch.setattr(launch, "make_environment", lambda: None)
    monkeypatch.setattr(launch, "is_stamped", lambda *_: True)
    monkeypatch.setattr(launch, "install", lambda name, **_: files.append(launch.ROOT / name))
    monkeypatch.setattr("subprocess.call", lambda words, **_: "import torch" in words and not in_ci)
    assert launch.test([]) == 0
    pins = {launch.package_name(line) for file in files for line in file.read_text().splitlines()}
    assert "pytest" in pins
    assert bool(pins & {"torch", "stable-baselines3", "sb3-contrib"}) == in_ci
    assert ("training is not tested" in capsys.readouterr().err) != in_ci
