/* The language of text for people: the environment's, unless another is in use. */
#include "ttt/core/language.h"

#include <libintl.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

/** Like the locale, it belongs to the process. What it points to never changes. */
// NOLINTNEXTLINE(cppcoreguidelines-avoid-non-const-global-variables)
static const TttLanguage *_Atomic language_in_use = NULL;

/** A sentence that is looked for, and where. */
typedef struct {
    const char *sentence;
    const char *texts;
} Search;

void ttt_language_use(const TttLanguage *language) {
    atomic_store(&language_in_use, language);
}

/** Compares the sentence of a Search with the one at a start. */
static int compare(const void *key, const void *start) {
    const Search *search = key;
    return strcmp(search->sentence, search->texts + *(const uint32_t *)start);
}

/** Returns the string that follows another. */
static const char *after(const char *text) {
    return text + strlen(text) + 1;
}

/** Returns the form of a sentence's translation that goes with a number, if any; or NULL. */
static const char *look_up(const TttLanguage *language, const char *sentence,
                           const unsigned long *number) {
    const uint32_t *start = language->count > 0
                                ? bsearch(&(Search){sentence, language->texts}, language->starts,
                                          language->count, sizeof *language->starts, compare)
                                : NULL;
    if (start == NULL) {
        return NULL;
    }
    const unsigned long form = number != NULL ? language->plural_form(*number) : 0;
    const char *text = after(language->texts + *start);
    // A catalogue that is behind the sources may have fewer forms.
    for (unsigned long passed = 0; passed < form && *after(text) != '\0'; passed++) {
        text = after(text);
    }
    return text;
}

const char *ttt_language_translate(const char *sentence) {
    const TttLanguage *language = atomic_load(&language_in_use);
    if (language == NULL) {
        return gettext(sentence);
    }
    const char *translation = look_up(language, sentence, NULL);
    return translation != NULL ? translation : sentence;
}

const char *ttt_language_translate_plural(const char *one, const char *many, unsigned long number) {
    const TttLanguage *language = atomic_load(&language_in_use);
    if (language == NULL) {
        return ngettext(one, many, number);
    }
    const char *translation = look_up(language, one, &number);
    const char *english = number == 1 ? one : many;
    return translation != NULL ? translation : english;
}
