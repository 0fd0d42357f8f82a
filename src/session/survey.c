/* Goes through a person's games, by stored reviews or by quick ones, and says what it finds. */
#include "survey.h"

#include <stdlib.h>

#include "archive.h"
#include "ttt/coach/lesson.h"

/** What a quick review spends on a position. It finds the short wins and losses. */
enum { QUICK_NODES = 3000 };

/** What is needed only while the games are gone through. */
typedef struct {
    TttWorker *worker;
    TttRecord games[TTT_HABIT_GAMES];
    TttHabits habits;
    TttResult result;
} Search;

struct TttSurvey {
    TttStore *store;
    Search *search;    /**< NULL once it has ended. */
    TttPractice found; /**< Without its sentences. */
    TttPositions positions;
};

/** Ends the search, if it is going on, and frees all that it took. */
static void drop_search(TttSurvey *survey) {
    if (survey->search != NULL) {
        ttt_worker_destroy(survey->search->worker);
        free(survey->search);
        survey->search = NULL;
    }
}

/** Draws the conclusion from all the games. */
static void conclude(TttSurvey *survey) {
    const TttHabits *habits = &survey->search->habits;
    TttPractice *found = &survey->found;
    ttt_habits_choose(habits, &survey->positions);
    found->progress = TTT_READY;
    found->slip = ttt_habits_commonest(habits);
    found->slip_count = habits->counts[found->slip];
    found->position_count = survey->positions.count;
    drop_search(survey);
}

/** Counts the slips of the next game, whose review is in the search's result. */
static void count_game(TttSurvey *survey, bool is_quick) {
    Search *search = survey->search;
    ttt_habits_add(&search->habits, survey->found.name.text,
                   &search->games[survey->found.games_done++], &search->result.review, is_quick);
}

/** Counts the next games that have a stored review. Then asks for a quick one, or concludes. */
static void go_on(TttSurvey *survey) {
    Search *search = survey->search;
    const TttPractice *found = &survey->found;
    while (found->games_done < found->game_count &&
           ttt_archive_fetch(survey->store, &search->games[found->games_done], 0,
                             &search->result.review)) {
        count_game(survey, false);
    }
    if (found->games_done == found->game_count) {
        conclude(survey);
        return;
    }
    const TttRecord *game = &search->games[found->games_done];
    ttt_worker_ask(search->worker, &(TttJob){.kind = TTT_JOB_REVIEW,
                                             .board = game->board,
                                             .swap2 = game->swap2,
                                             .limits = {.nodes = QUICK_NODES, .level = TTT_BEST}});
}

TttSurvey *ttt_survey_create(TttStore *store, const char *name, TttWake *wake, void *context) {
    TttSurvey *survey = calloc(1, sizeof *survey);
    Search *search = calloc(1, sizeof *search);
    // A review brings an engine of its own, so the worker's needs no memory.
    TttWorker *worker = ttt_worker_create(0, wake, context);
    if (survey == NULL || search == NULL || worker == NULL) {
        ttt_worker_destroy(worker);
        free(search);
        free(survey);
        return NULL;
    }
    search->worker = worker;
    survey->store = store;
    survey->search = search;
    survey->found.progress = TTT_WORKING;
    survey->found.name = ttt_player_person(name).name;
    if (store != NULL) {
        ttt_store_flush(store);
        survey->found.game_count =
            ttt_store_list_played(store, name, search->games, TTT_HABIT_GAMES);
    }
    go_on(survey);
    return survey;
}

void ttt_survey_destroy(TttSurvey *survey) {
    if (survey != NULL) {
        drop_search(survey);
        free(survey);
    }
}

bool ttt_survey_is_busy(const TttSurvey *survey) {
    return survey != NULL && survey->search != NULL;
}

void ttt_survey_collect(TttSurvey *survey) {
    if (ttt_survey_is_busy(survey) &&
        ttt_worker_collect(survey->search->worker, &survey->search->result) &&
        !ttt_worker_is_busy(survey->search->worker)) {
        count_game(survey, true);
        go_on(survey);
    }
}

