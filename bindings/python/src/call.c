/* Running the library without the GIL, while Ctrl-C and progress reports still get through. */
#include "binding.h"

#include <pthread.h>
#include <time.h>
#include <unistd.h>

/* Taking the GIL from a busy thread waits 5 ms, so polls must be much further apart than that. */
enum { POLL_INTERVAL_NS = 50000000, NS_PER_SECOND = 1000000000 };

static uint64_t nanoseconds_now(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (uint64_t)now.tv_sec * NS_PER_SECOND + (uint64_t)now.tv_nsec;
}

static bool report(const nf_py_call *call, unsigned long long done, unsigned long long total) {
    if (!call->progress)
        return true;
    PyObject *ignored = PyObject_CallFunction(call->progress, "KK", done, total);
    Py_XDECREF(ignored);
    return ignored != NULL;
}

static void sleep_until_exit(void *unused) {
    (void)unused;
    for (;;)
        pause();
}

/* Before 3.14, an interpreter that is shutting down ends any daemon thread that asks for the GIL.
 * The library's workers are still using this thread's stack, so it sleeps instead. */
static bool visit_python(nf_py_call *call, uint64_t done, uint64_t total) {
    volatile bool go_on = false;
    pthread_cleanup_push(sleep_until_exit, NULL);
    PyEval_RestoreThread(call->thread);
    go_on = !PyErr_Occurred() && PyErr_CheckSignals() == 0 && report(call, done, total);
    call->thread = PyEval_SaveThread();
    pthread_cleanup_pop(false);
    return go_on;
}

static bool poll_python(void *context, uint64_t done, uint64_t total) {
    nf_py_call *call = context;
    if (nanoseconds_now() < call->next_poll)
        return true;
    if (call->next_poll != 0 && !visit_python(call, done, total))
        return false;
    call->next_poll = nanoseconds_now() + POLL_INTERVAL_NS;
    return true;
}

static bool choose_kernel(const char *name, nf_kernel *chosen) {
    for (nf_kernel kernel = NF_KERNEL_AUTO; nf_kernel_name(kernel); kernel++) {
        if (strcmp(name, nf_kernel_name(kernel)) == 0 && nf_kernel_available(kernel)) {
            *chosen = kernel;
            return true;
        }
    }
    PyErr_Format(PyExc_ValueError, "this CPU has no kernel '%s'; ninefold.KERNELS lists its own",
                 name);
    return false;
}

static bool choose_threads(PyObject *number, unsigned *chosen) {
    Py_ssize_t threads = PyNumber_AsSsize_t(number, NULL);
    if (threads >= 1 && threads <= NF_MAX_THREADS) {
        *chosen = (unsigned)threads;
        return true;
    }
    if (!PyErr_Occurred())
        PyErr_Format(PyExc_ValueError, "threads is %R; use 1 to %d, or None for every core", number,
                     NF_MAX_THREADS);
    return false;
}

bool nf_py_prepare(nf_py_call *call, PyObject *threads, const char *kernel, PyObject *progress) {
    *call = (nf_py_call){.options = {.progress = poll_python, .context = call}};
    if (progress != Py_None && !PyCallable_Check(progress)) {
        PyErr_SetString(PyExc_TypeError, "progress must be a function of (done, total)");
        return false;
    }
    call->progress = progress == Py_None ? NULL : progress;
    return (!kernel || choose_kernel(kernel, &call->options.kernel)) &&
           (threads == Py_None || choose_threads(threads, &call->options.threads));
}

int nf_py_serial(PyObject *options, void *call) {
    PyObject *threads = Py_None, *progress = Py_None;
    const char *kernel = NULL;
    if (PyDict_Size(options) != 0) {
        char *names[] = {"threads", "kernel", "progress", NULL};
        PyObject *nothing = PyTuple_New(0);
        bool parsed = nothing && PyArg_ParseTupleAndKeywords(nothing, options, "|OzO", names,
                                                             &threads, &kernel, &progress);
        Py_XDECREF(nothing);
        if (!parsed)
            return false;
    }
    return nf_py_prepare(call, threads, kernel, progress);
}

int nf_py_parallel(PyObject *options, void *call) {
    if (!nf_py_serial(options, call))
        return false;
    nf_options *chosen = &((nf_py_call *)call)->options;
    if (chosen->threads == 0)
        chosen->threads = nf_core_count();
    return true;
}

void nf_py_begin(nf_py_call *call) {
    call->thread = PyEval_SaveThread();
}

bool nf_py_end(nf_py_call *call, nf_status status) {
    PyEval_RestoreThread(call->thread);
    /* A poll can raise just as the work ends, too late to cancel it. */
    if (call->next_poll != 0 && PyErr_Occurred())
        return false;
    if (status != NF_OK)
        nf_py_raise_status(status);
    return status == NF_OK;
}

PyObject *nf_py_end_batch(nf_py_call *call, nf_status status, size_t count) {
    return nf_py_end(call, status) && report(call, count, count) ? Py_NewRef(Py_None) : NULL;
}

int nf_py_uint64(PyObject *number, void *result) {
    PyObject *whole = PyNumber_Index(number);
    if (!whole)
        return false;
    *(uint64_t *)result = PyLong_AsUnsignedLongLong(whole);
    Py_DECREF(whole);
    if (!PyErr_Occurred())
        return true;
    PyErr_Clear();
    PyErr_Format(PyExc_ValueError, "%R is out of range; use 0 to 2**64 - 1", number);
    return false;
}
