/* tictactoe-server: the rooms in which two devices play, and the page for a browser. */
#include "ttt/server/server.h"

#include "config.h"
#include "ttt/core/installation.h"

/** Does what the command line asks for; or says why not. */
static TttServerStatus run(int argc, char **argv, TttText *why) {
    TttServerOptions options = {0};
    if (!ttt_server_options_parse(argc, argv, &options, why)) {
        ttt_text_join(why, "\n", _("Try “tictactoe-server --help” for the options."));
        return TTT_SERVER_MISUSED;
    }
    switch (options.task) {
    case TTT_SERVER_SERVE:
        return ttt_server_run(&options, why);
    case TTT_SERVER_HELP:
        ttt_server_options_print_help(stdout);
        break;
    case TTT_SERVER_VERSION:
        printf("tictactoe-server %s\n", TTT_VERSION);
        break;
    }
    return TTT_SERVER_DONE;
}

/** Serves until it is told to end. A failure is one sentence, which a hosting game shows. */
int main(int argc, char **argv) {
    ttt_installation_prepare();
    TttText why = {0};
    const TttServerStatus status = run(argc, argv, &why);
    if (status != TTT_SERVER_DONE) {
        (void)fprintf(stderr, "%s\n", why.text);
    }
    return (int)status;
}
