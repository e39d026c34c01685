cimport cython
from samurai_duel.engine cimport codes, legal, native, passives, zones
from samurai_duel.engine.native cimport u64
from samurai_duel.engine.state cimport State

@cython.locals(needs=int)
cdef bint begin(State state, int seat, int part) noexcept nogil
@cython.locals(entry=int)
cdef void begin_queued(State state) noexcept nogil
cdef void go_on(State state) noexcept nogil
@cython.locals(at=int, word=int, amount=int)
cdef void _next_step(State state) noexcept nogil
@cython.locals(seat=int, foe=int, word=int, kind=int)
cdef void _do(State state, int at, int amount) noexcept nogil
@cython.locals(amount=int)
cdef int _boosted(State state, int at, int total) noexcept nogil
@cython.locals(foe=int, left=u64)
cdef void _sweep(State state, int kind, u64 victims) noexcept nogil
@cython.locals(found=u64)
cdef void _aim(State state, int at) noexcept nogil
@cython.locals(at=int, side=int, copies=u64, is_sacrifice=bint, preferred=u64)
cdef void take_target(State state, int kind) noexcept nogil
cdef void decline(State state) noexcept nogil
@cython.locals(seat=int, word=int, kind=int, target=int)
cdef void _hit(State state, int at, int side, u64 card) noexcept nogil
cdef void _stop_aiming(State state) noexcept nogil
cdef void _pass_over(State state) noexcept nogil
cdef void _close_window(State state, int at) noexcept nogil
@cython.locals(seat=int, part=int, at=int)
cdef bint would_help(State state, u64 card) noexcept nogil
@cython.locals(seat=int, foe=int, word=int)
cdef bint _step_helps(State state, int at, u64 card) noexcept nogil
cdef void score(State state, int seat, int points) noexcept nogil
@cython.locals(at=int)
cdef void finish(State state, int winner, int ending) noexcept nogil
