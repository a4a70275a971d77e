/* The calls that take or fill arrays. Puzzles are rows of nf_grid or, where the library has a twin
 * for them, of nf_marks. */
#include "binding.h"

#include "ninefold/generate.h"
#include "ninefold/solve.h"
#include "ninefold/symmetry.h"

#define CALL_EITHER(name, puzzles, ...)                                                            \
    (has_marks(puzzles) ? name##_marks((puzzles)->data, (puzzles)->count, __VA_ARGS__)             \
                        : name((puzzles)->data, (puzzles)->count, __VA_ARGS__))

static bool has_marks(const nf_py_rows *puzzles) {
    return puzzles->row_size == sizeof(nf_marks);
}

static bool are_grids(const nf_py_rows *rows, size_t count) {
    return nf_py_expect(rows, count, sizeof(nf_grid));
}

static bool are_puzzles(const nf_py_rows *rows) {
    return has_marks(rows) || are_grids(rows, rows->count);
}

static PyObject *solve_batch(PyObject *Py_UNUSED(module), PyObject *args) {
    NF_PY_ROWS(puzzles);
    NF_PY_ROWS(solutions);
    NF_PY_ROWS(verdicts);
    nf_py_call call;
    if (!PyArg_ParseTuple(args, "O&O&O&O&", nf_py_input, &puzzles, nf_py_output, &solutions,
                          nf_py_output, &verdicts, nf_py_parallel, &call) ||
        !are_puzzles(&puzzles) || (solutions.data && !are_grids(&solutions, puzzles.count)) ||
        !nf_py_expect(&verdicts, puzzles.count, 1))
        return NULL;
    nf_py_begin(&call);
    nf_status status =
        CALL_EITHER(nf_solve_batch, &puzzles, &call.options, solutions.data, verdicts.data);
    return nf_py_end_batch(&call, status, puzzles.count);
}

static PyObject *count_batch(PyObject *Py_UNUSED(module), PyObject *args) {
    NF_PY_ROWS(puzzles);
    NF_PY_ROWS(counts);
    uint64_t limit;
    nf_py_call call;
    if (!PyArg_ParseTuple(args, "O&O&O&O&", nf_py_input, &puzzles, nf_py_uint64, &limit,
                          nf_py_output, &counts, nf_py_parallel, &call) ||
        !are_puzzles(&puzzles) || !nf_py_expect(&counts, puzzles.count, sizeof(uint64_t)))
        return NULL;
    nf_py_begin(&call);
    nf_status status = CALL_EITHER(nf_count_batch, &puzzles, limit, &call.options, counts.data);
    return nf_py_end_batch(&call, status, puzzles.count);
}

static PyObject *rate_batch(PyObject *Py_UNUSED(module), PyObject *args) {
    NF_PY_ROWS(puzzles);
    NF_PY_ROWS(ratings);
    unsigned char maximum;
    nf_py_call call;
    if (!PyArg_ParseTuple(args, "O&bO&O&", nf_py_input, &puzzles, &maximum, nf_py_output, &ratings,
                          nf_py_parallel, &call) ||
        !are_puzzles(&puzzles) || !nf_py_expect(&ratings, puzzles.count, sizeof(nf_rating)))
        return NULL;
    nf_py_begin(&call);
    nf_status status = CALL_EITHER(nf_rate_batch, &puzzles, maximum, &call.options, ratings.data);
    return nf_py_end_batch(&call, status, puzzles.count);
}

static PyObject *minimize_batch(PyObject *Py_UNUSED(module), PyObject *args) {
    NF_PY_ROWS(puzzles);
    NF_PY_ROWS(minimal);
    NF_PY_ROWS(verdicts);
    PyObject *seeded;
    uint64_t seed, start;
    nf_py_call call;
    if (!PyArg_ParseTuple(args, "O&OO&O&O&O&", nf_py_input, &puzzles, &seeded, nf_py_uint64, &start,
                          nf_py_output, &minimal, nf_py_output, &verdicts, nf_py_parallel, &call) ||
        (seeded != Py_None && !nf_py_uint64(seeded, &seed)) ||
        !are_grids(&puzzles, puzzles.count) || !are_grids(&minimal, puzzles.count) ||
        !nf_py_expect(&verdicts, puzzles.count, 1))
        return NULL;
    nf_py_begin(&call);
    nf_status status =
        nf_minimize_batch(puzzles.data, puzzles.count, seeded == Py_None ? NULL : &seed, start,
                          &call.options, minimal.data, verdicts.data);
    return nf_py_end_batch(&call, status, puzzles.count);
}

static PyObject *canon_batch(PyObject *Py_UNUSED(module), PyObject *args) {
    NF_PY_ROWS(puzzles);
    NF_PY_ROWS(forms);
    nf_py_call call;
    if (!PyArg_ParseTuple(args, "O&O&O&", nf_py_input, &puzzles, nf_py_output, &forms,
                          nf_py_parallel, &call) ||
        !are_grids(&puzzles, puzzles.count) || !are_grids(&forms, puzzles.count))
        return NULL;
    nf_py_begin(&call);
    nf_status status = nf_canon_batch(puzzles.data, puzzles.count, &call.options, forms.data);
    return nf_py_end_batch(&call, status, puzzles.count);
}

