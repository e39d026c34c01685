cimport cython
from samurai_duel.engine cimport codes, combat, effects, native, passives, zones
from samurai_duel.engine.native cimport u64
from samurai_duel.engine.state cimport State

@cython.locals(seat=int)
cdef void seed_draws(State state, u64 key) noexcept nogil
cdef void deal(State state, int first, u64 key) noexcept nogil
cdef void play(State state, int action) noexcept nogil
@cython.locals(verb=int, kind=int)
cdef void apply(State state, int action) noexcept nogil
cdef void _proceed_if_need_be(State state) noexcept nogil
cdef void proceed(State state) noexcept nogil

cdef void _note(State state, int event, int kind, int detail) noexcept nogil
cdef u64 _own(State state, int kind, u64 zone) noexcept nogil
@cython.locals(seat=int)
cdef void _place(State state, int kind) noexcept nogil
@cython.locals(copies=u64, card=u64)
cdef u64 _discard(State state, int seat, int kind) noexcept nogil
cdef void _pay(State state, int kind) noexcept nogil
@cython.locals(seat=int)
cdef void _await_payment(State state, u64 paid) noexcept nogil
@cython.locals(seat=int, card=u64, is_samurai=bint, part=int)
cdef void _reveal(State state, int kind) noexcept nogil
cdef void _use(State state, int kind) noexcept nogil
cdef void _end(State state) noexcept nogil
@cython.locals(seat=int)
cdef void close_turn(State state) noexcept nogil
@cython.locals(seat=int)
cdef void open_turn(State state) noexcept nogil
cdef void _pass_turn(State state) noexcept nogil
@cython.locals(seat=int)
cdef void _begin_turn(State state) noexcept nogil

cdef void draw_at_random(State state) noexcept nogil
@cython.locals(seat=int)
cdef u64 pool(State state) noexcept nogil
@cython.locals(copies=u64)
cdef u64 card_from_pool(State state, int kind) noexcept nogil
cdef u64 random_card(State state) noexcept nogil
@cython.locals(seat=int, deck=u64, index=int)
cdef u64 _random_draw(State state) noexcept nogil
@cython.locals(seat=int, cards=u64, index=int)
cdef u64 _random_pick(State state) noexcept nogil
@cython.locals(seat=int)
cdef void draw(State state, u64 card) noexcept nogil
@cython.locals(kind=int)
cdef void _pick(State state, int seat, u64 card) noexcept nogil
cdef void _deal_on(State state) noexcept nogil
@cython.locals(held=u64)
cdef void _reshuffle(State state, int seat) noexcept nogil
@cython.locals(seat=int)
cdef bint _prepare_draw(State state) noexcept nogil
