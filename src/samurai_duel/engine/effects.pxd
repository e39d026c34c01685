cimport cython
from samurai_duel.engine cimport codes, legal, native
from samurai_duel.engine.native cimport u64
from samurai_duel.engine.state cimport State

@cython.locals(seat=int, effect=int, amount=int)
cdef void cause(State state, int kind) noexcept nogil
cdef void hit(State state, int victim) noexcept nogil
cdef void decline(State state) noexcept nogil
cdef void _stop_aiming(State state) noexcept nogil
cdef void _spend_ability(State state, int kind) noexcept nogil
@cython.locals(specials=u64, kind=int)
cpdef void total_specials(State state, int seat) noexcept nogil
@cython.locals(card=u64)
cdef void remove(State state, int owner, int kind) noexcept nogil
@cython.locals(card=u64)
cdef void _remove_special(State state, int owner, int kind) noexcept nogil
cdef void score(State state, int seat, int points) noexcept nogil
cdef void finish(State state, int winner, int ending) noexcept nogil
