cimport cython
from samurai_duel.engine cimport codes, native, turns
from samurai_duel.engine.native cimport u64
from samurai_duel.engine.state cimport State
from samurai_duel.network.inference cimport Inference
from samurai_duel.search.policies cimport Greedy

cdef int LOG_CHANCE, WEIGHT, ADVANTAGE, OUTCOME, SIGN, CARRY, FIGURES, _ONE_IN, _MOST_ACTIONS_A_ROW
cdef double _SURE

@cython.final
cdef class Collector:
    cdef Inference inference, rival
    cdef Greedy greedy
    cdef object bot
    cdef State state
    cdef bint is_self_play
    cdef u64 key, words
    cdef readonly long long games, decisions
    cdef float[::1] inputs, figures
    cdef short[::1] choices
    cdef Py_ssize_t rows, width, row
    cdef double gae_lambda, decay, last_value

    @cython.locals(thread=cython.p_void, _=Py_ssize_t)
    cpdef play(self, float[::1] inputs, short[::1] choices, float[::1] figures, double gae_lambda)
    @cython.locals(choice=int, action=int, first=int, deal=u64)
    cdef bint _step(self) noexcept nogil
    cdef void _begin_for_bot(self, int first, u64 deal) noexcept with gil
    cdef void _tell_bot(self, int action) noexcept with gil
    cdef int _ask_bot(self) noexcept with gil
    @cython.locals(sign=int, value=double, chance=double, weight=int, at=Py_ssize_t)
    cdef bint _decide(self, int choice) noexcept nogil
    cdef void _observe(self, double value) noexcept nogil
    @cython.locals(size=int, secrets=int, at=Py_ssize_t, index=int)
    cdef void _keep(self, int choice) noexcept nogil
    @cython.locals(later=double, row=Py_ssize_t, at=Py_ssize_t)
    cdef void _add_up(self) noexcept nogil
    cdef inline double _random(self) noexcept nogil
