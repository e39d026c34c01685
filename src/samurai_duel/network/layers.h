/* A network's arithmetic. layers.py holds the same functions for uncompiled runs, and explains them. */
#ifndef SAMURAI_DUEL_LAYERS_H
#define SAMURAI_DUEL_LAYERS_H

/* The array must outlive the pointer, and keep its length. */
static inline float *sd_floats(PyObject *array) {
    Py_buffer view;
    if (PyObject_GetBuffer(array, &view, PyBUF_SIMPLE)) return NULL;
    float *numbers = (float *)view.buf;
    PyBuffer_Release(&view);
    return numbers;
}

#define SD_BATCH 256

/* Most inputs are zero, so only the others' rows are read, into sums that stay in registers. */
#define SD_ADD_ROWS(name, lanes, count) \
    static inline void name( \
        const float *weights, const float *given, int inputs, float *sums, int outputs \
    ) { \
        int rows[SD_BATCH]; \
        for (int start = 0; start < inputs; start += SD_BATCH) { \
            int used = 0, stop = inputs - start < SD_BATCH ? inputs : start + SD_BATCH; \
            for (int row = start; row < stop; row++) { \
                rows[used] = row; \
                used += given[row] > 0; \
            } \
            for (int at = 0; at < outputs; at += count * sizeof(lanes) / sizeof(float)) { \
                lanes block[count], *totals = (lanes *)(sums + at); \
                for (int j = 0; j < count; j++) block[j] = totals[j]; \
                for (int i = 0; i < used; i++) { \
                    const lanes *row = (const lanes *)(weights + (Py_ssize_t)rows[i] * outputs + at); \
                    for (int j = 0; j < count; j++) block[j] += given[rows[i]] * row[j]; \
                } \
                for (int j = 0; j < count; j++) totals[j] = block[j]; \
            } \
        } \
    }

#ifdef __GNUC__
typedef float sd_four __attribute__((vector_size(16), aligned(4), may_alias));
SD_ADD_ROWS(sd_add_rows, sd_four, 8)
#else
SD_ADD_ROWS(sd_add_rows, float, 8)
#endif

#if defined(__GNUC__) && defined(__x86_64__) && !defined(_WIN32)
/* Wider, with the same sums in the same order, so every processor gets the same result. */
typedef float sd_eight __attribute__((vector_size(32), aligned(4), may_alias));
__attribute__((target("avx2"))) SD_ADD_ROWS(sd_add_wide_rows, sd_eight, 8)
typedef float sd_sixteen __attribute__((vector_size(64), aligned(4), may_alias));
__attribute__((target("avx512f"))) SD_ADD_ROWS(sd_add_widest_rows, sd_sixteen, 8)
#define SD_BEST_ADD_ROWS(outputs) ( \
    outputs % 128 == 0 && __builtin_cpu_supports("avx512f") ? sd_add_widest_rows \
    : __builtin_cpu_supports("avx2") ? sd_add_wide_rows : sd_add_rows)
#else
#define SD_BEST_ADD_ROWS(outputs) sd_add_rows
#endif

static inline void sd_layer(
    const float *weights, Py_ssize_t at, float *numbers, int source, int inputs, int to, int outputs
) {
    memcpy(numbers + to, weights + at + (Py_ssize_t)inputs * outputs, outputs * sizeof(float));
    SD_BEST_ADD_ROWS(outputs)(weights + at, numbers + source, inputs, numbers + to, outputs);
}

static inline double sd_neuron(
    const float *weights, Py_ssize_t at, const float *numbers, int source, int inputs
) {
    float lanes[16] = {0}, sum = weights[at + inputs];
    for (int i = 0; i < inputs; i += 16) {
#pragma GCC unroll 1
        for (int j = 0; j < 16; j++) {
            const float input = numbers[source + i + j];
            lanes[j] += (input > 0 ? input : 0) * weights[at + i + j];
        }
    }
    for (int j = 0; j < 16; j++) sum += lanes[j];
    return sum;
}

#endif
