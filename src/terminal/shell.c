/* What every prompt of the terminal game needs: speaking, asking, saving, and finding a command. */
#include "shell.h"

#include <string.h>

#include "games.h"
#include "ttt/core/game.h"
#include "ttt/session/exchange.h"

enum { HELP_COLUMN = 24 };

void ttt_shell_say(const TttShell *shell, const char *text) {
    ttt_output_say(shell->console.output, text);
}

void ttt_shell_note(const TttShell *shell, const char *text) {
    if (text != NULL && *text != '\0') {
        ttt_shell_say(shell, text);
    }
}

bool ttt_shell_do(const TttShell *shell, TttCommandKind kind, int argument) {
    TttText why = {0};
    const bool is_done = ttt_session_do(shell->session, (TttCommand){kind, argument}, &why);
    ttt_shell_note(shell, why.text);
    return is_done;
}

void ttt_shell_give_reason(TttShell *shell, TttRules rules, const TttReason *reason) {
    ttt_shell_note(shell, reason->sentence.text);
    ttt_shell_note(shell, ttt_terms_explain(rules, reason->terms, shell->known_terms).text);
    shell->known_terms |= reason->terms;
}

void ttt_shell_tell_rules(const TttShell *shell, TttRules rules) {
    const unsigned long count = (unsigned long)rules.line;
    if (rules.game != TTT_GAME_CLASSIC) {
        ttt_shell_say(shell, ttt_rules_label(rules).text);
        ttt_shell_say(shell, ttt_rules_explain(rules).text);
        return;
    }
    // TRANSLATORS: a board's width and height, and the length of the winning line.
    const char *format = rules.exact
                             ? ngettext("The board is %d×%d. Get exactly %d mark in a row.",
                                        "The board is %d×%d. Get exactly %d marks in a row.", count)
                             : ngettext("The board is %d×%d. Get %d mark in a row.",
                                        "The board is %d×%d. Get %d marks in a row.", count);
    ttt_shell_say(shell, ttt_text(format, rules.width, rules.height, rules.line).text);
}

void ttt_shell_introduce(const TttShell *shell) {
    const TttRecord *game = ttt_session_game(shell->session);
    const char *how = ttt_games_row(game->board.rules.game)->how_to_move;
    ttt_shell_tell_rules(shell, game->board.rules);
    if (ttt_time_control_is_on(game->clock.control)) {
        // TRANSLATORS: a time control, such as "3 minutes each, and 2 seconds a move".
        ttt_shell_say(shell, ttt_text(_("The clock gives %s."),
                                      ttt_time_control_label(game->clock.control).text)
                                 .text);
    }
    ttt_shell_say(shell, how != NULL ? _(how)
                                     : _("Type a cell, like B2 or 5. Type help for the commands."));
}

void ttt_shell_show_series(const TttShell *shell, TttSeries series) {
    const TttNames names = ttt_session_names(shell->session);
    // TRANSLATORS: a player and the games won, the same for the other player, and the tied games.
    const char *format = _("Score: %s %d, %s %d, ties %d");
    const TttText line = ttt_text(format, names.of[TTT_X], series.wins[TTT_X], names.of[TTT_O],
                                  series.wins[TTT_O], series.ties);
    ttt_shell_say(shell, line.text);
}

void ttt_shell_introduce_game(const TttShell *shell) {
    const TttSituation situation = ttt_session_situation(shell->session);
    const TttSeries series = situation.series;
    ttt_shell_introduce(shell);
    if (series.first_to > 0) {
        const char *format =
            ngettext("The first to win %d game takes the match.",
                     "The first to win %d games takes the match.", (unsigned long)series.first_to);
        ttt_shell_say(shell, ttt_text(format, series.first_to).text);
    }
    if (series.wins[TTT_X] + series.wins[TTT_O] + series.ties > 0 &&
        situation.phase != TTT_PHASE_OVER) {
        ttt_shell_show_series(shell, series);
    }
    if (situation.is_watched && situation.room.stage == TTT_NO_ROOM &&
        shell->console.is_interactive) {
        ttt_shell_say(shell, _("Press Enter to pause."));
    }
}

void ttt_shell_introduce_exercise(const TttShell *shell) {
    const TttSituation situation = ttt_session_situation(shell->session);
    if (situation.room.stage != TTT_NO_ROOM &&
        ttt_record_status(ttt_session_own_game(shell->session)) == TTT_PLAYING) {
        ttt_shell_say(shell,
                      _("The game on two devices goes on meanwhile, and so does any clock."));
    }
    ttt_shell_say(shell, situation.has_game
                             ? _("This is practice. Type “back” to return to the game.")
                             : _("Type hint for help, or new for a game."));
}

