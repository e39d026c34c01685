cimport cython
from samurai_duel.engine cimport codes, journal, native
from samurai_duel.engine.layout cimport Layout
from samurai_duel.engine.native cimport u64
from samurai_duel.engine.infoset cimport InfoSet
from samurai_duel.engine.state cimport State
from samurai_duel.engine.stepwise cimport Stepwise
from samurai_duel.counting cimport evidence
from samurai_duel.counting.beliefs cimport Beliefs
from samurai_duel.network.inference cimport Inference
from samurai_duel.counting.worlds cimport Worlds

cdef double EPSILON
cdef int CACHE_SIZE

@cython.final
cdef class OpponentModel:
    cdef Layout layout
    cdef Inference inference
    cdef State state
    cdef readonly int count
    cdef int side, slots, length, placed
    cdef int down[codes.MAX_DECK]
    cdef u64 hand
    cdef int[::1] words, actions
    cdef u64[::1] rows, cache_keys
    cdef double[::1] cache_values

    @cython.locals(game=Stepwise, played=int, word=int, is_theirs=bint, is_first_draw=bint)
    cdef void _sample_history(self, InfoSet infoset, list moves, int first_turn)
    @cython.locals(back=int, move=int, assumed=double, weight=double)
    cpdef double weight(self, State world, Worlds worlds, u64 key) noexcept nogil
    @cython.locals(node=int, slot=int)
    cdef void _list_face_down(self, Beliefs beliefs, int case) noexcept nogil
    @cython.locals(fresh=u64, card=u64, slot=int, kind=int)
    cdef bint _undraw(self, u64 key) noexcept nogil
    @cython.locals(event=int, kind=int, slot=int)
    cdef double _unplay(self, int word) noexcept nogil
    @cython.locals(side=int, has_placed=bint, shown=int, cleared=int, slot=int, card=u64, hand=u64, held=u64)
    cdef bint _lay_out(self, State state) noexcept nogil
    @cython.locals(action=int, key=u64, entry=int, count=int, index=int, chance=double)
    cdef double _chance(self, int move) noexcept nogil
    @cython.locals(card=u64)
    cdef inline u64 _take(self, State state, int kind) noexcept nogil
    cdef inline u64 _copies(self, int kind) noexcept nogil
