/* The words that help and the man page share. */
#ifndef CLI_HELP_H
#define CLI_HELP_H

#include "options.h"

enum { HELP_SIZE = 256 };

extern const char overview[], exit_statuses[];
extern const example first_examples[];

/* What follows the command's name on a command line. */
const char *usage_of(const command *chosen);

/* The option's help, with its choices if it has any, in `text`, which is returned. */
const char *option_help(const cli_option *option, char text[HELP_SIZE]);

void print_overview(FILE *stream);
void print_help(const command *chosen);
void print_version(void);

#endif
