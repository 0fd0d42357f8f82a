/* The state of all the screens, and the way from one to another. */
#pragma once

#include "kit/qr_code.h"
#include "kit/scroll.h"
#include "online.h"
#include "preferences.h"
#include "screens/calendar.h"
#include "screens/chooser.h"
#include "screens/confirm.h"
#include "screens/daily_card.h"
#include "screens/lesson_pages.h"
#include "screens/past_games.h"
#include "screens/pick.h"
#include "screens/play.h"
#include "screens/practice.h"
#include "screens/progress.h"
#include "screens/puzzles.h"
#include "screens/scores.h"
#include "screens/setup.h"
#include "screens/solved.h"
#include "screens/study.h"
#include "ttt/session/situation.h"

/** The screens. The table in ui.c gives each its ScreenView. */
typedef enum {
    SCREEN_SPLASH,
    SCREEN_SETUP,
    SCREEN_MORE,
    SCREEN_INVITE,
    SCREEN_JOIN,
    SCREEN_PLAY,
    SCREEN_LESSONS,
    SCREEN_STUDY,
    SCREEN_PRACTICE,
    SCREEN_PUZZLES,
    SCREEN_PAST_GAMES,
    SCREEN_SCORES,
    SCREEN_OPTIONS,
    SCREEN_SOLVED,
    SCREEN_CALENDAR,
    SCREEN_PROGRESS,
    SCREEN_PICK,
    SCREEN_MENU,
    SCREEN_SETTINGS,
    SCREEN_HELP,
    SCREEN_OPEN,
    SCREEN_SAVE,
    SCREEN_BACKUP,
    SCREEN_PASTE,
    SCREEN_CONFIRM,
    SCREEN_COUNT,
} Screen;

/** The row of functions that a screen is made of. Only `show` is required. */
typedef struct {
    void (*show)(TttUi *ui);
    void (*enter)(TttUi *ui);           /**< Prepares the screen and goes to it, or says why not. */
    const char *name;                   /**< For the title. */
    TttText (*status)(const TttUi *ui); /**< For a title that changes. */
    void (*advance)(TttUi *ui);         /**< Whatever happens without an input. */
    bool shows_notices;                 /**< It has a place for them, so no banner covers it. */
} ScreenView;

extern const ScreenView SPLASH_VIEW;
extern const ScreenView SETUP_VIEW;
extern const ScreenView MORE_VIEW;
extern const ScreenView INVITE_VIEW;
extern const ScreenView JOIN_VIEW;
extern const ScreenView PLAY_VIEW;
extern const ScreenView LESSONS_VIEW;
extern const ScreenView STUDY_VIEW;
extern const ScreenView PRACTICE_VIEW;
extern const ScreenView PUZZLES_VIEW;
extern const ScreenView PAST_GAMES_VIEW;
extern const ScreenView SCORES_VIEW;
extern const ScreenView OPTIONS_VIEW;
extern const ScreenView SOLVED_VIEW;
extern const ScreenView CALENDAR_VIEW;
extern const ScreenView PROGRESS_VIEW;
extern const ScreenView PICK_VIEW;
extern const ScreenView MENU_VIEW;
extern const ScreenView SETTINGS_VIEW;
extern const ScreenView HELP_VIEW;
extern const ScreenView OPEN_VIEW;
extern const ScreenView SAVE_VIEW;
extern const ScreenView BACKUP_VIEW;
extern const ScreenView PASTE_VIEW;
extern const ScreenView CONFIRM_VIEW;

enum { APP_MOST_REQUESTS = 4 };

/** A screen that is open, and where its focus was when another covered it. */
typedef struct {
    Screen screen;
    const char *focus;
    Scroll scroll;
} Visit;

/** A message over the screen, until the next key or click. */
typedef struct {
    TttText message;
    bool is_trouble;
    bool is_unspoken;
    bool is_expiring; /**< It goes once the present input has found the screen as it was seen. */
} Notice;

struct TttUi {
    Gui gui;
    TttSession *session;
    TttStudy *study;        /**< NULL unless its screen is open, or the lessons'. */
    TttSituation situation; /**< As app_observe last found it. */
    TttStore *store;
    uint64_t store_version; /**< Grows whenever the stored games may have changed. */
    TttPositionContext context;
    TttText system_language; /**< What the environment asked gettext for. */
    bool awaits_language;    /**< The one that is set is not in use yet. */
    Preferences preferences;
    Preferences stored_preferences;
    int64_t remember_at_ms;     /**< When to store the window's new size; or TTT_NEVER. */
    TttViewport viewport;       /**< The last one. */
    Visit visits[SCREEN_COUNT]; /**< A stack, in which no screen stands twice. */
    int depth;
    Screen requests[APP_MOST_REQUESTS]; /**< The screens that are yet to open. */
    int request_count;
    Screen exercise_origin;      /**< Where an exercise leads when it is left. */
    unsigned known_terms;        /**< The terms that the coach has explained in this run. */
    TttRules *rules_in_question; /**< Those that the More screen changes. */
    int64_t deaf_until_ms;       /**< Until then, input is meant for a board that has just gone. */
    bool has_just_arrived;       /**< The screen has changed since the last press. */
    bool skips_space;            /**< Space pressed something, so its text is not typed as well. */
    bool hands_on;               /**< The screen that is asked for is to take the present input. */
    bool holds_clock;            /**< The session has been told that the board is out of sight. */
    Notice notice;
    Online online;
    QrCode code; /**< Of the room's link. */
    SetupScreen setup;
    PlayScreen play;
    LessonPages lessons;
    StudyScreen study_screen;
    PracticeScreen practice;
    PuzzlesScreen puzzles;
    DailyCard daily_card;
    SolvedScreen solved;
    CalendarScreen calendar;
    ProgressScreen progress;
    PickScreen pick;
    PastGamesScreen past_games;
    ScoresScreen scores;
    ChooserScreen chooser;
    Editor pasted;
    Editor server;
    ConfirmScreen confirm;
};

