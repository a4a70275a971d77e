/* Lists of puzzles as arrays, and grids and ratings as strings. */
#include "binding.h"

#include "ninefold/explain.h"

/* Takes the place of what is no puzzle. It clashes, so no call spends time on it. */
static const nf_grid no_puzzle = {{1, 1}};

/* Moves the pending exception to problems[row] as a message, if it is the fault of that row. */
static bool note_problem(PyObject *problems, size_t row) {
    if (!PyErr_ExceptionMatches(PyExc_ValueError) && !PyErr_ExceptionMatches(PyExc_TypeError))
        return false;
    PyObject *type, *error, *traceback;
    PyErr_Fetch(&type, &error, &traceback);
    PyErr_NormalizeException(&type, &error, &traceback);
    bool noted = nf_py_note_row(problems, row, PyObject_Str(error));
    Py_XDECREF(type);
    Py_XDECREF(error);
    Py_XDECREF(traceback);
    return noted;
}

static PyObject *read_items(PyObject *Py_UNUSED(module), PyObject *args) {
    NF_PY_ROWS(rows);
    PyObject *items, *problems, *marks;
    Py_ssize_t start;
    if (!PyArg_ParseTuple(args, "O!nO&O!O!", &PyList_Type, &items, &start, nf_py_output, &rows,
                          &PyDict_Type, &problems, &PyDict_Type, &marks) ||
        !nf_py_expect(&rows, rows.count, sizeof(nf_grid)))
        return NULL;
    nf_grid *grids = rows.data;
    for (size_t i = 0, row = (size_t)start; i < rows.count; i++, row++) {
        PyObject *item = Py_XNewRef(PyList_GetItem(items, (Py_ssize_t)row));
        if (!item)
            return NULL;
        nf_puzzle puzzle;
        bool read = nf_py_puzzle(item, &puzzle);
        Py_DECREF(item);
        grids[i] = read ? puzzle.grid : no_puzzle;
        if (!read && !note_problem(problems, row))
            return NULL;
        if (read && puzzle.has_marks &&
            !nf_py_note_row(marks, row,
                            PyBytes_FromStringAndSize((char *)&puzzle.marks, sizeof puzzle.marks)))
            return NULL;
    }
    return Py_NewRef(Py_None);
}

static PyObject *grids_to_marks(PyObject *Py_UNUSED(module), PyObject *args) {
    NF_PY_ROWS(grids);
    NF_PY_ROWS(marks);
    if (!PyArg_ParseTuple(args, "O&O&", nf_py_input, &grids, nf_py_output, &marks) ||
        !nf_py_expect(&grids, grids.count, sizeof(nf_grid)) ||
        !nf_py_expect(&marks, grids.count, sizeof(nf_marks)))
        return NULL;
    for (size_t i = 0; i < grids.count; i++)
        nf_marks_from_grid((nf_grid *)grids.data + i, (nf_marks *)marks.data + i);
    return Py_NewRef(Py_None);
}

/* Sets list[index] to `item`, a new reference or NULL. On failure, clears *list. */
static void fill(PyObject **list, size_t index, PyObject *item) {
    if (!item || PyList_SetItem(*list, (Py_ssize_t)index, item) != 0)
        Py_CLEAR(*list);
}

static PyObject *write_grids(PyObject *Py_UNUSED(module), PyObject *args) {
    NF_PY_ROWS(grids);
    NF_PY_ROWS(missing);
    if (!PyArg_ParseTuple(args, "O&O&", nf_py_input, &grids, nf_py_input, &missing) ||
        !nf_py_expect(&grids, grids.count, sizeof(nf_grid)) ||
        (missing.data && !nf_py_expect(&missing, grids.count, sizeof(bool))))
        return NULL;
    const bool *is_missing = missing.data;
    PyObject *lines = PyList_New((Py_ssize_t)grids.count);
    for (size_t i = 0; lines && i < grids.count; i++)
        fill(&lines, i,
             is_missing && is_missing[i] ? Py_NewRef(Py_None)
                                         : nf_py_grid_string((nf_grid *)grids.data + i));
    return lines;
}

static PyObject *list_cells(const uint8_t *cells, size_t count, bool as_characters) {
    PyObject *list = PyList_New((Py_ssize_t)count);
    for (size_t i = 0; list && i < count; i++)
        fill(&list, i,
             as_characters ? PyUnicode_FromOrdinal(cells[i] ? '0' + cells[i] : '.')
                           : PyLong_FromLong(cells[i]));
    return list;
}

static PyObject *lists(PyObject *Py_UNUSED(module), PyObject *args) {
    nf_puzzle puzzle;
    int nested, as_characters;
    if (!PyArg_ParseTuple(args, "O&pp", nf_py_plain_puzzle, &puzzle, &nested, &as_characters))
        return NULL;
    if (!nested)
        return list_cells(puzzle.grid.cells, NF_CELLS, as_characters);
    PyObject *rows = PyList_New(9);
    for (size_t row = 0; rows && row < 9; row++)
        fill(&rows, row, list_cells(&puzzle.grid.cells[9 * row], 9, as_characters));
    return rows;
}

/* The string that `text` holds, which is freed. */
static PyObject *take_text(nf_text *text) {
    PyObject *string = text->failed
                           ? PyErr_NoMemory()
                           : PyUnicode_DecodeASCII(text->bytes, (Py_ssize_t)text->length, NULL);
    nf_text_free(text);
    return string;
}

static PyObject *write_ratings(PyObject *Py_UNUSED(module), PyObject *args) {
    NF_PY_ROWS(ratings);
    unsigned char maximum;
    if (!PyArg_ParseTuple(args, "O&b", nf_py_input, &ratings, &maximum) ||
        !nf_py_expect(&ratings, ratings.count, sizeof(nf_rating)))
        return NULL;
    nf_text text = {0};
    for (size_t i = 0; i < ratings.count; i++) {
        nf_write_rating(&text, (nf_rating *)ratings.data + i, maximum, NF_FORMAT_LINE);
        nf_write_char(&text, '\n');
    }
    return take_text(&text);
}

static PyObject *line(PyObject *Py_UNUSED(module), PyObject *object) {
    nf_puzzle puzzle;
    if (!nf_py_plain_puzzle(object, &puzzle))
        return NULL;
    return nf_py_grid_string(&puzzle.grid);
}

static PyObject *cells(PyObject *Py_UNUSED(module), PyObject *object) {
    nf_puzzle puzzle;
    if (!nf_py_plain_puzzle(object, &puzzle))
        return NULL;
    return PyByteArray_FromStringAndSize((char *)puzzle.grid.cells, NF_CELLS);
}

static PyObject *draw(PyObject *Py_UNUSED(module), PyObject *object) {
    nf_puzzle puzzle;
    if (!nf_py_plain_puzzle(object, &puzzle))
        return NULL;
    nf_text text = {0};
    nf_draw_grid(&text, &puzzle.grid, NULL);
    return take_text(&text);
}

PyMethodDef nf_py_text_methods[] = {
    {"read_items", read_items, METH_VARARGS, NULL},
    {"grids_to_marks", grids_to_marks, METH_VARARGS, NULL},
    {"write_grids", write_grids, METH_VARARGS, NULL},
    {"write_ratings", write_ratings, METH_VARARGS, NULL},
    {"line", line, METH_O, NULL},
    {"cells", cells, METH_O, NULL},
    {"lists", lists, METH_VARARGS, NULL},
    {"draw", draw, METH_O, NULL},
    {0},
};
