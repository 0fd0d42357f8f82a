#include "picture.h"

#include <math.h>

#include "ttt/core/random.h"

static const float PI = 3.14159265F;

/** Fails unless a shape alone covers an area, to within half a percent. */
static void assert_covers(TttShape shape, float area) {
    Picture *picture = picture_create();
    picture_show(picture, shape, NULL);
    assert_float_equal(picture_ink(picture), area, area / 200);
    picture_destroy(picture);
}

TEST(shapes_cover_the_area_that_geometry_says) {
    const TttRect square = {20, 20, 100, 100};
    assert_covers((TttShape){TTT_SHAPE_BOX, square, .radius = 20}, 10000 - (4 - PI) * 400);
    assert_covers((TttShape){TTT_SHAPE_BOX, square, .radius = 999}, PI * 2500);
    assert_covers((TttShape){TTT_SHAPE_FRAME, square, .thickness = 3}, 10000 - 94 * 94);
    assert_covers((TttShape){TTT_SHAPE_FRAME, square, .radius = 50, .thickness = 10}, PI * 900);
    assert_covers((TttShape){TTT_SHAPE_RING, square, .thickness = 10, .progress = 1}, PI * 900);
    assert_covers((TttShape){TTT_SHAPE_LINE, {200, 30, -80, 60}, .thickness = 10}, 1000 + PI * 25);
    assert_covers((TttShape){TTT_SHAPE_LINE, {50, 50, 0, 0}, .thickness = 20}, PI * 100);
    assert_covers((TttShape){TTT_SHAPE_CROSS, square, .thickness = 10, .progress = 1},
                  2 * (900 * sqrtf(2) + PI * 25) - 100);
}

TEST(a_box_on_whole_pixels_has_sharp_edges) {
    Picture *picture = picture_create();
    picture_show(picture, (TttShape){TTT_SHAPE_BOX, .rect = {10, 11, 30, 20}}, NULL);
    assert_int_equal(picture_at(picture, 9, 20), 0);
    assert_int_equal(picture_at(picture, 10, 11), 255);
    assert_float_equal(picture_ink(picture), 600, 0);
    picture_destroy(picture);
}

TEST(a_ring_grows_clockwise_from_the_top) {
    static const int places[4][2] = {{82, 18}, {82, 82}, {18, 82}, {18, 18}};
    Picture *picture = picture_create();
    for (int quarters = 0; quarters <= 4; quarters++) {
        const TttShape ring = {
            TTT_SHAPE_RING, {0, 0, 100, 100}, .thickness = 10, .progress = (float)quarters / 4};
        picture_show(picture, ring, NULL);
        for (int i = 0; i < 4; i++) {
            assert_int_equal(picture_at(picture, places[i][0], places[i][1]),
                             i < quarters ? 255 : 0);
        }
    }
    picture_destroy(picture);
}

TEST(a_cross_is_one_stroke_and_then_two_with_no_darker_middle) {
    Picture *picture = picture_create();
    TttShape cross = {TTT_SHAPE_CROSS, {0, 0, 100, 100}, .thickness = 10, .progress = 0.5F};
    cross.color.alpha = 100;
    picture_show(picture, cross, NULL);
    assert_int_equal(picture_at(picture, 90, 90), 100);
    assert_int_equal(picture_at(picture, 90, 9), 0);
    cross.progress = 1;
    picture_show(picture, cross, NULL);
    assert_int_equal(picture_at(picture, 9, 90), 100);
    assert_int_equal(picture_at(picture, 50, 50), 100);
    picture_destroy(picture);
}

TEST(nothing_is_drawn_outside_the_clip_or_the_canvas) {
    const TttRect huge = {-1e5F, -1e5F, 1e6F, 1e6F};
    assert_covers((TttShape){TTT_SHAPE_BOX, huge, .clip = {10, 10, 70, 5}}, 350);
    assert_covers((TttShape){TTT_SHAPE_BOX, huge, .clip = huge}, PICTURE_WIDTH * PICTURE_HEIGHT);
    assert_covers((TttShape){TTT_SHAPE_BOX, .rect = {50, 50, -20, 20}}, 0);
    assert_covers((TttShape){TTT_SHAPE_LINE, {NAN, 0, INFINITY, 5}, .thickness = 2}, 0);
}

