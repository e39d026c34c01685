cimport cython
from samurai_duel.engine cimport codes, native

@cython.final
cdef class Journal:
    cdef int words[codes.JOURNAL_WORDS]
    cdef int length
    cdef list overflow

    cdef void add(self, int event, int seat, int kind, int detail) noexcept nogil
    cdef void _overflow(self, int word) noexcept with gil
    cdef int word(self, int index) except -1
    cdef void clear(self)

cpdef int pack(int event, int seat, int kind, int detail) noexcept nogil
cpdef int event_in(int word) noexcept nogil
cpdef int seat_in(int word) noexcept nogil
cpdef int kind_in(int word) noexcept nogil
cpdef int detail_in(int word) noexcept nogil
cpdef int slot_in(int word) noexcept nogil
