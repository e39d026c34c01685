import re
import unicodedata
from importlib.util import find_spec
from itertools import pairwise
from pathlib import Path
from urllib.parse import unquote, urlsplit

import pytest
from markdown_it import MarkdownIt
from PIL import Image

import samurai_duel
from samurai_duel import CardSet, rl
from samurai_duel.cards.vocabulary import WORDS
from tests.programs import require

ROOT = Path(__file__).parents[1]
PAGES = [*sorted(ROOT.glob("*.md")), *sorted(ROOT.glob("docs/*.md"))]
RELEASED = sorted(ROOT.glob("tests/samples/examples-*.md"))
SERVER_COMMANDS = ("--lang", "serve", "backup", "restore", "repair", "profiles")
TINY = {
    "match": "--games 1 --jobs 1",
    "balance": "--games 4 --jobs 1 --bot search:1",
    "train": "--decisions 100 --jobs 1",
    "score": "--sets 1 --games 1 --jobs 1",
    "solve": "--iterations 1",
    "--learn": "--decisions 100 --games 1 --jobs 1",
}


def text(page):
    return page.read_text(encoding="utf-8")


def examples(page):
    return re.findall(r"```python\n(.*?)```", text(page), re.DOTALL)


@pytest.mark.parametrize("page", [*filter(examples, PAGES), *RELEASED], ids=lambda page: page.name)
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
    monkeypatch.setattr("samurai_duel.bots.registry.USUAL_BUDGET", (2, 0.01))
    if "cards new" not in text(page):
        for name in ("my.xlsx", "old.xlsx"):
            samurai("cards", "new", name, "--from", "tiny")
    Path("mine.py").write_text("".join(examples(page)[:1]), encoding="utf-8")
    Path("pictures").mkdir()
    Image.new("RGB", (700, 550)).save(f"pictures/{CardSet.bundled('tiny')[0].id}.png")
    for out in ([], ["--out", "game.json"]):
        samurai("play", "--bot", "random", *out, typed=["resign", "1"])
    for words in commands(page):
        if words[0] == "train" or "--learn" in words:
            require(find_spec("torch"), "PyTorch")
        needs_a_server = words[0] in SERVER_COMMANDS or "--scheduler" in words
        tiny = TINY.get("--learn" if "--learn" in words else words[0], "")
        smaller = ["--help"] if needs_a_server else tiny.split()
        ran = samurai(*words, *smaller, typed=["quit"])
        assert ran.status == 0, (words, ran.err)


def blocks(page):
    return MarkdownIt().enable("table").parse(text(page))


def slug(heading):
    """GitHub keeps letters, their marks, digits, underscores, hyphens and half-spaces."""
    words = "".join(
        each.content for each in heading.children if each.type in ("text", "code_inline")
    )
    return "".join(
        each
        for each in words.lower().replace(" ", "-")
        if each in "-_\u200c" or re.match("L|M|Nd", unicodedata.category(each))
    )


def anchors(page):
    slugs = [slug(each) for tag, each in pairwise(blocks(page)) if tag.type == "heading_open"]
    repeats = (slugs[:at].count(each) for at, each in enumerate(slugs))
    return {f"{each}-{nth}" if nth else each for each, nth in zip(slugs, repeats, strict=True)}


def broken_links(page):
    for token in (each for block in blocks(page) for each in block.children or ()):
        link = unquote(token.attrs.get("href") or token.attrs.get("src") or "")
        scheme, _, path, _, anchor = urlsplit(link)
        target = page.parent / path if path else page
        if not scheme and (not target.exists() or (anchor and anchor not in anchors(target))):
            yield link


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_to_a_file_and_its_heading(page):
    assert list(broken_links(page)) == []


def test_a_link_is_broken_unless_github_has_its_anchor(tmp_path):
    headings = "# `scripts/play`, and why?", "## کارت‌های خانگی", "## Again", "## Again"
    (tmp_path / "other.md").write_text("\n".join([*headings, "```\n# code\n```"]), encoding="utf-8")
    good = ["#top-1", "other.md#scriptsplay-and-why", "other.md#کارت‌های-خانگی", "other.md#again-1"]
    bad = ["#again", "gone.md", "other.md#again-2", "other.md#code", "other.md#خانگی"]
    links = (f"[a link]({link})" for link in [*good, *bad, "https://example.com/#top"])
    (tmp_path / "page.md").write_text("\n".join(["# Top 1", *links]), encoding="utf-8")
    assert list(broken_links(tmp_path / "page.md")) == bad


def test_every_word_of_the_card_language_is_documented():
    manual = text(ROOT / "docs" / "abilities.md")
    assert [
        word
        for word, entry in WORDS.items()
        if f"`{word}" not in manual or entry.persian not in manual
    ] == []


def test_every_public_name_is_documented():
    manual = text(ROOT / "docs" / "api.md")
    public = [*samurai_duel.__all__, *samurai_duel.events.__all__]
    assert [name for name in public if not re.search(rf"`{name}\b", manual)] == []
    guide = text(ROOT / "docs" / "learning.md")
    named = [
        *rl.__all__,
        *(
            re.sub("^(my|their)_", "", part)
            for part in rl.Encoding(samurai_duel.CardSet.bundled("shadows")).parts
        ),
    ]
    assert [name for name in named if not re.search(rf"`{name}\b", guide)] == []
