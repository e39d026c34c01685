cimport cython
from samurai_duel.search.policies cimport Greedy
from samurai_duel.engine cimport codes, turns
from samurai_duel.engine.legal cimport Choices
from samurai_duel.engine.native cimport u64
from samurai_duel.engine.state cimport State

@cython.final
cdef class ForcedWin:
    cdef Greedy greedy
    cdef State state
    cdef Choices choices
    cdef u64[::1] rows
    cdef set failed
    cdef int seat, budget
    cdef readonly int tried
    cdef readonly bint gave_up

    cpdef int winning_action(self, State world) except -2
    cpdef bint wins_after(self, State world, int action) except -1
    cdef bint _wins(self, int action, int depth) except -1
    @cython.locals(action=int)
    cdef int _search(self, int depth) except -2
    cdef list _worth_trying(self)
