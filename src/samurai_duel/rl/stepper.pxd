cimport cython
from samurai_duel.engine cimport codes, native, turns
from samurai_duel.engine.legal cimport Choices
from samurai_duel.engine.native cimport u64
from samurai_duel.engine.state cimport State
from samurai_duel.network.observation cimport Observer

@cython.final
cdef class Stepper:
    cdef State state
    cdef Choices choices
    cdef Observer observer
    cdef Py_ssize_t actions, legal_words
    cdef u64[::1] rows, counts, legal, final
    cdef float[::1] reward
    cdef unsigned char[::1] compact, mask, done, truncated
    cdef bint is_compact
    cdef long long[::1] player, suggested

    @cython.locals(thread=cython.p_void, game=Py_ssize_t)
    cpdef reset(self, u64 key, Py_ssize_t start, Py_ssize_t stop)
    @cython.locals(game=Py_ssize_t)
    cpdef Py_ssize_t first_illegal(self, const long long[::1] actions)
    cdef int allows(self, Py_ssize_t game, long long action) noexcept nogil
    @cython.locals(thread=cython.p_void, game=Py_ssize_t, winner=int, is_over=bint)
    cpdef step(self, u64 key, const long long[::1] actions, Py_ssize_t start, Py_ssize_t stop)
    @cython.locals(episode=u64, seed=u64)
    cdef void _deal(self, u64 stream, Py_ssize_t game) noexcept nogil
    cdef void _report(self, u64 stream, Py_ssize_t game, int seat, int winner, bint is_over) noexcept nogil
    @cython.locals(at=Py_ssize_t, mask_at=Py_ssize_t, index=Py_ssize_t, one=u64)
    @cython.locals(count=int, action=int, lot=int)
    cdef void _list_actions(self, u64 stream, Py_ssize_t game) noexcept nogil

cpdef u64 deal_stream(u64 key, Py_ssize_t game) noexcept nogil
cpdef u64 suggestion_stream(u64 key, Py_ssize_t game) noexcept nogil
@cython.locals(index=Py_ssize_t)
cdef void _clear(unsigned char[::1] mask, Py_ssize_t start, Py_ssize_t stop) noexcept nogil
