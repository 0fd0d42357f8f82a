/* A QR code, for a phone's camera. */
#pragma once

#include <qrcodegen.h>

#include "kit/gui.h"

/** This version holds 367 bytes, which is more than any link has. */
enum { QR_CODE_LAST_VERSION = 12 };

/** A text and its modules, which take a millisecond to work out. Zero is no text. */
typedef struct {
    TttText text;
    uint8_t modules[qrcodegen_BUFFER_LEN_FOR_VERSION(QR_CODE_LAST_VERSION)];
    bool is_encoded;
} QrCode;

/** Draws a text's code in the middle of a room: black on white, whatever the theme. */
void qr_code_draw(Gui *gui, TttRect room, QrCode *code, const char *text);
