cimport cython
from samurai_duel.engine cimport codes, effects, legal, native
from samurai_duel.engine.layout cimport Layout
from samurai_duel.engine.legal cimport Choices
from samurai_duel.engine.native cimport u64
from samurai_duel.engine.state cimport State

cdef int WORTH, KEEP, LIFE

@cython.final
cdef class Random:
    cdef Choices choices
    cdef public u64 key, decisions

    cdef void restart(self, u64 key) noexcept nogil
    @cython.locals(count=int)
    cpdef int choose(self, State state) noexcept nogil

@cython.final
cdef class Greedy:
    cdef readonly Layout layout
    cdef int values[3 * (codes.NO_CARD + 1)]
    cdef short reward[codes.MAX_STEPS]
    cdef u64[2] timed, traps, early

    @cython.locals(seat=int, kind=int)
    cpdef int choose(self, State state) noexcept nogil
    @cython.locals(seat=int, kind=int)
    cdef inline int _place(self, State state) noexcept nogil
    @cython.locals(seat=int, kind=int, cards=u64, timed=u64)
    cdef inline int _activate(self, State state) noexcept nogil
    @cython.locals(seat=int, is_free_to_strike=bint)
    cdef bint _waits(self, State state, u64 card) noexcept nogil
    @cython.locals(found=u64, cards=u64)
    cdef u64 _worth_using(self, State state) noexcept nogil
    @cython.locals(kind=int, at=int)
    cdef bint _helps(self, State state, u64 card) noexcept nogil
    @cython.locals(side=int)
    cdef int _target(self, State state) noexcept nogil
    @cython.locals(kind=int)
    cdef int _victim(self, State state, int at) noexcept nogil
    @cython.locals(seat=int, kind=int, attacker=int, victim=int, ready=u64, weaker=bint)
    cdef int attack(self, State state) noexcept nogil
    @cython.locals(seat=int, foe=int, is_wary=bint, best=int, highest=int, ready=u64)
    @cython.locals(kind=int, attack=int, victim=int, rank=int)
    cdef int _attack_with_keywords(self, State state) noexcept nogil
    @cython.locals(specials=u64)
    cdef bint _gains_by_striking(self, State state, int kind) noexcept nogil
    @cython.locals(foe=int, victims=u64, kind=int)
    cdef int _prey(self, State state, int attacker) noexcept nogil
    cdef inline int _best(self, int owner, u64 cards) noexcept nogil
    cdef inline int _least(self, int owner, u64 cards, int row) noexcept nogil
    cdef inline int _strongest(self, int owner, u64 cards) noexcept nogil
    @cython.locals(found=int, highest=int, kind=int, rank=int)
    cdef inline int _highest(self, int owner, u64 cards, int row, int by_value, int by_power) noexcept nogil
