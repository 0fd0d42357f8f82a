/* Reads and writes typed fields with cJSON, all of whose calls take NULL for an object. */
#include "fields.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { NUMBER_SIZE = sizeof "-2147483648" };

bool ttt_fields_require(TttFields fields, bool condition) {
    *fields.is_sound = *fields.is_sound && condition;
    return *fields.is_sound;
}

TttFields ttt_fields_parse(const char *text, size_t size, bool *is_sound) {
    // Before 1.7.18 cJSON may read one byte past a text, so it gets a copy that ends in a zero.
    char *copy = size > 0 && memchr(text, '\0', size) == NULL ? calloc(size + 1, 1) : NULL;
    cJSON *object = copy != NULL ? cJSON_ParseWithOpts(memcpy(copy, text, size), NULL, true) : NULL;
    free(copy);
    *is_sound = cJSON_IsObject(object);
    return (TttFields){object, is_sound};
}

bool ttt_fields_end(TttFields fields) {
    cJSON_Delete(fields.object);
    return *fields.is_sound;
}

/** Returns a field, or NULL. */
static cJSON *find(TttFields fields, const char *key) {
    return cJSON_IsObject(fields.object) ? cJSON_GetObjectItemCaseSensitive(fields.object, key)
                                         : NULL;
}

bool ttt_fields_has(TttFields fields, const char *key) {
    return find(fields, key) != NULL;
}

TttFields ttt_fields_object(TttFields fields, const char *key) {
    cJSON *object = find(fields, key);
    ttt_fields_require(fields, cJSON_IsObject(object));
    return (TttFields){object, fields.is_sound};
}

/** Reads a value that is a whole number from `least` to `most`. */
static int read_number(TttFields fields, const cJSON *value, int least, int most) {
    const double number = cJSON_GetNumberValue(value);
    const bool is_fit = number >= least && number <= most && number == (int)number;
    return ttt_fields_require(fields, is_fit) ? (int)number : least;
}

int ttt_fields_number(TttFields fields, const char *key, int least, int most) {
    return read_number(fields, find(fields, key), least, most);
}

void ttt_fields_numbers(TttFields fields, const char *key, int *numbers, int count, int most) {
    const cJSON *array = find(fields, key);
    if (ttt_fields_require(fields, cJSON_IsArray(array) && cJSON_GetArraySize(array) == count)) {
        for (const cJSON *value = array->child; value != NULL; value = value->next) {
            *numbers++ = read_number(fields, value, 0, most);
        }
    }
}

bool ttt_fields_flag(TttFields fields, const char *key) {
    const cJSON *value = find(fields, key);
    return ttt_fields_require(fields, cJSON_IsBool(value)) && cJSON_IsTrue(value);
}

const char *ttt_fields_text(TttFields fields, const char *key) {
    const char *text = cJSON_GetStringValue(find(fields, key));
    return ttt_fields_require(fields, text != NULL) ? text : "";
}

int ttt_fields_tag(TttFields fields, const char *key, TttTags tags) {
    const char *text = ttt_fields_text(fields, key);
    for (int value = 0; value < tags.count; value++) {
        if (tags.words[value] != NULL && strcmp(tags.words[value], text) == 0) {
            return value;
        }
    }
    ttt_fields_require(fields, false);
    return 0;
}

TttFields ttt_fields_create(bool *is_sound) {
    cJSON *object = cJSON_CreateObject();
    *is_sound = object != NULL;
    return (TttFields){object, is_sound};
}

char *ttt_fields_print(TttFields fields) {
    char *text = *fields.is_sound ? cJSON_PrintUnformatted(fields.object) : NULL;
    cJSON_Delete(fields.object);
    return text;
}

/** Adds a value under a key that outlasts it, or frees it. Returns it, or NULL. */
static cJSON *add(TttFields fields, const char *key, cJSON *value) {
    if (!ttt_fields_require(fields, *fields.is_sound &&
                                        cJSON_AddItemToObjectCS(fields.object, key, value))) {
        cJSON_Delete(value);
        return NULL;
    }
    return value;
}

TttFields ttt_fields_add_object(TttFields fields, const char *key) {
    return (TttFields){add(fields, key, cJSON_CreateObject()), fields.is_sound};
}

// Numbers are added as text. cJSON's own are doubles, each of which it prints and reads back.

void ttt_fields_add_number(TttFields fields, const char *key, int number) {
    char digits[NUMBER_SIZE] = "";
    (void)snprintf(digits, sizeof digits, "%d", number);
    ttt_fields_add_json(fields, key, digits);
}

void ttt_fields_add_numbers(TttFields fields, const char *key, const int *numbers, int count) {
    char *array = malloc((size_t)count * NUMBER_SIZE + sizeof "[]");
    if (array != NULL) {
        char *end = array;
        *end++ = '[';
        for (int index = 0; index < count; index++) {
            end += snprintf(end, NUMBER_SIZE + 1, index > 0 ? ",%d" : "%d", numbers[index]);
        }
        memcpy(end, "]", sizeof "]");
    }
    ttt_fields_add_json(fields, key, array);
    free(array);
}

void ttt_fields_add_flag(TttFields fields, const char *key, bool flag) {
    add(fields, key, cJSON_CreateBool(flag));
}

void ttt_fields_add_text(TttFields fields, const char *key, const char *text) {
    add(fields, key, cJSON_CreateString(text));
}

void ttt_fields_add_json(TttFields fields, const char *key, const char *json) {
    add(fields, key, json != NULL ? cJSON_CreateRaw(json) : NULL);
}
