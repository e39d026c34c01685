cimport cython
from samurai_duel.search.policies cimport Greedy
from samurai_duel.engine cimport codes, native
from samurai_duel.engine.native cimport u64
from samurai_duel.engine.state cimport State
from samurai_duel.network.inference cimport Inference

@cython.final
cdef class Player:
    cdef State state
    cdef Greedy greedy
    cdef Inference inference

    @cython.locals(thread=cython.p_void, count=Py_ssize_t, index=Py_ssize_t, choice=int)
    cpdef decide(
        self, u64[::1] rows, const long long[::1] games, u64 key, long long[::1] actions,
        float[::1] chances, float[::1] values,
    )
