/* Asks who plays, and their names. The answer may name a game too. */
#include "setup.h"

#include <string.h>

#include "rule_words.h"

/** Whom the person wants to play. The order is that of the menu. */
typedef enum { FRIEND, COMPUTER, WATCH, KIND_COUNT } Kind;

enum { MENU_COLUMN = 15 };

static const struct {
    const char *word;
    const char *meaning;
} KINDS[KIND_COUNT] = {
    // TRANSLATORS: "friend", "computer" and "watch" are typed as answers: one word for each.
    [FRIEND] = {N_("friend"), N_("Two people take turns.")},
    [COMPUTER] = {N_("computer"), N_("You play the computer. Add “o” to let it begin.")},
    [WATCH] = {N_("watch"), N_("The computer plays itself.")},
};

/** An answer such as "computer easy", taken apart. */
typedef struct {
    Kind kind;
    TttMark person; /**< The mark of the person who plays the computer. */
    int level_count;
    TttLevel levels[TTT_PLAYER_COUNT];
    TttRuleChoices rules;
} Opponents;

/** Returns the kind that a word, its English initial or its number names; or KIND_COUNT. */
static Kind find_kind(const char *word) {
    for (Kind kind = FRIEND; kind < KIND_COUNT; kind++) {
        const char initial[] = {KINDS[kind].word[0], '\0'};
        const char number[] = {(char)('1' + kind), '\0'};
        if (ttt_console_is_word(word, KINDS[kind].word) || ttt_console_is_word(word, initial) ||
            ttt_console_is_word(word, _(KINDS[kind].word)) || strcmp(word, number) == 0) {
            return kind;
        }
    }
    return KIND_COUNT;
}

/** Takes a word that names a level, in English or translated. Returns false if it names none. */
static bool take_level(const char *word, Opponents *choice) {
    const int room = choice->kind == WATCH ? TTT_PLAYER_COUNT : 1;
    const bool is_taken = choice->level_count < room &&
                          ttt_words_read_level(word, &choice->levels[choice->level_count]);
    choice->level_count += is_taken;
    return is_taken;
}

/** Takes a word that adds a detail to the choice: a level, the person's mark, or a rule. */
static bool take_detail(const char *word, Opponents *choice) {
    const bool is_x = ttt_console_is_word(word, "x");
    if (choice->kind == COMPUTER && (is_x || ttt_console_is_word(word, "o"))) {
        choice->person = is_x ? TTT_X : TTT_O;
        return true;
    }
    return (choice->kind != FRIEND && take_level(word, choice)) ||
           ttt_rules_take_word(word, TTT_RULES_TYPED, &choice->rules);
}

/** Reads an answer. A level alone means the computer. Returns false if it makes no sense. */
static bool parse_choice(char *answer, Opponents *choice) {
    const char *first = ttt_reader_take_word(&answer);
    const Kind kind = find_kind(first);
    choice->kind = kind == KIND_COUNT ? COMPUTER : kind;
    bool is_clear = kind != KIND_COUNT || take_level(first, choice);
    while (is_clear && *answer != '\0') {
        is_clear = take_detail(ttt_reader_take_word(&answer), choice);
    }
    return is_clear;
}

/** Prints the answers that there are. */
static void print_menu(const TttOutput *output, const TttLaunch *launch) {
    for (Kind kind = FRIEND; kind < KIND_COUNT; kind++) {
        ttt_output_say_beside(output, ttt_text("  %d %s", (int)kind + 1, _(KINDS[kind].word)).text,
                              MENU_COLUMN, _(KINDS[kind].meaning));
    }
    if (!launch->has_level) {
        ttt_output_say(
            output,
            _("To choose a level, add easy, medium, hard, expert or best: “computer easy”."));
        ttt_output_say(output,
                       ttt_engine_is_unbeatable(launch->rules)
                           ? _("Otherwise it plays at best, which is unbeatable on this board.")
                           : _("Otherwise it plays at best."));
    }
    if (!launch->has_rules) {
        ttt_output_say(output, _("To choose a game, add its name or a size: “friend ultimate”."));
        ttt_output_say(output, ttt_words_list_games().text);
    }
}

/** Seats the computer as the choice says. A person named by an option moves to the chosen mark. */
static void seat_computer(Opponents choice, TttLevel usual, TttPlayer *players) {
    const TttLevel first = choice.level_count > 0 ? choice.levels[0] : usual;
    if (choice.kind == WATCH) {
        players[TTT_X] = ttt_player_computer(first);
        players[TTT_O] = ttt_player_computer(choice.level_count > 1 ? choice.levels[1] : first);
    } else if (choice.kind == COMPUTER) {
        const TttMark other = ttt_mark_other(choice.person);
        players[choice.person] =
            players[players[other].name.text[0] != '\0' ? other : choice.person];
        players[other] = ttt_player_computer(first);
    }
}

