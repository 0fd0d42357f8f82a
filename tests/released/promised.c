/*
 * All that include/ttt held in release 1.0.0: each constant's value, each struct's fields in their
 * order, and each function's type. A release adds to this file, and nothing in it ever changes.
 */
#include <stddef.h>

#include "ttt/cli/cli.h"
#include "ttt/cli/options.h"
#include "ttt/coach/hint.h"
#include "ttt/coach/puzzle.h"
#include "ttt/coach/review.h"
#include "ttt/core/board.h"
#include "ttt/core/cell.h"
#include "ttt/core/name.h"
#include "ttt/core/number.h"
#include "ttt/core/position.h"
#include "ttt/core/random.h"
#include "ttt/core/reader.h"
#include "ttt/core/rules.h"
#include "ttt/core/system.h"
#include "ttt/core/text.h"
#include "ttt/engine/engine.h"
#include "ttt/engine/level.h"
#include "ttt/engine/verdict.h"
#include "ttt/protocol/protocol.h"
#include "ttt/session/coaching.h"
#include "ttt/session/launch.h"
#include "ttt/session/session.h"
#include "ttt/store/gamefile.h"
#include "ttt/store/record.h"
#include "ttt/store/store.h"
#include "ttt/terminal/analysis.h"
#include "ttt/terminal/console.h"
#include "ttt/terminal/grid.h"
#include "ttt/terminal/report.h"
#include "ttt/terminal/terminal.h"
#include "ttt/ui/input.h"
#include "ttt/ui/scene.h"
#include "ttt/ui/ui.h"
#include "ttt/window/window.h"

