/* Drives the screens without a window, seeing only what a person would: the scene and the title. */
#pragma once

#include "support.h"

#include "ttt/core/system.h"
#include "ttt/ui/ui.h"

/** The screens, with a folder, a database, a clock, a clipboard and ears of their own. */
typedef struct {
    TttPath folder;
    TttStore *store;
    TttUi *ui;
    const TttFrame *frame;
    TttViewport viewport;
    int64_t now_ms;
    TttText clipboard;
    TttText spoken; /**< Since the last input. */
    int sounds[TTT_SOUND_LOSS + 1];
    const TttBrowser *browser; /**< What the next start is shown in; NULL for a window. */
    const TttNetwork *network; /**< What it is given; or NULL. */
} Harness;

/** A browser at https://example.org/ttt/, which notes what it is given as if that were spoken. */
extern const TttBrowser HARNESS_BROWSER;

/** Returns the launch of a program without options. Its searches are limited by positions. */
TttLaunch launch_plain(void);

/** Returns the launch of a game. The name "Computer" seats the computer. */
TttLaunch launch_game(TttRules rules, const char *cross, const char *nought);

/** Lets the screens be set to the languages that were built. Call it first of all. */
void load_translations(void);

/** Starts a game between Ada and somebody, on its usual board. */
Harness *open_game_of(TttGameKind game, const char *opponent);

/** Starts the screens in a fresh folder, which becomes the working one. */
Harness *harness_open(TttLaunch launch);

/** Ends the program, and starts it again on the same database. */
void harness_restart(Harness *harness, TttLaunch launch);

/** Ends the program, and removes its folder. */
void harness_close(Harness *harness);

/** Lets time pass, and updates the frame. */
void pass_time(Harness *harness, int ms);

/** Changes the window's size. */
void resize(Harness *harness, int width, int height);

/** Sends one input, and updates the frame. The clock stands still. */
void send_input(Harness *harness, TttInput input);

/** Presses a key. */
void press(Harness *harness, TttKey key);

/** Presses Ctrl with a letter. */
void press_ctrl(Harness *harness, char letter);

/** Types a text. */
void type_text(Harness *harness, const char *text);

/** Types each word of a list, with Enter after it. */
void enter_words(Harness *harness, const char *words);

/** Clicks a pixel. */
void click_at(Harness *harness, float x, float y);

/** Returns a press on the last line of text that reads exactly so. */
TttInput press_on_text(const Harness *harness, const char *text);

/** Clicks there. */
void click_text(Harness *harness, const char *text);

/** Sends a finger's input at the place of a press. */
void touch(Harness *harness, TttInput at, TttInputKind kind);

/** Taps that place with a finger. */
void tap(Harness *harness, TttInput at);

/** Counts the ticks, each of which is two strokes in a circle, on a screen without a board. */
int count_ticks(const Harness *harness);

/** Returns a press where a cell's column letter and row number meet. */
TttInput press_on_cell(const Harness *harness, const char *cell);

/** Clicks there. */
void click_cell(Harness *harness, const char *cell);

/** Tells whether the screen says something, maybe over several lines. */
bool shows(const Harness *harness, const char *part);

/** Fails unless the screen says something. */
void assert_shows(const Harness *harness, const char *part);

/** Returns the last shape of a kind whose rectangle holds a cell's centre; or NULL. */
const TttShape *shape_on_cell(const Harness *harness, const char *cell, TttShapeKind kind);

/** Counts the shapes of a kind. */
int count_shapes(const Harness *harness, TttShapeKind kind);

/** Moves the pointer to a cell. */
void point_at_cell(Harness *harness, const char *cell);

/** Puts a text on the clipboard, and presses Ctrl+V. */
void paste_text(Harness *harness, const char *text);

/** Fails unless the title is this, followed by the game's name. */
void assert_title(const Harness *harness, const char *status);

/** Lets time pass until the screen or the title says something; fails if it never does. */
void wait_for(Harness *harness, const char *part);

/** Asks for both steps of a hint, and types its move. */
void follow_the_hint(Harness *harness);

/** Presses Ctrl+R, and waits until the review has found its lessons. */
void open_lessons(Harness *harness);

/** Does so, and goes on to the study, which opens at the first lesson's move. */
void open_every_move(Harness *harness);

/** Hides the window, and waits with the clock standing still until the computer has its reply. */
void wait_for_reply(Harness *harness);

/** Returns the node of a browser's outline that has a name, and fails if there is none. */
const TttNode *node_named(const Harness *harness, const char *name);

/** Goes to a place in a browser. */
void visit(Harness *harness, const char *place);

/** Reloads the page. */
void reload(Harness *harness);
