cimport cython
from samurai_duel.engine cimport codes, effects, legal, native, passives, zones
from samurai_duel.engine.native cimport u64
from samurai_duel.engine.state cimport State

@cython.locals(seat=int, foe=int, attacker=u64, untested=u64)
cdef void attack(State state, int kind, int victim) noexcept nogil
@cython.locals(foe=int, kind=int, card=u64)
cdef void _spring(State state, u64 ambushes) noexcept nogil
@cython.locals(attacker=u64, victim=int, kind=int, is_legal=bint)
cdef void resume(State state) noexcept nogil
@cython.locals(seat=int)
cdef void _land(State state, u64 attacker, int kind, int victim) noexcept nogil
@cython.locals(seat=int, foe=int, copies=u64, defeated=u64, lost=u64)
cdef void _defeat(State state, u64 attacker, int kind, int victim) noexcept nogil
@cython.locals(victims=u64, is_open=u64)
cdef int _failure(State state, u64 attacker, int victim) noexcept nogil
