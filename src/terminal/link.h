/* An invitation, as a link to send and as a code to scan. */
#pragma once

#include "ttt/session/situation.h"
#include "ttt/terminal/output.h"

/** Prints a room's link on a line of its own, and how far it reaches. */
void ttt_link_print(const TttOutput *output, const TttRoomView *room);

/** Prints the link's QR code, if the output is a terminal that can show one. */
void ttt_link_print_code(const TttOutput *output, const TttRoomView *room);
