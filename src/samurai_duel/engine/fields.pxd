from samurai_duel.engine.native cimport u64
from samurai_duel.engine.state cimport State

cdef extern from "fields.h" nogil:
    void zero "sd_zero_fields"(State state)
    void copy "sd_copy_fields"(State state, State other)
    int row_words "sd_row_words"(State state)
    void store "sd_store_fields"(State state, u64[::1] rows, Py_ssize_t row)
    void load "sd_load_fields"(State state, u64[::1] rows, Py_ssize_t row)
    u64 digest "sd_digest_fields"(State state)
