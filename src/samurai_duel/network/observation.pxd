cimport cython
from samurai_duel.engine cimport codes, native
from samurai_duel.engine.layout cimport Layout
from samurai_duel.engine.native cimport u64
from samurai_duel.engine.state cimport State

@cython.final
cdef class Observer:
    cdef Layout layout
    cdef readonly int size
    cdef int costs
    cdef double per_turn, per_point
    cdef object own
    cdef float[::1] out

    cpdef aim_at(self, float[::1] numbers)
    cpdef observed(self, State state, int seat)
    @cython.locals(index=Py_ssize_t, foe=int, hidden=u64)
    cdef void write(self, State state, int seat, Py_ssize_t at) noexcept nogil
    @cython.locals(index=int, entry=int)
    cdef Py_ssize_t _beyond_basic(self, Py_ssize_t at, State state, int side) noexcept nogil
    cdef inline Py_ssize_t _side(self, Py_ssize_t at, State state, int side, u64 unseen) noexcept nogil
    @cython.locals(kinds=int, kind=int)
    cdef Py_ssize_t by_kind(self, Py_ssize_t at, int side, u64 cards) noexcept nogil
    cdef inline Py_ssize_t _by_cost(self, Py_ssize_t at, int side, u64 cards) noexcept nogil
