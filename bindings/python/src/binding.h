/* The module ninefold._core, whose functions _core.pyi declares.
 *
 * It turns Python objects into the library's arguments and runs each call without the GIL. The
 * Python half of the package allocates the arrays and gives results their shapes and classes. */
#ifndef NINEFOLD_PYTHON_BINDING_H
#define NINEFOLD_PYTHON_BINDING_H

#define PY_SSIZE_T_CLEAN
#include <Python.h>

#include <stdlib.h>
#include <string.h>

#include "ninefold/read.h"

extern PyMethodDef nf_py_single_methods[], nf_py_batch_methods[], nf_py_text_methods[],
    nf_py_file_methods[];

/* call.c: running the library without the GIL. */

/* `options` points back at this, so it must not move. */
typedef struct nf_py_call {
    nf_options options;
    PyObject *progress;    /* borrowed from the dict of options; NULL for none */
    PyThreadState *thread; /* while the GIL is released */
    uint64_t next_poll;    /* in nanoseconds; 0 until the library first reports */
} nf_py_call;

/* Sets up a call from the three options, each of which may be None (NULL for `kernel`). */
bool nf_py_prepare(nf_py_call *call, PyObject *threads, const char *kernel, PyObject *progress);

/* "O&" converters from a dict of options. Unless it sets `threads`, the first asks for one thread
 * and the second for every core. */
int nf_py_serial(PyObject *options, void *call);
int nf_py_parallel(PyObject *options, void *call);

/* Releases the GIL. Signals and the user's progress callback still run now and then. */
void nf_py_begin(nf_py_call *call);

/* Takes the GIL back. Unless `status` is NF_OK, raises it and returns false. */
bool nf_py_end(nf_py_call *call, nf_status status);

/* As nf_py_end for a batch, whose last report says that all `count` puzzles are done. Returns None
 * or NULL. */
PyObject *nf_py_end_batch(nf_py_call *call, nf_status status, size_t count);

/* An "O&" converter to uint64_t that, unlike "K", refuses what does not fit. */
int nf_py_uint64(PyObject *number, void *result);

/* errors.c: each of these raises an exception and returns NULL. */

PyObject *nf_py_raise_status(nf_status status);

/* Raises the class `name` of ninefold._errors, with the tuple of arguments that `format` builds. */
PyObject *nf_py_raise(const char *name, const char *format, ...);

/* Says why `puzzle`, whose verdict is not NF_UNIQUE, has no answer. */
PyObject *nf_py_raise_verdict(const nf_puzzle *puzzle, nf_verdict verdict, nf_py_call *call);

/* puzzle.c: one puzzle, from Python and back. */

/* "O&" converters to an nf_puzzle from text, nested sequences or an array. The second refuses
 * pencil marks. */
int nf_py_puzzle(PyObject *object, void *puzzle);
int nf_py_plain_puzzle(PyObject *object, void *puzzle);

/* 81 characters, with '.' for a blank. */
PyObject *nf_py_grid_string(const nf_grid *grid);

/* The grid `line`, a new reference or NULL, in the form of the puzzle `model`. */
PyObject *nf_py_like(PyObject *model, PyObject *line);

/* The words of `problem`, without its place. */
PyObject *nf_py_problem_string(const nf_problem *problem);

/* Calls the function `name` on an nf_puzzle, or its twin for pencil marks. */
#define NF_PY_EITHER(name, puzzle, ...)                                                            \
    ((puzzle)->has_marks ? name##_marks(&(puzzle)->marks, __VA_ARGS__)                             \
                         : name(&(puzzle)->grid, __VA_ARGS__))

/* rows.c: arrays, which the Python half has made contiguous. */

/* The memory of an array, held until nf_py_release. Start from a zeroed struct. */
typedef struct nf_py_rows {
    Py_buffer view;
    void *data; /* NULL for None */
    size_t count, row_size;
} nf_py_rows;

/* "O&" converters from an array or None, to read and to write. */
int nf_py_input(PyObject *array, void *rows);
int nf_py_output(PyObject *array, void *rows);

/* Whether `rows` is `count` rows of `row_size` bytes. Raises ValueError if not. */
bool nf_py_expect(const nf_py_rows *rows, size_t count, size_t row_size);

void nf_py_release(nf_py_rows *rows);

/* Declares nf_py_rows that are released on every way out of their block. */
#define NF_PY_ROWS(name) __attribute__((cleanup(nf_py_release))) nf_py_rows name = {0}

/* Sets rows[row] to `value`, a new reference or NULL, and returns whether that worked. */
bool nf_py_note_row(PyObject *rows, size_t row, PyObject *value);

#endif
