/* Text as it stands in a web address. */
#pragma once

#include <stdio.h>

/** What follows "#/" in the address of today's puzzle. */
#define TTT_DAILY_PLACE "daily"

/** Writes a text so that it can follow "#/" and still be one word: a space becomes "+". */
void ttt_address_escape(FILE *address, const char *text);

/** Replaces each escape such as "%20" by its byte, and each "+" by a space. */
void ttt_address_unescape(char *text);
