/* Reading the records of a file into arrays. */
#include "binding.h"

#include <errno.h>

#include "ninefold/stream.h"

enum { RECORDS_AT_ONCE = 4096 };

typedef struct file {
    nf_py_call call;
    PyObject *arguments; /* of open_file, which own the strings that `source` points to */
    nf_source *source;
    nf_records room;
} file;

static const char file_name[] = "ninefold.file";

static void free_file(file *open) {
    nf_source_close(open->source);
    nf_records_close(&open->room);
    Py_DECREF(open->arguments);
    free(open);
}

static void close_file(PyObject *capsule) {
    free_file(PyCapsule_GetPointer(capsule, file_name));
}

static PyObject *open_file(PyObject *Py_UNUSED(module), PyObject *args) {
    file *open = calloc(1, sizeof *open);
    if (!open)
        return PyErr_NoMemory();
    open->arguments = Py_NewRef(args);
    nf_input input = {0};
    nf_read_options how = {0};
    PyObject *capsule = NULL;
    if (PyArg_ParseTuple(args, "yzzO&", &input.path, &how.column, &how.solution, nf_py_serial,
                         &open->call)) {
        nf_py_begin(&open->call);
        nf_status status = nf_records_open(&open->room, RECORDS_AT_ONCE);
        if (status == NF_OK)
            status = nf_source_open(&input, &how, &open->call.options, &open->source);
        if (nf_py_end(&open->call, status))
            capsule = PyCapsule_New(open, file_name, close_file);
    }
    if (!capsule)
        free_file(open);
    return capsule;
}

static PyObject *describe_problem(const nf_problem *problem) {
    return Py_BuildValue("NKK", nf_py_problem_string(problem), (unsigned long long)problem->line,
                         (unsigned long long)problem->column);
}

/* A record that is no plain grid: its marks as bytes, its verdict as a str, or else its problem. */
static PyObject *describe_record(const nf_records *records, size_t i) {
    const nf_record *record = &records->records[i];
    if (record->kind == NF_RECORD_MARKS)
        return PyBytes_FromStringAndSize((char *)&records->marks[i], sizeof(nf_marks));
    if (record->kind == NF_RECORD_VERDICT)
        return PyUnicode_DecodeUTF8(record->text + record->puzzle.start, record->puzzle.length,
                                    "replace");
    return describe_problem(&records->problems[i]);
}

static PyObject *raise_failure(const nf_failure *failure) {
    if (failure->status == NF_BAD_INPUT)
        return nf_py_raise("UnreadablePuzzle", "N", describe_problem(&failure->problem));
    errno = failure->error;
    return PyErr_SetFromErrno(PyExc_OSError);
}

static PyObject *read_records(PyObject *Py_UNUSED(module), PyObject *args) {
    NF_PY_ROWS(grids);
    NF_PY_ROWS(solutions);
    NF_PY_ROWS(lines);
    PyObject *capsule, *others;
    Py_ssize_t start;
    if (!PyArg_ParseTuple(args, "OO&O&O&nO!", &capsule, nf_py_output, &grids, nf_py_output,
                          &solutions, nf_py_output, &lines, &start, &PyDict_Type, &others) ||
        !nf_py_expect(&grids, lines.count, sizeof(nf_grid)) ||
        (solutions.data && !nf_py_expect(&solutions, lines.count, sizeof(nf_grid))) ||
        !nf_py_expect(&lines, lines.count, sizeof(uint64_t)))
        return NULL;
    file *open = PyCapsule_GetPointer(capsule, file_name);
    if (!open)
        return NULL;

    nf_records records = open->room;
    records.capacity = grids.count < RECORDS_AT_ONCE ? grids.count : RECORDS_AT_ONCE;
    records.grids = grids.data;
    records.solutions = solutions.data ? solutions.data : records.solutions;
    nf_failure failure;
    nf_py_begin(&open->call);
    nf_status status = nf_source_next(open->source, &records, &failure);
    bool failed = status == NF_BAD_INPUT || status == NF_IO_ERROR;
    if (!nf_py_end(&open->call, failed ? NF_OK : status))
        return NULL;
    if (failed)
        return raise_failure(&failure);

    for (size_t i = 0; i < records.count; i++) {
        ((uint64_t *)lines.data)[i] = records.records[i].line;
        if (records.records[i].kind != NF_RECORD_GRID &&
            !nf_py_note_row(others, (size_t)start + i, describe_record(&records, i)))
            return NULL;
    }
    return PyLong_FromSize_t(records.count);
}

PyMethodDef nf_py_file_methods[] = {
    {"open_file", open_file, METH_VARARGS, NULL},
    {"read_records", read_records, METH_VARARGS, NULL},
    {0},
};
