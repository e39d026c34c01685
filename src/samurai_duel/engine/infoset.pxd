cimport cython
from samurai_duel.engine cimport codes, native
from samurai_duel.engine.history cimport History
from samurai_duel.engine.native cimport u64
from samurai_duel.engine.state cimport State

@cython.final
cdef class InfoSet:
    cdef readonly State state
    cdef readonly int seat
    cdef readonly int[2] hand_size, down_size, shown, cleared
    cdef readonly bint[2] has_placed
    cdef readonly list face_down, log
    cdef readonly Py_ssize_t log_length
    cdef readonly tuple held
    cdef readonly dict boosts

    @cython.locals(side=int, slots=tuple, at=int)
    cdef void look(self, State truth, History history)
    @cython.locals(card=u64)
    cdef u64 lay_face_down(self, State world, int side, int slot, int kind) noexcept nogil
    @cython.locals(world=State, side=int)
    cpdef State any_world(self)
    @cython.locals(kind=int, cost=int, fitting=u64)
    cdef u64 lay_stand_in(self, State world, int side, int slot)
    @cython.locals(slot=int, card=u64)
    cdef void _fill(self, State world, int side)
    @cython.locals(field=u64, whole=u64)
    cdef void _see_table(self, State truth, int side) noexcept nogil
    @cython.locals(cards=u64)
    cdef u64 _take(self, int side, u64 zone) noexcept nogil
    @cython.locals(found=u64, kind=int)
    cdef u64 _same_kinds(self, int side, u64 zone, u64 among) noexcept nogil
