from tests.stories import legal, play, side, table


def test_a_samurai_can_attack_in_the_turn_it_is_revealed():
    game = play(table({"reserve": ["swordsman"]}), "reveal swordsman", "attack swordsman shogun")
    assert side(game)["points"] == 3


def test_an_attack_needs_at_least_the_defence():
    game = table({"field": ["swordsman"]}, {"field": ["ashigaru", "swordsman", "champion"]})
    assert legal(game) == ["attack swordsman ashigaru", "attack swordsman swordsman", "end"]


def test_the_defeated_goes_to_its_owners_discards_and_nothing_strikes_back():
    game = table({"field": ["swordsman"]}, {"field": ["swordsman"]})
    play(game, "attack swordsman swordsman")
    assert side(game)["field"] == side(game, 1)["discards"] == ["swordsman"]
    assert side(game, 1)["field"] == []


def test_two_weak_samurai_do_not_add_up():
    assert legal(table({"field": ["swordsman"] * 2}, {"field": ["champion"]})) == ["end"]


def test_the_shogun_is_open_once_the_last_defender_falls():
    game = table({"field": ["ashigaru", "champion"]}, {"field": ["archer"]})
    assert "attack champion shogun" not in legal(game)
    play(game, "attack ashigaru archer")
    assert legal(game) == ["attack champion shogun", "end"]


def test_each_copy_attacks_once_a_turn_and_is_ready_again_next_turn():
    game = table({"field": ["ashigaru"] * 2})
    play(game, "attack ashigaru shogun", "attack ashigaru shogun")
    assert legal(game) == ["end"]
    play(game, "end", "skip", "end")
    assert side(game)["ready"] == ["ashigaru"] * 2


def test_ending_the_turn_leaves_nobody_ready():
    assert side(play(table({"field": ["champion"]}), "end"))["ready"] == []
