cimport cython
from samurai_duel.engine cimport codes, effects, native, turns
from samurai_duel.engine.native cimport u64
from samurai_duel.engine.state cimport State
from samurai_duel.network.inference cimport Inference
from samurai_duel.rl.stepper cimport Stepper, deal_stream, suggestion_stream
from samurai_duel.search.policies cimport Greedy

cdef int _MOST_DEALS

@cython.final
cdef class SeatStepper:
    cdef Stepper stepper
    cdef State state
    cdef Greedy greedy
    cdef Inference network
    cdef int fixed_seat
    cdef unsigned char[::1] seats, over
    cdef u64[::1] deal_streams, suggestion_streams, bot_streams
    cdef readonly bint is_stuck

    @cython.locals(game=Py_ssize_t)
    cpdef seed(self, u64 key, Py_ssize_t start, Py_ssize_t stop)
    @cython.locals(game=Py_ssize_t)
    cpdef Py_ssize_t first_illegal(self, const long long[::1] actions)
    @cython.locals(thread=cython.p_void, game=Py_ssize_t)
    cpdef reset(self, const unsigned char[::1] chosen)
    @cython.locals(thread=cython.p_void, game=Py_ssize_t)
    cpdef step(self, const long long[::1] actions)
    @cython.locals(_=int, lot=bint)
    cdef void _begin(self, Py_ssize_t game) noexcept nogil
    @cython.locals(action=int, count=int, lot=int)
    cdef void _let_the_bot_play(self, Py_ssize_t game) noexcept nogil
    cdef u64 _word(self, Py_ssize_t game) noexcept nogil
    cdef double _random(self, Py_ssize_t game) noexcept nogil
    @cython.locals(is_over=bint)
    cdef void _report(self, Py_ssize_t game) noexcept nogil