/** Says how often a slip was made: "once", "twice" or "7 times". */
static TttText times_of(int count) {
    if (count > 2) {
        // TRANSLATORS: how often a slip was made, for "It happened 7 times in your last 12 games."
        return ttt_text(ngettext("%d time", "%d times", (unsigned long)count), count);
    }
    // TRANSLATORS: how often a slip was made, for "It happened once in your last 12 games."
    return ttt_text("%s", count == 1 ? _("once") : _("twice"));
}

/** Says how often a person has made the slip that the title names. A single one is no habit. */
static TttText tell_habit(const TttPractice *found) {
    // TRANSLATORS: a person. It stands under a kind of slip, such as "Missing a block".
    const char *most = _("%s, this is the slip that you make most.");
    // TRANSLATORS: the same, for a slip that was made only once.
    const char *lone = _("%s, here is a slip to learn from.");
    const TttText habit = ttt_text(found->slip_count > 1 ? most : lone, found->name.text);
    const TttText times = times_of(found->slip_count);
    // TRANSLATORS: "once" or "7 times", and the number of games that were gone through.
    const char *count =
        ngettext("It happened %s in your last %d game.", "It happened %s in your last %d games.",
                 (unsigned long)found->game_count);
    // TRANSLATORS: "once" or "7 times".
    const char *single = _("It happened %s in your last game.");
    return ttt_text(
        "%s %s", habit.text,
        ttt_text(found->game_count == 1 ? single : count, times.text, found->game_count).text);
}

/** Says how far the search has come, or what has come of it. */
static TttText summary_of(const TttPractice *found) {
    const char *name = found->name.text;
    if (found->progress == TTT_WORKING) {
        // TRANSLATORS: a game's number, and how many games are gone through in all.
        return ttt_text(_("Looking through your games: %d of %d."), found->games_done + 1,
                        found->game_count);
    }
    if (*name == '\0') {
        return ttt_text("%s",
                        _("Play a few games first. Then the coach can say what to practise."));
    }
    if (found->game_count == 0) {
        // TRANSLATORS: %s is a person.
        return ttt_text(_("%s has no stored games yet. Play a few, and the coach will find what to "
                          "practise in them."),
                        name);
    }
    // TRANSLATORS: a person.
    const char *clean = _("%s, the coach finds no clear slip in your games so far. Try a stronger "
                          "opponent, or review a game for a closer look.");
    return found->slip != TTT_NO_SLIP ? tell_habit(found) : ttt_text(clean, name);
}

/** Returns the advice that goes with a fault, for whoever made it. */
static TttText advice_on(const TttFault *fault) {
    const TttMark mark = ttt_board_mover(&fault->game, fault->game.move_count - 1);
    TttNames names = {0};
    names.of[mark] = ttt_player_name(&fault->maker);
    names.of[ttt_mark_other(mark)] = ttt_player_name(&fault->opponent);
    names.is_you[mark] = true;
    return ttt_lesson_tell(&fault->game, &fault->move, names).advice;
}

TttPractice ttt_survey_describe(const TttSurvey *survey) {
    TttPractice practice = survey != NULL ? survey->found : (TttPractice){0};
    practice.title = ttt_text("%s", _("What to practise"));
    if (survey != NULL) {
        practice.summary = summary_of(&practice);
    }
    if (survey != NULL && practice.slip != TTT_NO_SLIP) {
        practice.title = ttt_text("%s", ttt_slip_label(practice.slip));
        practice.advice = advice_on(&survey->positions.of[0]);
    }
    if (ttt_survey_positions(survey) != NULL) {
        practice.first = &survey->positions.of[0].game;
    }
    return practice;
}

const TttPositions *ttt_survey_positions(const TttSurvey *survey) {
    return survey != NULL && survey->positions.count > 0 ? &survey->positions : NULL;
}