/** Takes the session's situation anew. ui.c does so after every input, and as time advances. */
void app_observe(TttUi *ui);

/** Passes a command on to the session. A refusal is explained, unless `why` is NULL. */
bool app_do(TttUi *ui, TttCommand command, TttText *why);

/** Holds the computer back, or lets it play on; or says why not. */
void app_toggle_pause(TttUi *ui);

/** Tells whether the situation allows a command. */
bool app_allows(const TttUi *ui, TttCommandKind kind);

/** Tells whether an exercise is on the board, and not a game. */
bool app_has_exercise(const TttUi *ui);

/** Tells whether it is today's puzzle. */
bool app_has_todays_puzzle(const TttUi *ui);

/** Tells whether the study is open, with a form in it. */
bool app_has_form(const TttUi *ui);

/** Tells whether the lessons or the study are open, on top or behind other screens. */
bool app_is_reviewing(const TttUi *ui);

/** Opens the game's study at its last move, without a form; or says why not. */
bool app_open_study(TttUi *ui);

/** Returns the first name on the setup screen, or a stand-in if that is no name. */
TttName app_player_name(const TttUi *ui);

/** Returns the name that stands ready in a row of the setup screen, until another is typed. */
const char *app_ready_name(int row);

/** Returns the screen on top. */
Screen app_screen(const TttUi *ui);

/** Tells whether a screen is on top, or behind others. */
bool app_is_open(const TttUi *ui, Screen screen);

/** Tells whether a game or a puzzle is on the board, on top or behind other screens. */
bool app_has_board(const TttUi *ui);

/** Tells whether the invitation stands in the board's place, on top or behind other screens. */
bool app_is_inviting(const TttUi *ui);

/** Tells whether the game is a room's, even while an exercise has set it aside. */
bool app_has_room(const TttUi *ui);

/** Tells whether it is on the board. */
bool app_plays_in_room(const TttUi *ui);

/** Returns the top screen's scrolling. */
Scroll *app_scroll(TttUi *ui);

/**
 * Asks for a screen. Once the present pass is over, ui.c has that screen open itself, so that no
 * screen ever calls into another.
 */
void app_ask(TttUi *ui, Screen screen);

/** Asks for a screen, which then takes the present input. */
void app_hand_on(TttUi *ui, Screen screen);

/** Asks for the board, once the session has something new on it. An exercise ends at `origin`. */
void app_ask_board(TttUi *ui, Screen origin);

/** Starts today's puzzle, and asks for the board. */
void app_start_daily(TttUi *ui);

/** Leaves the board, and any room, for the setup screen. The game waits there, to be resumed. */
void app_leave_board(TttUi *ui);

/** Tells whether the screens are shown in a browser. */
bool app_is_in_browser(const TttUi *ui);

/** Asks for the menu. */
void app_ask_menu(TttUi *ui);

/** Shows a screen with nothing behind it. */
void app_show(TttUi *ui, Screen screen);

/** Shows a screen over the present one; if it is open already, goes back to it. */
void app_visit(TttUi *ui, Screen screen);

/** Goes back to the screen behind, if there is one. */
void app_back(TttUi *ui);

/** Goes back to the board, or to the study or the lessons if they are open. */
void app_return(TttUi *ui);

/** Clears the board, whose game has been deleted, and leaves the top screen over the setup. */
void app_drop_game(TttUi *ui);

/** Says how a deletion went, and has the screens read the database again. */
void app_report_deletion(TttUi *ui, bool is_deleted);

/** Lays out the button that opens the menu. */
void app_menu_button(TttUi *ui, TttRect rect);

/** Lays out the button that goes back. */
void app_back_button(TttUi *ui, TttRect rect);

/** Lays out the one that goes back from a form, which Enter presses too. */
void app_done_button(TttUi *ui, TttRect rect);

/** Shows and speaks a message. */
void app_tell(TttUi *ui, const char *message);

/** Shows and speaks a message that something went wrong. */
void app_warn(TttUi *ui, const char *message);

/** Speaks a refusal that the screen shows by itself, and sounds it. */
void app_refuse(TttUi *ui, const char *why);

/** Plays a sound, unless sound is off. */
void app_sound(const TttUi *ui, TttSound sound);

/** Stores the settings that have changed. */
void app_remember(TttUi *ui);

/** Ends the program. A page cannot end, so it goes back to the start. */
void app_quit(TttUi *ui);
