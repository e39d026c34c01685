cimport cython
from samurai_duel.engine cimport codes, effects, legal, native
from samurai_duel.engine.layout cimport Layout
from samurai_duel.engine.legal cimport Choices
from samurai_duel.engine.native cimport u64
from samurai_duel.engine.state cimport State

@cython.final
cdef class Random:
    cdef Choices choices
    cdef public u64 key, decisions

    cdef void restart(self, u64 key) noexcept nogil
    @cython.locals(count=int)
    cpdef int choose(self, State state) noexcept nogil

@cython.final
cdef class Ranking:
    cdef unsigned char kinds[codes.NO_CARD + 1]
    cdef unsigned char places[2 * 8 * 256]

    @cython.locals(size=int, seat=int, byte=int, at=int, bit=int, place=int, rest=int)
    cdef void _fill(self, Layout layout, list order)
    @cython.locals(place=int, at=int)
    cdef inline int first(self, int seat, u64 cards) noexcept nogil

@cython.final
cdef class Greedy:
    cdef readonly Layout layout
    cdef Ranking best, worst, payment, expendable, strongest
    cdef int worth[codes.NO_CARD + 1]
    cdef int life[codes.NO_CARD + 1]
    cdef short reward[codes.MAX_STEPS]
    cdef u64[2] timed, traps, early

    @cython.locals(seat=int, kind=int)
    cpdef int choose(self, State state) noexcept nogil
    @cython.locals(seat=int, kind=int, budget=int, bearable=u64)
    cdef inline int _place(self, State state) noexcept nogil
    @cython.locals(seat=int, kind=int, cards=u64, timed=u64)
    cdef int _activate(self, State state) noexcept nogil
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
