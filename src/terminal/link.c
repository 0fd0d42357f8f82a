/* Prints an invitation. Each character of its code is two modules, one above the other. */
#include "link.h"

#include <qrcodegen.h>

#include "ttt/room/invitation.h"

enum { QUIET_MODULES = 4 };

/** By whether the upper and the lower module are dark. The ink is the light part. */
static const char *const BLOCKS[2][2] = {{"█", "▀"}, {"▄", " "}};
static const char WHITE_ON_BLACK[] = "\033[97;40m";
static const char USUAL_COLOURS[] = "\033[0m";

void ttt_link_print(const TttOutput *output, const TttRoomView *room) {
    // It is never broken to fit, so that it can be copied or clicked.
    ttt_output_write(output, ttt_invitation_link(room->invitation).text);
    ttt_output_write(output, "\n");
    ttt_output_say(output, room->reach);
    if (room->caveat != NULL) {
        ttt_output_say(output, room->caveat);
    }
}

/** Prints the row of modules at `y`, and the next. Those outside the code are light. */
static void print_rows(const TttOutput *output, const uint8_t *code, int y) {
    ttt_output_write(output, output->has_colour ? WHITE_ON_BLACK : "");
    for (int x = -QUIET_MODULES; x < qrcodegen_getSize(code) + QUIET_MODULES; x++) {
        ttt_output_write(
            output, BLOCKS[qrcodegen_getModule(code, x, y)][qrcodegen_getModule(code, x, y + 1)]);
    }
    ttt_output_write(output, output->has_colour ? USUAL_COLOURS : "");
    ttt_output_write(output, "\n");
}

void ttt_link_print_code(const TttOutput *output, const TttRoomView *room) {
    uint8_t code[qrcodegen_BUFFER_LEN_MAX] = {0};
    uint8_t scratch[qrcodegen_BUFFER_LEN_MAX] = {0};
    if (!ttt_system_is_terminal(output->stream) || !output->is_utf8 || output->is_plain ||
        !qrcodegen_encodeText(ttt_invitation_link(room->invitation).text, scratch, code,
                              qrcodegen_Ecc_LOW, qrcodegen_VERSION_MIN, qrcodegen_VERSION_MAX,
                              qrcodegen_Mask_AUTO, true)) {
        return;
    }
    const int size = qrcodegen_getSize(code);
    if (output->width > 0 && size + 2 * QUIET_MODULES > output->width) {
        return;
    }
    for (int y = -QUIET_MODULES; y < size + QUIET_MODULES; y += 2) {
        print_rows(output, code, y);
    }
}
