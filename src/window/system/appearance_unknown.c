/* For systems without D-Bus, where there is nobody to ask. */
#include "appearance.h"

#include <stddef.h>

TttAppearance *ttt_appearance_watch(void (*changed)(void *context), void *context) {
    (void)changed, (void)context;
    return NULL;
}

bool ttt_appearance_is_dark(const TttAppearance *appearance) {
    (void)appearance;
    return false;
}

void ttt_appearance_destroy(TttAppearance *appearance) {
    (void)appearance;
}
