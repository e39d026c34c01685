cimport cython
from samurai_duel.engine cimport codes, native
from samurai_duel.engine.native cimport u64
from samurai_duel.engine.state cimport State

@cython.final
cdef class Choices:
    cdef short actions[codes.MAX_ACTIONS]
    cdef int length

    @cython.locals(seat=int)
    cpdef int fill(self, State state) noexcept nogil
    cdef inline void _add(self, int action) noexcept nogil
    @cython.locals(row=int, kinds=u64, at=int, _=int)
    cdef inline void _add_each(self, State state, int verb, int owner, u64 cards) noexcept nogil
    @cython.locals(seat=int, foe=int, kind=int, victim=int, ready=u64, victims=u64)
    cdef inline void _add_attacks(self, State state) noexcept nogil
    @cython.locals(index=int, found=bint)
    cdef bint has(self, int action) noexcept nogil
    cdef bint allows(self, State state, int action) noexcept nogil
    @cython.locals(index=int, listed=list)
    cpdef list to_list(self)

@cython.locals(last=u64, others=u64)
cdef u64 _one_of_each_kind(State state, int owner, u64 cards) noexcept nogil
@cython.locals(seat=int, budget=int)
cdef u64 placeable(State state) noexcept nogil
cpdef int attack_bonus(State state, int seat) noexcept nogil
cdef int _defence_bonus(State state, int seat) noexcept nogil
cpdef bint holds(State state, int seat, int part) noexcept nogil
cpdef bint condition_holds(State state, int kind) noexcept nogil
@cython.locals(part=int)
cpdef int lasting_bonus(State state, int seat, int kind, int word) noexcept nogil
@cython.locals(own=int)
cpdef int attack_of(State state, int seat, int kind) noexcept nogil
@cython.locals(own=int)
cpdef int defence_of(State state, int seat, int kind) noexcept nogil
cpdef int attack_needed(State state, int victim) noexcept nogil
cpdef u64 attackers(State state) noexcept nogil
cpdef u64 bodyguards(State state) noexcept nogil
cpdef bint reaches_shogun(State state, int attacker) noexcept nogil
@cython.locals(foe=int, attack=int, reach=int, found=u64, armoured=u64)
cdef u64 beatable(State state, int attacker) noexcept nogil
@cython.locals(foe=int, word=int, most=int, found=u64, fallen=u64)
cdef u64 targets(State state, int seat, int at) noexcept nogil
cpdef int target_owner(State state) noexcept nogil
@cython.locals(found=u64, is_discarded=bint)
cpdef u64 aimed_at(State state) noexcept nogil
@cython.locals(seat=int, kind=int, at=int, needs_target=bint, found=u64, armed=u64)
cdef u64 usable(State state) noexcept nogil