TEST(only_what_changed_is_repainted) {
    Picture *picture = picture_create();
    TttShape dot = {TTT_SHAPE_BOX, {70, 70, 10, 10}, .radius = 5};
    picture_show(picture, dot, NULL);
    picture_show(picture, dot, NULL);
    assert_int_equal(picture->painter.damage.area_count, 0);
    dot.rect.x += 1;
    picture_show(picture, dot, NULL);
    assert_int_equal(picture->painter.damage.area_count, 1);
    assert_memory_equal(picture->painter.damage.areas, (&(TttArea){64, 64, 64, 64}),
                        sizeof(TttArea));
    picture_destroy(picture);
}

/** Returns a number from `low` to `high`, in quarters. */
static float between(TttRandom *random, int low, int high) {
    return (float)low + (float)ttt_random_below(random, (high - low) * 4 + 1) / 4;
}

/** Returns any shape, often partly off the canvas. */
static TttShape random_shape(TttRandom *random) {
    TttShape shape = {.kind = (TttShapeKind)ttt_random_below(random, TTT_SHAPE_TEXT + 1)};
    float *sides[] = {&shape.rect.x, &shape.rect.y, &shape.rect.width, &shape.rect.height};
    for (int i = 0; i < TTT_COUNT(sides); i++) {
        *sides[i] = between(random, -30, 220);
    }
    shape.clip = (TttRect){between(random, -50, 50), 0, 400, 180};
    shape.color = (TttColor){200, 90, (uint8_t)ttt_random_below(random, 256), 160};
    shape.radius = between(random, 0, 30);
    shape.thickness = between(random, 1, 20);
    shape.progress = between(random, 0, 3) / 2;
    shape.font.size = 12 + ttt_random_below(random, 3) * 15;
    return shape;
}

TEST(repainting_changes_gives_the_same_pixels_as_painting_afresh) {
    TttRandom random = {1};
    Picture *kept = picture_create();
    Picture *fresh = picture_create();
    TttShape shapes[12] = {0};
    for (int frame = 0; frame < 300; frame++) {
        shapes[ttt_random_below(&random, TTT_COUNT(shapes))] = random_shape(&random);
        Picture *both[] = {kept, fresh};
        ttt_damage_reset(&fresh->painter.damage);
        for (int which = 0; which < 2; which++) {
            ttt_scene_clear(&both[which]->scene, (TttColor){0, (uint8_t)(frame / 50), 0, 255});
            for (int i = 0; i < TTT_COUNT(shapes); i++) {
                const char *text = frame % 20 < 10 ? "Quay jÅ" : "Quay jÖ";
                ttt_scene_add(&both[which]->scene, shapes[i],
                              shapes[i].kind == TTT_SHAPE_TEXT ? text : NULL);
            }
            picture_paint(both[which]);
        }
        assert_memory_equal(kept->pixels, fresh->pixels, sizeof kept->pixels);
    }
    picture_destroy(kept);
    picture_destroy(fresh);
}

/** Runs the tests. */
int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(shapes_cover_the_area_that_geometry_says),
        cmocka_unit_test(a_box_on_whole_pixels_has_sharp_edges),
        cmocka_unit_test(a_ring_grows_clockwise_from_the_top),
        cmocka_unit_test(a_cross_is_one_stroke_and_then_two_with_no_darker_middle),
        cmocka_unit_test(nothing_is_drawn_outside_the_clip_or_the_canvas),
        cmocka_unit_test(only_what_changed_is_repainted),
        cmocka_unit_test(repainting_changes_gives_the_same_pixels_as_painting_afresh),
    };
    return RUN_TESTS(tests);
}
