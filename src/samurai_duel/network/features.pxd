cimport cython
from samurai_duel.engine cimport codes, legal, native
from samurai_duel.engine.layout cimport Layout
from samurai_duel.engine.native cimport u64
from samurai_duel.engine.state cimport State
from samurai_duel.network.observation cimport Observer

cdef int POINTS_NEEDED, HAND_SIZES, DECK_SIZES, FIELD_SIZES, PER_SIDE

cdef class Features:
    cdef Layout layout
    cdef Observer observer
    cdef readonly int size, secrets
    cdef float[::1] out

    cpdef bind(self, float[::1] numbers)
    @cython.locals(seat=int)
    cdef void write(self, State state, Py_ssize_t at) noexcept nogil
    @cython.locals(foe=int)
    cdef void write_secrets(self, State state, Py_ssize_t at) noexcept nogil
    cdef inline void _count(self, Py_ssize_t at, int side, u64 cards) noexcept nogil
    @cython.locals(bonus=int)
    cdef inline void _side(self, Py_ssize_t at, State state, int side, u64 reserve) noexcept nogil
    cdef inline Py_ssize_t _flag(self, Py_ssize_t at, int number, int flags) noexcept nogil
    @cython.locals(total=int)
    cdef inline int _power(self, int side, u64 cards) noexcept nogil

@cython.locals(index=Py_ssize_t)
cdef void _clear(float[::1] numbers, Py_ssize_t start, Py_ssize_t stop) noexcept nogil
