/* The standard streams, and the console that they may lead to. */
#include "ttt/core/system.h"

#include <fcntl.h>
#include <io.h>
#include <stdlib.h>
#include <windows.h>

#include "keys.h"

enum { BUFFER_SIZE = 32 * 1024 };

// NOLINTNEXTLINE(cppcoreguidelines-avoid-non-const-global-variables): atexit brings no context.
static UINT code_page_before;

/** Returns a stream's handle. */
static HANDLE handle_of(FILE *stream) {
    // NOLINTNEXTLINE(performance-no-int-to-ptr): the C library keeps handles as integers.
    return _fileno(stream) >= 0 ? (HANDLE)_get_osfhandle(_fileno(stream)) : INVALID_HANDLE_VALUE;
}

/** Gives the console back as it was. */
static void restore_code_page(void) {
    (void)fflush(stdout);
    (void)fflush(stderr);
    SetConsoleOutputCP(code_page_before);
}

/** Leads a stream to a device, unless it leads somewhere already, and makes it carry bytes. */
static void connect_stream(FILE *stream, const char *device, const char *mode) {
    if (GetFileType(handle_of(stream)) == FILE_TYPE_UNKNOWN) {
        (void)freopen(GetConsoleCP() != 0 ? device : "NUL", mode, stream);
    }
    (void)_setmode(_fileno(stream), _O_BINARY);
}

/** Makes a stream that leads to a console show colours, and whole characters. */
static void prepare_screen(FILE *stream) {
    DWORD mode = 0;
    if (GetConsoleMode(handle_of(stream), &mode)) {
        SetConsoleMode(handle_of(stream), mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
        // Unbuffered, a character's bytes would be sent one by one. There is no line buffering.
        (void)setvbuf(stream, NULL, _IOFBF, BUFFER_SIZE);
    }
}

void ttt_system_prepare_streams(void) {
    // A program with a window starts without a console, even if its parent has one.
    AttachConsole(ATTACH_PARENT_PROCESS);
    connect_stream(stdin, "CONIN$", "r+");
    connect_stream(stdout, "CONOUT$", "w+");
    connect_stream(stderr, "CONOUT$", "w+");
    prepare_screen(stdout);
    prepare_screen(stderr);
    code_page_before = GetConsoleOutputCP();
    if (SetConsoleOutputCP(CP_UTF8)) {
        (void)atexit(restore_code_page);
    }
}

/** Leads a stream nowhere if it leads to the console, whose handles are about to go. */
static void disconnect_stream(FILE *stream, const char *mode) {
    if (ttt_system_is_terminal(stream)) {
        (void)freopen("NUL", mode, stream);
    }
}

void ttt_system_leave_console(void) {
    restore_code_page();
    disconnect_stream(stdin, "rb");
    disconnect_stream(stdout, "wb");
    disconnect_stream(stderr, "wb");
    FreeConsole();
}

const char *ttt_system_terminal_charset(void) {
    return "UTF-8";
}

bool ttt_system_is_terminal(FILE *stream) {
    DWORD mode = 0;
    return GetConsoleMode(handle_of(stream), &mode);
}

bool ttt_system_is_pipe(FILE *stream) {
    return GetFileType(handle_of(stream)) == FILE_TYPE_PIPE;
}

int ttt_system_terminal_width(FILE *stream) {
    CONSOLE_SCREEN_BUFFER_INFO screen = {0};
    return GetConsoleScreenBufferInfo(handle_of(stream), &screen)
               ? screen.srWindow.Right - screen.srWindow.Left + 1
               : 0;
}

bool ttt_system_wait_for_key(FILE *terminal, FILE *output, const char *prompt) {
    if (!ttt_system_is_terminal(terminal)) {
        return true;
    }
    (void)fprintf(output, "%s\n", prompt);
    (void)fflush(output);
    INPUT_RECORD event = {0};
    DWORD count = 0;
    while (!ttt_key_starts_line(&event)) {
        if (!ReadConsoleInputW(handle_of(terminal), &event, 1, &count)) {
            return false;
        }
    }
    return event.Event.KeyEvent.uChar.UnicodeChar != TTT_END_KEY;
}
