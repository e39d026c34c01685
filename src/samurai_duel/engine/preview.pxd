cimport cython
from samurai_duel.engine cimport codes, effects, legal, native, turns
from samurai_duel.engine.infoset cimport InfoSet
from samurai_duel.engine.native cimport u64
from samurai_duel.engine.state cimport State

cdef int MOST_DRAWS

@cython.locals(world=State, side=int)
cpdef State plain_world(InfoSet infoset)

cdef void _play(State state, int action) noexcept nogil
@cython.locals(draws=int)
cdef void _draw_some(State state) noexcept nogil

@cython.final
cdef class Preview:
    cdef readonly State state

    @cython.locals(state=State)
    cpdef Preview after(self, int action)
    @cython.locals(state=State)
    cpdef Preview declining(self)
    @cython.locals(state=State)
    cpdef Preview turn_of(self, int seat)
    @cython.locals(state=State, kind=int, seat=int, copy=u64)
    cpdef Preview revealing(self, card)
    @cython.locals(kind=int)
    cpdef bint can_strike(self, card) except -1
    @cython.locals(state=State, kind=int, seat=int, copy=u64)
    cpdef bint effect_helps(self, card) except -1
    @cython.locals(state=State, seat=int)
    cdef u64 _copy_of(self, int kind)
    cdef int _kind(self, card) except -1
