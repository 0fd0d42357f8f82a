/* Chooses the task, and refuses the options that make no sense beside it or beside each other. */
#include "task.h"

#include "ttt/terminal/picture.h"

/** The options that choose a task other than playing, of which there can be one. */
static const struct {
    TttOptionId option;
    TttTask task;
    bool needs_file;
} BATCH_TASKS[] = {
    {TTT_OPTION_ANALYZE, TTT_TASK_ANALYZE, false}, {TTT_OPTION_REVIEW, TTT_TASK_REVIEW, true},
    {TTT_OPTION_EXPORT, TTT_TASK_EXPORT, true},    {TTT_OPTION_SCORES, TTT_TASK_SCORES, false},
    {TTT_OPTION_BACKUP, TTT_TASK_BACKUP, false},   {TTT_OPTION_RESTORE, TTT_TASK_RESTORE, false},
};

/** Pairs of options that cannot go together. The first of a pair takes no game file either. */
static const TttOptionId CLASHES[][2] = {
    {TTT_OPTION_DAILY, TTT_OPTION_RESUME},     {TTT_OPTION_DAILY, TTT_OPTION_SCORES},
    {TTT_OPTION_FIRST_TO, TTT_OPTION_ANALYZE}, {TTT_OPTION_FIRST_TO, TTT_OPTION_SCORES},
    {TTT_OPTION_BACKUP, TTT_OPTION_DAILY},     {TTT_OPTION_BACKUP, TTT_OPTION_FIRST_TO},
    {TTT_OPTION_RESTORE, TTT_OPTION_DAILY},    {TTT_OPTION_RESTORE, TTT_OPTION_FIRST_TO},
    {TTT_OPTION_INVITE, TTT_OPTION_RESUME},    {TTT_OPTION_INVITE, TTT_OPTION_DAILY},
    {TTT_OPTION_CLOCK, TTT_OPTION_RESUME},     {TTT_OPTION_CLOCK, TTT_OPTION_DAILY},
};

/** The options that ask for a game to be played. */
static const TttOptionId FOR_PLAYING[] = {TTT_OPTION_RESUME, TTT_OPTION_INVITE, TTT_OPTION_CLOCK};

/** The options whose answers an invitation brings with it, or which would start another game. */
static const TttOptionId SETTLED_BY_INVITATION[] = {
    TTT_OPTION_GAME,    TTT_OPTION_SIZE,     TTT_OPTION_LINE,   TTT_OPTION_EXACT,
    TTT_OPTION_OPENING, TTT_OPTION_FIRST_TO, TTT_OPTION_CLOCK,  TTT_OPTION_DAILY,
    TTT_OPTION_RESUME,  TTT_OPTION_INVITE,   TTT_OPTION_SERVER, TTT_OPTION_LISTEN,
};

/** Says that an option cannot go with another. */
static TttText explain_clash(TttOptionId first, TttOptionId second) {
    return ttt_text(_("%s and %s cannot be used together."), ttt_option(first)->name,
                    ttt_option(second)->name);
}

/** Returns the first option that was given and asks for a game to be played; or TTT_OPTION_COUNT.
 */
static TttOptionId find_playing_option(const TttRequest *request) {
    for (int index = 0; index < TTT_COUNT(FOR_PLAYING); index++) {
        if (request->given[FOR_PLAYING[index]] != NULL) {
            return FOR_PLAYING[index];
        }
    }
    return TTT_OPTION_COUNT;
}

/** Works out the task. A batch task goes neither with another nor with playing. */
static bool choose_task(TttRequest *request, TttText *why) {
    const char *const *given = request->given;
    const bool is_in_terminal =
        given[TTT_OPTION_TERMINAL] != NULL || given[TTT_OPTION_PLAIN] != NULL;
    TttOptionId chosen = find_playing_option(request);
    request->task = is_in_terminal ? TTT_TASK_TERMINAL : TTT_TASK_WINDOW;
    for (int index = 0; index < TTT_COUNT(BATCH_TASKS); index++) {
        const TttOptionId id = BATCH_TASKS[index].option;
        if (given[id] == NULL) {
            continue;
        }
        if (chosen != TTT_OPTION_COUNT) {
            *why = explain_clash(chosen, id);
            return false;
        }
        if (BATCH_TASKS[index].needs_file && request->game_file == NULL &&
            !(id == TTT_OPTION_EXPORT && request->launch.has_daily)) {
            *why = ttt_text(_("%s needs a game file to read."), ttt_option(id)->name);
            return false;
        }
        chosen = id;
        request->task = BATCH_TASKS[index].task;
    }
    if (request->game_file != NULL &&
        (chosen == TTT_OPTION_RESUME || chosen == TTT_OPTION_SCORES)) {
        *why = ttt_text(_("%s takes no game file."), ttt_option(chosen)->name);
        return false;
    }
    return true;
}

