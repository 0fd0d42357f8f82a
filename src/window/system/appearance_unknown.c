/* For systems without D-Bus, where there is nobody to ask. */
#include "appearance.h"

#include <stddef.h>

TttAppearance *ttt_appearance_watch(TttAppearanceListener *tell, void *context) {
    (void)tell, (void)context;
    return NULL;
}

void ttt_appearance_destroy(TttAppearance *appearance) {
    (void)appearance;
}
