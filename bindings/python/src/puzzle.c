/* One puzzle, from Python and back. Whatever its form, it is the library's reader that reads it. */
#include "binding.h"

#include "ninefold/write.h"

PyObject *nf_py_problem_string(const nf_problem *problem) {
    char message[NF_MESSAGE_SIZE];
    nf_problem_message(problem, message, sizeof message);
    return PyUnicode_DecodeUTF8(message, (Py_ssize_t)strlen(message), "replace");
}

PyObject *nf_py_grid_string(const nf_grid *grid) {
    char line[2 * NF_CELLS]; /* room to spare, so that the text never grows */
    nf_text text = {.bytes = line, .capacity = sizeof line};
    nf_write_grid(&text, grid);
    return PyUnicode_DecodeASCII(line, NF_CELLS, NULL);
}

static bool read_text(const char *text, Py_ssize_t length, nf_puzzle *puzzle) {
    nf_problem problem;
    if (nf_read_puzzle(text, (size_t)length, puzzle, &problem) == NF_OK)
        return true;
    nf_py_raise("UnreadablePuzzle", "(NKK)", nf_py_problem_string(&problem),
                (unsigned long long)problem.line, (unsigned long long)problem.column);
    return false;
}

static bool read_bytes(PyObject *bytes, nf_puzzle *puzzle) {
    return read_text(PyBytes_AsString(bytes), PyBytes_Size(bytes), puzzle);
}

static bool read_string(PyObject *string, nf_puzzle *puzzle) {
    Py_ssize_t length;
    const char *text = PyUnicode_AsUTF8AndSize(string, &length);
    if (text)
        return read_text(text, length, puzzle);
    /* A lone surrogate, which may well be in a comment. */
    PyErr_Clear();
    PyObject *bytes = PyUnicode_AsEncodedString(string, "utf-8", "backslashreplace");
    bool read = bytes && read_bytes(bytes, puzzle);
    Py_XDECREF(bytes);
    return read;
}

static bool is_sequence(PyObject *object) {
    return PyList_CheckExact(object) || PyList_Check(object) || PyTuple_Check(object);
}

/* As PySequence_GetItem, but twice as fast for a list. */
static PyObject *item_at(PyObject *sequence, int index) {
    return PyList_CheckExact(sequence) ? Py_XNewRef(PyList_GetItem(sequence, index))
                                       : PySequence_GetItem(sequence, index);
}

/* The character that stands for a cell in a line of 81, or 0 if there is none. */
static char symbol_of(PyObject *cell) {
    if (PyLong_CheckExact(cell)) {
        int overflow;
        long digit = PyLong_AsLongAndOverflow(cell, &overflow);
        return digit >= 0 && digit <= 9 ? (char)('0' + digit) : 0;
    }
    if (cell == Py_None)
        return '.';
    if (PyUnicode_CheckExact(cell) || PyUnicode_Check(cell)) {
        Py_ssize_t length = PyUnicode_GetLength(cell);
        Py_UCS4 symbol = length == 0 ? ' ' : length == 1 ? PyUnicode_ReadChar(cell, 0) : 0;
        return symbol == ' ' ? '.' : symbol > ' ' && symbol <= '~' ? (char)symbol : 0;
    }
    if (PyBool_Check(cell) || !PyNumber_Check(cell))
        return 0;
    double digit = PyFloat_AsDouble(cell);
    PyErr_Clear();
    return digit >= 0 && digit <= 9 && digit == (int)digit ? (char)('0' + (int)digit) : 0;
}

static bool refuse(PyObject *message) {
    nf_py_raise("UnreadablePuzzle", "(N)", message);
    return false;
}

/* Writes the symbols of the `count` items of `cells` to `line`, from cell number `first`. */
static bool spell_cells(PyObject *cells, int first, int count, char line[NF_CELLS]) {
    for (int at = first; at < first + count; at++) {
        PyObject *cell = item_at(cells, at - first);
        if (!cell)
            return false;
        line[at] = symbol_of(cell);
        if (!line[at])
            refuse(PyUnicode_FromFormat("r%dc%d is %.40R; use 1 to 9 for a clue, 0 for a blank",
                                        at / 9 + 1, at % 9 + 1, cell));
        Py_DECREF(cell);
        if (!line[at])
            return false;
    }
    return true;
}

static bool spell_row(PyObject *rows, int index, char line[NF_CELLS]) {
    PyObject *row = item_at(rows, index);
    if (!row)
        return false;
    /* The items of bytes are character codes, not digits. */
    bool has_cells = PySequence_Check(row) && !PyBytes_Check(row) && PySequence_Size(row) == 9;
    PyErr_Clear();
    if (!has_cells)
        refuse(PyUnicode_FromFormat("row %d is %.80R; a row needs 9 cells", index + 1, row));
    /* Indexing a row of a pandas table would go by label, not by place. */
    PyObject *cells = has_cells ? PySequence_Fast(row, "a row needs 9 cells") : NULL;
    bool spelled = cells && spell_cells(cells, 9 * index, 9, line);
    Py_XDECREF(cells);
    Py_DECREF(row);
    return spelled;
}

static bool read_sequence(PyObject *items, nf_puzzle *puzzle) {
    char line[NF_CELLS];
    Py_ssize_t count = PySequence_Size(items);
    if (count != 9 && count != NF_CELLS)
        return count >= 0 &&
               refuse(PyUnicode_FromFormat("found %zd item%s; a puzzle is 9 rows or 81 cells",
                                           count, count == 1 ? "" : "s"));
    if (count == NF_CELLS && !spell_cells(items, 0, NF_CELLS, line))
        return false;
    for (int row = 0; count == 9 && row < 9; row++)
        if (!spell_row(items, row, line))
            return false;
    nf_problem problem;
    return nf_read_puzzle(line, NF_CELLS, puzzle, &problem) == NF_OK ||
           refuse(nf_py_problem_string(&problem));
}

/* Borrowed. The package has imported it, and to import it again takes a microsecond. */
static PyObject *forms_module(void) {
    return PyImport_AddModule("ninefold._forms");
}

static bool read_array(PyObject *array, nf_puzzle *puzzle) {
    PyObject *forms = forms_module();
    PyObject *items = forms ? PyObject_CallMethod(forms, "listed", "(O)", array) : NULL;
    bool read = items && read_sequence(items, puzzle);
    Py_XDECREF(items);
    return read;
}

PyObject *nf_py_like(PyObject *model, PyObject *line) {
    if (!line || PyUnicode_CheckExact(model))
        return line;
    PyObject *forms = forms_module();
    PyObject *result = forms ? PyObject_CallMethod(forms, "like", "OOO", model, line, model) : NULL;
    Py_DECREF(line);
    return result;
}

int nf_py_puzzle(PyObject *object, void *puzzle) {
    if (PyUnicode_CheckExact(object) || PyUnicode_Check(object))
        return read_string(object, puzzle);
    if (PyBytes_Check(object))
        return read_bytes(object, puzzle);
    return is_sequence(object) ? read_sequence(object, puzzle) : read_array(object, puzzle);
}

int nf_py_plain_puzzle(PyObject *object, void *puzzle) {
    return nf_py_puzzle(object, puzzle) &&
           (!((nf_puzzle *)puzzle)->has_marks ||
            refuse(PyUnicode_FromString("found pencil marks; this takes a grid of clues")));
}
