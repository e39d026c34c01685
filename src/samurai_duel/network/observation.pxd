cimport cython
from samurai_duel.engine cimport codes, native
from samurai_duel.engine.layout cimport Layout
from samurai_duel.engine.native cimport u64
from samurai_duel.engine.state cimport State

@cython.final
cdef class Observer:
    cdef Layout layout
    cdef readonly int size
    cdef int costs, turn, turn_at, my_points_at, their_points_at
    cdef int mask_bytes, kind_words, cost_words, costs_start, side_words
    cdef double per_turn, per_point
    cdef object own
    cdef float[::1] out
    cdef u64[::1] tables
    cdef unsigned char row[codes.MOST_OBSERVED]

    @cython.locals(one=u64, row=int, bits=int, card=int, column=int, at=int, without=int, word=int)
    cdef void _fill_table(self, int side, int start, int words, bint by_cost) noexcept
    cpdef bind(self, float[::1] numbers)
    cpdef observed(self, State state, int seat)
    cdef void write(self, Py_ssize_t at) noexcept nogil
    cpdef void write_bytes(self, unsigned char[::1] out, Py_ssize_t at) noexcept nogil
    @cython.locals(step=int, at=int, aiming_at=int, limit=int, foe=int, hidden=u64)
    cpdef void look(self, State state, int seat) noexcept nogil
    @cython.locals(index=int, entry=int)
    cdef int _beyond_basic(self, int at, State state, int side) noexcept nogil
    cdef inline int _side(self, int at, State state, int side, u64 unseen) noexcept nogil
    @cython.locals(start=int)
    cdef inline int _by_kind(self, int at, int side, u64 cards) noexcept nogil
    @cython.locals(start=int)
    cdef inline int _by_cost(self, int at, int side, u64 cards) noexcept nogil

@cython.locals(index=Py_ssize_t)
cdef void _copy(unsigned char* row, Py_ssize_t size, unsigned char[::1] out, Py_ssize_t at) noexcept nogil
@cython.locals(index=Py_ssize_t)
cdef void _copy_as_floats(unsigned char* row, Py_ssize_t size, float[::1] out, Py_ssize_t at) noexcept nogil
