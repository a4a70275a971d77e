/* The man page and the completion scripts, printed from the command's own tables. */
#ifndef CLI_DESCRIBE_H
#define CLI_DESCRIBE_H

void print_man_page(void);
void print_bash_completion(void);
void print_zsh_completion(void);

#endif
