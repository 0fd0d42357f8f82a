#include "shelf.h"

#include <stdlib.h>
#include <string.h>

#include "support.h"
#include "ttt/room/invitation.h"

struct ShelvedRoom {
    TttStoredRoom stored;
    char *text;
    char *address;
    ShelvedRoom *next;
};

char *copy_of(const char *text) {
    const size_t size = strlen(text) + 1;
    char *copy = malloc(size);
    assert_non_null(copy);
    return memcpy(copy, text, size);
}

void shelf_clear(Shelf *shelf) {
    while (shelf->rooms != NULL) {
        ShelvedRoom *room = shelf->rooms;
        shelf->rooms = room->next;
        free(room->text);
        free(room->address);
        free(room);
    }
}

/** Returns a room, or NULL. */
static ShelvedRoom *find(const Shelf *shelf, const TttToken *id) {
    ShelvedRoom *room = shelf->rooms;
    while (room != NULL && !ttt_token_equal(&room->stored.id, id)) {
        room = room->next;
    }
    return room;
}

TttRoomLookup shelf_load(Shelf *shelf, TttStoredRoom *room) {
    const ShelvedRoom *found = find(shelf, &room->id);
    shelf->loads++;
    if (shelf->is_broken || found == NULL) {
        return shelf->is_broken ? TTT_ROOM_UNREADABLE : TTT_ROOM_MISSING;
    }
    *room = found->stored;
    return TTT_ROOM_FOUND;
}

bool shelf_save(Shelf *shelf, const TttStoredRoom *room) {
    if (shelf->is_broken) {
        return false;
    }
    ShelvedRoom *found = find(shelf, &room->id);
    assert_true((found == NULL) == (room->address != NULL));
    if (found == NULL) {
        found = malloc(sizeof *found);
        assert_non_null(found);
        *found = (ShelvedRoom){.address = copy_of(room->address != NULL ? room->address : ""),
                               .next = shelf->rooms};
        shelf->rooms = found;
    }
    free(found->text);
    found->text = copy_of(room->text);
    found->stored =
        (TttStoredRoom){room->id, {room->secrets[0], room->secrets[1]}, .text = found->text};
    shelf->saves++;
    return true;
}

int shelf_count(const Shelf *shelf, const char *address) {
    int count = 0;
    for (const ShelvedRoom *room = shelf->rooms; room != NULL; room = room->next) {
        count += address == NULL || strcmp(room->address, address) == 0;
    }
    return count;
}

bool shelf_peek(const Shelf *shelf, const TttToken *id, TttRoom *room) {
    const ShelvedRoom *found = find(shelf, id);
    return found != NULL && ttt_wire_read_room(found->text, room, 0);
}
