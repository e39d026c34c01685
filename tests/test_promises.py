from tests.promises import offered, promised
from tests.released_calls import SAMPLES, shapes_at
from tests.servers import Server


def test_nothing_that_was_promised_has_gone():
    assert promised() - offered() == set()


def test_nothing_becomes_public_unnoticed():
    assert offered() - promised() == set(), "If it is meant to be: python -m tests.promises"


def test_every_http_answer_still_has_all_that_the_first_release_gave(tmp_path):
    released = set((SAMPLES / "http-1.txt").read_text(encoding="utf-8").splitlines())
    with Server(tmp_path, workshop_effort=0.001) as server:
        assert released - shapes_at(server.url) == set()
