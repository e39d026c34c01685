import re
from pathlib import Path

import pytest
from PIL import Image

import samurai_duel
from samurai_duel import CardSet, rl

ROOT = Path(__file__).parents[1]
PAGES = [*sorted(ROOT.glob("*.md")), *sorted(ROOT.glob("docs/*.md"))]
TINY = {
    "match": "--games 1 --jobs 1",
    "balance": "--games 4 --jobs 1 --bot search:1",
    "train": "--decisions 100 --jobs 1",
}


def text(page):
    return page.read_text(encoding="utf-8")


def examples(page):
    return re.findall(r"```python\n(.*?)```", text(page), re.DOTALL)


@pytest.mark.parametrize("page", list(filter(examples, PAGES)), ids=lambda page: page.name)
def test_the_examples_run_and_print_what_they_say(page, capsys):
    names = {}
    for example in examples(page):
        exec(example, names)
        printed = capsys.readouterr().out.splitlines()
        assert printed == re.findall(r"print\(.*\)  # (.*)", example)


def commands(page):
    return [
        line.split()
        for line in re.findall(r"(?m)^(?:samurai|scripts/play) ([^#\n]*\w)", text(page))
    ]


@pytest.mark.parametrize("page", list(filter(commands, PAGES)), ids=lambda page: page.name)
def test_the_commands_work_at_tiny_sizes(page, samurai, monkeypatch):
    """Servers, and what needs one, have tests of their own. Here their options are only read."""
    monkeypatch.setattr("samurai_duel.bots.names.USUAL_BUDGET", (2, 0.01))
    if "cards new" not in text(page):
        for name in ("my.xlsx", "old.xlsx"):
            samurai("cards", "new", name, "--from", "tiny")
    Path("mine.py").write_text("".join(examples(page)[:1]), encoding="utf-8")
    Path("pictures").mkdir()
    Image.new("RGB", (700, 550)).save(f"pictures/{CardSet.bundled('tiny')[0].id}.png")
    for out in ([], ["--out", "game.json"]):
        samurai("play", "--bot", "random", *out, typed=["resign", "1"])
    for words in commands(page):
        needs_a_server = words[0] in ("--lang", "serve", "backup") or "--scheduler" in words
        smaller = ["--help"] if needs_a_server else TINY.get(words[0], "").split()
        ran = samurai(*words, *smaller, typed=["quit"])
        assert ran.status == 0, (words, ran.err)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    links = re.findall(r"\]\((?!https?:|#)([^)#]+)", text(page))
    assert [link for link in links if not (page.parent / link).exists()] == []


def test_every_public_name_is_documented():
    manual = text(ROOT / "docs" / "api.md")
    public = [*samurai_duel.__all__, *samurai_duel.events.__all__]
    assert [name for name in public if not re.search(rf"`{name}\b", manual)] == []
    guide = text(ROOT / "docs" / "learning.md")
    named = [*rl.__all__, *(re.sub("^(my|their)_", "", part) for part in rl.Encoding().parts)]
    assert [name for name in named if not re.search(rf"`{name}\b", guide)] == []
