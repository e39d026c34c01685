"""A batch of games in which the caller has one seat, and a compiled bot the other."""

from array import array
from collections.abc import MutableSequence

from samurai_duel.engine import codes, effects, native, turns
from samurai_duel.network.inference import Inference
from samurai_duel.rl.stepper import Stepper, deal_stream, suggestion_stream
from samurai_duel.search.policies import Greedy

Words = MutableSequence[int]

_MOST_DEALS = 1000


class SeatStepper:
    """The bot is `greedy`, or else `network`, or else random. A `fixed_seat` of -1 is drawn.

    For each game, `seats` has the caller's seat, and `over` whether it waits to be dealt again.
    """

    def __init__(
        self,
        stepper: Stepper,
        greedy: Greedy | None,
        network: Inference | None,
        fixed_seat: int,
        seats: Words,
        over: Words,
    ) -> None:
        self.stepper = stepper
        self.state = self.stepper.state
        self.greedy = greedy
        self.network = network
        self.fixed_seat = fixed_seat
        self.seats = seats
        self.over = over
        self.deal_streams = array("Q", [0]) * len(seats)
        self.suggestion_streams = array("Q", [0]) * len(seats)
        self.bot_streams = array("Q", [0]) * len(seats)
        self.is_stuck = False  # whether the games end before the caller decides

    def seed(self, key: int, start: int, stop: int) -> None:
        """These games begin anew, as games 0 and on of that key."""
        for game in range(start, stop):
            self.deal_streams[game] = deal_stream(key, game - start)
            self.suggestion_streams[game] = suggestion_stream(key, game - start)
            self.bot_streams[game] = native.random_word(key ^ 2, game - start)
            self.stepper.counts[2 * game] = self.stepper.counts[2 * game + 1] = 0

    def first_illegal(self, actions: Words) -> int:
        for game in range(len(actions)):
            if not self.over[game] and not self.stepper.allows(game, actions[game]):
                return game
        return -1

    def reset(self, chosen: Words) -> None:
        """Deals the chosen games, and shows the others as they stand."""
        thread = native.release_gil()
        for game in range(len(chosen)):
            if chosen[game]:
                self._begin(game)
            else:
                self.state.load(self.stepper.rows, game)
            self._report(game)
        native.acquire_gil(thread)

    def step(self, actions: Words) -> None:
        """A game that is over is dealt again instead. An illegal action resigns."""
        thread = native.release_gil()
        for game in range(len(actions)):
            if self.over[game]:
                self._begin(game)
            else:
                self.state.load(self.stepper.rows, game)
                if self.stepper.allows(game, actions[game]):
                    turns.play(self.state, actions[game])
                    self._let_the_bot_play(game)
                else:
                    effects.finish(self.state, 1 - self.seats[game], codes.BY_RESIGNING)
            self._report(game)
        native.acquire_gil(thread)

    def _begin(self, game: int) -> None:
        for _ in range(1 if self.is_stuck else _MOST_DEALS):
            self.stepper._deal(self.deal_streams[game], game)
            lot = self._random(game) < 0.5
            self.seats[game] = lot if self.fixed_seat < 0 else self.fixed_seat
            self._let_the_bot_play(game)
            if self.state.step != codes.OVER:
                return
        self.is_stuck = True

    def _let_the_bot_play(self, game: int) -> None:
        while self.state.step != codes.OVER and self.state.player != self.seats[game]:
            if self.greedy is not None:
                action = self.greedy.choose(self.state)
            elif self.network is not None:
                action = self.network.choose(self.state, self._random(game))
            else:
                count = self.stepper.choices.fill(self.state)
                lot = native.random_below(self._word(game), 0, count)
                action = self.stepper.choices.actions[lot]
            turns.play(self.state, action)

    def _word(self, game: int) -> int:
        self.stepper.counts[2 * game + 1] += 1
        return native.random_word(self.bot_streams[game], self.stepper.counts[2 * game + 1])

    def _random(self, game: int) -> float:
        return native.random_share(self._word(game), 0)

    def _report(self, game: int) -> None:
        is_over = self.state.step == codes.OVER
        self.over[game] = is_over
        self.stepper._report(
            self.suggestion_streams[game], game, self.seats[game], self.state.winner, is_over
        )
