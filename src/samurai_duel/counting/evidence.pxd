cimport cython
from samurai_duel.engine cimport codes, journal, native
from samurai_duel.engine.layout cimport Layout
from samurai_duel.engine.native cimport u64
from samurai_duel.engine.infoset cimport InfoSet

cdef u64 _DRAWS, _DISCARDS, _RETURNS, _TELLING_NOTHING, _ENEMY_TARGETS, _TARGETS

cpdef int owner_in(int word) noexcept nogil
@cython.locals(is_target=bint)
cpdef int moved_in(int word) noexcept nogil
cpdef bint is_return(int word) noexcept nogil
cpdef bint is_turned_over(int word) noexcept nogil
cdef u64 more(u64 stack, u64 copies) noexcept nogil
cdef u64 fewer(u64 stack, u64 copies) noexcept nogil
cdef u64 without(Layout layout, int side, u64 stack, u64 cards) noexcept nogil
@cython.locals(stack=u64)
cdef u64 stack_of(Layout layout, int side, u64 cards) noexcept nogil

@cython.final
cdef class Evidence:
    cdef InfoSet infoset
    cdef Layout layout
    cdef readonly Py_ssize_t at
    cdef int side, reshuffles, hand
    cdef u64 unseen, spare
    cdef readonly list kinds, fitting

    @cython.locals(steps=list)
    cpdef list follow(self)
    cpdef list from_here(self, list steps)
    @cython.locals(event=int, kind=int, cost=int, costly=u64)
    cdef bint _undo(self, int word, list steps) except -1
    cdef void _give_back(self, int kind, list steps)
    @cython.locals(kind=int, fitting=u64)
    cdef void _unplace(self, list steps)
    @cython.locals(copies=u64, earlier=u64)
    cdef void _turn_back(self, int event, int kind, int slot, list steps)
    @cython.locals(slot=int)
    cdef void _rule_out(self, u64 cards, int slots)
    @cython.locals(kind=int, is_known=bint)
    cdef bint _unshuffle(self, list steps) except -1
    @cython.locals(at=Py_ssize_t, kind=int)
    cdef void _expect_lost_reserve(self)
