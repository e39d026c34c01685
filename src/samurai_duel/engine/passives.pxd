cimport cython
from samurai_duel.engine cimport codes, legal, native
from samurai_duel.engine.native cimport u64
from samurai_duel.engine.state cimport State

@cython.locals(samurai=int, true=int)
cdef int conditions_of(State state, int seat, u64 revealed) noexcept nogil
@cython.locals(seat=int, cards=u64, kind=int)
cpdef void update(State state) noexcept nogil
@cython.locals(cards=u64, kind=int, part=int, trigger=int)
cdef void set_off(State state, int seat, int moment, u64 actor, u64 gone) noexcept nogil
@cython.locals(trigger=int, copies=u64, in_play=int, concerned=u64)
cdef int _times(State state, int seat, int part, u64 actor, u64 gone) noexcept nogil
@cython.locals(at=int)
cdef void _join(State state, int entry, int times) noexcept nogil
@cython.locals(entry=int, at=int)
cdef int pop(State state) noexcept nogil
