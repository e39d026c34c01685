cimport cython
from samurai_duel.engine cimport codes, native
from samurai_duel.engine.history cimport History
from samurai_duel.engine.native cimport u64
from samurai_duel.engine.state cimport State
from samurai_duel.engine.stepwise cimport Stepwise

cdef int MOST_MOVES

@cython.final
cdef class Decisions:
    cdef readonly dict numbers
    cdef readonly object parents, starts, actions, paths, path_starts

@cython.final
cdef class TreeWalk:
    cdef Stepwise game
    cdef object check
    cdef u64[::1] rows
    cdef short[::1] path
    cdef readonly list seats, sequences
    cdef readonly object payoffs
    cdef readonly long long histories, first_endings
    cdef readonly int longest_log
    cdef readonly bint is_too_deep

    @cython.locals(history=History)
    cdef void _play(self, int depth, int move, double chance, u64 key_0, u64 key_1, int sequence_0, int sequence_1, int events)
    @cython.locals(state=State, history=History, face_down=list, moves=list, seat=int, start=int)
    @cython.locals(key=u64, parent=int, move=int, share=double)
    cdef void _branch(self, int depth, double chance, u64 key_0, u64 key_1, int sequence_0, int sequence_1, int events)
    @cython.locals(at=int)
    cdef int _first_sequence(self, Decisions own, u64 key, int parent, list moves, int depth) except -1

@cython.locals(word=int)
cpdef u64 hash_events(u64 key, list log)
