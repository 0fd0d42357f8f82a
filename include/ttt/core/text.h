/* Text for people: translated, bounded, and always whole UTF-8. */
#pragma once

#include <libintl.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/** Translates a sentence now. */
#define _(sentence) gettext(sentence) // NOLINT(bugprone-reserved-identifier): gettext's convention
/** Marks a sentence in a table, to be translated where it is shown. */
#define N_(sentence) sentence
/** The number of elements of an array. */
#define TTT_COUNT(array) ((int)(sizeof(array) / sizeof((array)[0])))

enum { TTT_TEXT_SIZE = 2048, TTT_QUOTE_LENGTH = 24 };

/** A sentence or two, passed by value, so that nobody has to free it. */
typedef struct {
    char text[TTT_TEXT_SIZE];
} TttText;

/** A language's code, such as "de". */
typedef struct {
    char code[sizeof "xxx"];
} TttLanguage;

/** Returns the language that sentences are being translated into. */
TttLanguage ttt_text_language(void);

/** Formats like printf. What does not fit is cut between two characters. */
TttText ttt_text(const char *format, ...) __attribute__((format(printf, 1, 2)));

/** Copies a string into `size` bytes. What does not fit is cut between two characters. */
void ttt_text_copy(char *target, size_t size, const char *source);

/**
 * Makes anybody's bytes safe to show: control characters, direction overrides and invalid UTF-8
 * become "?", and more than `most_characters` are cut with an ellipsis.
 */
TttText ttt_text_safe(const char *source, int most_characters);

/** Makes a path or a file's name safe to show, and short enough to leave room for a sentence. */
TttText ttt_text_path(const char *path);

/** Adds to a text. What does not fit is cut between two characters. */
void ttt_text_append(char *target, size_t size, const char *source);

/** Adds an item to a list in the same way, after a separator unless it is the first. */
void ttt_text_join(TttText *list, const char *separator, const char *item);

/** Returns an ASCII capital in lower case, whatever the locale, and any other byte as it is. */
char ttt_text_lower(char byte);

/** Tells whether a byte is an ASCII letter, whatever the locale. */
bool ttt_text_is_letter(char byte);

/** Tells whether a text starts with a tag or keyword, in any case of ASCII letters. */
bool ttt_text_starts_with(const char *text, const char *keyword);

/** Tells whether a text is a tag or keyword, in the same way. The locale plays no part. */
bool ttt_text_is_keyword(const char *text, const char *keyword);

/** Tells whether a path ends in an extension such as ".sgf", in the same way. */
bool ttt_text_has_extension(const char *path, const char *extension);

/** Counts how often a byte occurs in a text. */
int ttt_text_count(const char *text, char byte);

/** Reads a text's first character, and returns its size. A stray byte is U+FFFD, of size 1. */
int ttt_text_decode(const char *text, int32_t *character);

/** Tells whether a byte continues a UTF-8 character rather than starts one. */
bool ttt_text_is_continuation(char byte);
