cimport cython
from samurai_duel.engine cimport codes, journal
from samurai_duel.engine.journal cimport Journal

@cython.final
cdef class History:
    cdef int[::1] words
    cdef Py_ssize_t length, sorted
    cdef int turn
    cdef readonly list face_down
    cdef list logs
    cdef list held, holding
    cdef public dict boosts

    @cython.locals(twin=History)
    cdef History copy(self)
    @cython.locals(words='int[::1]', index=Py_ssize_t)
    cdef void take_words(self, History other, Py_ssize_t needed)
    @cython.locals(index=int)
    cdef void drain(self, Journal fresh)
    @cython.locals(index=Py_ssize_t)
    cpdef list actions(self)
    @cython.locals(index=Py_ssize_t, word=int)
    cpdef list kinds_in(self, int seat, int event, int other)
    cpdef void catch_up(self)
    @cython.locals(log=list)
    cdef void forget(self)
    @cython.locals(event=int, seat=int, kind=int, detail=int, private=bint)
    cdef void _sort(self, int word)
    @cython.locals(watcher=int, log=list)
    cdef void _tell(self, int seat, object own, object shared)
    @cython.locals(slots=tuple, index=int)
    cdef int _turn_over(self, int seat, object kind) except -1
    cdef void _lose_reserve(self, int seat)
    cdef void _expire(self, int seat)
    cdef void _show(self, int seat, int first)
