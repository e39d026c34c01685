cimport cython
from samurai_duel.engine cimport codes, effects, legal, turns
from samurai_duel.engine.native cimport u64
from samurai_duel.engine.state cimport State

@cython.final
cdef class Preview:
    cdef readonly State state

    @cython.locals(state=State)
    cpdef Preview after(self, int action)
    @cython.locals(state=State)
    cpdef Preview turn_of(self, int seat)
    @cython.locals(state=State, kind=int, seat=int, copy=u64)
    cpdef Preview revealing(self, card)
    @cython.locals(state=State, kind=int, seat=int)
    cpdef bint effect_helps(self, card) except -1
    cdef int _kind(self, card) except -1
