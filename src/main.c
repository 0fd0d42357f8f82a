#include "ttt/cli/cli.h"

/** Reads the command line, then plays until the user quits, or does the batch task it names. */
int main(int argc, char **argv) {
    TttRequest request = {0};
    ttt_cli_prepare();
    if (!ttt_cli_parse(argc, argv, &request)) {
        return TTT_EXIT_USAGE;
    }
    return ttt_cli_run(&request);
}
