/* The calls that take one puzzle. */
#include "binding.h"

#include "ninefold/explain.h"
#include "ninefold/generate.h"
#include "ninefold/solve.h"
#include "ninefold/symmetry.h"

/* The only function that users call directly: a wrapper would cost as much as an easy puzzle. */
PyDoc_STRVAR(solve_doc,
             "solve(puzzle, *, any=False, threads=None, kernel=None, progress=None)\n--\n\n"
             "The one solution of `puzzle`, in the same form.\n\n"
             "Raises InvalidPuzzle, NoSolution or MultipleSolutions. With `any`, a puzzle\n"
             "that has several solutions gives the smallest.");

static PyObject *solve(PyObject *Py_UNUSED(module), PyObject *args, PyObject *keywords) {
    char *names[] = {"puzzle", "any", "threads", "kernel", "progress", NULL};
    PyObject *given, *threads = Py_None, *progress = Py_None;
    const char *kernel = NULL;
    int any = false;
    if (!keywords && PyTuple_Size(args) == 1)
        given = PyTuple_GetItem(args, 0);
    else if (!PyArg_ParseTupleAndKeywords(args, keywords, "O|$pOzO:solve", names, &given, &any,
                                          &threads, &kernel, &progress))
        return NULL;
    nf_puzzle puzzle;
    nf_py_call call;
    if (!nf_py_puzzle(given, &puzzle) || !nf_py_prepare(&call, threads, kernel, progress))
        return NULL;
    nf_answer answer;
    nf_py_begin(&call);
    nf_status status = any ? NF_PY_EITHER(nf_solve_any, &puzzle, &call.options, &answer)
                           : NF_PY_EITHER(nf_solve, &puzzle, &call.options, &answer);
    if (!nf_py_end(&call, status))
        return NULL;
    if (answer.verdict == NF_UNIQUE || (any && answer.verdict == NF_MULTIPLE))
        return nf_py_like(given, nf_py_grid_string(&answer.solution));
    return nf_py_raise_verdict(&puzzle, answer.verdict, &call);
}

static PyObject *check(PyObject *Py_UNUSED(module), PyObject *args) {
    nf_puzzle puzzle;
    nf_py_call call;
    if (!PyArg_ParseTuple(args, "O&O&", nf_py_puzzle, &puzzle, nf_py_serial, &call))
        return NULL;
    nf_answer answer;
    nf_py_begin(&call);
    if (!nf_py_end(&call, NF_PY_EITHER(nf_solve, &puzzle, &call.options, &answer)))
        return NULL;
    return PyLong_FromLong(answer.verdict);
}

static PyObject *is_valid(PyObject *Py_UNUSED(module), PyObject *object) {
    nf_puzzle puzzle;
    if (!nf_py_puzzle(object, &puzzle))
        return NULL;
    bool valid;
    nf_status status = nf_check_rules(&puzzle.grid, &valid, NULL);
    return status == NF_OK ? PyBool_FromLong(valid) : nf_py_raise_status(status);
}

static PyObject *count(PyObject *Py_UNUSED(module), PyObject *args) {
    nf_puzzle puzzle;
    uint64_t limit, found;
    nf_py_call call;
    if (!PyArg_ParseTuple(args, "O&O&O&", nf_py_puzzle, &puzzle, nf_py_uint64, &limit,
                          nf_py_parallel, &call))
        return NULL;
    nf_py_begin(&call);
    if (!nf_py_end(&call, NF_PY_EITHER(nf_count, &puzzle, limit, &call.options, &found)))
        return NULL;
    return PyLong_FromUnsignedLongLong(found);
}

typedef struct listing {
    nf_py_call call;
    nf_solutions *solutions;
} listing;

static const char listing_name[] = "ninefold.listing";

static void free_listing(listing *open) {
    nf_solutions_close(open->solutions);
    Py_XDECREF(open->call.progress);
    free(open);
}

static void close_listing(PyObject *capsule) {
    free_listing(PyCapsule_GetPointer(capsule, listing_name));
}

