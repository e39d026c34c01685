from tests.promises import offered, promised


def test_nothing_that_was_promised_has_gone():
    assert promised() - offered() == set()


def test_nothing_becomes_public_unnoticed():
    assert offered() - promised() == set(), "If it is meant to be: python -m tests.promises"
