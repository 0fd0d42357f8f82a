/*
 * Lets a script use the desktop's network. Each line of input is a call: connect ADDRESS, send
 * TEXT, disconnect, host ROOM LISTEN SERVER (with "-" for none), stop, and pause or resume for the
 * taking of events. Each line of output is "done" for a call, or an event: its kind, whether there
 * is a page, and its text in hexadecimal digits.
 */
#include <stdlib.h>
#include <string.h>

#include "ttt/core/reader.h"
#include "ttt/core/system.h"
#include "ttt/core/waker.h"
#include "ttt/net/net.h"

/** Prints the events that wait. */
static void print_events(const TttNetwork *network) {
    static const char *const KINDS[] = {
        [TTT_NET_OPENED] = "opened",      [TTT_NET_MESSAGE] = "message",
        [TTT_NET_CLOSED] = "closed",      [TTT_NET_HOSTING] = "hosting",
        [TTT_NET_HOST_FAILED] = "failed",
    };
    TttNetEvent event = {0};
    while (network->poll(network->context, &event)) {
        printf("%s %d ", KINDS[event.kind], event.has_page);
        for (size_t index = 0; index < event.size; index++) {
            printf("%02x", (unsigned char)event.text[index]);
        }
        printf("\n");
    }
}

/** Copies the next word of a text, which is empty if it is "-". */
static void take_word(char **text, char *target, size_t size) {
    const char *word = ttt_reader_take_word(text);
    ttt_text_copy(target, size, strcmp(word, "-") != 0 ? word : "");
}

/** Makes the call that a line asks for. */
static void call(const TttNetwork *network, char *line, bool *is_paused) {
    const char *name = ttt_reader_take_word(&line);
    if (strcmp(name, "connect") == 0) {
        network->connect(network->context, line);
    } else if (strcmp(name, "send") == 0) {
        network->send(network->context, line);
    } else if (strcmp(name, "disconnect") == 0) {
        network->disconnect(network->context);
    } else if (strcmp(name, "host") == 0) {
        TttSeat seat = {0};
        take_word(&line, seat.invitation.room.text, sizeof seat.invitation.room.text);
        take_word(&line, seat.listen, sizeof seat.listen);
        take_word(&line, seat.invitation.server.text, sizeof seat.invitation.server.text);
        network->host(network->context, &seat);
    } else if (strcmp(name, "stop") == 0) {
        network->stop_hosting(network->context);
    } else {
        *is_paused = strcmp(name, "pause") == 0;
    }
    printf("done\n");
}

/** Makes calls and prints events until the input ends. */
int main(void) {
    ttt_system_prepare_streams();
    TttWaker *waker = ttt_waker_create();
    TttNetwork *network = ttt_net_create();
    if (waker == NULL || network == NULL) {
        abort();
    }
    network->watch(network->context, ttt_waker_wake, waker);
    TttReader reader = {0};
    bool is_paused = false;
    for (int byte = TTT_NO_INPUT; byte != EOF; byte = ttt_waker_wait(waker, TTT_NEVER, true)) {
        if (byte != TTT_NO_INPUT && ttt_reader_add(&reader, byte)) {
            ttt_reader_check(&reader);
            call(network, reader.line, &is_paused);
        }
        if (!is_paused) {
            print_events(network);
        }
        (void)fflush(stdout);
    }
    ttt_net_destroy(network);
    ttt_waker_destroy(waker);
    return EXIT_SUCCESS;
}
