/* What every prompt of the terminal game needs: speaking, asking, saving, and finding a command. */
#include "sitting.h"

#include <string.h>

#include "charset.h"
#include "games.h"
#include "ttt/core/game.h"
#include "ttt/session/exchange.h"

enum { HELP_COLUMN = 24, LONGEST_SHOWN_PATH = 200 };

void ttt_sitting_say(const TttSitting *sitting, const char *text) {
    ttt_output_say(&sitting->console.output, text);
}

void ttt_sitting_note(const TttSitting *sitting, const char *text) {
    if (text != NULL && *text != '\0') {
        ttt_sitting_say(sitting, text);
    }
}

void ttt_sitting_report_change(TttSitting *sitting, bool has_changed, const char *otherwise) {
    sitting->has_changed = has_changed;
    ttt_sitting_note(sitting, has_changed ? "" : otherwise);
}

void ttt_sitting_wait(const TttSitting *sitting) {
    (void)fflush(sitting->console.output.stream);
    ttt_session_wait(sitting->session);
}

void ttt_sitting_give_reason(TttSitting *sitting, TttRules rules, const TttReason *reason) {
    ttt_sitting_note(sitting, reason->sentence.text);
    ttt_sitting_note(sitting, ttt_terms_explain(rules, reason->terms, sitting->known_terms).text);
    sitting->known_terms |= reason->terms;
}

void ttt_sitting_tell_rules(const TttSitting *sitting, TttRules rules) {
    const unsigned long count = (unsigned long)rules.line;
    if (rules.game != TTT_GAME_CLASSIC) {
        ttt_sitting_say(sitting, ttt_rules_label(rules).text);
        ttt_sitting_say(sitting, ttt_rules_explain(rules).text);
        return;
    }
    // TRANSLATORS: a board's width and height, and the length of the winning line.
    const char *format = rules.exact
                             ? ngettext("The board is %d×%d. Get exactly %d mark in a row.",
                                        "The board is %d×%d. Get exactly %d marks in a row.", count)
                             : ngettext("The board is %d×%d. Get %d mark in a row.",
                                        "The board is %d×%d. Get %d marks in a row.", count);
    ttt_sitting_say(sitting, ttt_text(format, rules.width, rules.height, rules.line).text);
}

void ttt_sitting_introduce(const TttSitting *sitting) {
    const TttRules rules = ttt_session_game(sitting->session)->board.rules;
    const char *how = ttt_games_row(rules.game)->how_to_move;
    ttt_sitting_tell_rules(sitting, rules);
    ttt_sitting_say(sitting, how != NULL
                                 ? _(how)
                                 : _("Type a cell, like B2 or 5. Type help for the commands."));
}

/** Asks a yes-or-no question until the answer is clear. The end of the input is a no. */
static bool confirm(TttSitting *sitting, const char *question) {
    const char *answer = ttt_console_ask(&sitting->console, question);
    while (answer != NULL && ttt_reply_parse(answer) == TTT_REPLY_UNCLEAR) {
        ttt_sitting_say(sitting, _("Please answer y or n."));
        answer = ttt_console_ask(&sitting->console, question);
    }
    return answer != NULL && ttt_reply_parse(answer) == TTT_REPLY_YES;
}

bool ttt_sitting_find_path(const TttSitting *sitting, const char *name, TttPath *path) {
    // A file that is dragged into a terminal arrives in quotes.
    size_t length = strlen(name);
    if (length > 2 && (*name == '"' || *name == '\'') && name[length - 1] == *name) {
        name++;
        length -= 2;
    }
    const TttText encoded = ttt_charset_encode(name, length);
    if (ttt_charset_is_legacy()) {
        name = encoded.text;
        length = strlen(name);
    }
    TttPath home = {0};
    const bool is_in_home = length > 1 && name[0] == '~' && ttt_path_is_separator(name[1]) &&
                            ttt_system_home_folder(&home);
    if (snprintf(path->text, sizeof path->text, "%s%.*s", is_in_home ? home.text : "",
                 (int)length - is_in_home, name + is_in_home) >= TTT_PATH_SIZE) {
        ttt_sitting_say(sitting, _("That file name is too long."));
        return false;
    }
    return true;
}

void ttt_sitting_save(TttSitting *sitting, const char *name) {
    // The path is a copy, since the question about overwriting reads over the typed line.
    TttPath path = {0};
    const TttText shown = ttt_text_safe(name, LONGEST_SHOWN_PATH);
    TttText why = {0};
    if (!ttt_sitting_find_path(sitting, name, &path)) {
        return;
    }
    if (!ttt_gamefile_has_extension(path.text)) {
        ttt_sitting_say(sitting,
                        _("Name a file that ends in .sgf or .psq, as in “save game.sgf”."));
    } else if (ttt_system_path_kind(path.text) == TTT_PATH_FILE &&
               !confirm(sitting, ttt_text(_("%s exists. Overwrite it? (y/n)"), shown.text).text)) {
        ttt_sitting_say(sitting, _("The file was left as it was."));
    } else if (sitting->study != NULL ? ttt_study_save(sitting->study, path.text, &why)
                                      : ttt_session_save(sitting->session, path.text, &why)) {
        ttt_sitting_say(sitting, ttt_text(_("Saved to %s."), shown.text).text);
    } else {
        ttt_sitting_say(sitting, why.text);
    }
}

void ttt_sitting_show_board(TttSitting *sitting, const char *argument TTT_UNUSED) {
    sitting->has_changed = true;
}

void ttt_sitting_quit(TttSitting *sitting, const char *argument TTT_UNUSED) {
    sitting->console.has_ended = true;
}

void ttt_sitting_list(const TttSitting *sitting, const TttCommand *commands, int count) {
    for (int index = 0; index < count; index++) {
        const TttText label = ttt_text("  %s %s", commands[index].name, commands[index].argument);
        ttt_output_say_beside(&sitting->console.output, label.text, HELP_COLUMN,
                              _(commands[index].help));
    }
}

bool ttt_sitting_dispatch(TttSitting *sitting, const TttCommand *commands, int count,
                          const char *line) {
    const size_t length = strcspn(line, " \t");
    const char *argument = line + length + strspn(line + length, " \t");
    for (int index = 0; index < count; index++) {
        const TttCommand *command = &commands[index];
        if (strlen(command->name) != length || !ttt_text_starts_with(line, command->name)) {
            continue;
        }
        if (*argument != '\0' && *command->argument == '\0') {
            // TRANSLATORS: a command, such as undo.
            ttt_sitting_say(sitting, ttt_text(_("Type “%s” by itself."), command->name).text);
        } else {
            command->run(sitting, argument);
        }
        return true;
    }
    return false;
}
