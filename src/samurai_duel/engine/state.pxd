cimport cython
from samurai_duel.engine cimport codes
from samurai_duel.engine.journal cimport Journal
from samurai_duel.engine.layout cimport Layout
from samurai_duel.engine.native cimport u64

# From Python, a pair reads as a new list: assign it whole.
@cython.final
@cython.no_gc
cdef class State:
    cdef readonly Layout layout
    cdef Journal journal
    cdef public u64[2] deck, hand, placed, reserve, field, ready, armed, specials, discards, counted
    cdef public int[2] points, guard, rally, fortify, inspire, drawn
    cdef u64[2] draw_key
    cdef u64 resolving
    cdef public int turn, player, step, owed, aiming, drawer, winner, ending
    cdef public bint window
    cdef int draws_due

    @cython.locals(seat=int)
    cdef void clear(self) noexcept nogil
    @cython.locals(seat=int)
    cdef void copy_from(self, State other) noexcept nogil
    @cython.locals(seat=int)
    cpdef void store(self, u64[::1] words, Py_ssize_t at) noexcept nogil
    @cython.locals(seat=int)
    cpdef void load(self, u64[::1] words, Py_ssize_t at) noexcept nogil
    cdef void note(self, int event, int seat, int kind, int detail) noexcept nogil
