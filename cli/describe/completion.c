#include <string.h>

#include "describe.h"
#include "options.h"

static void print_command_names(void) {
    for (const command *const *each = commands; *each; each++)
        printf("%s ", (*each)->name);
}

static void print_bash_names(const cli_option *option) {
    for (; option && option->name; option++)
        printf(" --%s", option->name);
}

/* The arms of a `case` on "COMMAND OPTION". An empty reply falls back to the names of files. */
static void print_bash_values(const char *name, const cli_option *option) {
    for (; option && option->name; option++) {
        char list[CHOICES_SIZE];
        if (option->kind == VALUE_NONE)
            continue;
        printf("    %s' --%s'", name, option->name);
        if (option->letter)
            printf(" | %s' -%c'", name, option->letter);
        if (option->kind == VALUE_FILE)
            puts(") return ;;");
        else
            printf(") words='%s' ;;\n",
                   option->choices ? list_choices(option->choices, " ", list) : "");
    }
}

void print_bash_completion(void) {
    puts("# bash completion for ninefold\n"
         "_ninefold() {\n"
         "    local word=${COMP_WORDS[COMP_CWORD]} option=${COMP_WORDS[COMP_CWORD - 1]} words\n"
         "    COMPREPLY=()\n"
         "    # bash splits --format=csv into three words.\n"
         "    [[ $option == = ]] && option=${COMP_WORDS[COMP_CWORD - 2]}\n"
         "    [[ $word == = ]] && word=\n"
         "    ((COMP_CWORD == 1)) && option=\n"
         "    case \"${COMP_WORDS[1]} $option\" in");
    fputs("    *' ' | 'help help') words='", stdout);
    print_command_names();
    puts("--help --version' ;;");
    for (const command *const *each = commands; *each; each++)
        print_bash_values((*each)->name, (*each)->options);
    print_bash_values("*", common_options);
    puts("    *)\n"
         "        [[ $word == -* ]] || return\n"
         "        case ${COMP_WORDS[1]} in");
    for (const command *const *each = commands; *each; each++) {
        printf("        %s) words='", (*each)->name);
        print_bash_names((*each)->options);
        puts("' ;;");
    }
    fputs("        esac\n        words+='", stdout);
    print_bash_names(common_options);
    puts("' ;;\n"
         "    esac\n"
         "    compopt +o default 2>/dev/null\n"
         "    COMPREPLY=($(compgen -W \"$words\" -- \"$word\"))\n"
         "}\n"
         "complete -o default -F _ninefold ninefold");
}

/* Inside single quotes, and inside the brackets of an _arguments specification. */
static void print_zsh_text(const char *text) {
    for (; *text; text++) {
        if (*text == '\'')
            fputs("'\\'", stdout);
        else if (strchr("[]:", *text))
            putchar('\\');
        putchar(*text);
    }
}

static void print_zsh_options(const cli_option *option) {
    for (; option && option->name; option++) {
        char list[CHOICES_SIZE];
        bool takes = option->kind != VALUE_NONE;
        if (option->letter)
            printf("        {-%c%s,--%s%s}'[", option->letter, takes ? "+" : "", option->name,
                   takes ? "=" : "");
        else
            printf("        '--%s%s[", option->name, takes ? "=" : "");
        print_zsh_text(option->help);
        if (option->choices)
            printf("]:%s:(%s)'\n", option->value_name, list_choices(option->choices, " ", list));
        else if (takes)
            printf("]:%s:%s'\n", option->value_name, option->kind == VALUE_FILE ? "_files" : " ");
        else
            puts("]'");
    }
}

void print_zsh_completion(void) {
    puts("#compdef ninefold\n\nlocal -a names options\n\nnames=(");
    for (const command *const *each = commands; *each; each++) {
        printf("    '%s:", (*each)->name);
        print_zsh_text((*each)->summary);
        puts("'");
    }
    puts(")\n"
         "if ((CURRENT == 2)) || [[ $words[2] == help ]]; then\n"
         "    _describe command names\n"
         "    return\n"
         "fi\n\n"
         "case $words[2] in");
    for (const command *const *each = commands; *each; each++) {
        printf("%s)\n    options=(\n", (*each)->name);
        print_zsh_options((*each)->options);
        printf("%s    ) ;;\n", (*each)->reads_nothing ? "" : "        '*:puzzles:_files'\n");
    }
    puts("esac\noptions+=(");
    print_zsh_options(common_options);
    puts(")\n\nshift words\n((CURRENT--))\n_arguments -s -S $options");
}
