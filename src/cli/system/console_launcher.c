/*
 * tictactoe.com, for Windows. A console does not wait for a program that has a window, and both
 * would then read the keyboard. It prefers a .com to an .exe, and this one runs the .exe and waits.
 */
#include <stdbool.h>
#include <stdlib.h>
#include <wchar.h>
#include <windows.h>

enum { LONGEST_PATH = 32768, MOST_PROCESSES = 1024 };

// NOLINTNEXTLINE(cppcoreguidelines-avoid-non-const-global-variables): a request brings no context.
static DWORD game_id;

/**
 * Leaves Ctrl+C to a game in the console, which first stores what is waiting. A window has left the
 * console, so then this program ends, which gives the prompt back and leaves the window open.
 */
static BOOL WINAPI on_request(DWORD kind) {
    (void)kind;
    DWORD ids[MOST_PROCESSES] = {0};
    GetConsoleProcessList(ids, MOST_PROCESSES);
    bool is_in_console = false;
    for (int index = 0; index < MOST_PROCESSES; index++) {
        is_in_console = is_in_console || ids[index] == game_id;
    }
    return is_in_console;
}

/** Runs the .exe of the same name, with the same arguments and streams. Returns its exit status. */
int main(void) {
    wchar_t program[LONGEST_PATH] = {0};
    GetModuleFileNameW(NULL, program, LONGEST_PATH - 1);
    wcscpy(program + wcslen(program) - wcslen(L"com"), L"exe");
    STARTUPINFOW streams = {.cb = sizeof streams,
                            .dwFlags = STARTF_USESTDHANDLES,
                            .hStdInput = GetStdHandle(STD_INPUT_HANDLE),
                            .hStdOutput = GetStdHandle(STD_OUTPUT_HANDLE),
                            .hStdError = GetStdHandle(STD_ERROR_HANDLE)};
    PROCESS_INFORMATION game = {0};
    DWORD status = EXIT_FAILURE;
    if (CreateProcessW(program, GetCommandLineW(), NULL, NULL, TRUE, 0, NULL, NULL, &streams,
                       &game)) {
        game_id = game.dwProcessId;
        SetConsoleCtrlHandler(on_request, TRUE);
        WaitForSingleObject(game.hProcess, INFINITE);
        GetExitCodeProcess(game.hProcess, &status);
    }
    return (int)status;
}
