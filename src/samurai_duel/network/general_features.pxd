cimport cython
from samurai_duel.engine cimport codes, legal, native, passives
from samurai_duel.engine.native cimport u64
from samurai_duel.engine.state cimport State
from samurai_duel.network.features cimport Features

cdef int GLOBALS, ZONES, SECRETS
cdef int AIMING, HAND, PLACED, RESERVE, IN_PLAY, READY, ARMED, DISCARDS, DECK, THREATENED
cdef int THEIR_IN_PLAY, THEIR_DISCARDS, THEIR_UNSEEN, THEIR_HELD, THEIR_FACE_DOWN, BEATABLE
cdef double _PILE

cdef class GeneralFeatures(Features):
    cdef int attacks[codes.MAX_DECK]
    cdef int scores[codes.MAX_DECK]
    cdef int boosts[codes.MAX_DECK]
    cdef int removes[codes.MAX_DECK]

    cpdef bind(self, float[::1] numbers)
    @cython.locals(index=Py_ssize_t, seat=int, foe=int, turns_left=int, now=int, face_down=u64)
    cdef void write(self, State state, Py_ssize_t at) noexcept nogil
    @cython.locals(index=Py_ssize_t, foe=int)
    cdef void write_secrets(self, State state, Py_ssize_t at) noexcept nogil
    @cython.locals(needed=int, placed=int, conditions=int, bit=int)
    cdef Py_ssize_t _write_side(self, State state, Py_ssize_t at, int side) noexcept nogil
    @cython.locals(points=int, removals=int, kind=int, count=int, total=int, unblocked=int, own=int)
    @cython.locals(foe=int, victims=u64, left=int, defeated=int, survivors=int, needed=int, spent=int)
    cdef Py_ssize_t _write_assault(
        self, State state, Py_ssize_t at, int side, u64 cards, u64 face_down, int bonus
    ) noexcept nogil
    @cython.locals(best=int, index=int, attack=int)
    cdef inline int _spend_weakest(self, int count, int needed) noexcept nogil
    @cython.locals(seat=int, foe=int)
    cdef void _write_zones(self, State state, Py_ssize_t at) noexcept nogil
    @cython.locals(attack=int, cards=u64, kind=int)
    cdef void _add_outmatched(self, State state, Py_ssize_t at, int side, u64 enemies) noexcept nogil
    @cython.locals(face_down=u64, held=u64, unsure=int, chance=double, kind=int, sure=int, unseen=int)
    @cython.locals(cost=int, cards=u64, cleared=int)
    cdef void _add_beliefs(self, State state, Py_ssize_t at, int foe) noexcept nogil
    @cython.locals(total=double, kind=int, share=double)
    cdef void _add_face_down(self, Py_ssize_t at, int cost, int count, bint may_ambush) noexcept nogil
    @cython.locals(fits=bint)
    cdef inline double _odds(self, Py_ssize_t at, int kind, int cost, bint may_ambush) noexcept nogil
    @cython.locals(best=int, kind=int)
    cdef int _best_attack(self, State state, int side, u64 cards) noexcept nogil
    cdef inline int _cost(self, int side, u64 card) noexcept nogil
    cdef inline void _add_pile(self, Py_ssize_t at, int side, u64 cards) noexcept nogil
    cdef inline void _add(self, Py_ssize_t at, int stride, int side, u64 cards, double each) noexcept nogil
    cdef inline Py_ssize_t _one_hot(self, Py_ssize_t at, int number, int flags) noexcept nogil

cdef double _squashed(int number, int usual) noexcept nogil