static PyObject *shuffle_batch(PyObject *Py_UNUSED(module), PyObject *args) {
    NF_PY_ROWS(puzzles);
    NF_PY_ROWS(results);
    uint64_t seed, start;
    nf_py_call call;
    if (!PyArg_ParseTuple(args, "O&O&O&O&O&", nf_py_input, &puzzles, nf_py_uint64, &seed,
                          nf_py_uint64, &start, nf_py_output, &results, nf_py_parallel, &call))
        return NULL;
    size_t copies = puzzles.count > 0 ? results.count / puzzles.count : 1;
    if (!are_grids(&puzzles, puzzles.count) || !are_grids(&results, puzzles.count * copies))
        return NULL;
    nf_py_begin(&call);
    nf_status status = nf_shuffle_batch(puzzles.data, puzzles.count, copies, seed, start,
                                        &call.options, results.data);
    return nf_py_end_batch(&call, status, results.count);
}

static const char form_set_name[] = "ninefold.form_set";

static void close_form_set(PyObject *capsule) {
    nf_form_set_close(PyCapsule_GetPointer(capsule, form_set_name));
}

static PyObject *open_form_set(PyObject *Py_UNUSED(module), PyObject *Py_UNUSED(args)) {
    nf_form_set *set;
    nf_status status = nf_form_set_open(&set);
    if (status != NF_OK)
        return nf_py_raise_status(status);
    PyObject *capsule = PyCapsule_New(set, form_set_name, close_form_set);
    if (!capsule)
        nf_form_set_close(set);
    return capsule;
}

static PyObject *form_set_size(PyObject *Py_UNUSED(module), PyObject *capsule) {
    const nf_form_set *set = PyCapsule_GetPointer(capsule, form_set_name);
    return set ? PyLong_FromSize_t(nf_form_set_size(set)) : NULL;
}

static PyObject *dedupe_batch(PyObject *Py_UNUSED(module), PyObject *args) {
    NF_PY_ROWS(puzzles);
    NF_PY_ROWS(is_new);
    PyObject *capsule;
    nf_py_call call;
    if (!PyArg_ParseTuple(args, "OO&O&O&", &capsule, nf_py_input, &puzzles, nf_py_output, &is_new,
                          nf_py_parallel, &call) ||
        !are_grids(&puzzles, puzzles.count) || !nf_py_expect(&is_new, puzzles.count, sizeof(bool)))
        return NULL;
    nf_form_set *seen = PyCapsule_GetPointer(capsule, form_set_name);
    if (!seen)
        return NULL;
    nf_py_begin(&call);
    nf_status status = nf_dedupe(seen, puzzles.data, puzzles.count, &call.options, is_new.data);
    return nf_py_end_batch(&call, status, puzzles.count);
}

/* An "O&" converter from a tuple, which owns the name of the level. */
static int read_request(PyObject *fields, void *result) {
    nf_request *request = result;
    unsigned char symmetry;
    if (!PyArg_ParseTuple(fields, "O&O&zIIIIb", nf_py_uint64, &request->seed, nf_py_uint64,
                          &request->budget, &request->level, &request->min_rating,
                          &request->max_rating, &request->min_clues, &request->max_clues,
                          &symmetry))
        return false;
    request->symmetry = (nf_clue_symmetry)symmetry;
    char reason[NF_ADVICE_SIZE];
    if (!nf_request_refused(request, reason))
        return true;
    PyErr_Format(PyExc_ValueError, "%s", reason);
    return false;
}

static PyObject *generate_batch(PyObject *Py_UNUSED(module), PyObject *args) {
    NF_PY_ROWS(puzzles);
    NF_PY_ROWS(solutions);
    nf_request request = {0};
    nf_py_call call;
    if (!PyArg_ParseTuple(args, "O&O&O&O&", read_request, &request, nf_py_output, &puzzles,
                          nf_py_output, &solutions, nf_py_parallel, &call) ||
        !are_grids(&puzzles, puzzles.count) || !are_grids(&solutions, puzzles.count))
        return NULL;
    size_t made = 0;
    nf_py_begin(&call);
    nf_status status =
        nf_generate(&request, puzzles.count, &call.options, puzzles.data, solutions.data, &made);
    if (status != NF_EXHAUSTED)
        return nf_py_end_batch(&call, status, puzzles.count);
    char advice[NF_ADVICE_SIZE];
    nf_request_advice(&request, advice);
    return nf_py_end(&call, NF_OK) ? Py_BuildValue("ns", (Py_ssize_t)made, advice) : NULL;
}

PyMethodDef nf_py_batch_methods[] = {
    {"solve_batch", solve_batch, METH_VARARGS, NULL},
    {"count_batch", count_batch, METH_VARARGS, NULL},
    {"rate_batch", rate_batch, METH_VARARGS, NULL},
    {"minimize_batch", minimize_batch, METH_VARARGS, NULL},
    {"canon_batch", canon_batch, METH_VARARGS, NULL},
    {"shuffle_batch", shuffle_batch, METH_VARARGS, NULL},
    {"open_form_set", open_form_set, METH_NOARGS, NULL},
    {"form_set_size", form_set_size, METH_O, NULL},
    {"dedupe_batch", dedupe_batch, METH_VARARGS, NULL},
    {"generate_batch", generate_batch, METH_VARARGS, NULL},
    {0},
};
