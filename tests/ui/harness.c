#include "harness.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/** Measures as a typeface would whose W is wide and whose other letters are all alike. */
static float measure(void *context __attribute__((unused)), const char *text, TttFont font) {
    float ems = 0;
    for (const char *next = text; *next != '\0'; next++) {
        if (!ttt_text_is_continuation(*next)) {
            ems += *next == 'W' ? 1 : 0.52F;
        }
    }
    return ems * (float)font.size;
}

/** Sets the clipboard. */
static void copy(void *harness, const char *text) {
    ((Harness *)harness)->clipboard = ttt_text("%s", text);
}

/** Reads the clipboard. */
static char *paste(void *harness) {
    return strdup(((Harness *)harness)->clipboard.text);
}

/** Counts a sound. */
static void play(void *harness, TttSound sound) {
    ((Harness *)harness)->sounds[sound]++;
}

/** Notes what is said. */
static void speak(void *context, const char *text, bool interrupts) {
    Harness *harness = context;
    harness->spoken = ttt_text("%s|%s", interrupts ? "" : harness->spoken.text, text);
}

/** Does nothing: the tests poll. */
static void wake(void *context __attribute__((unused))) {
}

TttLaunch launch_plain(void) {
    return (TttLaunch){.rules = ttt_rules_classic(),
                       .limits = {.nodes = 3000, .threads = 1, .seed = 1, .level = TTT_BEST}};
}

TttLaunch launch_game(TttRules rules, const char *cross, const char *nought) {
    TttLaunch launch = launch_plain();
    const char *names[] = {cross, nought};
    for (int mark = 0; mark < TTT_PLAYER_COUNT; mark++) {
        launch.players[mark] = strcmp(names[mark], TTT_COMPUTER_NAME) == 0
                                   ? ttt_player_computer(TTT_BEST)
                                   : ttt_player_person(names[mark]);
    }
    launch.rules = rules;
    launch.has_rules = true;
    launch.has_opponent = true;
    return launch;
}

void harness_restart(Harness *harness, TttLaunch launch) {
    ttt_ui_destroy(harness->ui);
    ttt_store_close(harness->store);
    harness->store = ttt_store_open(ttt_text("%s/games.db", harness->folder.text).text);
    launch.store = harness->store;
    harness->ui =
        ttt_ui_create(&launch, &(TttHost){harness, measure, copy, paste, play, speak, wake});
    assert_non_null(harness->ui);
    pass_time(harness, 1000);
}

Harness *harness_open(TttLaunch launch) {
    Harness *harness = calloc(1, sizeof *harness);
    assert_non_null(harness);
    harness->folder = (TttPath){"/tmp/tictactoe-screens-XXXXXX"};
    assert_non_null(mkdtemp(harness->folder.text));
    assert_int_equal(chdir(harness->folder.text), 0);
    harness->viewport =
        (TttViewport){.width = 960, .height = 720, .density = 1, .is_visible = true};
    harness_restart(harness, launch);
    return harness;
}

/** Removes a file, or an empty folder, from the working folder. */
static void remove_entry(void *context __attribute__((unused)), const char *name,
                         TttPathKind kind __attribute__((unused))) {
    assert_int_equal(remove(name), 0);
}

void harness_close(Harness *harness) {
    ttt_ui_destroy(harness->ui);
    ttt_store_close(harness->store);
    ttt_system_list_folder(".", remove_entry, NULL);
    assert_int_equal(rmdir(harness->folder.text), 0);
    free(harness);
}

void pass_time(Harness *harness, int ms) {
    harness->now_ms += ms;
    harness->frame = ttt_ui_update(harness->ui, harness->viewport, harness->now_ms);
}

void resize(Harness *harness, int width, int height) {
    harness->viewport.width = width;
    harness->viewport.height = height;
    pass_time(harness, 0);
}

void send_input(Harness *harness, TttInput input) {
    harness->spoken.text[0] = '\0';
    ttt_ui_handle(harness->ui, &input, harness->now_ms);
    pass_time(harness, 0);
}

