/* Standard error: messages, and the progress line that shares a terminal with them and with the
 * results. Any thread may call these. */
#ifndef CLI_CONSOLE_H
#define CLI_CONSOLE_H

#include <stdarg.h>

#include "ninefold/base.h"

/* Starts the clock, and decides whether progress is shown. */
void start_console(void);

/* Bracket a thread's work. No progress is shown while every thread is waiting for input. */
void begin_work(void);
void end_work(void);

/* Prints "ninefold: ", the message and a newline. */
void say(const char *format, ...) __attribute__((format(printf, 1, 2)));
void say_list(const char *format, va_list values) __attribute__((format(printf, 1, 0)));

/* An nf_progress_fn that counts puzzles. */
bool show_progress(void *context, uint64_t done, uint64_t total);

/* Adds "`number` `unit`" to the progress line, for a puzzle that takes long. NULL removes it. */
void set_progress_detail(uint64_t number, const char *unit);

void clear_progress(void);

/* Clears the progress line and keeps it away, so that the caller can write to the terminal. */
void hold_console(void);
void release_console(void);

/* The first line of --stats. */
void say_speed(uint64_t count, const char *noun, const nf_options *options);

uint64_t clock_nanoseconds(void);

/* Whether the terminal named by the environment understands escape sequences. */
bool terminal_has_escapes(void);

#endif
