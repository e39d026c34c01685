cdef extern from "layers.h":
    float* floats "sd_floats"(object array) except NULL

cdef extern from "layers.h" nogil:
    void layer "sd_layer"(
        const float* weights, Py_ssize_t at, float* numbers, int source, int inputs, int to, int outputs
    )
    double neuron "sd_neuron"(
        const float* weights, Py_ssize_t at, const float* numbers, int source, int inputs
    )
