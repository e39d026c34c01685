cimport cython
from samurai_duel.engine cimport codes, journal, native, turns
from samurai_duel.engine.journal cimport Journal
from samurai_duel.engine.native cimport u64
from samurai_duel.engine.state cimport State
from samurai_duel.network.inference cimport Inference
from samurai_duel.search.policies cimport Greedy

cdef int DRAWN, PLACED, PAID, REVEALED, USES

@cython.final
cdef class NetworkGames:
    cdef Inference inference
    cdef Greedy greedy
    cdef Journal journal
    cdef readonly State state
    cdef int[::1] orders, counts
    cdef int greedy_seat, halfway
    cdef public int uncounted_seat
    cdef readonly int halfway_first, actions, attacks, choice_attacks
    cdef readonly object uses
    cdef readonly list line

    @cython.locals(turn=int, decisions=int, index=Py_ssize_t, action=int, point=double)
    cpdef play(self, int first, u64 deal, u64 key)
    @cython.locals(targets=int, index=int, action=int)
    cdef void _count_attack(self, int attacker) noexcept
    @cython.locals(card=u64, index=int, seat=int)
    cdef void _draw_and_count(self)
    @cython.locals(seat=int, one=u64, deck=u64, before=int, at=int)
    cdef u64 _in_order(self, u64 card) noexcept
    @cython.locals(event=int, kind=int)
    cdef void _count(self, int word)
