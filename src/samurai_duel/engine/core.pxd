cimport cython
from samurai_duel.engine cimport codes, effects, native, turns
from samurai_duel.engine.history cimport History
from samurai_duel.engine.journal cimport Journal
from samurai_duel.engine.layout cimport Layout
from samurai_duel.engine.legal cimport Choices
from samurai_duel.engine.native cimport u64
from samurai_duel.engine.infoset cimport InfoSet
from samurai_duel.engine.state cimport State

cdef class GameCore:
    cdef object __weakref__
    cdef readonly int player
    cdef readonly State _state
    cdef readonly History _history
    cdef public object _dealer, _picker
    cdef Journal _journal
    cdef Choices _choices

    cpdef _copy_of(self, GameCore other)
    cdef void _adopt(self, State state, History history)
    cdef void _apply(self, int action, object given)
    @cython.locals(state=State, trial=State)
    cdef void _play_with_dealer(self, int action)
    @cython.locals(seat=int, card=u64, number=int, kind=int)
    cdef void _draw(self, State state)
    cdef void _settle(self)
    cpdef _set_up(self, State state, list face_down, u64 key)