void press(Harness *harness, TttKey key) {
    send_input(harness, (TttInput){.kind = TTT_INPUT_KEY, .key = key});
    if (key == TTT_KEY_SPACE) {
        type_text(harness, " ");
    }
}

void press_ctrl(Harness *harness, char letter) {
    send_input(harness, (TttInput){.kind = TTT_INPUT_KEY,
                                   .key = TTT_KEY_LETTER,
                                   .character = letter,
                                   .has_ctrl = true});
}

void type_text(Harness *harness, const char *text) {
    send_input(harness, (TttInput){.kind = TTT_INPUT_TEXT, .text = text});
}

void enter_words(Harness *harness, const char *words) {
    while (*words != '\0') {
        const size_t length = strcspn(words, " ");
        type_text(harness, ttt_text("%.*s", (int)length, words).text);
        press(harness, TTT_KEY_ENTER);
        words += length + strspn(words + length, " ");
    }
}

void click_at(Harness *harness, float x, float y) {
    send_input(harness, (TttInput){.kind = TTT_INPUT_POINTER_DOWN, .x = x, .y = y, .clicks = 1});
    send_input(harness, (TttInput){.kind = TTT_INPUT_POINTER_UP, .x = x, .y = y, .clicks = 1});
}

/** Returns the place of the first, or the last, line of text that reads exactly so. */
static TttRect find_text(const Harness *harness, const char *text, bool wants_last) {
    const TttScene *scene = &harness->frame->scene;
    for (size_t count = 0; count < scene->shape_count; count++) {
        const TttShape *shape = &scene->shapes[wants_last ? scene->shape_count - 1 - count : count];
        if (shape->kind == TTT_SHAPE_TEXT && strcmp(ttt_scene_text(scene, shape), text) == 0) {
            return shape->rect;
        }
    }
    fail_msg("no line reads \"%s\"", text);
    return (TttRect){0};
}

void click_text(Harness *harness, const char *text) {
    const TttRect rect = find_text(harness, text, true);
    click_at(harness, rect.x + rect.width / 2, rect.y + rect.height / 2);
}

TttInput press_on_cell(const Harness *harness, const char *cell) {
    const TttRect column = find_text(harness, ttt_text("%c", cell[0]).text, false);
    const TttRect row = find_text(harness, cell + 1, false);
    return (TttInput){.kind = TTT_INPUT_POINTER_DOWN,
                      .x = column.x + column.width / 2,
                      .y = row.y + row.height / 2,
                      .clicks = 1};
}

void click_cell(Harness *harness, const char *cell) {
    const TttInput down = press_on_cell(harness, cell);
    click_at(harness, down.x, down.y);
}

/** Returns all of the screen's lines, with a space after each. Free it. */
static char *all_text(const Harness *harness) {
    const TttScene *scene = &harness->frame->scene;
    char *text = calloc(scene->text_size + 1, 1);
    assert_non_null(text);
    for (size_t index = 0; index < scene->text_size; index++) {
        text[index] = (char)(scene->texts[index] != '\0' ? scene->texts[index] : ' ');
    }
    return text;
}

bool shows(const Harness *harness, const char *part) {
    char *text = all_text(harness);
    const bool is_found = strstr(text, part) != NULL;
    free(text);
    return is_found;
}

void assert_shows(const Harness *harness, const char *part) {
    char *text = all_text(harness);
    assert_contains(text, part);
    free(text);
}

void assert_title(const Harness *harness, const char *status) {
    assert_string_equal(harness->frame->title.text, ttt_text("%s - Tic-Tac-Toe", status).text);
}

void wait_for(Harness *harness, const char *part) {
    for (int tries = 0; tries < 30000; tries++) {
        if (shows(harness, part) || strstr(harness->frame->title.text, part) != NULL) {
            return;
        }
        ttt_system_sleep_ms(2);
        pass_time(harness, 100);
    }
    assert_shows(harness, part);
}
