/*
 * The language of text for people: the environment's, through gettext, unless another is in use.
 * gettext cannot be told to use one. It reads variables that no thread may change under another,
 * and it translates nothing in the C locale, which may be the only one that is installed.
 */
#pragma once

#include <stddef.h>
#include <stdint.h>

/** A language, with its translations. */
typedef struct {
    const char *code; /**< Such as "de". */
    const char *name; /**< Its own, such as "Deutsch". */
    /** Strings end to end: an English sentence, each form of its translation, "", and so on. */
    const char *texts;
    const uint32_t *starts; /**< Where each English sentence starts, in the order of strcmp. */
    size_t count;
    unsigned long (*plural_form)(unsigned long number);
} TttLanguage;

/** Has every thread use a language, which must never be freed; or for NULL, the environment's. */
void ttt_language_use(const TttLanguage *language);

/** Translates a sentence, as gettext does. Write it as `_`. */
const char *ttt_language_translate(const char *sentence) __attribute__((format_arg(1)));

/** Translates a sentence about a number, as ngettext does. Write it as `ngettext`. */
const char *ttt_language_translate_plural(const char *one, const char *many, unsigned long number)
    __attribute__((format_arg(1), format_arg(2)));
