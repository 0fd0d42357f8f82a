/* Owners, links, FIFOs and signals. Each test works in an empty folder. */
#include "support.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

/** Moves into a new folder. */
static int enter_scratch(void **state __attribute__((unused))) {
    support_enter_folder(support_make_folder().text);
    return 0;
}

/** Removes that folder. */
static int leave_scratch(void **state __attribute__((unused))) {
    TttPath folder = {0};
    assert_true(ttt_system_resolve_path(".", &folder));
    support_enter_folder("/");
    support_remove_folder(folder.text);
    return 0;
}

/** Replaces a file with a text. Returns 0 or an errno value. */
static int put(const char *path, const char *text) {
    return ttt_system_replace_file(path, text, strlen(text));
}

/** Fails unless a file holds a text. */
static void assert_holds(const char *path, const char *expected) {
    char *bytes = NULL;
    size_t size = 0;
    assert_int_equal(ttt_system_read_file(path, 100, &bytes, &size), 0);
    assert_string_equal(bytes, expected);
    free(bytes);
}

TEST(a_write_protected_file_is_refused_and_other_modes_are_kept) {
    assert_int_equal(put("game", "old"), 0);
    assert_int_equal(chmod("game", 0444), 0);
    assert_int_equal(put("game", "new"), EACCES);
    assert_holds("game", "old");
    assert_int_equal(chmod("game", 0640), 0);
    assert_int_equal(put("game", "new"), 0);
    struct stat status = {0};
    assert_true(stat("game", &status) == 0 && (status.st_mode & 0777) == 0640);
}

TEST(another_users_file_is_refused) {
    assert_int_equal(put("game", "old"), 0);
    assert_int_equal(chown("game", geteuid() + 1, getegid()), 0);
    assert_int_equal(put("game", "new"), EACCES);
    assert_holds("game", "old");
}

TEST(links_stay_links_even_if_they_dangle) {
    assert_int_equal(ttt_system_make_folders("folder"), 0);
    assert_true(symlink("second", "folder/first") == 0 && symlink("../game", "folder/second") == 0);
    assert_int_equal(put("folder/first", "old"), 0);
    assert_holds("game", "old");
    assert_int_equal(put("folder/first", "new"), 0);
    assert_holds("game", "new");
    assert_true(symlink("ring", "ring") == 0 && symlink("nowhere/game", "lost") == 0);
    assert_int_equal(put("ring", ""), ELOOP);
    assert_int_equal(put("lost", ""), ENOENT);
    assert_true(remove("ring") == 0 && remove("lost") == 0);
}

TEST(the_longest_name_is_written_and_a_longer_one_refused) {
    assert_int_equal(put(ttt_text("%0255d", 0).text, "new"), 0);
    assert_holds(ttt_text("%0255d", 0).text, "new");
    assert_int_equal(put(ttt_text("%0256d", 0).text, "new"), ENAMETOOLONG);
}

TEST(a_fifo_holds_nothing_up_and_a_handed_pipe_is_read) {
    char *bytes = NULL;
    size_t size = 0;
    assert_int_equal(mkfifo("fifo", 0600), 0);
    assert_int_equal(put("fifo", "new"), ENXIO);
    const int silent_writer = open("fifo", O_RDWR);
    assert_int_equal(ttt_system_read_file("fifo", 100, &bytes, &size), ETIMEDOUT);
    close(silent_writer);
    int ends[2] = {0};
    assert_true(pipe(ends) == 0 && write(ends[1], "piped", 5) == 5 && close(ends[1]) == 0);
    assert_holds(ttt_text("/dev/fd/%d", ends[0]).text, "piped");
    close(ends[0]);
}

/** Waits for input that never comes, with a signal on its way, and then saves a file. */
static void be_interrupted(int number) {
    int ends[2] = {0};
    (void)signal(number, SIG_DFL);
    if (pipe(ends) == 0 && dup2(ends[0], STDIN_FILENO) >= 0) {
        ttt_system_catch_interruptions(NULL, NULL);
        put("ready", "");
        if (getchar() == EOF && ttt_system_is_interrupted()) {
            put("saved", "all");
        }
        ttt_system_obey_interruption();
    }
    _exit(EXIT_FAILURE);
}

TEST(a_signal_ends_the_input_and_waits_for_the_work_to_be_saved) {
    static const int numbers[] = {SIGINT, SIGTERM, SIGHUP};
    for (int i = 0; i < TTT_COUNT(numbers); i++) {
        (void)fflush(stdout);
        const pid_t child = fork();
        assert_true(child >= 0);
        if (child == 0) {
            be_interrupted(numbers[i]);
        }
        while (remove("ready") != 0) {
            ttt_system_sleep_ms(5);
        }
        int status = 0;
        assert_true(kill(child, numbers[i]) == 0 && waitpid(child, &status, 0) == child);
        assert_true(WIFSIGNALED(status) && WTERMSIG(status) == numbers[i]);
        assert_int_equal(remove("saved"), 0);
    }
}

#define IN_SCRATCH(test) cmocka_unit_test_setup_teardown(test, enter_scratch, leave_scratch)

/** Fails unless a user-dirs.dirs with some lines puts the documents in a folder. */
static void assert_documents(const char *lines, const char *expected) {
    TttPath folder = {0};
    assert_int_equal(put("user-dirs.dirs", lines), 0);
    assert_true(ttt_system_documents_folder(&folder));
    assert_string_equal(folder.text, expected);
}

TEST(the_documents_are_where_the_desktop_says) {
    TttPath here = {0};
    assert_true(ttt_system_resolve_path(".", &here));
    support_set_variable("XDG_CONFIG_HOME", here.text);
    support_set_variable("HOME", "/home/ada");
    assert_documents("# XDG_DOCUMENTS_DIR=\"/old\"\nXDG_MUSIC_DIR=\"$HOME/Musik\"\n"
                     "XDG_DOCUMENTS_DIR=\"$HOME/Мои \\\"игры\\\"\"\n",
                     "/home/ada/Мои \"игры\"");
    assert_documents(" XDG_DOCUMENTS_DIR=\"/srv/papers\"\r\n", "/srv/papers");
    assert_documents("XDG_DOCUMENTS_DIR=\"papers\\", "/home/ada/Documents");
    assert_documents("", "/home/ada/Documents");
}

/** Runs the tests. */
int main(void) {
    const struct CMUnitTest tests[] = {
        IN_SCRATCH(a_write_protected_file_is_refused_and_other_modes_are_kept),
        IN_SCRATCH(links_stay_links_even_if_they_dangle),
        IN_SCRATCH(the_longest_name_is_written_and_a_longer_one_refused),
        IN_SCRATCH(a_fifo_holds_nothing_up_and_a_handed_pipe_is_read),
        IN_SCRATCH(a_signal_ends_the_input_and_waits_for_the_work_to_be_saved),
        // Only root may give a file away.
        ONLY_IF(geteuid() == 0, IN_SCRATCH(another_users_file_is_refused)),
        IN_SCRATCH(the_documents_are_where_the_desktop_says),
    };
    return RUN_TESTS(tests);
}
