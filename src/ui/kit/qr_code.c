/* A QR code. Each module is a whole number of pixels, and each run of them one shape. */
#include "kit/qr_code.h"

#include <math.h>
#include <string.h>

#include "kit/draw.h"

/** The light border that the standard asks for, in modules. */
enum { QUIET_ZONE = 4 };

static const TttColor DARK = {0, 0, 0, 255};
static const TttColor LIGHT = {255, 255, 255, 255};

/** Works the modules out, unless they are this text's. */
static void encode(QrCode *code, const char *text) {
    if (strcmp(code->text.text, text) != 0) {
        uint8_t scratch[sizeof code->modules] = {0};
        code->text = ttt_text("%s", text);
        code->is_encoded = qrcodegen_encodeText(text, scratch, code->modules, qrcodegen_Ecc_LOW,
                                                qrcodegen_VERSION_MIN, QR_CODE_LAST_VERSION,
                                                qrcodegen_Mask_AUTO, true);
    }
}

/** Draws the dark runs of a row, whose first module is a square in pixels. */
static void draw_row(Gui *gui, const QrCode *code, int row, TttRect first) {
    for (int column = 0; column < qrcodegen_getSize(code->modules); column++) {
        TttRect run = {first.x + (float)column * first.width, first.y, 0, first.height};
        // What lies beyond the edge is light.
        for (; qrcodegen_getModule(code->modules, column, row); column++) {
            run.width += first.width;
        }
        if (run.width > 0) {
            draw_shape(gui, (TttShape){.kind = TTT_SHAPE_BOX, .rect = run, .color = DARK}, NULL);
        }
    }
}

void qr_code_draw(Gui *gui, TttRect room, QrCode *code, const char *text) {
    encode(code, text);
    if (!gui->is_drawing || !code->is_encoded) {
        return;
    }
    const int size = qrcodegen_getSize(code->modules);
    const TttRect paper = draw_in_pixels(gui, rect_square(room));
    const float pitch = fmaxf(floorf(paper.width / (float)(size + 2 * QUIET_ZONE)), 1);
    const float border = floorf((paper.width - pitch * (float)size) / 2);
    draw_box(gui, rect_square(room), RADIUS, LIGHT);
    for (int row = 0; row < size; row++) {
        draw_row(gui, code, row,
                 (TttRect){paper.x + border, paper.y + border + (float)row * pitch, pitch, pitch});
    }
}
