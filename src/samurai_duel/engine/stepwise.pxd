cimport cython
from samurai_duel.engine cimport codes, native, turns
from samurai_duel.engine.history cimport History
from samurai_duel.engine.journal cimport Journal
from samurai_duel.engine.legal cimport Choices
from samurai_duel.engine.native cimport u64
from samurai_duel.engine.infoset cimport InfoSet
from samurai_duel.engine.state cimport State

@cython.final
cdef class Stepwise:
    cdef readonly State state
    cdef Journal journal
    cdef History history
    cdef Choices choices
    cdef readonly bint is_dealt

    @cython.locals(twin=Stepwise)
    cpdef Stepwise copy(self)
    @cython.locals(seat=int, pool=u64, kind=int, copies=int)
    cpdef list chances(self)
    cpdef list legal_actions(self)
    @cython.locals(card=u64)
    cpdef bint apply(self, long long move) except -1
    @cython.locals(infoset=InfoSet)
    cpdef InfoSet infoset(self, int seat)
