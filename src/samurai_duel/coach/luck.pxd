cimport cython
from samurai_duel.search.policies cimport Greedy
from samurai_duel.engine cimport codes, native, turns
from samurai_duel.engine.state cimport State
from samurai_duel.network.inference cimport Inference

cdef int _MOST_SAMPLES

@cython.final
cdef class LuckEvaluator:
    cdef State state
    cdef Greedy greedy
    cdef Inference inference
    cdef int spent, effort

    @cython.locals(thread=cython.p_void, total=double, samples=int)
    cdef double _expected(self, State start, int action, bint deals) noexcept
    cdef int _draws(self, State state) noexcept nogil
    cdef double _value(self) noexcept nogil