void ttt_shell_leave_exercise(const TttShell *shell) {
    ttt_session_do(shell->session, (TttCommand){.kind = TTT_DO_LEAVE}, NULL);
}

bool ttt_shell_is_turned_down(const TttSituation *situation) {
    // Only the player who has declined is told nothing of it.
    return situation->proposal.kind == TTT_PROPOSE_AGAIN && situation->proposal.is_declined &&
           situation->proposal_news.text[0] != '\0';
}

void ttt_shell_fail(TttShell *shell, const char *why) {
    ttt_output_complain(shell->console.output, why);
    shell->has_failed = shell->console.has_ended = true;
}

bool ttt_shell_find_path(const TttShell *shell, const char *name, TttPath *path) {
    // A file that is dragged into a terminal arrives in quotes.
    size_t length = strlen(name);
    if (length > 2 && (*name == '"' || *name == '\'') && name[length - 1] == *name) {
        name++;
        length -= 2;
    }
    const TttText encoded = ttt_output_encode(shell->console.output, name, length);
    if (shell->console.output->is_legacy) {
        name = encoded.text;
        length = strlen(name);
    }
    TttPath home = {0};
    const bool is_in_home = length > 1 && name[0] == '~' && ttt_path_is_separator(name[1]) &&
                            ttt_system_home_folder(&home);
    if (snprintf(path->text, sizeof path->text, "%s%.*s", is_in_home ? home.text : "",
                 (int)length - is_in_home, name + is_in_home) >= TTT_PATH_SIZE) {
        ttt_shell_say(shell, _("That file name is too long."));
        return false;
    }
    return true;
}

void ttt_shell_save(TttShell *shell, const char *name) {
    // The path is a copy, since the question about overwriting reads over the typed line.
    TttPath path = {0};
    const TttText shown = ttt_text_path(name);
    TttText why = {0};
    if (!ttt_shell_find_path(shell, name, &path)) {
        return;
    }
    if (!ttt_gamefile_has_extension(path.text)) {
        ttt_shell_say(shell, _("Name a file that ends in .sgf or .psq, as in “save game.sgf”."));
    } else if (ttt_system_path_kind(path.text) == TTT_PATH_FILE &&
               !ttt_console_confirm(
                   &shell->console,
                   ttt_text(_("%s exists. Overwrite it? (y/n)"), shown.text).text)) {
        ttt_shell_say(shell, _("The file was left as it was."));
    } else if (ttt_session_save(shell->session, path.text, &why)) {
        ttt_shell_say(shell, ttt_text(_("Saved to %s."), shown.text).text);
        ttt_shell_note(shell, why.text);
    } else {
        ttt_shell_say(shell, why.text);
    }
}

void ttt_shell_show_board(TttShell *shell, const char *argument TTT_UNUSED) {
    shell->must_show = true;
}

void ttt_shell_quit(TttShell *shell, const char *argument TTT_UNUSED) {
    shell->console.has_ended = true;
}

void ttt_shell_list(const TttShell *shell, const TttShellCommand *commands, int count) {
    for (int index = 0; index < count; index++) {
        const TttText label = ttt_text("  %s %s", commands[index].name, commands[index].argument);
        if (commands[index].help != NULL) {
            ttt_output_say_beside(shell->console.output, label.text, HELP_COLUMN,
                                  _(commands[index].help));
        }
    }
}

bool ttt_shell_dispatch(TttShell *shell, const TttShellCommand *commands, int count,
                        const char *line) {
    const size_t length = strcspn(line, " \t");
    const char *argument = line + length + strspn(line + length, " \t");
    for (int index = 0; index < count; index++) {
        const TttShellCommand *command = &commands[index];
        if (strlen(command->name) != length || !ttt_text_starts_with(line, command->name)) {
            continue;
        }
        if (*argument != '\0' && *command->argument == '\0') {
            // TRANSLATORS: a command, such as undo.
            ttt_shell_say(shell, ttt_text(_("Type “%s” by itself."), command->name).text);
        } else if (command->run == NULL) {
            ttt_shell_do(shell, command->kind, 0);
        } else {
            command->run(shell, argument);
        }
        return true;
    }
    return false;
}
