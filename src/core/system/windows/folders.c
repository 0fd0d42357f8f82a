/* Finding, making and listing folders. */
#include "wide.h"

#include <errno.h>
#include <shlobj.h>
#include <string.h>

/** Returns what some attributes say of a path. */
static TttPathKind kind_of(DWORD attributes) {
    if (attributes == INVALID_FILE_ATTRIBUTES) {
        return TTT_PATH_MISSING;
    }
    return (attributes & FILE_ATTRIBUTE_DIRECTORY) != 0 ? TTT_PATH_FOLDER : TTT_PATH_FILE;
}

TttPathKind ttt_system_path_kind(const char *path) {
    return kind_of(GetFileAttributesW(ttt_wide_from_path(path).text));
}

bool ttt_system_resolve_path(const char *path, TttPath *resolved) {
    TttWidePath full = {0};
    if (GetFullPathNameW(ttt_wide_from_path(path).text, TTT_PATH_SIZE, full.text, NULL) == 0 ||
        GetFileAttributesW(full.text) == INVALID_FILE_ATTRIBUTES ||
        !ttt_wide_to_path(full.text, resolved)) {
        return false;
    }
    TttPath parent = {0};
    if (*ttt_path_name(resolved->text) == '\0' && ttt_path_parent(resolved->text, &parent)) {
        // Only a root ends in a separator.
        resolved->text[strlen(resolved->text) - 1] = '\0';
    }
    return true;
}

/** Finds the folder that a variable names. A relative path does not count. */
static bool folder_from(const wchar_t *variable, TttPath *folder) {
    TttWidePath value = {0};
    GetEnvironmentVariableW(variable, value.text, TTT_PATH_SIZE);
    return ttt_wide_to_path(value.text, folder) && ttt_path_is_absolute(folder->text);
}

bool ttt_system_home_folder(TttPath *folder) {
    return folder_from(L"USERPROFILE", folder);
}

bool ttt_system_documents_folder(TttPath *folder) {
    // It may have been moved, as OneDrive does, so it is not simply below the profile.
    TttWidePath documents = {0};
    return SHGetFolderPathW(NULL, CSIDL_PERSONAL, NULL, SHGFP_TYPE_CURRENT, documents.text) ==
               S_OK &&
           ttt_wide_to_path(documents.text, folder);
}

bool ttt_system_data_folder(TttPath *folder) {
    return folder_from(L"APPDATA", folder);
}

bool ttt_system_program_folder(TttPath *folder) {
    TttWidePath program = {0};
    GetModuleFileNameW(NULL, program.text, TTT_PATH_SIZE - 1);
    return ttt_wide_to_path(program.text, folder) && ttt_path_parent(folder->text, folder);
}

void ttt_system_list_roots(TttFolderVisitor *visit, void *context) {
    const DWORD drives = GetLogicalDrives();
    for (int letter = 'A'; letter <= 'Z'; letter++) {
        if ((drives >> (letter - 'A') & 1) != 0) {
            visit(context, (const char[]){(char)letter, ':', '\\', '\0'}, TTT_PATH_FOLDER);
        }
    }
}

int ttt_system_make_folders(const char *path) {
    TttPath parent = {0};
    if (ttt_system_path_kind(path) == TTT_PATH_FOLDER) {
        return 0;
    }
    if (!ttt_path_parent(path, &parent)) {
        return ENOENT;
    }
    const int error = ttt_system_make_folders(parent.text);
    if (error != 0 || CreateDirectoryW(ttt_wide_from_path(path).text, NULL)) {
        return error;
    }
    // Another copy of the program may have made it meanwhile.
    const int cause = ttt_wide_errno();
    return ttt_system_path_kind(path) == TTT_PATH_FOLDER ? 0 : cause;
}

int ttt_system_list_folder(const char *path, TttFolderVisitor *visit, void *context) {
    TttPath name = {0};
    if (!ttt_path_join(path, "*", &name)) {
        return ENAMETOOLONG;
    }
    WIN32_FIND_DATAW entry = {0};
    HANDLE search = FindFirstFileW(ttt_wide_from_path(name.text).text, &entry);
    if (search == INVALID_HANDLE_VALUE) {
        // The root of an empty drive has not even "." in it.
        return GetLastError() == ERROR_FILE_NOT_FOUND ? 0 : ttt_wide_errno();
    }
    // Explorer never shows these, and most of them cannot be opened.
    const DWORD protected = FILE_ATTRIBUTE_HIDDEN | FILE_ATTRIBUTE_SYSTEM;
    do {
        if (ttt_wide_to_path(entry.cFileName, &name) && strcmp(name.text, ".") != 0 &&
            strcmp(name.text, "..") != 0 && (entry.dwFileAttributes & protected) != protected) {
            visit(context, name.text, kind_of(entry.dwFileAttributes));
        }
    } while (FindNextFileW(search, &entry));
    FindClose(search);
    return 0;
}
