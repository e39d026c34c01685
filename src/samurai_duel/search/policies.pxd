cimport cython
from samurai_duel.engine cimport codes, legal, native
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
cdef class Greedy:
    cdef readonly Layout layout
    cdef int worth[codes.NO_CARD + 1]
    cdef u64[2] aimed, early

    @cython.locals(seat=int, kind=int, verb=int)
    cpdef int choose(self, State state) noexcept nogil
    @cython.locals(seat=int, kind=int)
    cdef inline int _place(self, State state) noexcept nogil
    @cython.locals(seat=int, kind=int, early=u64, backfires=bint)
    cdef inline int _activate(self, State state) noexcept nogil
    @cython.locals(seat=int, waiting=u64, cards=u64)
    cdef inline u64 _waiting(self, State state) noexcept nogil
    @cython.locals(seat=int, kind=int, attacker=int, victim=int, ready=u64, weaker=bint)
    cdef inline int _attack(self, State state) noexcept nogil
    cdef inline int _best(self, int owner, u64 cards) noexcept nogil
    cdef inline int _least(self, int owner, u64 cards) noexcept nogil
    cdef inline int _strongest(self, int owner, u64 cards) noexcept nogil
    @cython.locals(found=int, highest=int, kind=int, rank=int)
    cdef inline int _highest(self, int owner, u64 cards, int by_worth, int by_power) noexcept nogil
