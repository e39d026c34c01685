ctypedef unsigned long long u64

cdef extern from "native.h" nogil:
    int count "sd_count"(u64 cards)
    u64 first "sd_first"(u64 cards)
    int first_index "sd_first_index"(u64 cards)
    int first_index_or_any "sd_first_index_or_any"(u64 cards)
    u64 nth "sd_nth"(u64 cards, int n)
    u64 random_word "sd_random_word"(u64 key, u64 index)
    int random_below "sd_random_below"(u64 key, u64 index, int bound)
    double random_share "sd_random_share"(u64 key, u64 index)
    void sum_rows "sd_sum_rows"(
        unsigned char* out, int at, u64[::1] table, int start, u64 cards, int size, int words
    )

cdef extern from "native.h":
    int small_integer "sd_small_integer"(object value)
    void allocate "sd_allocate"(object owner, const char* name, int length)

cdef extern from "<math.h>" nogil:
    double log(double number)
    double sqrt(double number)
    double exp(double number)
    double tanh(double number)

cdef extern from "Python.h" nogil:
    void* release_gil "PyEval_SaveThread"()
    void acquire_gil "PyEval_RestoreThread"(void* thread)
