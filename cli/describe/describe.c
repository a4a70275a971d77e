/* Run by the build: describe MAN_PAGE BASH_COMPLETION ZSH_COMPLETION. */
#include "describe.h"

#include <stdio.h>

int main(int count, char **paths) {
    static void (*const printers[])(void) = {print_man_page, print_bash_completion,
                                             print_zsh_completion};
    if (count != 4) {
        fputs("usage: describe MAN_PAGE BASH_COMPLETION ZSH_COMPLETION\n", stderr);
        return 2;
    }
    for (int i = 1; i < count; i++) {
        if (freopen(paths[i], "w", stdout)) {
            printers[i - 1]();
            if (fflush(stdout) == 0 && !ferror(stdout))
                continue;
        }
        perror(paths[i]);
        return 1;
    }
    return 0;
}