/** Refuses the options that would do nothing where they stand. */
static bool check_companions(const TttRequest *request, TttText *why) {
    const char *const *given = request->given;
    const TttLaunch *launch = &request->launch;
    const TttOptionId venue =
        given[TTT_OPTION_SERVER] != NULL ? TTT_OPTION_SERVER : TTT_OPTION_LISTEN;
    if (given[TTT_OPTION_ALL_MOVES] != NULL && request->task != TTT_TASK_ANALYZE) {
        *why = ttt_text("%s", _("--all-moves works only with --analyze."));
    } else if (given[TTT_OPTION_JSON] != NULL && request->task != TTT_TASK_REVIEW) {
        *why = ttt_text("%s", _("--json works only with --review."));
    } else if (given[TTT_OPTION_NAME] != NULL && !launch->has_daily && !launch->invites &&
               !launch->joins) {
        *why = ttt_text("%s", _("--name works only with --daily, --invite or --join."));
    } else if (given[TTT_OPTION_SERVER] != NULL && given[TTT_OPTION_LISTEN] != NULL) {
        *why = explain_clash(TTT_OPTION_LISTEN, TTT_OPTION_SERVER);
    } else if (given[venue] != NULL && !launch->invites && request->task != TTT_TASK_WINDOW) {
        *why = ttt_text(_("%s works only with --invite, or for the window's invitations."),
                        ttt_option(venue)->name);
    } else if (given[TTT_OPTION_GRID] != NULL &&
               (request->task != TTT_TASK_TERMINAL || !ttt_picture_uses_grid(launch->rules))) {
        *why = ttt_text("%s", _("--grid works only with --terminal, on a 3x3 board."));
    } else if (given[TTT_OPTION_EXPORT] != NULL &&
               !ttt_gamefile_has_extension(given[TTT_OPTION_EXPORT])) {
        *why = ttt_text("%s", _("--export takes a file name that ends in .sgf or .psq."));
    }
    return why->text[0] == '\0';
}

/** Refuses an option beside what would take its place. */
static bool check_clashes(const TttRequest *request, TttText *why) {
    const char *const *given = request->given;
    for (int index = 0; index < TTT_COUNT(CLASHES); index++) {
        const TttOptionId id = CLASHES[index][0];
        if (given[id] != NULL && request->game_file != NULL) {
            *why = ttt_text(_("%s takes no game file."), ttt_option(id)->name);
            return false;
        }
        if (given[id] != NULL && given[CLASHES[index][1]] != NULL) {
            *why = explain_clash(id, CLASHES[index][1]);
            return false;
        }
    }
    return true;
}

/** Refuses beside an invitation all that is not a way to play its game. */
static bool check_joining(const TttRequest *request, TttText *why) {
    const char *const *given = request->given;
    for (int index = 0; index < TTT_COUNT(BATCH_TASKS); index++) {
        if (given[BATCH_TASKS[index].option] != NULL) {
            *why = ttt_text(_("%s never connects to another device, so it takes no invitation."),
                            ttt_option(BATCH_TASKS[index].option)->name);
            return false;
        }
    }
    for (int index = 0; index < TTT_COUNT(SETTLED_BY_INVITATION); index++) {
        if (given[SETTLED_BY_INVITATION[index]] != NULL) {
            *why = ttt_text(_("%s cannot be used with --join or an invitation, which leads to a "
                              "game that is set up already."),
                            ttt_option(SETTLED_BY_INVITATION[index])->name);
            return false;
        }
    }
    if (request->game_file != NULL) {
        *why = ttt_text("%s",
                        _("An invitation goes with no game file, and with no other invitation."));
    }
    return request->game_file == NULL;
}

/** Refuses any player but the one at this device, in a game on two devices. */
static bool check_own_player(const TttRequest *request, TttText *why) {
    const TttLaunch *launch = &request->launch;
    const char *const *given = request->given;
    if (ttt_player_has_level(&launch->players[TTT_X]) ||
        ttt_player_has_level(&launch->players[TTT_O])) {
        *why = ttt_text("%s", _("--computer takes no side in a game on two devices."));
    } else if (given[TTT_OPTION_O] != NULL ||
               (given[TTT_OPTION_X] != NULL &&
                (launch->joins ||
                 !ttt_name_is_same(launch->name.text, launch->players[TTT_X].name.text)))) {
        *why =
            ttt_text(_("%s does not fit here: on two devices, each player gives their own name "
                       "with --name."),
                     ttt_option(given[TTT_OPTION_O] != NULL ? TTT_OPTION_O : TTT_OPTION_X)->name);
    }
    return why->text[0] == '\0';
}

bool ttt_task_choose(TttRequest *request, TttText *why) {
    const TttLaunch *launch = &request->launch;
    return (!launch->joins || check_joining(request, why)) && choose_task(request, why) &&
           check_companions(request, why) && check_clashes(request, why) &&
           (!(launch->joins || launch->invites) || check_own_player(request, why));
}
