/* JSON's fields without a check after every call: the first fault sticks. */
#pragma once

#include <cJSON.h>
#include <stdbool.h>
#include <stddef.h>

/** An object, and the flag that it shares with every object of its message. */
typedef struct {
    cJSON *object;
    bool *is_sound;
} TttFields;

/** The words that stand for an enum's values. A value without one is NULL. */
typedef struct {
    const char *const *words;
    int count;
} TttTags;

/** Returns the tags in an array. */
#define TTT_TAGS(words) ((TttTags){words, TTT_COUNT(words)})

/** Notes a fault unless a condition holds. Returns whether there has been none so far. */
bool ttt_fields_require(TttFields fields, bool condition);

/** Reads a text that is one object and nothing else. End with ttt_fields_end. */
TttFields ttt_fields_parse(const char *text, size_t size, bool *is_sound);

/** Frees what was read. Returns whether all of it was sound. */
bool ttt_fields_end(TttFields fields);

/** Tells whether an object has a field. */
bool ttt_fields_has(TttFields fields, const char *key);

/** Reads a field that is an object. */
TttFields ttt_fields_object(TttFields fields, const char *key);

/** Reads a whole number from `least` to `most`. After a fault it is `least`. */
int ttt_fields_number(TttFields fields, const char *key, int least, int most);

/** Reads an array of exactly `count` whole numbers from 0 to `most`. */
void ttt_fields_numbers(TttFields fields, const char *key, int *numbers, int count, int most);

/** Reads true or false. */
bool ttt_fields_flag(TttFields fields, const char *key);

/** Reads a string, which lasts until the end. After a fault it is "". */
const char *ttt_fields_text(TttFields fields, const char *key);

/** Reads a tag, and returns its value. After a fault it is 0. */
int ttt_fields_tag(TttFields fields, const char *key, TttTags tags);

/** Starts an object. End with ttt_fields_print. */
TttFields ttt_fields_create(bool *is_sound);

/** Frees that object, and returns its text for the caller to free; NULL after a fault. */
char *ttt_fields_print(TttFields fields);

/** Adds an object, and returns it. */
TttFields ttt_fields_add_object(TttFields fields, const char *key);

/** Adds a whole number. */
void ttt_fields_add_number(TttFields fields, const char *key, int number);

/** Adds an array of whole numbers. */
void ttt_fields_add_numbers(TttFields fields, const char *key, const int *numbers, int count);

/** Adds true or false. */
void ttt_fields_add_flag(TttFields fields, const char *key, bool flag);

/** Adds a string. */
void ttt_fields_add_text(TttFields fields, const char *key, const char *text);

/** Adds a text that is JSON already. NULL is a fault. */
void ttt_fields_add_json(TttFields fields, const char *key, const char *json);
