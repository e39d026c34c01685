cimport cython

@cython.locals(at=Py_ssize_t, to=Py_ssize_t, source=Py_ssize_t, column=Py_ssize_t, factor=float)
cdef void _add_product(
    const float[::1] left, const float[::1] right, float[::1] sums, Py_ssize_t inputs, Py_ssize_t outputs
) noexcept nogil
@cython.locals(at=Py_ssize_t)
cdef void _add(const float[::1] numbers, float[::1] sums) noexcept nogil
@cython.locals(at=Py_ssize_t)
cdef void _relu(float[::1] numbers) noexcept nogil
@cython.locals(at=Py_ssize_t)
cdef void _scale(float[::1] numbers, double factor) noexcept nogil
