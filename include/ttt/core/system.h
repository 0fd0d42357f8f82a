/* The calls that differ between operating systems. Threads are in thread.h, waiting in waker.h. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>
#include <time.h>

enum { TTT_PATH_SIZE = 4096, TTT_US_PER_MS = 1000, TTT_MS_PER_SECOND = 1000 };

/** A time that never comes. */
#define TTT_NEVER INT64_MAX

/** A file's or a folder's path. */
typedef struct {
    char text[TTT_PATH_SIZE];
} TttPath;

/** What stands at a path. */
typedef enum { TTT_PATH_MISSING, TTT_PATH_FILE, TTT_PATH_FOLDER } TttPathKind;

/** Is told of one entry of a folder. */
typedef void TttFolderVisitor(void *context, const char *name, TttPathKind kind);

/** A stream that gathers what is written to it. It must stay in one place while it is open. */
typedef struct {
    FILE *file;  /**< Write here. */
    char *bytes; /**< Once it is closed: what was written, and a zero byte. The caller frees it. */
    size_t size;
} TttMemoryStream;

/** Is told, on another thread, that the program has been asked to end. */
typedef void TttInterruptionHandler(void *context);

/**
 * Undoes the system's unfit defaults, before any library is loaded or text translated. On Windows,
 * libraries then come from the system's folder alone, and the language is the display language.
 */
void ttt_system_prepare_process(void);

/** Makes ttt_system_set_language safe and effective. Call it before any thread is started. */
void ttt_system_prepare_language(void);

/** Gives gettext a new value of the variable LANGUAGE. An empty one leaves it to the locale. */
void ttt_system_set_language(const char *language);

// Time and the machine

/** Returns microseconds on a clock that never goes back. */
int64_t ttt_system_now_us(void);

/** Returns milliseconds on the same clock. */
int64_t ttt_system_now_ms(void);

/** Turns seconds since 1970 into the local date and time. Returns false if there is none. */
bool ttt_system_local_time(int64_t seconds, struct tm *local);

/** Pauses the calling thread. */
void ttt_system_sleep_ms(int ms);

/** Returns a seed that differs from run to run. */
uint64_t ttt_system_fresh_seed(void);

/** Fills up to 256 bytes from the source that the system has for secrets; or returns false. */
bool ttt_system_random(void *bytes, size_t size);

/** Returns the number of processors, at least 1. */
int ttt_system_processor_count(void);

/** Tells whether shortcuts use the Command key, where other systems use Ctrl. */
bool ttt_system_uses_command_key(void);

// Memory and strings

/**
 * Returns uninitialised memory at a multiple of `alignment`, a power of two, or NULL. An alignment
 * of 2 MiB also asks for huge pages, which speed up a large table.
 */
void *ttt_system_aligned_alloc(size_t alignment, size_t size);

/** Frees such memory, which `free` must not be given. NULL is allowed. */
void ttt_system_aligned_free(void *memory);

/** Returns a string's length, or `most` if it is longer. It reads no further than that. */
size_t ttt_string_length(const char *string, size_t most);

/** Returns a copy of a string for the caller to free, or NULL. */
char *ttt_string_duplicate(const char *string);

/** Does the same for at most a string's first `most` bytes. */
char *ttt_string_duplicate_part(const char *string, size_t most);

/** Opens a stream into memory. Returns false if it cannot. */
bool ttt_memory_stream_open(TttMemoryStream *stream);

/** Closes it. Returns false, with nothing to free, if a write has failed. */
bool ttt_memory_stream_close(TttMemoryStream *stream);

// Paths as text

/** Returns what this system writes between a folder and a name. */
char ttt_path_separator(void);

/** Tells whether a character parts a folder from a name. "/" does on every system. */
bool ttt_path_is_separator(char character);

/** Tells whether a path means the same from every folder. */
bool ttt_path_is_absolute(const char *path);

/** Puts a name after a folder, which may be `path`'s own text. Returns false if it is too long. */
bool ttt_path_join(const char *folder, const char *name, TttPath *path);

/** Returns the part of a path after its last separator. */
const char *ttt_path_name(const char *path);

