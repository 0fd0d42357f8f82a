#include "party.h"

#include <math.h>
#include <string.h>

#include "ttt/core/game.h"
#include "ttt/core/random.h"

enum { EVENT_COUNT = 18000, EVENTS_A_RUN = 1000, PARTY_ROUNDS = 12, EVENTS_A_ROUND = 200 };

/** Returns a random pointer input: mostly over something that is drawn, as a person's would be. */
static TttInput random_pointer(TttRandom *random, const Harness *harness, TttInputKind kind) {
    const TttScene *scene = &harness->frame->scene;
    const TttRect rect = scene->shapes[ttt_random_below(random, (int)scene->shape_count)].rect;
    const bool is_wild = ttt_random_below(random, 8) == 0;
    return (TttInput){
        .kind = kind,
        .x = is_wild ? (float)ttt_random_below(random, 1400) - 100 : rect.x + rect.width / 2,
        .y = is_wild ? (float)ttt_random_below(random, 1400) - 100 : rect.y + rect.height / 2,
        .is_touch = ttt_random_below(random, 6) == 0,
        .clicks = 1 + ttt_random_below(random, 10) / 9};
}

/** Returns a random key or text. None names a path, so that files stay in the test's folder. */
static TttInput random_typing(TttRandom *random) {
    static const char *const texts[] = {"a",  "b",        "c",  "1",    "2",   "3",
                                        "5",  "9",        "y",  " ",    "Ada", "Zoë",
                                        "李", "\xCC\x88", "אב", "\xFF", "\n",  "%s"};
    const char *text = texts[ttt_random_below(random, TTT_COUNT(texts))];
    const int roll = ttt_random_below(random, 40);
    if (roll < 12) {
        return (TttInput){.kind = roll == 0 ? TTT_INPUT_COMPOSE : TTT_INPUT_TEXT, .text = text};
    }
    if (roll < 16) {
        return (TttInput){.kind = TTT_INPUT_KEY,
                          .key = TTT_KEY_LETTER,
                          .has_ctrl = true,
                          .character = "acxvzyhernosp"[ttt_random_below(random, 13)]};
    }
    if (roll == 16) {
        return (TttInput){.kind = TTT_INPUT_DROP, .text = text};
    }
    return (TttInput){.kind = TTT_INPUT_KEY,
                      .key = roll < 24 ? TTT_KEY_ENTER
                                       : (TttKey)ttt_random_below(random, TTT_KEY_F11 + 1),
                      .has_shift = ttt_random_below(random, 5) == 0};
}

/** Tells whether the file chooser shows a folder that is not the test's own. */
static bool has_strayed(const Harness *harness) {
    const char *title = harness->frame->title.text;
    return (strstr(title, "Open a game") == title || strstr(title, "Save the game") == title) &&
           !shows(harness, harness->folder.text);
}

/** Sends one random event; a click is two. Returns how many were sent. */
static int send_random(TttRandom *random, Harness *harness) {
    const int roll = ttt_random_below(random, 100);
    if (roll < 25) {
        TttInput click = random_pointer(random, harness, TTT_INPUT_POINTER_DOWN);
        send_input(harness, click);
        click.kind = TTT_INPUT_POINTER_UP;
        send_input(harness, click);
        return 2;
    }
    if (roll < 35) {
        send_input(harness, random_pointer(random, harness,
                                           (TttInputKind)(TTT_INPUT_POINTER_MOVE + roll % 5)));
    } else if (roll == 35) {
        resize(harness, 100 + ttt_random_below(random, 1300), 100 + ttt_random_below(random, 1300));
    } else {
        harness->now_ms += 120;
        send_input(harness, random_typing(random));
    }
    return 1;
}

