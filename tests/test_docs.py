import re
from pathlib import Path

import pytest

import samurai_duel
from samurai_duel import rl

ROOT = Path(__file__).parents[1]
PAGES = [*sorted(ROOT.glob("*.md")), *sorted(ROOT.glob("docs/*.md"))]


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
