cimport cython
from samurai_duel.engine cimport codes, native
from samurai_duel.engine.layout cimport Layout
from samurai_duel.engine.native cimport u64
from samurai_duel.counting cimport evidence

cdef int KNOWN, DOWN, NODE, HASH, CASE_WORDS

@cython.final
cdef class Beliefs:
    cdef Layout layout
    cdef int side, capacity, index_at, now, slots, made, strides, event, hand
    cdef readonly int count
    cdef readonly bint is_exact
    cdef u64 key, round, picks, cards, unseen
    cdef double stride, total, point
    cdef u64[::1] words
    cdef double[::1] weights
    cdef int[::1] nodes

    @cython.locals(slots=int, step=tuple)
    cpdef bint follow(self, list steps) except -1
    @cython.locals(case=int)
    cdef void _advance(self) noexcept nogil
    @cython.locals(case=int)
    cdef void _branch_all(self, double stride) noexcept nogil
    cdef double _chance(self) noexcept nogil
    @cython.locals(known=u64, down=u64, left=u64, copies=u64, weight=double, drawn=double)
    @cython.locals(unknown=int, pool=int, kind=int, held=int, free=int, placed=int)
    cdef void _branch(self, int case) noexcept nogil
    cdef void _offer(self, int parent, u64 known, int placed, double weight) noexcept nogil
    @cython.locals(digest=u64, entry=int, case=int, at=int)
    cdef void _keep(self, int parent, u64 known, int placed, double weight) noexcept nogil
    @cython.locals(down=u64, node=int)
    cdef void _write(self, int at, int parent_at, u64 known, int placed) noexcept nogil
    @cython.locals(total=double, case=int)
    cdef void accumulate(self) noexcept nogil
    @cython.locals(sums=int, point=double, low=int, high=int, middle=int)
    cpdef int pick(self, u64 word) noexcept nogil
    cpdef u64 known(self, int case) noexcept nogil
    cdef int last_node(self, int case) noexcept nogil
    @cython.locals(kinds=list, node=int)
    cpdef list open_cards(self, int case)
    cpdef double weight(self, int case) noexcept nogil

@cython.locals(beliefs=Beliefs)
cpdef Beliefs beliefs_after(Layout layout, int side, list steps, int capacity, u64 key)
