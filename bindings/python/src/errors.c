/* Statuses and verdicts as exceptions. Their classes and words are in _errors.py. */
#include "binding.h"

#include "ninefold/game.h"

PyObject *nf_py_raise(const char *name, const char *format, ...) {
    va_list values;
    va_start(values, format);
    PyObject *arguments = Py_VaBuildValue(format, values);
    va_end(values);
    PyObject *errors = arguments ? PyImport_ImportModule("ninefold._errors") : NULL;
    PyObject *class = errors ? PyObject_GetAttrString(errors, name) : NULL;
    if (class)
        PyErr_SetObject(class, arguments);
    Py_XDECREF(class);
    Py_XDECREF(errors);
    Py_XDECREF(arguments);
    return NULL;
}

PyObject *nf_py_raise_status(nf_status status) {
    if (status == NF_NO_MEMORY)
        return PyErr_NoMemory();
    if (status == NF_BAD_CELL)
        return nf_py_raise("UnreadablePuzzle", "(s)", nf_status_message(status));
    PyErr_SetString(PyExc_ValueError, nf_status_message(status));
    return NULL;
}

static PyObject *raise_clash(const nf_grid *puzzle) {
    bool valid;
    nf_clash clash = {0, 0};
    nf_check_rules(puzzle, &valid, &clash);
    return nf_py_raise("InvalidPuzzle", "(i(ii))", puzzle->cells[clash.first], clash.first,
                       clash.second);
}

PyObject *nf_py_raise_verdict(const nf_puzzle *puzzle, nf_verdict verdict, nf_py_call *call) {
    if (verdict == NF_INVALID)
        return raise_clash(&puzzle->grid);
    if (verdict == NF_NONE)
        return nf_py_raise("NoSolution", "()");
    nf_grid two[2];
    nf_py_begin(call);
    if (!nf_py_end(call, NF_PY_EITHER(nf_two_solutions, puzzle, &call->options, &verdict, two)))
        return NULL;
    return nf_py_raise("MultipleSolutions", "((NN))", nf_py_grid_string(&two[0]),
                       nf_py_grid_string(&two[1]));
}
