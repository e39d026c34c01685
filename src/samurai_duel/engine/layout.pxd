cimport cython
from samurai_duel.engine cimport codes, native
from samurai_duel.engine.native cimport u64

@cython.final
cdef class Layout:
    cdef readonly object cards, rules, notation, events
    cdef readonly Py_ssize_t size
    cdef tuple _card_ids
    cdef bint must_place, one_ability_a_turn, abilities_every_turn, carry_on, topple_backfires
    cdef int winning_margin, fresh_hand, points_to_win, opening_hand, hand_limit, turn_limit
    cdef int head_start, kinds
    cdef readonly bint is_basic

    cdef short card_type[codes.NO_CARD + 1]
    cdef short cost[codes.NO_CARD + 1]
    cdef short power[codes.NO_CARD + 1]
    cdef short defence[codes.NO_CARD + 1]

    cdef short kind_at[2][codes.MAX_DECK]
    cdef u64 copies[2][codes.NO_CARD + 1]
    cdef readonly u64 whole_deck[2]
    cdef u64 samurai[2]
    cdef u64 listeners[2]
    cdef u64 lasting[2]
    cdef u64 closes_window[2]
    cdef u64 last_copies[2]
    cdef u64 cost_up_to[2][codes.NO_CARD + 1]
    cdef u64 power_up_to[2][codes.NO_CARD + 1]
    cdef u64 defence_up_to[2][codes.NO_CARD + 1]

    cdef u64 having[2][codes.NO_CARD + 1]
    cdef short part[codes.WORD_COUNT][codes.NO_CARD + 1]
    cdef short head[codes.MAX_PARTS]
    cdef short needs[codes.MAX_PARTS]
    cdef short word[codes.MAX_STEPS]
    cdef short amount[codes.MAX_STEPS]
    cdef short per_samurai[codes.MAX_STEPS]
    cdef short takes_choice[codes.NO_CARD + 1]
    cdef short aims_at_enemy[codes.NO_CARD + 1]

    cdef short action[codes.VERB_COUNT][codes.NO_CARD + 1]
    cdef short action_at[2 * codes.VERB_COUNT][codes.NO_CARD + 1]
    cdef short attack[codes.MAX_KINDS][codes.NO_CARD + 1]
    cdef short verb_of[codes.MAX_ACTIONS]
    cdef short kind_of[codes.MAX_ACTIONS]
    cdef short target_of[codes.MAX_ACTIONS]

    cpdef tuple ids(self, int seat, u64 zone)
    cpdef u64 one_of(self, int seat, int kind, u64 zone) noexcept nogil
    cdef u64 of_cost(self, int seat, int cost) noexcept nogil
