cimport cython
from samurai_duel.engine cimport codes, effects, legal, native
from samurai_duel.engine.native cimport u64
from samurai_duel.engine.state cimport State

@cython.locals(seat=int)
cdef void seed_draws(State state, u64 key) noexcept nogil
cdef void deal(State state, int first, u64 key) noexcept nogil
cdef void play(State state, int action) noexcept nogil
@cython.locals(verb=int, kind=int)
cdef void apply(State state, int action) noexcept nogil

cdef void _note(State state, int event, int kind, int detail) noexcept nogil
cdef u64 _own(State state, int kind, u64 zone) noexcept nogil
@cython.locals(seat=int)
cdef void _place(State state, int kind) noexcept nogil
@cython.locals(seat=int, card=u64)
cdef void _discard(State state, int kind) noexcept nogil
cdef void _pay(State state, int kind) noexcept nogil
@cython.locals(seat=int, card=u64)
cdef void _reveal(State state, int kind) noexcept nogil
cdef void _use(State state, int kind) noexcept nogil
@cython.locals(seat=int, attacker=u64)
cdef void _attack(State state, int kind, int victim) noexcept nogil
cdef void _end(State state) noexcept nogil
@cython.locals(seat=int)
cdef void close_turn(State state) noexcept nogil
@cython.locals(seat=int)
cdef void open_turn(State state) noexcept nogil
cdef void _pass_turn(State state) noexcept nogil
@cython.locals(seat=int)
cdef void _begin_turn(State state) noexcept nogil

cdef void draw_at_random(State state) noexcept nogil
@cython.locals(seat=int, deck=u64, index=int)
cdef u64 random_card(State state) noexcept nogil
@cython.locals(seat=int)
cdef void draw(State state, u64 card) noexcept nogil
@cython.locals(held=u64)
cdef void _reshuffle(State state, int seat) noexcept nogil
@cython.locals(seat=int)
cdef void _prepare_draw(State state) noexcept nogil