/** Finds the folder that holds a path: "." for a bare name. Returns false for a root. */
bool ttt_path_parent(const char *path, TttPath *parent);

// Files and folders

/** Tells what stands at a path. */
TttPathKind ttt_system_path_kind(const char *path);

/** Finds the absolute path of something that exists. Returns false if there is none. */
bool ttt_system_resolve_path(const char *path, TttPath *resolved);

/** Finds the user's home folder. Returns false if there is none. */
bool ttt_system_home_folder(TttPath *folder);

/** Finds where the user keeps documents, which need not exist. Returns false if nothing says. */
bool ttt_system_documents_folder(TttPath *folder);

/** Finds the folder for all programs' stored data. Returns false if the user has none. */
bool ttt_system_data_folder(TttPath *folder);

/** Finds the folder that holds the running program. Returns false if the system does not say. */
bool ttt_system_program_folder(TttPath *folder);

/** Visits the absolute path of each root: "/", or every drive. */
void ttt_system_list_roots(TttFolderVisitor *visit, void *context);

/** Makes a private folder, and those above it. Returns 0 or an errno value. */
int ttt_system_make_folders(const char *path);

/** Visits a folder's entries, but not "." and "..". Returns 0 or an errno value. */
int ttt_system_list_folder(const char *path, TttFolderVisitor *visit, void *context);

/**
 * Replaces a file all at once, or leaves it as it was. A link is followed, and a file that is
 * write-protected or another user's is refused. Returns 0 or an errno value.
 */
int ttt_system_replace_file(const char *path, const char *bytes, size_t size);

/**
 * Renames a file, over another if there is one. On Windows it tries for half a second, since other
 * programs hold files for a moment there. Returns 0 or an errno value.
 */
int ttt_system_rename_file(const char *from, const char *to);

/**
 * Reads a file into `*bytes`, which the caller frees, and adds a zero byte. It stops after
 * `most + 1` bytes, so `*size > most` means that the file is too large. A pipe or a device that has
 * not ended within a second gives ETIMEDOUT, unless it was handed to the program, as /dev/stdin is.
 * Returns 0 or an errno value.
 */
int ttt_system_read_file(const char *path, size_t most, char **bytes, size_t *size);

/** Tells whether an errno value means that the disk, or the user's share of it, is full. */
bool ttt_system_is_disk_full(int error);

// Being asked to end: Ctrl+C, SIGTERM, SIGHUP, or a console that closes

/**
 * Makes such a request wait until the program has put its work away. When one comes, standard input
 * ends, even under a read that is waiting, and `handler` (or NULL) is called on another thread. A
 * second Ctrl+C or SIGTERM ends the program at once.
 */
void ttt_system_catch_interruptions(TttInterruptionHandler *handler, void *context);

/** Tells whether a request has been caught. Any thread may ask. */
bool ttt_system_is_interrupted(void);

/** Stops catching requests. The handler is not called after this. */
void ttt_system_release_interruptions(void);

/** Ends the program as the caught request would have. Without one, it does nothing. */
void ttt_system_obey_interruption(void);

// The standard streams

/** Connects the standard streams, as bytes, to the console that started the program, if any. */
void ttt_system_prepare_streams(void);

/** Lets go of that console on Windows, which would end the program when it is closed. */
void ttt_system_leave_console(void);

/** Makes a write to a closed pipe, or past a size limit, fail rather than kill the program. */
void ttt_system_survive_failed_writes(void);

/** Returns the name, for iconv, of the terminal's character set, such as "UTF-8". */
const char *ttt_system_terminal_charset(void);

/** Tells whether a stream is a terminal. */
bool ttt_system_is_terminal(FILE *stream);

/** Tells whether a stream leads to another program, which is free to stop reading. */
bool ttt_system_is_pipe(FILE *stream);

/** Returns the columns of the terminal that a stream leads to, or 0 if there is none. */
int ttt_system_terminal_width(FILE *stream);

/**
 * Shows a prompt and waits for one key. A signal meanwhile takes effect only once the terminal is
 * as it was. Returns false at the end of the input.
 */
bool ttt_system_wait_for_key(FILE *terminal, FILE *output, const char *prompt);
