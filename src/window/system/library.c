#include "library.h"

#include <SDL.h>

void *ttt_library_load(const char *name) {
#ifdef __linux__
    return SDL_LoadObject(name);
#else
    (void)name;
    return NULL;
#endif
}
