cimport cython
from samurai_duel.engine cimport codes, native, turns
from samurai_duel.engine.native cimport u64
from samurai_duel.engine.state cimport State
from samurai_duel.network.inference cimport Inference
from samurai_duel.search.opponent_model cimport OpponentModel
from samurai_duel.counting.worlds cimport Worlds

cdef int TURNS_AHEAD
cdef double TD_LAMBDA, LEAST_ADMITTED

@cython.final
cdef class Rollouts:
    cdef Inference inference
    cdef Worlds worlds
    cdef OpponentModel opponent_model
    cdef State world, state
    cdef u64 key, world_key
    cdef readonly u64 sampled
    cdef readonly int iterations
    cdef int seat, lines, longest
    cdef double sampled_weight, weight, weight_squared
    cdef int[::1] actions, is_dropped
    cdef double[::1] results, sums, products

    @cython.locals(thread=cython.p_void, _=int)
    cpdef grow(self, int iterations)
    cpdef drop(self, int line)
    @cython.locals(weight=double, product=double, line=int, other=int)
    cdef void _iterate(self) noexcept nogil
    @cython.locals(weight=double, admitted=double)
    cdef double _next_world(self) noexcept nogil
    @cython.locals(index=int, turn=int, decisions=int, choice=int)
    @cython.locals(result=double, left=double, value=double)
    cdef double _play_out(self, int line) noexcept nogil
    cpdef double value(self, int line)
    @cython.locals(high=int, low=int)
    cpdef double noise(self, int line, int other)
