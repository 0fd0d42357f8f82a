/* What every test needs: cmocka, boards made from move lists, and folders to work in. */
#pragma once

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#include "ttt/core/board.h"
#include "ttt/core/system.h"
#include "ttt/core/text.h"

/** Opens a test's definition. */
#define TEST(name) static void name(void **state __attribute__((unused)))

/** Runs an array of tests, and reports each to Meson. */
#define RUN_TESTS(tests)                                                                           \
    (cmocka_set_message_output(CM_OUTPUT_TAP), cmocka_run_group_tests(tests, NULL, NULL))

// NOLINTBEGIN(bugprone-macro-parentheses): a test is a list in braces, which takes no parentheses.
/** Lists a test that is reported as skipped unless it can run. Meson takes skip() for a failure. */
#define ONLY_IF(can_run, test)                                                                     \
    ((can_run) ? (struct CMUnitTest)test                                                           \
               : (struct CMUnitTest){.name = #test " # SKIP unless " #can_run,                     \
                                     .test_func = support_skip})
// NOLINTEND(bugprone-macro-parentheses)

/** Stands in for a test that is skipped. */
void support_skip(void **state);

/** Returns rules in which a longer run wins too. */
TttRules rules_of(int width, int height, int line);

/** Returns the board after a list of moves. A bad move fails the test. */
TttBoard board_after(TttRules rules, const char *moves);

/** Fails the test unless `text` contains `part`. */
void assert_contains(const char *text, const char *part);

/** Makes a new, empty folder among the system's temporary ones, and returns its absolute path. */
TttPath support_make_folder(void);

/** Removes a folder and all that it holds. Its files must be closed, and it must not be current. */
void support_remove_folder(const char *path);

/** Makes a folder the current one. */
void support_enter_folder(const char *path);

/** Sets an environment variable, or removes it if `value` is NULL. */
void support_set_variable(const char *name, const char *value);
