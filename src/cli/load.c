/* Loads the game that a command line names, and seats the players that its options name. */
#include "ttt/cli/load.h"

#include <stdlib.h>
#include <string.h>

#include "ttt/coach/puzzle.h"
#include "ttt/record/series.h"

/** Lets the options say who plays one side of a loaded game. Returns whether the name is new. */
static bool seat_player(const TttLaunch *launch, TttMark mark, TttPlayer *player) {
    const TttPlayer *wanted = &launch->players[mark];
    const bool is_new =
        wanted->name.text[0] != '\0' && strcmp(wanted->name.text, player->name.text) != 0;
    if (is_new || (ttt_player_has_level(wanted) && !ttt_player_has_level(player))) {
        *player = *wanted;
    }
    if (ttt_player_has_level(player) && launch->has_level) {
        player->level = launch->limits.level;
    }
    return is_new;
}

/** Seats both players. Returns false if that gives a person the opponent's name. */
static bool seat_players(const TttLaunch *launch, TttPlayer *players, TttText *why) {
    const bool is_x_new = seat_player(launch, TTT_X, &players[TTT_X]);
    const bool is_o_new = seat_player(launch, TTT_O, &players[TTT_O]);
    if (!(is_x_new || is_o_new) ||
        (ttt_player_has_level(&players[TTT_X]) && ttt_player_has_level(&players[TTT_O]))) {
        return true;
    }
    TttName name = {0};
    return ttt_name_parse(players[TTT_X].name.text, players[TTT_O].name.text, &name, why) !=
           TTT_NAME_TAKEN;
}

/** Reads the game file. Returns whether the program can go on: the window shows a refusal too. */
static bool load_file(const TttRequest *request, TttLoad *load) {
    TttLaunch *launch = &load->launch;
    if (!ttt_gamefile_read(request->game_file, launch->context, &load->game, &load->tree,
                           &load->note)) {
        ttt_output_complain(request->output, load->note.text);
        launch->is_note_trouble = true;
        return request->task == TTT_TASK_WINDOW;
    }
    launch->game = &load->game;
    launch->tree = &load->tree;
    return true;
}

/** Finds the game to go on with. --first-to makes a match of a series that is not past it. */
static void load_unfinished(TttLoad *load) {
    TttLaunch *launch = &load->launch;
    TttSeries *series = &load->game.series;
    if (!ttt_launch_find_resumable(launch->store, &load->game)) {
        load->note = ttt_text("%s", _("There is no unfinished game to go on with."));
        return;
    }
    launch->game = &load->game;
    if (launch->first_to > series->wins[TTT_X] && launch->first_to > series->wins[TTT_O]) {
        series->first_to = launch->first_to;
    }
}

/** Makes a day's puzzle, for a task that has no session to make it. */
static bool load_daily(const TttRequest *request, TttLoad *load) {
    const TttDay day = load->launch.day;
    const TttPuzzle puzzle = ttt_daily_puzzle(day, NULL);
    if (puzzle.outcome != TTT_PUZZLE_FOUND) {
        ttt_output_complain(request->output, _("There is not enough memory."));
        return false;
    }
    load->game = (TttRecord){.board = puzzle.board,
                             .players = {ttt_player_person("X"), ttt_player_person("O")},
                             .puzzle_length = ttt_daily_plan(day).win_in};
    if (load->launch.name.text[0] != '\0') {
        load->game.players[puzzle.board.turn] = ttt_player_person(load->launch.name.text);
    }
    load->launch.game = &load->game;
    return true;
}

int ttt_load_game(const TttRequest *request, TttLoad *load) {
    TttLaunch *launch = &load->launch;
    const bool is_played = request->task == TTT_TASK_WINDOW || request->task == TTT_TASK_TERMINAL;
    if ((request->game_file != NULL && !load_file(request, load)) ||
        (launch->has_daily && !is_played && !load_daily(request, load))) {
        return EXIT_FAILURE;
    }
    if (request->given[TTT_OPTION_RESUME] != NULL) {
        load_unfinished(load);
    }
    launch->note = load->note.text[0] != '\0' ? load->note.text : NULL;
    TttText why = {0};
    if (launch->game != NULL && !seat_players(launch, load->game.players, &why)) {
        ttt_output_complain(request->output, why.text);
        return TTT_EXIT_USAGE;
    }
    return EXIT_SUCCESS;
}

TttNames ttt_load_names(const TttLaunch *launch) {
    const TttPlayer *players = launch->game != NULL ? launch->game->players : launch->players;
    TttNames names = {.of = {"X", "O"}};
    for (TttMark mark = TTT_X; mark <= TTT_O; mark++) {
        if (!ttt_player_has_level(&players[mark]) && players[mark].name.text[0] != '\0') {
            names.of[mark] = players[mark].name.text;
        }
    }
    return names;
}
