cimport cython
from samurai_duel.search.policies cimport Greedy
from samurai_duel.engine cimport codes, native, turns
from samurai_duel.engine.legal cimport Choices
from samurai_duel.engine.native cimport u64
from samurai_duel.engine.state cimport State
from samurai_duel.network.inference cimport Inference
from samurai_duel.counting.worlds cimport Worlds

cdef int _ATTACKING, _GREEDY, _USUAL

@cython.final
cdef class Planner:
    cdef Greedy greedy
    cdef Inference inference
    cdef Choices choices
    cdef State start, state
    cdef int samples
    cdef u64[::1] rows
    cdef dict plans, estimates

    @cython.locals(sample=int)
    cdef void _sample(self, Worlds worlds, u64 key)
    @cython.locals(action=int)
    cdef tuple _finished(self, tuple line, int policy)
    @cython.locals(reserve=u64, action=int)
    cdef int _choose(self, int policy) except -1
    @cython.locals(action=int)
    cdef void _replay(self, tuple line)
    cdef bint _goes_on(self) noexcept
    @cython.locals(thread=cython.p_void, total=double, sample=int, index=int)
    cdef double _estimate(self, int[::1] actions) noexcept
    @cython.locals(seat=int, is_later=bint, value=double)
    cdef double _value(self) noexcept nogil