static PyObject *open_solutions(PyObject *Py_UNUSED(module), PyObject *args) {
    listing *open = calloc(1, sizeof *open);
    if (!open)
        return PyErr_NoMemory();
    nf_puzzle puzzle;
    PyObject *capsule = NULL;
    bool parsed = PyArg_ParseTuple(args, "O&O&", nf_py_puzzle, &puzzle, nf_py_serial, &open->call);
    Py_XINCREF(open->call.progress);
    if (parsed) {
        nf_py_begin(&open->call);
        if (nf_py_end(&open->call, NF_PY_EITHER(nf_solutions_open, &puzzle, &open->call.options,
                                                &open->solutions)))
            capsule = PyCapsule_New(open, listing_name, close_listing);
    }
    if (!capsule)
        free_listing(open);
    return capsule;
}

static PyObject *next_solution(PyObject *Py_UNUSED(module), PyObject *capsule) {
    listing *open = PyCapsule_GetPointer(capsule, listing_name);
    if (!open)
        return NULL;
    nf_grid solution;
    bool found;
    nf_py_begin(&open->call);
    if (!nf_py_end(&open->call, nf_solutions_next(open->solutions, &solution, &found)))
        return NULL;
    return found ? nf_py_grid_string(&solution) : Py_NewRef(Py_None);
}

static PyObject *count_techniques(const nf_rating *rating) {
    PyObject *counts = PyDict_New();
    for (nf_technique used = NF_HIDDEN_SINGLE; counts && (int)used < NF_TECHNIQUES; used++) {
        if (!rating->counts[used])
            continue;
        PyObject *steps = PyLong_FromLong(rating->counts[used]);
        if (!steps || PyDict_SetItemString(counts, nf_technique_name(used), steps) != 0)
            Py_CLEAR(counts);
        Py_XDECREF(steps);
    }
    return counts;
}

static PyObject *rate(PyObject *Py_UNUSED(module), PyObject *args) {
    nf_puzzle puzzle;
    unsigned char maximum;
    nf_py_call call;
    if (!PyArg_ParseTuple(args, "O&bO&", nf_py_puzzle, &puzzle, &maximum, nf_py_serial, &call))
        return NULL;
    nf_rating rating;
    nf_py_begin(&call);
    if (!nf_py_end(&call, NF_PY_EITHER(nf_rate, &puzzle, maximum, &call.options, &rating)))
        return NULL;
    if (rating.verdict != NF_UNIQUE)
        return nf_py_raise_verdict(&puzzle, rating.verdict, &call);
    if (rating.exceeded)
        return Py_NewRef(Py_None);
    return Py_BuildValue("dddssN", rating.er / 10.0, rating.ep / 10.0, rating.ed / 10.0,
                         nf_level_name(rating.level), nf_technique_name(rating.hardest),
                         count_techniques(&rating));
}

/* Ends a call that wrote steps to `text`, which it frees. `verdict` is about `judged`. */
static PyObject *end_steps(nf_py_call *call, nf_status status, nf_text *text,
                           const nf_puzzle *judged, nf_verdict verdict) {
    PyObject *lines = NULL;
    if (nf_py_end(call, status))
        lines = verdict == NF_UNIQUE
                    ? PyUnicode_DecodeASCII(text->bytes, (Py_ssize_t)text->length, NULL)
                    : nf_py_raise_verdict(judged, verdict, call);
    nf_text_free(text);
    return lines;
}

static PyObject *explain(PyObject *Py_UNUSED(module), PyObject *args) {
    nf_puzzle puzzle;
    nf_py_call call;
    if (!PyArg_ParseTuple(args, "O&O&", nf_py_puzzle, &puzzle, nf_py_serial, &call))
        return NULL;
    const nf_wording wording = {.format = NF_FORMAT_JSON};
    nf_text text = {0};
    nf_verdict verdict = NF_NONE;
    nf_py_begin(&call);
    nf_status status =
        puzzle.has_marks
            ? nf_write_explanation_marks(&text, &puzzle.marks, &wording, &call.options, &verdict)
            : nf_write_explanation(&text, &puzzle.grid, &wording, &call.options, &verdict);
    return end_steps(&call, status, &text, &puzzle, verdict);
}

