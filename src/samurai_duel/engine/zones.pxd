cimport cython
from samurai_duel.engine cimport codes, native, passives
from samurai_duel.engine.native cimport u64
from samurai_duel.engine.state cimport State

cdef int kind_of(State state, int seat, u64 card) noexcept nogil
@cython.locals(copies=u64)
cdef void take_in_hand(State state, int seat, u64 card) noexcept nogil
@cython.locals(known=u64, kind=int)
cdef void doubt_known(State state, int seat, int cost) noexcept nogil
cdef u64 oldest(State state, int seat, u64 copies) noexcept nogil
cdef void turn_over(State state, int seat, int kind, u64 card) noexcept nogil
cdef void enter_play(State state, int seat, int kind, u64 card) noexcept nogil
@cython.locals(card=u64)
cdef u64 bring_out(State state, int seat, int kind, u64 among) noexcept nogil
@cython.locals(part=int)
cdef void _note_bonus(State state, int seat, int kind, int word) noexcept nogil
cdef void note_boost(State state, int seat, int kind, int word, int amount) noexcept nogil
cdef void put_tactic_away(State state) noexcept nogil
@cython.locals(armed=u64)
cdef void leave_field(State state, int seat, u64 card) noexcept nogil
cdef void fall(State state, int seat, u64 card) noexcept nogil
