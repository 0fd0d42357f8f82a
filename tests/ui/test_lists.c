#include "harness.h"

TEST(it_opens_on_the_splash) {
    Harness *harness = harness_open(launch_plain());
    assert_shows(harness, "Tic-Tac-Toe");
    harness_close(harness);
}

/** Runs the tests. */
int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(it_opens_on_the_splash)};
    return RUN_TESTS(tests);
}
