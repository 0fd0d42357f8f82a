/* A build tool: prints the option table as a bash completion, or as part of the man page. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "ttt/cli/options.h"

/** Prints a text with every `old` character replaced. */
static void print_replacing(const char *text, char old, const char *replacement) {
    for (; *text != '\0'; text++) {
        if (*text == old) {
            printf("%s", replacement);
        } else {
            putchar(*text);
        }
    }
}

/** Prints the branch that completes an option's value. */
static void print_value_completion(const TttOption *option) {
    printf("    %s) ", option->name);
    if (ttt_option_has_choices(option)) {
        printf("mapfile -t COMPREPLY < <(compgen -W '");
        print_replacing(option->value, '|', " ");
        printf("' -- \"$word\") ");
    } else if (strcmp(option->value, TTT_FILE_VALUE) == 0) {
        printf("mapfile -t COMPREPLY < <(compgen -f -- \"$word\") ");
    }
    if (option == ttt_option(TTT_OPTION_DAILY)) {
        printf("mapfile -t COMPREPLY < <(compgen -W today -- \"$word\") ");
    }
    printf(";;\n");
}

/** Prints the whole completion script. */
static void print_completion(void) {
    printf("# shellcheck shell=bash\n"
           "# Bash completion for tictactoe, generated from its option table.\n"
           "_tictactoe() {\n"
           "    local word=${COMP_WORDS[COMP_CWORD]} before=${COMP_WORDS[COMP_CWORD - 1]}\n"
           "    local options='");
    for (TttOptionId id = 0; id < TTT_OPTION_COUNT; id++) {
        printf("%s%s", id > 0 ? " " : "", ttt_option(id)->name);
    }
    printf("'\n"
           "    [[ $before == = ]] && before=${COMP_WORDS[COMP_CWORD - 2]}\n"
           "    [[ $word == = ]] && word=\n"
           "    COMPREPLY=()\n"
           "    case $before in\n");
    for (TttOptionId id = 0; id < TTT_OPTION_COUNT; id++) {
        if (ttt_option(id)->value != NULL) {
            print_value_completion(ttt_option(id));
        }
    }
    printf("    *)\n"
           "        if [[ $word == -* ]]; then\n"
           "            mapfile -t COMPREPLY < <(compgen -W \"$options\" -- \"$word\")\n"
           "        else\n"
           "            mapfile -t COMPREPLY < <(\n"
           "                compgen -d -- \"$word\"\n"
           "                compgen -f -- \"$word\" | grep -iE '\\.(sgf|psq)$'\n"
           "            )\n"
           "        fi\n"
           "        ;;\n"
           "    esac\n"
           "}\n"
           "complete -o filenames -F _tictactoe tictactoe\n");
}

/** Prints an option's entry in roff. */
static void print_manual_entry(const TttOption *option) {
    if (option->heading != NULL) {
        printf(".SS ");
        print_replacing(option->heading, ':', "");
        printf("\n");
    }
    printf(".TP\n\\fB");
    print_replacing(option->name, '-', "\\-");
    printf("\\fR");
    if (option->value != NULL) {
        printf(" \\fI%s\\fR", option->value);
    }
    printf("\n");
    print_replacing(option->help, '-', "\\-");
    printf("\n");
}

/** Prints the form that the argument names: "bash" or "man". */
int main(int argc, char **argv) {
    const char *form = argc == 2 ? argv[1] : "";
    if (strcmp(form, "bash") == 0) {
        print_completion();
    } else if (strcmp(form, "man") == 0) {
        for (TttOptionId id = 0; id < TTT_OPTION_COUNT; id++) {
            print_manual_entry(ttt_option(id));
        }
    } else {
        (void)fprintf(stderr, "Usage: describe-options bash|man\n");
        return EXIT_FAILURE;
    }
    return EXIT_SUCCESS;
}
