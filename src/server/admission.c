/* A socket past a limit is answered before its request is read, so it holds nothing. */
#include "admission.h"

#include <string.h>

#include "response.h"
#include "ttt/core/hash.h"

/** Returns the list that holds an origin's visitors, among others. */
static lws_dll2_owner_t *bucket_of(TttAdmission *admission, const TttOrigin *origin) {
    return &admission->buckets[ttt_hash_text(0, origin->text) % TTT_ADMISSION_BUCKETS];
}

/** Counts an origin's visitors. */
static int count_from(TttAdmission *admission, TttOrigin origin) {
    int count = 0;
    for (lws_dll2_t *link = bucket_of(admission, &origin)->head; link != NULL; link = link->next) {
        const TttVisitor *visitor = lws_container_of(link, TttVisitor, link);
        count += strcmp(visitor->origin.text, origin.text) == 0 ? 1 : 0;
    }
    return count;
}

/** Tells a socket why it may not stay. Returns false. */
static bool turn_away(TttSocket socket, TttHttpStatus status, const char *sentence) {
    ttt_sockets_send_last(socket, ttt_response_sentence(status, sentence).text);
    return false;
}

bool ttt_admission_check(TttAdmission *admission, TttSocket socket) {
    if (admission->count >= admission->most) {
        return turn_away(socket, TTT_HTTP_UNAVAILABLE,
                         _("This server has too many connections. Try again in a moment."));
    }
    if (admission->count >= admission->most_per_origin &&
        count_from(admission, ttt_sockets_origin(socket)) >= admission->most_per_origin) {
        return turn_away(socket, TTT_HTTP_TOO_MANY,
                         _("Too many connections come from your address. Try again in a moment."));
    }
    return true;
}

void ttt_admission_add(TttAdmission *admission, TttVisitor *visitor) {
    if (visitor->link.owner == NULL) {
        lws_dll2_add_head(&visitor->link, bucket_of(admission, &visitor->origin));
        admission->count++;
    }
}

void ttt_admission_remove(TttAdmission *admission, TttVisitor *visitor) {
    if (visitor->link.owner != NULL) {
        lws_dll2_remove(&visitor->link);
        admission->count--;
    }
}
