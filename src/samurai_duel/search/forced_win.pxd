cimport cython
from samurai_duel.search.policies cimport Greedy
from samurai_duel.engine cimport codes, native, turns
from samurai_duel.engine.infoset cimport InfoSet
from samurai_duel.engine.legal cimport Choices
from samurai_duel.engine.native cimport u64
from samurai_duel.engine.state cimport State

cdef int MAX_DEPTH

@cython.final
cdef class ForcedWin:
    cdef Greedy greedy
    cdef State start, state
    cdef Choices choices
    cdef u64[::1] rows
    cdef set failed
    cdef tuple suspects, script
    cdef int seat, budget
    cdef bint hand_matters
    cdef readonly int tried
    cdef readonly bint gave_up

    @cython.locals(foe=int, world=State, slot=int)
    cdef tuple _suspects(self, InfoSet infoset)
    cpdef int winning_action(self) except -2
    @cython.locals(action=int)
    cdef void _play(self, tuple actions)
    @cython.locals(action=int, script=tuple, wins=bint)
    cdef int _search(self, int depth, tuple suspects) except -2
    @cython.locals(is_spent=bint)
    cdef bint _is_spent(self, int depth) noexcept
    @cython.locals(usual=int, step=int, is_placing=bint)
    cdef list _worth_trying(self)
    @cython.locals(foe=int)
    cdef bint _wins(self, int action, int depth, tuple suspects) except -1
    @cython.locals(foe=int, stand_in=u64, cards=u64, left=u64, ambush=u64, kind=int, other=u64, theirs=u64)
    cdef bint _beats_every_ambush(self, int action, int depth, tuple suspects) except -1
    @cython.locals(state=State, foe=int)
    cdef void _lay_ambush(self, u64 stand_in, u64 ambush) noexcept
    @cython.locals(state=State, cards=u64, down=u64)
    cdef bint _wins_by_any_chance(self, int depth, tuple suspects) except -1
    @cython.locals(state=State)
    cdef bint _chance_matters(self) noexcept

cdef u64 _swapped(u64 zone, u64 one, u64 other) noexcept nogil
