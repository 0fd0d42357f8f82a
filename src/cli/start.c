#include "start.h"

#include <stdlib.h>
#include <string.h>

#include "ttt/terminal/console.h"

/** Lets the options say who plays one side of a loaded game. Returns whether the name is new. */
static bool seat_player(const TttLaunch *launch, TttMark mark, TttPlayer *player) {
    const TttPlayer *wanted = &launch->players[mark];
    const bool is_new =
        wanted->name.text[0] != '\0' && strcmp(wanted->name.text, player->name.text) != 0;
    if (is_new || (wanted->is_computer && !player->is_computer)) {
        *player = *wanted;
    }
    if (player->is_computer && launch->has_level) {
        player->level = launch->limits.level;
    }
    return is_new;
}

/** Seats both players. Returns false if that gives a person the opponent's name. */
static bool seat_players(const TttLaunch *launch, TttPlayer *players, TttText *why) {
    const bool is_x_new = seat_player(launch, TTT_X, &players[TTT_X]);
    const bool is_o_new = seat_player(launch, TTT_O, &players[TTT_O]);
    if (!(is_x_new || is_o_new) || (players[TTT_X].is_computer && players[TTT_O].is_computer)) {
        return true;
    }
    TttName name = {0};
    return ttt_name_parse(players[TTT_X].name.text, players[TTT_O].name.text, &name, why) !=
           TTT_NAME_TAKEN;
}

int ttt_start_load(const TttRequest *request, TttStart *start) {
    TttLaunch *launch = &start->launch;
    if (request->game_file != NULL) {
        if (!ttt_gamefile_read(request->game_file, launch->file_defaults, &start->game,
                               &start->note)) {
            ttt_output_complain(start->note.text);
            return EXIT_FAILURE;
        }
        launch->game = &start->game;
    } else if (request->given[TTT_OPTION_RESUME] != NULL) {
        if (ttt_store_latest_unfinished(launch->store, &start->game)) {
            launch->game = &start->game;
        } else {
            start->note = ttt_text("%s", _("There is no unfinished game to go on with."));
        }
    }
    launch->note = start->note.text[0] != '\0' ? start->note.text : NULL;
    TttText why = {0};
    if (launch->game != NULL && !seat_players(launch, start->game.players, &why)) {
        ttt_output_complain(why.text);
        return TTT_EXIT_USAGE;
    }
    return EXIT_SUCCESS;
}
