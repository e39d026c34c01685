cimport cython
from samurai_duel.engine cimport codes, native, turns
from samurai_duel.engine.native cimport u64
from samurai_duel.engine.infoset cimport InfoSet
from samurai_duel.engine.state cimport State
from samurai_duel.engine.layout cimport Layout
from samurai_duel.counting.beliefs cimport Beliefs, beliefs_after
from samurai_duel.counting.evidence cimport Evidence

@cython.locals(beliefs=Beliefs)
cpdef Beliefs beliefs_about(InfoSet infoset, int side, int capacity, u64 key)

@cython.locals(layout=Layout, beliefs=Beliefs, kind=int)
cpdef list possible_ambushes(InfoSet infoset, int side)

@cython.final
cdef class Worlds:
    cdef InfoSet infoset
    cdef Beliefs about_0, about_1
    cdef int[2] cases
    cdef u64 key
    cdef int picks

    cpdef void sample(self, State world, u64 key) noexcept nogil
    @cython.locals(card=u64, known=u64, case=int, node=int, slot=int, kind=int, _=int)
    cdef inline void _hide(self, State world, int side, Beliefs beliefs) noexcept nogil
    @cython.locals(card=u64)
    cdef inline u64 _take(self, State world, int side, int kind) noexcept nogil
    @cython.locals(card=u64, deck=u64)
    cdef inline u64 _draw(self, State world, int side) noexcept nogil
