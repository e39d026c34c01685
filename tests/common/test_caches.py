from samurai_duel.common.caches import SizedCache


def test_the_oldest_go_when_all_are_too_large_but_never_the_newest():
    cache = SizedCache(lambda length: "x" * length, len, 10)
    assert cache[4] is cache[4]
    assert (cache[5], list(cache)) == ("xxxxx", [4, 5])
    assert (cache[3], list(cache)) == ("xxx", [5, 3])
    assert (len(cache[20]), list(cache)) == (20, [20])
