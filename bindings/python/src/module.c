/* The module itself, and the names and layouts that it takes from the library. */
#include "binding.h"

#include "ninefold/generate.h"

static const char *kernel_name(int index) {
    nf_kernel kernel = (nf_kernel)(NF_KERNEL_AUTO + 1 + index);
    return !nf_kernel_name(kernel) || nf_kernel_available(kernel) ? nf_kernel_name(kernel) : "";
}

static const char *level_name(int index) {
    return nf_level_name((nf_level)index);
}

static const char *symmetry_name(int index) {
    return nf_clue_symmetry_name((nf_clue_symmetry)index);
}

static const char *technique_name(int index) {
    return nf_technique_name((nf_technique)index);
}

/* Adds `value`, a new reference or NULL. */
static bool add(PyObject *module, const char *name, PyObject *value) {
    bool added = value && PyModule_AddObjectRef(module, name, value) == 0;
    Py_XDECREF(value);
    return added;
}

/* A tuple of the names up to the first NULL, less the empty ones. */
static PyObject *list_names(const char *(*name_of)(int)) {
    PyObject *names = PyList_New(0);
    for (int index = 0; names && name_of(index); index++) {
        PyObject *name = PyUnicode_FromString(name_of(index));
        if (!name || (*name_of(index) && PyList_Append(names, name) != 0))
            Py_CLEAR(names);
        Py_XDECREF(name);
    }
    PyObject *tuple = names ? PyList_AsTuple(names) : NULL;
    Py_XDECREF(names);
    return tuple;
}

#define RATING_FIELD(name) #name, (int)offsetof(nf_rating, name)

static PyObject *rating_offsets(void) {
    return Py_BuildValue("{sisisisisisisisi}", RATING_FIELD(verdict), RATING_FIELD(exceeded),
                         RATING_FIELD(er), RATING_FIELD(ep), RATING_FIELD(ed), RATING_FIELD(level),
                         RATING_FIELD(hardest), RATING_FIELD(counts));
}

static int fill_module(PyObject *module) {
    bool filled = PyModule_AddFunctions(module, nf_py_single_methods) == 0 &&
                  PyModule_AddFunctions(module, nf_py_batch_methods) == 0 &&
                  PyModule_AddFunctions(module, nf_py_text_methods) == 0 &&
                  PyModule_AddFunctions(module, nf_py_file_methods) == 0 &&
                  add(module, "VERSION", PyUnicode_FromString(nf_version())) &&
                  add(module, "KERNELS", list_names(kernel_name)) &&
                  add(module, "LEVELS", list_names(level_name)) &&
                  add(module, "SYMMETRIES", list_names(symmetry_name)) &&
                  add(module, "TECHNIQUES", list_names(technique_name)) &&
                  add(module, "BEYOND_SCALE", PyLong_FromLong(NF_BEYOND_SCALE)) &&
                  add(module, "RATING_SIZE", PyLong_FromSize_t(sizeof(nf_rating))) &&
                  add(module, "RATING_OFFSETS", rating_offsets());
    return filled ? 0 : -1;
}

static PyModuleDef_Slot slots[] = {{Py_mod_exec, (void *)fill_module}, {0}};

static PyModuleDef definition = {PyModuleDef_HEAD_INIT, .m_name = "ninefold._core",
                                 .m_slots = slots};

PyMODINIT_FUNC PyInit__core(void);

PyMODINIT_FUNC PyInit__core(void) { // NOLINT(bugprone-reserved-identifier): Python's choice
    return PyModuleDef_Init(&definition);
}