#define VALUE(constant, value) _Static_assert((constant) == (value), #constant " has changed")
#define FIRST(type, field) _Static_assert(offsetof(type, field) == 0, #type " starts otherwise")
#define NEXT(type, before, field)                                                                  \
    _Static_assert(offsetof(type, field) > offsetof(type, before), #type " is in another order")
// NOLINTNEXTLINE(bugprone-macro-parentheses): a type cannot stand in parentheses here
#define FUNCTION(result, name, ...)                                                                \
    _Generic(&(name), result(*)(__VA_ARGS__) : (AnyFunction *)(name))

VALUE(TTT_EXIT_USAGE, 2);
VALUE(TTT_TASK_WINDOW, 0);
VALUE(TTT_TASK_TERMINAL, 1);
VALUE(TTT_TASK_ANALYZE, 2);
VALUE(TTT_TASK_REVIEW, 3);
VALUE(TTT_TASK_EXPORT, 4);
VALUE(TTT_TASK_SCORES, 5);
VALUE(TTT_TASK_HELP, 6);
VALUE(TTT_TASK_VERSION, 7);
VALUE(TTT_OPTION_SIZE, 0);
VALUE(TTT_OPTION_LINE, 1);
VALUE(TTT_OPTION_EXACT, 2);
VALUE(TTT_OPTION_X, 3);
VALUE(TTT_OPTION_O, 4);
VALUE(TTT_OPTION_COMPUTER, 5);
VALUE(TTT_OPTION_RESUME, 6);
VALUE(TTT_OPTION_LEVEL, 7);
VALUE(TTT_OPTION_TIME, 8);
VALUE(TTT_OPTION_NODES, 9);
VALUE(TTT_OPTION_THREADS, 10);
VALUE(TTT_OPTION_SEED, 11);
VALUE(TTT_OPTION_THEME, 12);
VALUE(TTT_OPTION_SPEAK, 13);
VALUE(TTT_OPTION_TERMINAL, 14);
VALUE(TTT_OPTION_PLAIN, 15);
VALUE(TTT_OPTION_GRID, 16);
VALUE(TTT_OPTION_ANALYZE, 17);
VALUE(TTT_OPTION_ALL_MOVES, 18);
VALUE(TTT_OPTION_REVIEW, 19);
VALUE(TTT_OPTION_EXPORT, 20);
VALUE(TTT_OPTION_SCORES, 21);
VALUE(TTT_OPTION_HELP, 22);
VALUE(TTT_OPTION_VERSION, 23);
VALUE(TTT_OPTION_COUNT, 24);
VALUE(TTT_HINT_MOST_LINES, 6);
VALUE(TTT_IDEA_WIN, 0);
VALUE(TTT_IDEA_BLOCK, 1);
VALUE(TTT_IDEA_FORK, 2);
VALUE(TTT_IDEA_FORCED_WIN, 3);
VALUE(TTT_IDEA_ONLY_MOVE, 4);
VALUE(TTT_IDEA_HOLDS_DRAW, 5);
VALUE(TTT_IDEA_RESISTS, 6);
VALUE(TTT_IDEA_JUDGEMENT, 7);
VALUE(TTT_PUZZLE_MOST_MOVES, 5);
VALUE(TTT_PUZZLE_FOUND, 0);
VALUE(TTT_PUZZLE_IMPOSSIBLE, 1);
VALUE(TTT_PUZZLE_NOT_FOUND, 2);
VALUE(TTT_MOVE_UNPROVEN, 0);
VALUE(TTT_MOVE_SOUND, 1);
VALUE(TTT_MOVE_TOO_LATE, 2);
VALUE(TTT_MOVE_DOUBTFUL, 3);
VALUE(TTT_MOVE_OVERLOOKED, 4);
VALUE(TTT_MOVE_MISSED_WIN, 5);
VALUE(TTT_MOVE_LOSING, 6);
VALUE(TTT_X, 0);
VALUE(TTT_O, 1);
VALUE(TTT_EMPTY, 2);
VALUE(TTT_PLAYING, 0);
VALUE(TTT_X_WON, 1);
VALUE(TTT_O_WON, 2);
VALUE(TTT_TIE, 3);
VALUE(TTT_PLAYER_COUNT, 2);
VALUE(TTT_DIRECTION_COUNT, 4);
VALUE(TTT_ACROSS, 0);
VALUE(TTT_DOWN, 1);
VALUE(TTT_FALLING, 2);
VALUE(TTT_RISING, 3);
VALUE(TTT_CELL_OK, 0);
VALUE(TTT_CELL_EMPTY, 1);
VALUE(TTT_CELL_NOT_A_CELL, 2);
VALUE(TTT_CELL_OFF_BOARD, 3);
VALUE(TTT_CELL_TAKEN, 4);
VALUE(TTT_CELL_GAME_OVER, 5);
VALUE(TTT_NAME_MOST_LETTERS, 20);
VALUE(TTT_NAME_SIZE, 512);
VALUE(TTT_NAME_OK, 0);
VALUE(TTT_NAME_EMPTY, 1);
VALUE(TTT_NAME_SPACE, 2);
VALUE(TTT_NAME_DIGIT, 3);
VALUE(TTT_NAME_SYMBOL, 4);
VALUE(TTT_NAME_TOO_LONG, 5);
VALUE(TTT_NAME_TAKEN, 6);
VALUE(TTT_NAME_NOT_TEXT, 7);
VALUE(TTT_LONGEST_LINE_KIB, 64);
VALUE(TTT_LONGEST_LINE, 65536);
VALUE(TTT_READ_OK, 0);
VALUE(TTT_READ_TOO_LONG, 1);
VALUE(TTT_READ_BINARY, 2);
VALUE(TTT_READ_NOT_UTF8, 3);
VALUE(TTT_MIN_SIDE, 3);
VALUE(TTT_MAX_SIDE, 26);
VALUE(TTT_MIN_LINE, 3);
VALUE(TTT_LONGEST_DEFAULT_LINE, 5);
VALUE(TTT_MAX_CELLS, 676);
VALUE(TTT_NO_CELL, -1);
VALUE(TTT_PATH_SIZE, 4096);
VALUE(TTT_US_PER_MS, 1000);
VALUE(TTT_MS_PER_SECOND, 1000);
VALUE(TTT_PATH_MISSING, 0);
VALUE(TTT_PATH_FILE, 1);
VALUE(TTT_PATH_FOLDER, 2);
VALUE(TTT_TEXT_SIZE, 2048);
VALUE(TTT_QUOTE_LENGTH, 24);
VALUE(TTT_DEFAULT_TIME_MS, 1000);
VALUE(TTT_DEFAULT_MEMORY, 134217728);
VALUE(TTT_MAX_THREADS, 64);
VALUE(TTT_MAX_VARIATION, 64);
VALUE(TTT_UNDECIDED, 0);
VALUE(TTT_YES, 1);
VALUE(TTT_NO, 2);
VALUE(TTT_EASY, 0);
VALUE(TTT_MEDIUM, 1);
VALUE(TTT_HARD, 2);
VALUE(TTT_BEST, 3);
VALUE(TTT_LEVEL_COUNT, 4);
VALUE(TTT_CERTAIN, 1000);
VALUE(TTT_UNKNOWN, 0);
VALUE(TTT_WIN, 1);
VALUE(TTT_DRAW, 2);
VALUE(TTT_LOSS, 3);
VALUE(TTT_NOT_ASKED, 0);
VALUE(TTT_WORKING, 1);
VALUE(TTT_READY, 2);
VALUE(TTT_MODE_GAME, 0);
VALUE(TTT_MODE_RETRY, 1);
VALUE(TTT_MODE_PUZZLE, 2);
VALUE(TTT_EXERCISE_PREPARING, 0);
VALUE(TTT_EXERCISE_UNAVAILABLE, 1);
VALUE(TTT_EXERCISE_OPEN, 2);
VALUE(TTT_EXERCISE_CHECKING, 3);
VALUE(TTT_EXERCISE_RIGHT, 4);
VALUE(TTT_EXERCISE_WRONG, 5);
VALUE(TTT_EXERCISE_SOLVED, 6);
VALUE(TTT_THEME_SYSTEM, 0);
VALUE(TTT_THEME_LIGHT, 1);
VALUE(TTT_THEME_DARK, 2);
VALUE(TTT_THEME_CONTRAST, 3);
VALUE(TTT_THEME_COUNT, 4);
VALUE(TTT_REPLY_UNCLEAR, 0);
VALUE(TTT_REPLY_YES, 1);
VALUE(TTT_REPLY_NO, 2);
VALUE(TTT_GAMEFILE_MOST_MIB, 16);
VALUE(TTT_GAMEFILE_MOST_DEPTH, 1000);
VALUE(TTT_GRID_ROWS, 6);
VALUE(TTT_GRID_COLUMNS, 13);
VALUE(TTT_GRID_FIRST_MARK_ROW, 1);
VALUE(TTT_GRID_MARK_ROW_STEP, 2);
VALUE(TTT_GRID_FIRST_MARK_COLUMN, 3);
VALUE(TTT_GRID_MARK_COLUMN_STEP, 4);
VALUE(TTT_GRID_X, 88);
VALUE(TTT_GRID_O, 79);
VALUE(TTT_GRID_BLANK, 32);
VALUE(TTT_KEY_OTHER, 0);
VALUE(TTT_KEY_LETTER, 1);
VALUE(TTT_KEY_ENTER, 2);
VALUE(TTT_KEY_ESCAPE, 3);
VALUE(TTT_KEY_TAB, 4);
VALUE(TTT_KEY_SPACE, 5);
VALUE(TTT_KEY_BACKSPACE, 6);
VALUE(TTT_KEY_DELETE, 7);
VALUE(TTT_KEY_LEFT, 8);
VALUE(TTT_KEY_RIGHT, 9);
VALUE(TTT_KEY_UP, 10);
VALUE(TTT_KEY_DOWN, 11);
VALUE(TTT_KEY_HOME, 12);
VALUE(TTT_KEY_END, 13);
VALUE(TTT_KEY_PAGE_UP, 14);
VALUE(TTT_KEY_PAGE_DOWN, 15);
VALUE(TTT_KEY_F1, 16);
VALUE(TTT_KEY_F10, 17);
VALUE(TTT_KEY_F11, 18);
VALUE(TTT_INPUT_KEY, 0);
VALUE(TTT_INPUT_TEXT, 1);
VALUE(TTT_INPUT_COMPOSE, 2);
VALUE(TTT_INPUT_POINTER_MOVE, 3);
VALUE(TTT_INPUT_POINTER_DOWN, 4);
VALUE(TTT_INPUT_POINTER_UP, 5);
VALUE(TTT_INPUT_POINTER_LEAVE, 6);
VALUE(TTT_INPUT_SCROLL, 7);
VALUE(TTT_INPUT_DROP, 8);
VALUE(TTT_INPUT_CLOSE, 9);
VALUE(TTT_SHAPE_BOX, 0);
VALUE(TTT_SHAPE_FRAME, 1);
VALUE(TTT_SHAPE_LINE, 2);
VALUE(TTT_SHAPE_CROSS, 3);
VALUE(TTT_SHAPE_RING, 4);
VALUE(TTT_SHAPE_TEXT, 5);
VALUE(TTT_MIN_WINDOW_SIDE, 480);
VALUE(TTT_NEVER, -1);
VALUE(TTT_SOUND_MOVE, 0);
VALUE(TTT_SOUND_REFUSAL, 1);
VALUE(TTT_SOUND_WIN, 2);
VALUE(TTT_SOUND_TIE, 3);
VALUE(TTT_POINTER_ARROW, 0);
VALUE(TTT_POINTER_HAND, 1);
VALUE(TTT_POINTER_BEAM, 2);

FIRST(TttRequest, task);
NEXT(TttRequest, task, given);
NEXT(TttRequest, given, game_file);
NEXT(TttRequest, game_file, launch);
FIRST(TttOption, name);
NEXT(TttOption, name, value);
NEXT(TttOption, value, help);
NEXT(TttOption, help, heading);
FIRST(TttNames, of);
FIRST(TttLitLine, line);
NEXT(TttLitLine, line, owner);
FIRST(TttReason, sentence);
NEXT(TttReason, sentence, line_count);
NEXT(TttReason, line_count, lines);
FIRST(TttHint, cell);
NEXT(TttHint, cell, idea);
NEXT(TttHint, idea, judgement);
NEXT(TttHint, judgement, reason);
FIRST(TttPuzzle, outcome);
NEXT(TttPuzzle, outcome, board);
FIRST(TttDefence, wins_in_time);
NEXT(TttDefence, wins_in_time, cell);
FIRST(TttReviewedMove, grade);
NEXT(TttReviewedMove, grade, before);
NEXT(TttReviewedMove, before, after);
NEXT(TttReviewedMove, after, better);
NEXT(TttReviewedMove, better, x_standing);
FIRST(TttReview, game);
NEXT(TttReview, game, done);
NEXT(TttReview, done, turning_point);
NEXT(TttReview, turning_point, is_judged);
NEXT(TttReview, is_judged, moves);
FIRST(TttLine, first);
NEXT(TttLine, first, last);
NEXT(TttLine, last, length);
NEXT(TttLine, length, direction);
FIRST(TttBoard, rules);
NEXT(TttBoard, rules, status);
NEXT(TttBoard, status, turn);
NEXT(TttBoard, turn, move_count);
NEXT(TttBoard, move_count, cells);
NEXT(TttBoard, cells, moves);
FIRST(TttCellName, text);
FIRST(TttName, text);
FIRST(TttMoveList, text);
FIRST(TttRandom, state);
FIRST(TttReader, stream);
NEXT(TttReader, stream, fault);
NEXT(TttReader, fault, is_inside_line);
NEXT(TttReader, is_inside_line, line);
FIRST(TttRules, width);
NEXT(TttRules, width, height);
NEXT(TttRules, height, line);
NEXT(TttRules, line, exact);
FIRST(TttPath, text);
FIRST(TttText, text);
FIRST(TttLimits, time_ms);
NEXT(TttLimits, time_ms, nodes);
NEXT(TttLimits, nodes, depth);
NEXT(TttLimits, depth, threads);
NEXT(TttLimits, threads, seed);
NEXT(TttLimits, seed, level);
NEXT(TttLimits, level, stop);
FIRST(TttJudgement, best);
NEXT(TttJudgement, best, verdict);
NEXT(TttJudgement, verdict, variation_length);
NEXT(TttJudgement, variation_length, variation);
NEXT(TttJudgement, variation, nodes);
NEXT(TttJudgement, nodes, ms);
FIRST(TttMoveValues, of);
NEXT(TttMoveValues, of, is_rated);
NEXT(TttMoveValues, is_rated, nodes);
FIRST(TttVerdict, value);
NEXT(TttVerdict, value, plies);
NEXT(TttVerdict, plies, estimate);
FIRST(TttExercise, state);
NEXT(TttExercise, state, win_in);
NEXT(TttExercise, win_in, comment);
FIRST(TttLaunch, rules);
NEXT(TttLaunch, rules, players);
NEXT(TttLaunch, players, limits);
NEXT(TttLaunch, limits, file_defaults);
NEXT(TttLaunch, file_defaults, has_rules);
NEXT(TttLaunch, has_rules, has_opponent);
NEXT(TttLaunch, has_opponent, has_level);
NEXT(TttLaunch, has_level, has_theme);
NEXT(TttLaunch, has_theme, speak);
NEXT(TttLaunch, speak, theme);
NEXT(TttLaunch, theme, game);
NEXT(TttLaunch, game, note);
NEXT(TttLaunch, note, store);
FIRST(TttSessionConfig, limits);
NEXT(TttSessionConfig, limits, store);
NEXT(TttSessionConfig, store, wake);
NEXT(TttSessionConfig, wake, wake_context);
FIRST(TttFileDefaults, width);
NEXT(TttFileDefaults, width, height);
NEXT(TttFileDefaults, height, line);
NEXT(TttFileDefaults, line, exact);
FIRST(TttPlayer, name);
NEXT(TttPlayer, name, is_computer);
NEXT(TttPlayer, is_computer, level);
FIRST(TttRecord, id);
NEXT(TttRecord, id, board);
NEXT(TttRecord, board, players);
NEXT(TttRecord, players, date);
NEXT(TttRecord, date, is_scored);
NEXT(TttRecord, is_scored, lineage);
NEXT(TttRecord, lineage, revision);
FIRST(TttScore, player);
NEXT(TttScore, player, opponent);
NEXT(TttScore, opponent, wins);
NEXT(TttScore, wins, ties);
NEXT(TttScore, ties, losses);
FIRST(TttOutput, stream);
NEXT(TttOutput, stream, width);
NEXT(TttOutput, width, is_utf8);
NEXT(TttOutput, is_utf8, has_colour);
NEXT(TttOutput, has_colour, is_plain);
FIRST(TttConsole, output);
NEXT(TttConsole, output, reader);
NEXT(TttConsole, reader, is_interactive);
NEXT(TttConsole, is_interactive, has_ended);
FIRST(TttGrid, codes);
FIRST(TttInput, kind);
NEXT(TttInput, kind, key);
NEXT(TttInput, key, character);
NEXT(TttInput, character, has_ctrl);
NEXT(TttInput, has_ctrl, has_shift);
NEXT(TttInput, has_shift, is_repeat);
NEXT(TttInput, is_repeat, is_touch);
NEXT(TttInput, is_touch, clicks);
NEXT(TttInput, clicks, x);
NEXT(TttInput, x, y);
NEXT(TttInput, y, text);
FIRST(TttColor, red);
NEXT(TttColor, red, green);
NEXT(TttColor, green, blue);
NEXT(TttColor, blue, alpha);
FIRST(TttRect, x);
NEXT(TttRect, x, y);
NEXT(TttRect, y, width);
NEXT(TttRect, width, height);
FIRST(TttFont, size);
NEXT(TttFont, size, is_bold);
FIRST(TttShape, kind);
NEXT(TttShape, kind, rect);
NEXT(TttShape, rect, clip);
NEXT(TttShape, clip, color);
NEXT(TttShape, color, radius);
NEXT(TttShape, radius, thickness);
NEXT(TttShape, thickness, progress);
NEXT(TttShape, progress, font);
NEXT(TttShape, font, text_at);
FIRST(TttScene, background);
NEXT(TttScene, background, shapes);
NEXT(TttScene, shapes, shape_count);
NEXT(TttScene, shape_count, shape_room);
NEXT(TttScene, shape_room, texts);
NEXT(TttScene, texts, text_size);
NEXT(TttScene, text_size, text_room);
FIRST(TttHost, context);
NEXT(TttHost, context, measure);
NEXT(TttHost, measure, copy);
NEXT(TttHost, copy, paste);
NEXT(TttHost, paste, play);
NEXT(TttHost, play, speak);
NEXT(TttHost, speak, wake);
FIRST(TttViewport, width);
NEXT(TttViewport, width, height);
NEXT(TttViewport, height, density);
NEXT(TttViewport, density, prefers_dark);
NEXT(TttViewport, prefers_dark, is_visible);
FIRST(TttWindowSize, width);
NEXT(TttWindowSize, width, height);
FIRST(TttFrame, scene);
NEXT(TttFrame, scene, title);
NEXT(TttFrame, title, pointer);
NEXT(TttFrame, pointer, caret);
NEXT(TttFrame, caret, is_full_screen);
NEXT(TttFrame, is_full_screen, has_quit);
NEXT(TttFrame, has_quit, next_update_ms);

/** A function of any type. */
typedef void AnyFunction(void);

/** Their addresses make the linker look for every one of them. */
AnyFunction *const RELEASED_FUNCTIONS[] = {
    FUNCTION(void, ttt_cli_prepare, void),
    FUNCTION(bool, ttt_cli_parse, int, char *const *, TttRequest *),
    FUNCTION(int, ttt_cli_run, const TttRequest *),
    FUNCTION(const TttOption *, ttt_option, TttOptionId),
    FUNCTION(bool, ttt_option_has_choices, const TttOption *),
    FUNCTION(int, ttt_option_find_choice, const TttOption *, const char *),
    FUNCTION(void, ttt_hint_find, TttEngine *, const TttBoard *, const TttLimits *, TttNames,
             TttHint *),
    FUNCTION(void, ttt_hint_find_all, TttEngine *, const TttBoard *, const TttLimits *, TttNames,
             TttMoveValues *, TttHint *),
    FUNCTION(void, ttt_hint_explain, const TttBoard *, const TttJudgement *, const TttMoveValues *,
             TttNames, TttHint *),
    FUNCTION(const char *, ttt_idea_tag, TttIdea),
    FUNCTION(TttPuzzle, ttt_puzzle_find, TttEngine *, TttRules, int, const TttLimits *),
    FUNCTION(TttDefence, ttt_puzzle_defend, TttEngine *, const TttBoard *, int, const TttLimits *),
    FUNCTION(TttJudgement, ttt_puzzle_solve, TttEngine *, const TttBoard *, int, const TttLimits *),
    FUNCTION(void, ttt_review_run, TttEngine *, const TttBoard *, const TttLimits *, TttReview *,
             TttReviewListener *, void *),
    FUNCTION(TttReviewedMove, ttt_review_last_move, TttEngine *, const TttBoard *,
             const TttLimits *),
    FUNCTION(bool, ttt_grade_is_mistake, TttMoveGrade),
    FUNCTION(const char *, ttt_grade_label, TttMoveGrade),
    FUNCTION(TttReason, ttt_review_explain, const TttReview *, int, TttNames),
    FUNCTION(TttText, ttt_review_feedback, const TttBoard *, const TttReviewedMove *, TttNames),
    FUNCTION(TttText, ttt_review_summary, const TttReview *, TttNames),
    FUNCTION(TttMark, ttt_mark_other, TttMark),
    FUNCTION(char, ttt_mark_letter, TttMark),
    FUNCTION(const char *, ttt_status_tag, TttStatus),
    FUNCTION(void, ttt_board_init, TttBoard *, TttRules),
    FUNCTION(bool, ttt_board_can_play, const TttBoard *, int),
    FUNCTION(bool, ttt_board_play, TttBoard *, int),
    FUNCTION(bool, ttt_board_place, TttBoard *, int, TttMark),
    FUNCTION(bool, ttt_board_undo, TttBoard *),
    FUNCTION(void, ttt_board_rewind, TttBoard *, int),
    FUNCTION(int, ttt_board_last_move, const TttBoard *),
    FUNCTION(int, ttt_board_free_count, const TttBoard *),
    FUNCTION(TttMark, ttt_board_winner, const TttBoard *),
    FUNCTION(int, ttt_board_step, const TttBoard *, int, TttDirection, int),
    FUNCTION(TttLine, ttt_board_line_through, const TttBoard *, int, TttMark),
    FUNCTION(bool, ttt_board_wins_at, const TttBoard *, int, TttMark),
    FUNCTION(TttLine, ttt_board_winning_line, const TttBoard *),
    FUNCTION(bool, ttt_board_line_holds, const TttBoard *, TttLine, int),
    FUNCTION(TttCellName, ttt_cell_name, TttRules, int),
    FUNCTION(TttCellFault, ttt_cell_check, const TttBoard *, int),
    FUNCTION(TttCellFault, ttt_cell_parse, const TttBoard *, const char *, int *),
    FUNCTION(TttText, ttt_cell_explain, const TttBoard *, const char *),
    FUNCTION(TttNameFault, ttt_name_parse, const char *, const char *, TttName *, TttText *),
    FUNCTION(TttText, ttt_name_explain_length, void),
    FUNCTION(TttName, ttt_name_fold, const char *),
    FUNCTION(bool, ttt_number_parse, const char *, int64_t, int64_t, int64_t *),
    FUNCTION(bool, ttt_number_parse_unsigned, const char *, uint64_t *),
    FUNCTION(int, ttt_number_parse_list, const char *, const char *, int *, int),
    FUNCTION(bool, ttt_position_parse, TttBoard *, const char *, TttText *),
    FUNCTION(TttMoveList, ttt_position_format, const TttBoard *),
    FUNCTION(uint64_t, ttt_random_next, TttRandom *),
    FUNCTION(int, ttt_random_below, TttRandom *, int),
    FUNCTION(bool, ttt_reader_next, TttReader *),
    FUNCTION(TttText, ttt_reader_explain, TttReadFault),
    FUNCTION(const char *, ttt_reader_skip_byte_order_mark, const char *),
    FUNCTION(char *, ttt_reader_trim, char *),
    FUNCTION(char *, ttt_reader_take_word, char **),
    FUNCTION(TttRules, ttt_rules_for_size, int, int),
    FUNCTION(TttRules, ttt_rules_classic, void),
    FUNCTION(bool, ttt_rules_is_classic, TttRules),
    FUNCTION(int, ttt_rules_longest_line, TttRules),
    FUNCTION(bool, ttt_rules_are_valid, TttRules),
    FUNCTION(bool, ttt_rules_equal, TttRules, TttRules),
    FUNCTION(int, ttt_rules_cell_count, TttRules),
    FUNCTION(int, ttt_rules_cell_at, TttRules, int, int),
    FUNCTION(bool, ttt_rules_run_wins, TttRules, int),
    FUNCTION(int64_t, ttt_system_now_us, void),
    FUNCTION(int64_t, ttt_system_now_ms, void),
    FUNCTION(uint64_t, ttt_system_fresh_seed, void),
    FUNCTION(int, ttt_system_processor_count, void),
    FUNCTION(TttPathKind, ttt_system_path_kind, const char *),
    FUNCTION(bool, ttt_system_resolve_path, const char *, TttPath *),
    FUNCTION(bool, ttt_system_home_folder, TttPath *),
    FUNCTION(bool, ttt_system_data_folder, TttPath *),
    FUNCTION(int, ttt_system_make_folders, const char *),
    FUNCTION(int, ttt_system_list_folder, const char *, TttFolderVisitor *, void *),
    FUNCTION(int, ttt_system_replace_file, const char *, const char *, size_t),
    FUNCTION(void, ttt_system_sleep_ms, int),
    FUNCTION(void, ttt_system_survive_failed_writes, void),
    FUNCTION(bool, ttt_system_program_folder, TttPath *),
    FUNCTION(bool, ttt_system_locale_is_utf8, void),
    FUNCTION(bool, ttt_system_is_terminal, FILE *),
    FUNCTION(bool, ttt_system_is_pipe, FILE *),
    FUNCTION(int, ttt_system_terminal_width, FILE *),
    FUNCTION(bool, ttt_system_wait_for_input, FILE *, int),
    FUNCTION(bool, ttt_system_wait_for_key, FILE *, FILE *, const char *),
    FUNCTION(TttText, ttt_text, const char *, ...),
    FUNCTION(void, ttt_text_copy, char *, size_t, const char *),
    FUNCTION(TttText, ttt_text_safe, const char *, int),
    FUNCTION(bool, ttt_text_is_continuation, char),
    FUNCTION(TttEngine *, ttt_engine_create, size_t),
    FUNCTION(void, ttt_engine_destroy, TttEngine *),
    FUNCTION(TttJudgement, ttt_engine_judge, TttEngine *, const TttBoard *, const TttLimits *),
    FUNCTION(void, ttt_engine_judge_moves, TttEngine *, const TttBoard *, const TttLimits *,
             TttMoveValues *, TttValuesListener *, void *),
    FUNCTION(TttAnswer, ttt_engine_wins_within, TttEngine *, const TttBoard *, TttMark, int,
             const TttLimits *),
    FUNCTION(bool, ttt_engine_is_unbeatable, TttRules),
    FUNCTION(void, ttt_judgement_overrule, TttJudgement *, int),
    FUNCTION(const char *, ttt_level_tag, TttLevel),
    FUNCTION(const char *, ttt_level_label, TttLevel),
    FUNCTION(bool, ttt_level_parse, const char *, TttLevel *),
    FUNCTION(TttVerdict, ttt_verdict_proven, TttValue, int),
    FUNCTION(TttVerdict, ttt_verdict_before, TttVerdict),
    FUNCTION(TttVerdict, ttt_verdict_after, TttVerdict),
    FUNCTION(int, ttt_verdict_rank, TttVerdict),
    FUNCTION(int, ttt_verdict_winner_moves, TttVerdict),
    FUNCTION(const char *, ttt_value_tag, TttValue),
    FUNCTION(int, ttt_protocol_run, FILE *, FILE *),
    FUNCTION(TttNames, ttt_session_names, const TttSession *),
    FUNCTION(bool, ttt_session_ask_hint, TttSession *, TttText *),
    FUNCTION(TttProgress, ttt_session_hint_progress, const TttSession *),
    FUNCTION(const TttHint *, ttt_session_hint, const TttSession *),
    FUNCTION(void, ttt_session_want_values, TttSession *, bool),
    FUNCTION(const TttMoveValues *, ttt_session_values, const TttSession *),
    FUNCTION(void, ttt_session_ask_review, TttSession *),
    FUNCTION(void, ttt_session_cancel_review, TttSession *),
    FUNCTION(TttProgress, ttt_session_review_progress, const TttSession *),
    FUNCTION(const TttReview *, ttt_session_review, const TttSession *),
    FUNCTION(void, ttt_session_retry, TttSession *, int),
    FUNCTION(void, ttt_session_start_puzzle, TttSession *, TttRules, int, const char *),
    FUNCTION(void, ttt_session_leave_exercise, TttSession *),
    FUNCTION(TttMode, ttt_session_mode, const TttSession *),
    FUNCTION(const TttExercise *, ttt_session_exercise, const TttSession *),
    FUNCTION(bool, ttt_launch_is_settled, const TttLaunch *),
    FUNCTION(TttSession *, ttt_session_create, const TttSessionConfig *),
    FUNCTION(void, ttt_session_destroy, TttSession *),
    FUNCTION(void, ttt_session_start, TttSession *, TttRules, const TttPlayer *),
    FUNCTION(void, ttt_session_load, TttSession *, const TttRecord *),
    FUNCTION(void, ttt_session_play_again, TttSession *),
    FUNCTION(void, ttt_session_abandon, TttSession *),
    FUNCTION(const TttRecord *, ttt_session_game, const TttSession *),
    FUNCTION(int, ttt_session_score, const TttSession *, TttMark),
    FUNCTION(bool, ttt_session_is_computers_turn, const TttSession *),
    FUNCTION(bool, ttt_session_play, TttSession *, int, TttText *),
    FUNCTION(bool, ttt_session_enter, TttSession *, const char *, TttText *),
    FUNCTION(bool, ttt_session_can_undo, const TttSession *),
    FUNCTION(bool, ttt_session_can_redo, const TttSession *),
    FUNCTION(bool, ttt_session_undo, TttSession *),
    FUNCTION(bool, ttt_session_redo, TttSession *),
    FUNCTION(void, ttt_session_rewind, TttSession *, int),
    FUNCTION(bool, ttt_session_poll, TttSession *),
    FUNCTION(void, ttt_session_wait, TttSession *),
    FUNCTION(bool, ttt_session_has_computers_move, const TttSession *),
    FUNCTION(bool, ttt_session_play_computers_move, TttSession *),
    FUNCTION(TttText, ttt_session_standing, const TttSession *),
    FUNCTION(TttText, ttt_session_last_move, const TttSession *),
    FUNCTION(TttReply, ttt_reply_parse, const char *),
    FUNCTION(bool, ttt_gamefile_read, const char *, TttFileDefaults, TttRecord *, TttText *),
    FUNCTION(bool, ttt_gamefile_parse, const char *, const char *, size_t, TttFileDefaults,
             TttRecord *, TttText *),
    FUNCTION(bool, ttt_gamefile_has_extension, const char *),
    FUNCTION(bool, ttt_gamefile_write, const char *, const TttRecord *, TttText *),
    FUNCTION(TttPlayer, ttt_player_person, const char *),
    FUNCTION(TttPlayer, ttt_player_computer, TttLevel),
    FUNCTION(TttPlayer, ttt_player_stranger, const char *, TttMark),
    FUNCTION(TttStore *, ttt_store_open, const char *),
    FUNCTION(void, ttt_store_close, TttStore *),
    FUNCTION(bool, ttt_store_take_notice, TttStore *, TttText *),
    FUNCTION(bool, ttt_store_save, TttStore *, TttRecord *),
    FUNCTION(bool, ttt_store_latest_unfinished, TttStore *, TttRecord *),
    FUNCTION(int, ttt_store_count_games, TttStore *, const char *),
    FUNCTION(int, ttt_store_list_games, TttStore *, const char *, int, TttRecord *, int),
    FUNCTION(bool, ttt_store_delete_game, TttStore *, int64_t),
    FUNCTION(bool, ttt_store_delete_everything, TttStore *),
    FUNCTION(void, ttt_store_visit_scores, TttStore *, TttScoreVisitor *, void *),
    FUNCTION(void, ttt_store_visit_opponents, TttStore *, const TttPlayer *, TttScoreVisitor *,
             void *),
    FUNCTION(bool, ttt_store_get_setting, TttStore *, const char *, TttText *),
    FUNCTION(void, ttt_store_set_setting, TttStore *, const char *, const char *),
    FUNCTION(int, ttt_analysis_run, const TttLaunch *, bool, FILE *, FILE *),
    FUNCTION(TttOutput, ttt_output_open, FILE *, bool),
    FUNCTION(void, ttt_output_write, const TttOutput *, const char *),
    FUNCTION(void, ttt_output_write_padded, const TttOutput *, const char *, int),
    FUNCTION(void, ttt_output_say, const TttOutput *, const char *),
    FUNCTION(void, ttt_output_say_beside, const TttOutput *, const char *, int, const char *),
    FUNCTION(void, ttt_output_complain, const char *),
    FUNCTION(void, ttt_console_open, TttConsole *, FILE *, FILE *, bool),
    FUNCTION(char *, ttt_console_ask, TttConsole *, const char *),
    FUNCTION(bool, ttt_console_is_word, const char *, const char *),
    FUNCTION(bool, ttt_grid_parse, const char *, size_t, TttGrid *, TttText *),
    FUNCTION(bool, ttt_grid_read, const char *, TttGrid *, TttText *),
    FUNCTION(void, ttt_grid_clear, TttGrid *),
    FUNCTION(void, ttt_grid_display, const TttGrid *, const TttBoard *, const TttOutput *),
    FUNCTION(void, ttt_report_review, const TttOutput *, const TttReview *, TttNames),
    FUNCTION(void, ttt_report_values, const TttOutput *, TttRules, const TttMoveValues *),
    FUNCTION(void, ttt_report_scores, const TttOutput *, TttStore *),
    FUNCTION(void, ttt_report_store_notice, TttStore *),
    FUNCTION(int, ttt_terminal_run, const TttLaunch *, const TttGrid *, bool),
    FUNCTION(void, ttt_scene_clear, TttScene *, TttColor),
    FUNCTION(void, ttt_scene_add, TttScene *, TttShape, const char *),
    FUNCTION(const char *, ttt_scene_text, const TttScene *, const TttShape *),
    FUNCTION(void, ttt_scene_destroy, TttScene *),
    FUNCTION(TttUi *, ttt_ui_create, const TttLaunch *, const TttHost *),
    FUNCTION(void, ttt_ui_destroy, TttUi *),
    FUNCTION(TttWindowSize, ttt_ui_remembered_size, const TttUi *),
    FUNCTION(void, ttt_ui_handle, TttUi *, const TttInput *, int64_t),
    FUNCTION(const TttFrame *, ttt_ui_update, TttUi *, TttViewport, int64_t),
    FUNCTION(int, ttt_window_run, const TttLaunch *),
};
