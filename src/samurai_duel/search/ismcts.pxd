cimport cython
from samurai_duel.search.policies cimport Greedy
from samurai_duel.engine cimport codes, native, turns
from samurai_duel.engine.legal cimport Choices
from samurai_duel.engine.native cimport u64
from samurai_duel.engine.state cimport State
from samurai_duel.counting.worlds cimport Worlds

cdef double EXPLORATION, HASTE

@cython.final
cdef class Tree:
    cdef Worlds worlds
    cdef State world
    cdef Greedy greedy
    cdef Choices choices
    cdef u64 key
    cdef readonly int iterations, size
    cdef readonly u64 turns
    cdef readonly double wins
    cdef int capacity, seat
    cdef char open[codes.MAX_ACTIONS]
    cdef int[::1] opening, move, parent, child, sibling, visits, chances
    cdef double[::1] reward

    @cython.locals(thread=cython.p_void, _=int)
    cpdef grow(self, int iterations)
    @cython.locals(best=int, node=int)
    cpdef int best_action(self)
    cdef void _make_room(self, int nodes)
    @cython.locals(start=int, index=int, node=int, margin=double, won=bint)
    cdef void _iterate(self) noexcept nogil
    @cython.locals(node=int, chosen=int)
    cdef int _descend(self) noexcept nogil
    @cython.locals(index=int, untried=int, best=int, child=int, action=int)
    @cython.locals(highest=double, uncertainty=double, bound=double)
    cdef int _select(self, int node) noexcept nogil
    @cython.locals(action=int, index=int, settled=bint)
    cdef int _untried_action(self) noexcept nogil
    @cython.locals(node=int)
    cdef int _add(self, int parent, int action) noexcept nogil
