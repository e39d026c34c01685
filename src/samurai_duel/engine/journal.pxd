cimport cython
from samurai_duel.engine cimport codes, native

@cython.final
cdef class Journal:
    cdef int words[codes.MAX_FRESH_EVENTS]
    cdef int length

    cdef void add(self, int event, int seat, int kind, int detail) noexcept nogil

cpdef int pack(int event, int seat, int kind, int detail) noexcept nogil
cpdef int event_in(int word) noexcept nogil
cpdef int seat_in(int word) noexcept nogil
cpdef int kind_in(int word) noexcept nogil
cpdef int detail_in(int word) noexcept nogil
