/* Arrays as rows of memory. */
#include "binding.h"

static int hold(PyObject *array, nf_py_rows *rows, int flags) {
    if (array == Py_None)
        return true;
    if (PyObject_GetBuffer(array, &rows->view, flags | PyBUF_C_CONTIGUOUS) != 0)
        return false;
    rows->data = rows->view.buf;
    rows->count = rows->view.ndim > 0 ? (size_t)rows->view.shape[0] : 0;
    rows->row_size = rows->count > 0 ? (size_t)rows->view.len / rows->count : 0;
    return true;
}

int nf_py_input(PyObject *array, void *rows) {
    return hold(array, rows, PyBUF_SIMPLE);
}

int nf_py_output(PyObject *array, void *rows) {
    return hold(array, rows, PyBUF_WRITABLE);
}

bool nf_py_expect(const nf_py_rows *rows, size_t count, size_t row_size) {
    if (rows->count == count && (count == 0 || rows->row_size == row_size))
        return true;
    PyErr_Format(PyExc_ValueError, "expected %zu rows of %zu bytes", count, row_size);
    return false;
}

void nf_py_release(nf_py_rows *rows) {
    if (rows->view.obj)
        PyBuffer_Release(&rows->view);
}

bool nf_py_note_row(PyObject *rows, size_t row, PyObject *value) {
    PyObject *key = value ? PyLong_FromSize_t(row) : NULL;
    bool noted = key && PyDict_SetItem(rows, key, value) == 0;
    Py_XDECREF(key);
    Py_XDECREF(value);
    return noted;
}
