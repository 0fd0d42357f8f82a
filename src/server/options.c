/* One table of options feeds the parser and the help. */
#include "ttt/server/options.h"

#include <string.h>

#include "system/sockets.h"
#include "ttt/core/number.h"
#include "ttt/room/endpoint.h"

enum { LARGEST_LIMIT = 1000000, REQUESTS_PER_ADDRESS = 512 };

static const TttSocketAddress DEFAULT_ENDPOINT = {.address = "127.0.0.1", .port = 7373};

/** Each option, in the order of the help. */
typedef enum {
    LISTEN,
    DATA,
    PAGE,
    TRUST_PROXY,
    HOSTED,
    MESSAGE_RATE,
    MESSAGE_BURST,
    REQUESTS_EACH,
    CONNECTIONS_EACH,
    CONNECTIONS_IN_ROOM,
    CONNECTIONS,
    ROOMS_EACH,
    ROOMS,
    HELP,
    VERSION,
    OPTION_COUNT,
} Option;

static const struct {
    const char *name;
    const char *value; /**< A placeholder; NULL for a switch. */
    const char *help;
} OPTIONS[OPTION_COUNT] = {
    [LISTEN] = {"--listen", "ADDRESS:PORT",
                N_("Where to listen; 127.0.0.1:7373 by default. Port 0 is any free one.")},
    [DATA] = {"--data", "FOLDER", N_("Where to keep the rooms; by default with the user's data.")},
    [PAGE] = {"--page", "FOLDER", N_("The built page; by default the installed one.")},
    [TRUST_PROXY] = {"--trust-proxy", NULL,
                     N_("Take a client's address from the end of X-Forwarded-For.")},
    [HOSTED] = {"--hosted", NULL,
                N_("Serve only the room that standard input names, until that ends.")},
    [MESSAGE_RATE] = {"--message-rate", "N", N_("The most messages a second on one WebSocket.")},
    [MESSAGE_BURST] = {"--message-burst", "N", N_("The most messages at once on one WebSocket.")},
    [REQUESTS_EACH] = {"--requests-per-address", "N",
                       N_("The most plain HTTP connections from one address.")},
    [CONNECTIONS_EACH] = {"--connections-per-address", "N",
                          N_("The most WebSockets from one address.")},
    [CONNECTIONS_IN_ROOM] = {"--connections-per-room", "N", N_("The most WebSockets in one room.")},
    [CONNECTIONS] = {"--connections", "N", N_("The most WebSockets in all.")},
    [ROOMS_EACH] = {"--rooms-per-address", "N", N_("The most recent rooms made from one address.")},
    [ROOMS] = {"--rooms", "N", N_("The most rooms in all.")},
    [HELP] = {"--help", NULL, N_("Show this help.")},
    [VERSION] = {"--version", NULL, N_("Show the version.")},
};

/** Returns what holds when no option is given. */
static TttServerOptions defaults(void) {
    return (TttServerOptions){.endpoint = DEFAULT_ENDPOINT,
                              .requests_per_address = REQUESTS_PER_ADDRESS,
                              .limits = ttt_hub_default_limits()};
}

/** Returns the limit that an option sets, or NULL. */
static int *limit_of(TttServerOptions *options, Option option) {
    TttHubLimits *hub = &options->limits;
    int *const limits[OPTION_COUNT] = {
        [MESSAGE_RATE] = &hub->messages_per_second,
        [MESSAGE_BURST] = &hub->message_burst,
        [REQUESTS_EACH] = &options->requests_per_address,
        [CONNECTIONS_EACH] = &hub->connections_per_address,
        [CONNECTIONS_IN_ROOM] = &hub->connections_per_room,
        [CONNECTIONS] = &hub->connections,
        [ROOMS_EACH] = &hub->rooms_per_address,
        [ROOMS] = &hub->rooms,
    };
    return limits[option];
}

/** Returns the option that an argument names before any "=", or OPTION_COUNT. */
static Option find_option(const char *argument) {
    const TttText name = ttt_text("%.*s", (int)strcspn(argument, "="), argument);
    Option option = 0;
    while (option < OPTION_COUNT && strcmp(name.text, OPTIONS[option].name) != 0) {
        option++;
    }
    return strcmp(argument, "-h") == 0 ? HELP : option;
}

