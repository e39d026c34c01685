cimport cython
from samurai_duel.engine cimport codes, native
from samurai_duel.engine.history cimport History
from samurai_duel.engine.native cimport u64
from samurai_duel.engine.state cimport State

@cython.final
cdef class InfoSet:
    cdef readonly State state
    cdef readonly int seat
    cdef readonly int[2] hand_size
    cdef readonly bint[2] has_placed
    cdef readonly list face_down, log
    cdef readonly Py_ssize_t log_length
    cdef readonly tuple held, boosts

    @cython.locals(side=int, slots=tuple)
    cdef void look(self, State truth, History history)
    @cython.locals(field=u64, whole=u64)
    cdef void _see_table(self, State truth, int side) noexcept nogil
    @cython.locals(cards=u64)
    cdef u64 _take(self, int side, u64 zone) noexcept nogil
    @cython.locals(found=u64, kind=int)
    cdef u64 _same_kinds(self, int side, u64 zone, u64 among) noexcept nogil