static PyObject *hint(PyObject *Py_UNUSED(module), PyObject *args) {
    nf_puzzle board, start;
    PyObject *given;
    int brief;
    nf_py_call call;
    if (!PyArg_ParseTuple(args, "O&OpO&", nf_py_puzzle, &board, &given, &brief, nf_py_serial,
                          &call) ||
        (given != Py_None && !nf_py_plain_puzzle(given, &start)))
        return NULL;
    const nf_grid *givens = given == Py_None ? NULL : &start.grid;
    const nf_wording wording = {.format = NF_FORMAT_JSON, .brief = brief};
    nf_text text = {0};
    nf_verdict verdict = NF_NONE;
    nf_py_begin(&call);
    nf_status status =
        board.has_marks
            ? nf_write_hint_marks(&text, &board.marks, givens, &wording, &call.options, &verdict)
            : nf_write_hint(&text, &board.grid, givens, &wording, &call.options, &verdict);
    return end_steps(&call, status, &text, givens ? &start : &board, verdict);
}

static PyObject *minimize(PyObject *Py_UNUSED(module), PyObject *args) {
    nf_puzzle puzzle;
    PyObject *seeded;
    uint64_t seed;
    nf_py_call call;
    if (!PyArg_ParseTuple(args, "O&OO&", nf_py_plain_puzzle, &puzzle, &seeded, nf_py_serial,
                          &call) ||
        (seeded != Py_None && !nf_py_uint64(seeded, &seed)))
        return NULL;
    nf_grid minimal;
    nf_verdict verdict;
    nf_py_begin(&call);
    if (!nf_py_end(&call, nf_minimize(&puzzle.grid, seeded == Py_None ? NULL : &seed, &call.options,
                                      &minimal, &verdict)))
        return NULL;
    return verdict == NF_UNIQUE ? nf_py_grid_string(&minimal)
                                : nf_py_raise_verdict(&puzzle, verdict, &call);
}

static PyObject *canon(PyObject *Py_UNUSED(module), PyObject *args) {
    nf_puzzle puzzle;
    nf_py_call call;
    if (!PyArg_ParseTuple(args, "O&O&", nf_py_plain_puzzle, &puzzle, nf_py_serial, &call))
        return NULL;
    nf_grid form;
    nf_py_begin(&call);
    return nf_py_end(&call, nf_canon(&puzzle.grid, &call.options, &form)) ? nf_py_grid_string(&form)
                                                                          : NULL;
}

static PyObject *shuffle(PyObject *Py_UNUSED(module), PyObject *args) {
    nf_puzzle puzzle;
    uint64_t seed;
    if (!PyArg_ParseTuple(args, "O&O&", nf_py_plain_puzzle, &puzzle, nf_py_uint64, &seed))
        return NULL;
    nf_grid shuffled;
    nf_status status = nf_shuffle_batch(&puzzle.grid, 1, 1, seed, 0, NULL, &shuffled);
    return status == NF_OK ? nf_py_grid_string(&shuffled) : nf_py_raise_status(status);
}

PyMethodDef nf_py_single_methods[] = {
    {"solve", (PyCFunction)(void (*)(void))solve, METH_VARARGS | METH_KEYWORDS, solve_doc},
    {"check", check, METH_VARARGS, NULL},
    {"is_valid", is_valid, METH_O, NULL},
    {"count", count, METH_VARARGS, NULL},
    {"open_solutions", open_solutions, METH_VARARGS, NULL},
    {"next_solution", next_solution, METH_O, NULL},
    {"rate", rate, METH_VARARGS, NULL},
    {"explain", explain, METH_VARARGS, NULL},
    {"hint", hint, METH_VARARGS, NULL},
    {"minimize", minimize, METH_VARARGS, NULL},
    {"canon", canon, METH_VARARGS, NULL},
    {"shuffle", shuffle, METH_VARARGS, NULL},
    {0},
};