/** Notes an option's value, from after "=" or else `next`. Returns how many arguments that was. */
static int take_option(const char *argument, const char *next, const char **given, TttText *why) {
    const Option option = find_option(argument);
    const char *equals = strchr(argument, '=');
    const char *value = equals != NULL ? equals + 1 : next;
    if (option == OPTION_COUNT) {
        *why =
            ttt_text(_("“%s” is not an option."), ttt_text_safe(argument, TTT_QUOTE_LENGTH).text);
    } else if (OPTIONS[option].value == NULL && equals != NULL) {
        *why = ttt_text(_("%s takes no value."), OPTIONS[option].name);
    } else if (OPTIONS[option].value == NULL) {
        given[option] = "";
    } else if (value == NULL || value[0] == '\0') {
        *why = ttt_text(_("%s needs a value: %s."), OPTIONS[option].name, OPTIONS[option].value);
    } else {
        given[option] = value;
        return equals != NULL ? 1 : 2;
    }
    return 1;
}

/** Reads "ADDRESS:PORT". No name is looked up, and so nobody is contacted. */
static bool parse_endpoint(const char *text, TttSocketAddress *endpoint) {
    const TttEndpoint read = ttt_endpoint_parse(text);
    if (!ttt_endpoint_is_listen_address(text)) {
        return false;
    }
    const int length = (int)strlen(read.host);
    const bool is_ipv6 = ttt_endpoint_is_ipv6(read.host) && read.host[length - 1] == ']';
    *endpoint = (TttSocketAddress){.is_ipv6 = is_ipv6, .port = read.port};
    memcpy(endpoint->address, read.host + is_ipv6, (size_t)(length - 2 * is_ipv6));
    if (ttt_text_is_keyword(endpoint->address, "localhost")) {
        memcpy(endpoint->address, DEFAULT_ENDPOINT.address, sizeof endpoint->address);
    }
    return ttt_sockets_is_address(endpoint);
}

/** Reads the limits that were given. */
static bool read_limits(const char *const *given, TttServerOptions *options, TttText *why) {
    for (Option option = 0; option < OPTION_COUNT; option++) {
        int *limit = limit_of(options, option);
        int64_t number = 0;
        if (limit == NULL || given[option] == NULL) {
            continue;
        }
        if (!ttt_number_parse(given[option], 1, LARGEST_LIMIT, &number)) {
            *why = ttt_text(_("%s takes a whole number from %lld to %lld, not “%s”."),
                            OPTIONS[option].name, 1LL, (long long)LARGEST_LIMIT,
                            ttt_text_safe(given[option], TTT_QUOTE_LENGTH).text);
            return false;
        }
        *limit = (int)number;
    }
    return true;
}

bool ttt_server_options_parse(int count, char *const *arguments, TttServerOptions *options,
                              TttText *why) {
    const char *given[OPTION_COUNT] = {NULL};
    *options = defaults();
    *why = (TttText){0};
    for (int index = 1; index < count && why->text[0] == '\0';) {
        const char *next = index + 1 < count ? arguments[index + 1] : NULL;
        index += take_option(arguments[index], next, given, why);
    }
    if (why->text[0] != '\0') {
        return false;
    }
    if (given[HELP] != NULL || given[VERSION] != NULL) {
        options->task = given[HELP] != NULL ? TTT_SERVER_HELP : TTT_SERVER_VERSION;
        return true;
    }
    if (given[LISTEN] != NULL && !parse_endpoint(given[LISTEN], &options->endpoint)) {
        *why = ttt_text(_("--listen takes an address and a port, such as 127.0.0.1:7373 or "
                          "[::1]:0, not “%s”."),
                        ttt_text_safe(given[LISTEN], TTT_LISTEN_SIZE).text);
        return false;
    }
    options->data = given[DATA];
    options->page = given[PAGE];
    options->trusts_proxy = given[TRUST_PROXY] != NULL;
    options->is_hosted = given[HOSTED] != NULL;
    return read_limits(given, options, why);
}

void ttt_server_options_print_help(FILE *stream) {
    TttServerOptions usual = defaults();
    (void)fprintf(stream, "%s\n%s\n\n", _("Usage: tictactoe-server [OPTION]..."),
                  _("Keep the rooms in which two devices play, and serve the page."));
    for (Option option = 0; option < OPTION_COUNT; option++) {
        const int *limit = limit_of(&usual, option);
        TttText label = ttt_text("%s", OPTIONS[option].name);
        TttText help = ttt_text("%s", _(OPTIONS[option].help));
        if (OPTIONS[option].value != NULL) {
            ttt_text_join(&label, " ", OPTIONS[option].value);
        }
        if (limit != NULL) {
            ttt_text_join(&help, " ", ttt_text(_("The default is %d."), *limit).text);
        }
        (void)fprintf(stream, "  %s\n      %s\n", label.text, help.text);
    }
}
