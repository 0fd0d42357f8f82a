#include "picture.h"

#include <stdlib.h>
#include <string.h>

#include "faces.h"

static const TttFont BODY = {40, false};

/** Paints a line in a row from y = 50 to 150, and returns where its ink is. */
static TttArea ink_of(Picture *picture, const char *text) {
    picture_show(picture, (TttShape){TTT_SHAPE_TEXT, {20, 50, 0, 100}, .font = BODY}, text);
    return picture_ink_bounds(picture);
}

/** Returns a line's width. */
static int width_of(const Picture *picture, const char *text, TttFont font) {
    return ttt_text_cache_measure(picture->painter.text_cache, text, font);
}

TEST(capitals_are_centred_and_as_wide_as_measured) {
    Picture *picture = picture_create();
    const TttArea ink = ink_of(picture, "HELH");
    assert_in_range(2 * ink.y + ink.h, 199, 201);
    assert_in_range(ink.x, 20, 25);
    assert_in_range(20 + width_of(picture, "HELH", BODY) - ink.x - ink.w, 0, 5);
    picture_destroy(picture);
}

TEST(a_tall_accent_does_not_move_the_baseline) {
    Picture *picture = picture_create();
    const TttArea plain = ink_of(picture, "HE");
    const TttArea tall = ink_of(picture, "HỄ");
    assert_true(tall.y < plain.y);
    assert_int_equal(tall.y + tall.h, plain.y + plain.h);
    picture_destroy(picture);
}

TEST(widths_follow_size_weight_spaces_and_kerning) {
    Picture *picture = picture_create();
    const int width = width_of(picture, "Ada wins", BODY);
    assert_int_equal(width_of(picture, "", BODY), 0);
    assert_in_range(width_of(picture, "Ada wins", (TttFont){80, false}), 2 * width - 3,
                    2 * width + 3);
    assert_true(width_of(picture, "Ada wins", (TttFont){40, true}) > width);
    assert_true(width_of(picture, "Ada wins ", BODY) > width);
    assert_true(width_of(picture, "AVAV", BODY) < width_of(picture, "AAVV", BODY));
    picture_destroy(picture);
}

TEST(lines_look_the_same_after_the_caches_overflow) {
    Picture *picture = picture_create();
    ink_of(picture, "Zoë");
    const float ink = picture_ink(picture);
    for (int size = 300; size < 330; size++) {
        picture_show(picture, (TttShape){TTT_SHAPE_TEXT, .font = {size, true}}, "WWW");
    }
    ink_of(picture, "Zoë");
    assert_float_equal(picture_ink(picture), ink, 0);
    picture_destroy(picture);
}

TEST(bad_bytes_and_unknown_characters_still_take_room) {
    Picture *picture = picture_create();
    assert_true(width_of(picture, "a\xFF\xE2", BODY) > width_of(picture, "a", BODY));
    assert_true(ink_of(picture, "\xF4\x8F\xBF\xBD").w > 0);
    picture_destroy(picture);
}

/** Fails unless a line's runs, from left to right with a bar after each, are as expected. */
static void assert_runs(const char *text, const char *expected) {
    TttFaces *faces = ttt_faces_create();
    TttRuns runs = {0};
    TttText found = {0};
    ttt_runs_split(&runs, faces, text, false);
    for (int i = 0; i < runs.count; i++) {
        const TttRun run = runs.items[i];
        found = ttt_text("%s%.*s%s|", found.text, run.length, text + run.start,
                         run.is_right_to_left ? "<" : "");
    }
    ttt_faces_destroy(faces);
    assert_string_equal(found.text, expected);
}

/** Returns the face of a line's first run. */
static int face_of(const char *text, bool is_bold) {
    TttFaces *faces = ttt_faces_create();
    TttRuns runs = {0};
    ttt_runs_split(&runs, faces, text, is_bold);
    ttt_faces_destroy(faces);
    return runs.items[0].face;
}

TEST(the_embedded_font_has_the_games_own_characters) {
    static const int32_t wanted[] = {U'ë', U'ß', U'Ł', U'ễ', U'Ω', U'Ж', U'ї', U'×',
                                     U'…', U'‹', U'›', U'←', U'↓', U'↔', U'−', U'½',
                                     U'“', U'„', U'«', U'’', U'–', U'·'};
    TttFaces *faces = ttt_faces_create();
    for (int face = 0; face < TTT_EMBEDDED_FACE_COUNT; face++) {
        TTF_Font *font = ttt_faces_open(faces, face, BODY.size);
        for (int i = 0; i < TTT_COUNT(wanted); i++) {
            assert_true(TTF_GlyphIsProvided32(font, (Uint32)wanted[i]));
        }
    }
    ttt_faces_destroy(faces);
    assert_int_equal(face_of("↔", false), TTT_FACE_REGULAR);
    assert_int_equal(face_of("↔", true), TTT_FACE_BOLD);
    assert_runs("Ольга (X) 3×3…", "Ольга (X) 3×3…|");
}

#define SARAH "\u05E9\u05E8\u05D4"
#define ALI "\u0639\u0644\u064A"

TEST(a_right_to_left_name_keeps_its_place_in_a_sentence) {
    assert_runs(SARAH " (X) to move", SARAH "<| (X) to move|");
    assert_runs(SARAH " 2–1 " ALI, SARAH "<| 2–1 |" ALI "<|");
    assert_runs("\u0639\u0640\u0644", "\u0639\u0640\u0644<|");
    assert_runs("Open " SARAH " " ALI ".sgf", "Open |" ALI "<|" SARAH " <|.sgf|");
}

/** Tells whether the system has a font for Arabic. */
static bool has_arabic_font(void) {
    return face_of(ALI, false) >= TTT_EMBEDDED_FACE_COUNT;
}

TEST(other_scripts_come_from_the_system_and_are_shaped) {
    Picture *picture = picture_create();
    // Joined, three seens are much narrower than apart, where each has a tail.
    assert_true(width_of(picture, "\u0633\u0633\u0633", BODY) <
                width_of(picture, "\u0633", BODY) * 27 / 10);
    picture_destroy(picture);
}

/** Runs the tests. */
int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(capitals_are_centred_and_as_wide_as_measured),
        cmocka_unit_test(a_tall_accent_does_not_move_the_baseline),
        cmocka_unit_test(widths_follow_size_weight_spaces_and_kerning),
        cmocka_unit_test(lines_look_the_same_after_the_caches_overflow),
        cmocka_unit_test(bad_bytes_and_unknown_characters_still_take_room),
        cmocka_unit_test(the_embedded_font_has_the_games_own_characters),
        cmocka_unit_test(a_right_to_left_name_keeps_its_place_in_a_sentence),
        ONLY_IF(has_arabic_font(),
                cmocka_unit_test(other_scripts_come_from_the_system_and_are_shaped)),
    };
    return RUN_TESTS(tests);
}
