#include "harness.h"

#include <locale.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "ttt/core/game.h"
#include "ttt/ui/place.h"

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
    return ttt_string_duplicate(((Harness *)harness)->clipboard.text);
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

void load_translations(void) {
    (void)setlocale(LC_ALL, "");
    bindtextdomain("tictactoe", getenv("TRANSLATIONS"));
    bind_textdomain_codeset("tictactoe", "UTF-8");
    textdomain("tictactoe");
    ttt_system_prepare_language();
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
    // The file chooser must keep out of the real documents.
    if (!ttt_store_get_setting(harness->store, "folder", &(TttText){0})) {
        ttt_store_set_setting(harness->store, "folder", harness->folder.text);
    }
    launch.store = harness->store;
    launch.network = harness->network;
    harness->ui = ttt_ui_create(
        &launch, &(TttHost){harness, measure, copy, paste, play, speak, wake, harness->browser});
    assert_non_null(harness->ui);
    pass_time(harness, 1000);
}

Harness *harness_open(TttLaunch launch) {
    Harness *harness = calloc(1, sizeof *harness);
    assert_non_null(harness);
    harness->folder = support_make_folder();
    support_enter_folder(harness->folder.text);
    harness->viewport =
        (TttViewport){.width = 960, .height = 720, .density = 1, .is_visible = true};
    harness_restart(harness, launch);
    return harness;
}

void harness_close(Harness *harness) {
    ttt_ui_destroy(harness->ui);
    ttt_store_close(harness->store);
    support_enter_folder("..");
    support_remove_folder(harness->folder.text);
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

TttInput press_on_text(const Harness *harness, const char *text) {
    const TttRect rect = find_text(harness, text, true);
    return (TttInput){.kind = TTT_INPUT_POINTER_DOWN,
                      .x = rect.x + rect.width / 2,
                      .y = rect.y + rect.height / 2,
                      .clicks = 1};
}

void click_text(Harness *harness, const char *text) {
    const TttInput down = press_on_text(harness, text);
    click_at(harness, down.x, down.y);
}

void touch(Harness *harness, TttInput at, TttInputKind kind) {
    at.kind = kind;
    at.is_touch = true;
    send_input(harness, at);
}

void tap(Harness *harness, TttInput at) {
    touch(harness, at, TTT_INPUT_POINTER_DOWN);
    touch(harness, at, TTT_INPUT_POINTER_UP);
    touch(harness, at, TTT_INPUT_POINTER_LEAVE);
}

int count_ticks(const Harness *harness) {
    const TttScene *scene = &harness->frame->scene;
    int count = 0;
    for (size_t index = 2; index < scene->shape_count; index++) {
        const TttShape *dot = &scene->shapes[index - 2];
        count += dot->kind == TTT_SHAPE_BOX && 2 * dot->radius >= dot->rect.width - 1 &&
                 dot[1].kind == TTT_SHAPE_LINE && dot[2].kind == TTT_SHAPE_LINE;
    }
    return count;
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
    const int64_t deadline_ms = ttt_system_now_ms() + 30000;
    while (ttt_system_now_ms() < deadline_ms) {
        if (shows(harness, part) || strstr(harness->frame->title.text, part) != NULL) {
            return;
        }
        ttt_system_sleep_ms(2);
        pass_time(harness, 100);
    }
    assert_shows(harness, part);
}

void follow_the_hint(Harness *harness) {
    press_ctrl(harness, 'h');
    press_ctrl(harness, 'h');
    wait_for(harness, "Hint: ");
    const TttScene *scene = &harness->frame->scene;
    const char *title = scene->texts;
    while (strncmp(title, "Hint: ", strlen("Hint: ")) != 0) {
        title += strlen(title) + 1;
    }
    enter_words(harness, ttt_text("%s", title + strlen("Hint: ")).text);
}

void open_lessons(Harness *harness) {
    const int64_t deadline_ms = ttt_system_now_ms() + 30000;
    press_ctrl(harness, 'r');
    while (shows(harness, "Looking for lessons") && ttt_system_now_ms() < deadline_ms) {
        ttt_system_sleep_ms(2);
        pass_time(harness, 0);
    }
    assert_false(shows(harness, "Looking for lessons"));
}

void open_every_move(Harness *harness) {
    open_lessons(harness);
    click_text(harness, "Every move");
}

/** Tells whether an update is due as soon as a move would be, and not only at midnight. */
static bool is_move_due(const Harness *harness) {
    return harness->frame->next_update_ms < harness->now_ms + 1000;
}

void wait_for_reply(Harness *harness) {
    harness->viewport.is_visible = false;
    pass_time(harness, 0);
    for (int tries = 0; tries < 30000 && !is_move_due(harness); tries++) {
        ttt_system_sleep_ms(2);
        pass_time(harness, 0);
    }
    assert_true(is_move_due(harness));
}

Harness *open_game_of(TttGameKind game, const char *opponent) {
    return harness_open(launch_game(ttt_game_rules(game), "Ada", opponent));
}

const TttShape *shape_on_cell(const Harness *harness, const char *cell, TttShapeKind kind) {
    const TttScene *scene = &harness->frame->scene;
    const TttInput at = press_on_cell(harness, cell);
    const TttShape *found = NULL;
    for (size_t index = 0; index < scene->shape_count; index++) {
        const TttRect rect = scene->shapes[index].rect;
        if (scene->shapes[index].kind == kind && at.x >= rect.x && at.x < rect.x + rect.width &&
            at.y >= rect.y && at.y < rect.y + rect.height) {
            found = &scene->shapes[index];
        }
    }
    return found;
}

int count_shapes(const Harness *harness, TttShapeKind kind) {
    int count = 0;
    for (size_t index = 0; index < harness->frame->scene.shape_count; index++) {
        count += harness->frame->scene.shapes[index].kind == kind;
    }
    return count;
}

void point_at_cell(Harness *harness, const char *cell) {
    TttInput move = press_on_cell(harness, cell);
    move.kind = TTT_INPUT_POINTER_MOVE;
    send_input(harness, move);
}

void paste_text(Harness *harness, const char *text) {
    harness->clipboard = ttt_text("%s", text);
    press_ctrl(harness, 'v');
}

/** Notes what the browser is given, as if it were spoken. */
static void note(void *context, const char *text) {
    Harness *harness = context;
    ttt_text_join(&harness->spoken, "|", text);
}

/** Notes that the picker was opened. */
static void pick_file(void *context) {
    note(context, "the picker");
}

/** Has no sheet to share with. */
static bool share(void *context __attribute__((unused)), const char *text __attribute__((unused))) {
    return false;
}

/** Has a language once the clipboard says that it has come. */
static bool has_language(void *context, const char *code) {
    return strcmp(code, "de") != 0 || strcmp(((Harness *)context)->clipboard.text, "come") == 0;
}

const TttBrowser HARNESS_BROWSER = {
    "https://example.org/ttt/", note, pick_file, note, share, has_language};

const TttNode *node_named(const Harness *harness, const char *name) {
    const TttScene *scene = &harness->frame->scene;
    size_t index = 0;
    while (index < scene->node_count &&
           strcmp(scene->texts + scene->nodes[index].name_at, name) != 0) {
        index++;
    }
    assert_true(index < scene->node_count);
    return &scene->nodes[index];
}

void visit(Harness *harness, const char *place) {
    ttt_place_open(harness->ui, place);
    pass_time(harness, 0);
}

void reload(Harness *harness) {
    ttt_ui_settle(harness->ui);
    char *place = ttt_place_of(harness->ui);
    harness_restart(harness, launch_plain());
    visit(harness, place != NULL ? place : "");
    free(place);
}