/** Fails unless the frame is one that a window could show. */
static void check_frame(const TttFrame *frame) {
    const char *title = frame->title.text;
    assert_string_equal(title + strlen(title) - strlen("Tic-Tac-Toe"), "Tic-Tac-Toe");
    assert_string_equal(ttt_text_safe(title, TTT_TEXT_SIZE).text, title);
    assert_true(frame->scene.shape_count > 0);
    for (size_t index = 0; index < frame->scene.shape_count; index++) {
        const TttShape *shape = &frame->scene.shapes[index];
        const TttRect rect = shape->rect;
        const float lengths[] = {rect.x, rect.y, rect.width, rect.height, shape->thickness};
        const bool is_sharp = shape->kind == TTT_SHAPE_BOX || shape->kind == TTT_SHAPE_FRAME;
        for (int which = 0; which < TTT_COUNT(lengths); which++) {
            assert_true(isfinite(lengths[which]));
            assert_true(!is_sharp || lengths[which] == roundf(lengths[which]));
        }
    }
}

/** Returns one of several ways to start the program. */
static TttLaunch launch_number(int number) {
    const struct {
        TttRules rules;
        const char *cross;
        const char *nought;
    } games[] = {{ttt_rules_classic(), "Ada", "Bo"},
                 {rules_of(5, 4, 3), "Computer", "Bo"},
                 {rules_of(9, 9, 4), "Ada", "Computer"},
                 {ttt_game_rules(TTT_GAME_VANISHING), "Ada", "Computer"},
                 {ttt_game_rules(TTT_GAME_ULTIMATE), "Ada", "Bo"},
                 {ttt_game_rules(TTT_GAME_GRAVITY), "Computer", "Computer"},
                 {ttt_game_rules(TTT_GAME_MISERE), "Ada", "Bo"},
                 {ttt_game_rules(TTT_GAME_RENJU), "Ada", "Bo"}};
    const int game = number % (TTT_COUNT(games) + 1) - 1;
    TttLaunch launch = game < 0
                           ? launch_plain()
                           : launch_game(games[game].rules, games[game].cross, games[game].nought);
    launch.limits.nodes = 200;
    launch.speak = true;
    launch.control.base_ms = number % 4 == 3 ? 20000 : 0;
    return launch;
}

TEST(random_input_never_breaks_the_screens) {
    TttRandom random = {2026};
    Harness *harness = harness_open(launch_number(0));
    int runs = 1;
    for (int sent = 0; sent < EVENT_COUNT;) {
        sent += send_random(&random, harness);
        check_frame(harness->frame);
        if (harness->frame->has_quit || has_strayed(harness) || sent > runs * EVENTS_A_RUN) {
            harness_restart(harness, launch_number(runs++));
        }
    }
    harness_close(harness);
}

/** Has a device do something at random: mostly what players do, and now and then lose its line. */
static void act_at_random(TttRandom *random, Harness *harness) {
    static const char *const words[] = {"1", "2", "3", "4",   "5",    "6",      "7",
                                        "8", "9", "y", "tie", "undo", "accept", "decline"};
    const int roll = ttt_random_below(random, 100);
    if (roll < 50) {
        enter_words(harness, words[ttt_random_below(random, TTT_COUNT(words))]);
    } else if (roll < 60) {
        (roll == 50 ? switchboard_cut : switchboard_mend)(harness->network);
    } else {
        send_random(random, harness);
    }
    check_frame(harness->frame);
}

TEST(random_input_never_breaks_a_room) {
    TttRandom random = {23};
    Party *party = party_open();
    Harness *devices[PARTY_SIZE] = {party->ada, party->bo, party->cy};
    for (int round = 0; round < PARTY_ROUNDS; round++) {
        for (int index = 0; index < PARTY_SIZE; index++) {
            switchboard_mend(devices[index]->network);
            harness_restart(devices[index], party_launch(devices[index]));
            resize(devices[index], 960, 720);
        }
        const TttText link = party_invite(party, launch_number(round), "Ada");
        party_join(party, party->bo, link.text, "Bo");
        party_join(party, party->cy, link.text, "Cy");
        for (int sent = 0; sent < EVENTS_A_ROUND; sent++) {
            Harness *harness = devices[ttt_random_below(&random, PARTY_SIZE)];
            if (!has_strayed(harness)) {
                act_at_random(&random, harness);
            }
            party_wait(party, ttt_random_below(&random, 2) * 300);
        }
    }
    party_close(party);
}

/** Runs the tests. */
int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(random_input_never_breaks_the_screens),
        cmocka_unit_test(random_input_never_breaks_a_room),
    };
    return RUN_TESTS(tests);
}
