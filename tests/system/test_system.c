/* What every operating system's side of system.h, thread.h and waker.h has to do alike. */
#include "support.h"

#include <errno.h>
#include <iconv.h>
#include <stdlib.h>
#include <string.h>

#include "ttt/core/thread.h"
#include "ttt/core/waker.h"

/** Fails unless a path's parent is as expected. NULL stands for none. */
static void assert_parent(const char *path, const char *expected) {
    TttPath parent = {0};
    assert_int_equal(ttt_path_parent(path, &parent), expected != NULL);
    assert_string_equal(parent.text, expected != NULL ? expected : "");
}

TEST(paths_come_apart_and_together) {
    assert_parent("/a/b", "/a");
    assert_parent("/a//b/", "/a");
    assert_parent("/a", "/");
    assert_parent("a", ".");
    assert_parent("/", NULL);
    assert_string_equal(ttt_path_name("/a/b.sgf"), "b.sgf");
    assert_false(ttt_path_is_absolute("a/b"));
    TttPath path = {0};
    assert_true(ttt_path_join("/", "a", &path) && ttt_path_join(path.text, "b", &path));
    assert_string_equal(path.text, ttt_text("/a%cb", ttt_path_separator()).text);
    memset(path.text, 'a', sizeof path.text - 2);
    assert_false(ttt_path_join(path.text, "b", &path));
}

TEST(drives_and_shares_are_roots_only_on_windows) {
    const bool is_windows = ttt_path_separator() == '\\';
    assert_int_equal(ttt_path_is_absolute("C:\\a"), is_windows);
    assert_parent("C:\\a", is_windows ? "C:\\" : ".");
    assert_parent("C:\\", is_windows ? NULL : ".");
    assert_parent("\\\\host\\share\\a", is_windows ? "\\\\host\\share\\" : ".");
    assert_parent("\\\\host\\share", is_windows ? NULL : ".");
}

/** Adds a folder's entry to a text. */
static void note_entry(void *text, const char *name, TttPathKind kind) {
    *(TttText *)text =
        ttt_text("%s%s%s;", ((TttText *)text)->text, name, kind == TTT_PATH_FOLDER ? "/" : "");
}

TEST(a_file_in_any_script_is_replaced_listed_and_read) {
    const TttPath scratch = support_make_folder();
    TttPath folder = {0};
    TttPath file = {0};
    assert_true(ttt_path_join(scratch.text, "Игры/李", &folder));
    assert_true(ttt_path_join(folder.text, "علي.sgf", &file));
    assert_int_equal(ttt_system_replace_file(file.text, "", 0), ENOENT);
    assert_int_equal(ttt_system_make_folders(folder.text), 0);
    assert_int_equal(ttt_system_replace_file(file.text, "something older", 15), 0);
    assert_int_equal(ttt_system_replace_file(file.text, "a\r\n\x1A\n", 5), 0);
    TttText entries = {0};
    assert_int_equal(ttt_system_list_folder(folder.text, note_entry, &entries), 0);
    assert_string_equal(entries.text, "علي.sgf;");
    char *bytes = NULL;
    size_t size = 0;
    assert_int_equal(ttt_system_read_file(file.text, 5, &bytes, &size), 0);
    assert_string_equal(bytes, "a\r\n\x1A\n");
    free(bytes);
    assert_int_equal(ttt_system_read_file(file.text, 2, &bytes, &size), 0);
    assert_int_equal(size, 3);
    free(bytes);
    assert_int_equal(ttt_system_read_file(folder.text, 2, &bytes, &size), EISDIR);
    assert_int_equal(ttt_system_replace_file(folder.text, "", 0), EISDIR);
    support_remove_folder(scratch.text);
    assert_int_equal(ttt_system_path_kind(scratch.text), TTT_PATH_MISSING);
}

TEST(memory_is_aligned_and_a_memory_stream_keeps_every_byte) {
    void *memory = ttt_system_aligned_alloc(256, 10);
    assert_true(memory != NULL && (uintptr_t)memory % 256 == 0);
    ttt_system_aligned_free(memory);
    TttMemoryStream stream = {0};
    assert_true(ttt_memory_stream_open(&stream));
    (void)fprintf(stream.file, "%*s\n", 100000, "é");
    assert_true(ttt_memory_stream_close(&stream));
    assert_int_equal(stream.size, 100001);
    assert_string_equal(stream.bytes + 99998, "é\n");
    free(stream.bytes);
}

/** Fails unless some bytes become a text, with a number of them left over. */
static void assert_decodes(const char *charset, TttText bytes, size_t size, const char *expected,
                           size_t left) {
    TttText text = {0};
    char *input = bytes.text;
    char *output = text.text;
    size_t room = sizeof text.text;
    iconv_t converter = iconv_open("UTF-8", charset);
    assert_int_not_equal((intptr_t)converter, -1);
    assert_int_equal(iconv(converter, &input, &size, &output, &room) == (size_t)-1, left > 0);
    iconv_close(converter);
    assert_string_equal(text.text, expected);
    assert_int_equal(size, left);
}

