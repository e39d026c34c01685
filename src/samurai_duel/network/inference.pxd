cimport cython
from samurai_duel.engine cimport codes, native
from samurai_duel.engine.layout cimport Layout
from samurai_duel.engine.legal cimport Choices
from samurai_duel.engine.state cimport State
from samurai_duel.network cimport layers
from samurai_duel.network.features cimport Features

@cython.final
cdef class Inference:
    cdef readonly object network
    cdef readonly Layout layout
    cdef object scratch
    cdef Features features
    cdef Choices choices
    cdef double chances[codes.MAX_ACTIONS]
    cdef int[::1] widths
    cdef int depth, last_width, value_width, secrets_at
    cdef Py_ssize_t policy_at, value_at
    cdef float* numbers
    cdef float* weights

    @cython.locals(count=int)
    cpdef int look(self, State state) noexcept nogil
    @cython.locals(at=Py_ssize_t, source=int, layer=int, inputs=int, outputs=int)
    cdef inline void _run_trunk(self, State state) noexcept nogil
    @cython.locals(source=int, index=int, at=Py_ssize_t, highest=double, total=double, logit=double)
    cdef inline void _run_policy(self) noexcept nogil
    @cython.locals(inputs=int, width=int, source=int, to=int, at=Py_ssize_t)
    cpdef double value(self, State state) noexcept nogil
    cpdef tuple inputs(self, State state)
    @cython.locals(index=int)
    cdef int pick(self, double point) noexcept nogil
    cpdef int choose(self, State state, double point) noexcept nogil
    @cython.locals(index=int)
    cpdef dict policy(self, State state)

cdef double _bounded(double number) noexcept nogil
