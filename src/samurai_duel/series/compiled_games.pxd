cimport cython
from samurai_duel.search.policies cimport Greedy, Random
from samurai_duel.engine cimport codes, native, turns
from samurai_duel.engine.native cimport u64
from samurai_duel.engine.state cimport State

@cython.final
cdef class CompiledGames:
    cdef State state
    cdef Greedy rule_of_thumb
    cdef Random random_a, random_b
    cdef bint[2] greedy
    cdef u64[3] keys
    cdef readonly u64[3] outcomes
    cdef readonly u64 actions

    @cython.locals(thread=cython.p_void, number=u64)
    cpdef play(self, u64 start, u64 stop)
    @cython.locals(seat_of_a=int, bot=int, action=int, winner=int)
    cdef void _play_game(self, u64 number) noexcept nogil