/** Acts on an answer. Returns whether it settles the opponent: a game's name alone does not. */
static bool take_answer(const TttOutput *output, char *answer, TttLaunch *launch) {
    Opponents choice = {.person = launch->players[TTT_O].name.text[0] != '\0' ? TTT_O : TTT_X};
    TttText why = {0};
    if (ttt_words_name_game(answer)) {
        const bool is_read = ttt_words_read_rules(answer, &launch->rules, &why);
        ttt_output_say(output, is_read ? ttt_rules_label(launch->rules).text : why.text);
    } else if (!parse_choice(answer, &choice)) {
        ttt_output_say(output,
                       _("Type friend, computer or watch, or 1, 2 or 3. A level may follow."));
    } else if (!ttt_rules_change(choice.rules, &launch->rules, &why)) {
        ttt_output_say(output, why.text);
    } else {
        seat_computer(choice, launch->limits.level, launch->players);
        return true;
    }
    return false;
}

bool ttt_setup_take_invitation(TttConsole *console, const char *line, TttLaunch *launch) {
    TttText why = {0};
    if (!ttt_invitation_is_one(line)) {
        return false;
    }
    if (ttt_invitation_parse(line, &launch->invitation, &why)) {
        const TttText host = ttt_server_host(&launch->invitation.server);
        // TRANSLATORS: a host, such as 192.168.1.5:8000.
        const TttText question =
            ttt_text(_("Connect to %s, and join the game there? (y/n)"), host.text);
        launch->joins = ttt_console_confirm(console, question.text);
    } else {
        ttt_output_say(console->output, why.text);
    }
    return true;
}

/** Asks who the opponent is, until the answer is clear or the user leaves. */
static void ask_opponent(TttConsole *console, TttLaunch *launch) {
    bool is_answered = false;
    print_menu(console->output, launch);
    while (!is_answered && !console->has_ended) {
        char *answer = ttt_console_ask(console, _("Play against a friend or the computer?"));
        console->has_ended = answer == NULL || ttt_console_is_word(answer, "quit");
        is_answered = !console->has_ended && (ttt_setup_take_invitation(console, answer, launch)
                                                  ? launch->joins
                                                  : take_answer(console->output, answer, launch));
    }
}

/** Takes an entry as a person's name, or says why not. */
static bool accept_name(const TttOutput *output, const char *entry, TttMark mark,
                        TttPlayer *players) {
    TttText why = {0};
    TttName name = {0};
    if (ttt_name_parse(entry, players[ttt_mark_other(mark)].name.text, &name, &why) !=
        TTT_NAME_OK) {
        ttt_output_say(output, why.text);
        return false;
    }
    players[mark] = ttt_player_person(name.text);
    return true;
}

/** Asks for a person's name, unless an option gave one that still suits the opponent. */
static void ask_name(TttConsole *console, TttMark mark, TttLaunch *launch) {
    TttPlayer *players = launch->players;
    const TttName given = players[mark].name;
    // TRANSLATORS: X or O.
    const TttText prompt = ttt_text(_("Name of player %c:"), ttt_mark_letter(mark));
    bool is_named =
        ttt_player_has_level(&players[mark]) ||
        (given.text[0] != '\0' && accept_name(console->output, given.text, mark, players));
    while (!is_named && !launch->joins && !console->has_ended) {
        const char *entry = ttt_console_ask(console, prompt.text);
        is_named = entry != NULL && !ttt_setup_take_invitation(console, entry, launch) &&
                   accept_name(console->output, entry, mark, players);
    }
}

bool ttt_setup_ask(TttConsole *console, TttLaunch *launch) {
    if (!launch->has_opponent && !console->has_ended) {
        ask_opponent(console, launch);
    }
    for (TttMark mark = TTT_X; mark <= TTT_O && !launch->joins; mark++) {
        ask_name(console, mark, launch);
    }
    return !launch->joins && !console->has_ended;
}

bool ttt_setup_ask_own_name(TttConsole *console, TttName *name) {
    TttText why = {0};
    const char *entry = ttt_console_ask(console, _("Your name:"));
    while (entry != NULL && ttt_name_parse(entry, TTT_COMPUTER_NAME, name, &why) != TTT_NAME_OK) {
        ttt_output_say(console->output, why.text);
        entry = ttt_console_ask(console, _("Your name:"));
    }
    return entry != NULL;
}