TEST(the_character_sets_of_game_files_are_converted) {
    assert_decodes("iso-8859-1", (TttText){"Zo\xEB"}, 3, "Zoë", 0);
    assert_decodes("windows-1251", (TttText){"\xCE\xEB\xFF"}, 3, "Оля", 0);
    assert_decodes("CP437", (TttText){"\xC5"}, 1, "┼", 0);
    assert_decodes("GB18030", (TttText){"\xC0\xEE\xC3\xF7]"}, 5, "李明]", 0);
    assert_decodes("CP932", (TttText){"\x95\x5C\x95"}, 3, "表", 1);
    assert_decodes("UTF-16", (TttText){"\xFE\xFF\x00\x41\xD8\x3D\xDE\x00"}, 8, "A😀", 0);
    assert_decodes("UTF-16LE", (TttText){"\x41\x00\x00\xDE\x41\x00"}, 6, "A", 4);
    assert_decodes("UTF-8", (TttText){"é\xFF!"}, 4, "é", 2);
    assert_int_equal((intptr_t)iconv_open("UTF-8", "no-such-set"), -1);
}

/** What several threads count together. */
typedef struct {
    TttMutex lock;
    TttCondition changed;
    int count;
} Tally;

/** Adds a thousand to a tally, with more on the stack than macOS would give a thread. */
static void count_up(void *context) {
    Tally *tally = context;
    volatile char ballast[2 * 1024 * 1024] = {1};
    for (int i = 0; i < 1000; i++) {
        ttt_mutex_lock(&tally->lock);
        tally->count += ballast[0];
        ttt_condition_broadcast(&tally->changed);
        ttt_mutex_unlock(&tally->lock);
    }
}

TEST(threads_share_a_mutex_and_wake_a_waiter) {
    Tally tally = {0};
    ttt_mutex_init(&tally.lock);
    ttt_condition_init(&tally.changed);
    ttt_mutex_lock(&tally.lock);
    assert_false(ttt_condition_wait_ms(&tally.changed, &tally.lock, 1));
    TttThread *threads[] = {ttt_thread_start(count_up, &tally, TTT_SEARCH_STACK_SIZE),
                            ttt_thread_start(count_up, &tally, TTT_SEARCH_STACK_SIZE)};
    assert_true(threads[0] != NULL && threads[1] != NULL);
    while (tally.count < 2000) {
        ttt_condition_wait(&tally.changed, &tally.lock);
    }
    ttt_mutex_unlock(&tally.lock);
    ttt_thread_join(threads[0]);
    ttt_thread_join(threads[1]);
    assert_int_equal(tally.count, 2000);
    ttt_condition_destroy(&tally.changed);
    ttt_mutex_destroy(&tally.lock);
}

TEST(a_wait_ends_at_its_time_or_when_any_thread_has_called) {
    TttWaker *waker = ttt_waker_create();
    assert_non_null(waker);
    // More calls than a pipe holds must not hold the caller up.
    for (int i = 0; i < 100000; i++) {
        ttt_waker_wake(waker);
    }
    assert_int_equal(ttt_waker_wait(waker, INT64_MAX, false), TTT_NO_INPUT);
    const int64_t end_ms = ttt_system_now_ms() + 100;
    for (int waits = 0; ttt_system_now_ms() < end_ms; waits++) {
        assert_true(waits < 100);
        assert_int_equal(ttt_waker_wait(waker, end_ms, false), TTT_NO_INPUT);
    }
    TttThread *caller = ttt_thread_start(ttt_waker_wake, waker, TTT_SEARCH_STACK_SIZE);
    assert_non_null(caller);
    assert_int_equal(ttt_waker_wait(waker, INT64_MAX, false), TTT_NO_INPUT);
    ttt_thread_join(caller);
    ttt_waker_destroy(waker);
}

/** Closes a file after a moment, as a virus scanner does. */
static void close_soon(void *file) {
    ttt_system_sleep_ms(30);
    (void)fclose(file);
}

TEST(a_file_that_is_held_open_for_a_moment_is_replaced) {
    const TttPath scratch = support_make_folder();
    TttPath file = {0};
    assert_true(ttt_path_join(scratch.text, "held.sgf", &file));
    assert_int_equal(ttt_system_replace_file(file.text, "old", 3), 0);
    FILE *held = fopen(file.text, "rb");
    assert_non_null(held);
    TttThread *scanner = ttt_thread_start(close_soon, held, TTT_SEARCH_STACK_SIZE);
    assert_int_equal(ttt_system_replace_file(file.text, "new", 3), 0);
    ttt_thread_join(scanner);
    support_remove_folder(scratch.text);
}

/** Runs the tests. */
int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(paths_come_apart_and_together),
        cmocka_unit_test(drives_and_shares_are_roots_only_on_windows),
        cmocka_unit_test(a_file_in_any_script_is_replaced_listed_and_read),
        cmocka_unit_test(memory_is_aligned_and_a_memory_stream_keeps_every_byte),
        cmocka_unit_test(the_character_sets_of_game_files_are_converted),
        cmocka_unit_test(threads_share_a_mutex_and_wake_a_waiter),
        cmocka_unit_test(a_wait_ends_at_its_time_or_when_any_thread_has_called),
        cmocka_unit_test(a_file_that_is_held_open_for_a_moment_is_replaced),
    };
    return RUN_TESTS(tests);
}
