cimport cython
from samurai_duel.engine cimport codes, native, turns
from samurai_duel.engine.native cimport u64
from samurai_duel.engine.sight cimport Sight
from samurai_duel.engine.state cimport State

@cython.final
cdef class Worlds:
    cdef Sight sight
    cdef int[2] slots
    cdef u64 fitting[2 * codes.MAX_DECK]
    cdef u64 chosen[2 * codes.MAX_DECK]
    cdef u64 key
    cdef int picks

    @cython.locals(side=int)
    cpdef void sample(self, State world, u64 key) noexcept nogil
    @cython.locals(card=u64, slot=int, _=int)
    cdef inline void _hide(self, State world, int side) noexcept nogil
    @cython.locals(card=u64)
    cdef inline u64 _pick(self, State world, int side, u64 among) noexcept nogil
    @cython.locals(card=u64)
    cpdef int kind_in(self, int side, int slot)
