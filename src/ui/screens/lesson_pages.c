/* Which lessons a review has, and which is shown. The screen and its exercise share them. */
#include "screens/lesson_pages.h"

#include "app.h"

/** Returns the shown page's place among the pages; or their count, if it is none of them. */
static int place_of(const LessonPages *pages) {
    int place = 0;
    while (place < pages->all.count && pages->all.of[place].index != pages->index) {
        place++;
    }
    return place;
}

const TttLesson *lesson_pages_at(const LessonPages *pages, int offset) {
    const int shown = place_of(pages);
    const int place = shown + offset;
    const bool is_there = shown < pages->all.count && place >= 0 && place < pages->all.count;
    return is_there ? &pages->all.of[place] : NULL;
}

/** Tells whether a page is a lesson, and neither praise nor the summary. */
static bool teaches(const TttLesson *page) {
    return page->index != LESSON_NO_MOVE && !page->is_praise;
}

/** Counts the lessons among the first pages. */
static int count_lessons(const TttLessons *all, int page_count) {
    int count = 0;
    for (int place = 0; place < page_count; place++) {
        count += teaches(&all->of[place]) ? 1 : 0;
    }
    return count;
}

/** Counts the terms of the page that is left as explained. */
static void learn_terms(TttUi *ui) {
    ui->known_terms |= ui->lessons.shown_terms;
    ui->lessons.shown_terms = 0;
}

void lesson_pages_turn(TttUi *ui, int offset) {
    const TttLesson *page = lesson_pages_at(&ui->lessons, offset);
    if (page != NULL) {
        learn_terms(ui);
        ui->lessons.index = page->index;
        ui->lessons.shows_terms = false;
        ui->lessons.words = (Scroll){0};
    }
}

const char *lesson_pages_next_label(const LessonPages *pages) {
    const TttLesson *next = lesson_pages_at(pages, 1);
    if (next == NULL) {
        return NULL;
    }
    if (next->is_praise && pages->all.of[place_of(pages)].is_praise) {
        // TRANSLATORS: a button that goes on to the next page, or the next position to practise.
        return _("Next");
    }
    // TRANSLATORS: a heading, and a button that leads to it: a good move of the player's.
    return next->is_praise ? _("What went well") : _("Next lesson");
}

TttText lesson_pages_heading(const LessonPages *pages) {
    const TttLesson *page = lesson_pages_at(pages, 0);
    const int count = count_lessons(&pages->all, pages->all.count);
    if (page == NULL || page->index == LESSON_NO_MOVE) {
        // TRANSLATORS: a heading: what can be learned from a game.
        return ttt_text("%s", _("Lessons"));
    }
    if (page->is_praise || count == 1) {
        // TRANSLATORS: a heading: the one thing that can be learned from a game.
        return ttt_text("%s", page->is_praise ? _("What went well") : _("Lesson"));
    }
    return ttt_text(_("Lesson %d of %d"), count_lessons(&pages->all, place_of(pages) + 1), count);
}

/** Tells whether the review still says of every page's move what made it a page. */
static bool are_true(const TttLessons *all, const TttReview *review) {
    bool is_true = true;
    for (int place = 0; place < all->count; place++) {
        const int index = all->of[place].index;
        is_true =
            is_true && (index == LESSON_NO_MOVE ||
                        (review->is_judged[index] &&
                         ttt_lesson_can_be_set(&review->moves[index]) != all->of[place].is_praise));
    }
    return is_true;
}

/** Adds the pages of praise, or else the others. */
static void add_pages(TttLessons *all, const TttLessons *chosen, bool is_praise) {
    for (int place = 0; place < chosen->count; place++) {
        if (chosen->of[place].is_praise == is_praise) {
            all->of[all->count++] = chosen->of[place];
        }
    }
}

/** Chooses the pages, all lessons before any praise, and stays on the shown one if it is there. */
static void choose(LessonPages *pages, const TttReview *review, TttNames names) {
    const TttLessons chosen = ttt_lessons_for(review, names);
    pages->chosen_from = review->done;
    pages->all = (TttLessons){0};
    add_pages(&pages->all, &chosen, false);
    if (pages->all.count == 0) {
        pages->all = (TttLessons){.count = 1, .of = {{.index = LESSON_NO_MOVE}}};
    }
    add_pages(&pages->all, &chosen, true);
    if (lesson_pages_at(pages, 0) == NULL) {
        pages->index = pages->all.of[0].index;
    }
}

void lesson_pages_watch(TttUi *ui) {
    LessonPages *pages = &ui->lessons;
    if (!app_is_open(ui, SCREEN_LESSONS)) {
        if (!app_has_exercise(ui)) {
            learn_terms(ui);
        }
        return;
    }
    // A change that is no move, such as a resignation on another device, withdraws the review.
    if (ui->situation.advice.review == NULL) {
        pages->all.count = 0;
        if (ttt_session_game(ui->session)->board.move_count == 0 ||
            !app_do(ui, (TttCommand){.kind = TTT_DO_REVIEW}, NULL)) {
            app_visit(ui, SCREEN_PLAY);
            return;
        }
    }
    const TttAdvice *advice = &ui->situation.advice;
    // While the computer's new moves are being reviewed, the lessons stay as they are.
    if (!are_true(&pages->all, advice->review)) {
        pages->all.count = 0;
    }
    if (advice->review_progress == TTT_READY &&
        (pages->all.count == 0 || pages->chosen_from != advice->review->done)) {
        choose(pages, advice->review, ttt_session_names(ui->session));
    }
}
