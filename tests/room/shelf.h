/* Stored rooms in memory, in place of the server's database. */
#pragma once

#include "ttt/room/hub.h"

/** One of them. */
typedef struct ShelvedRoom ShelvedRoom;

/** All of them. It starts as zero. */
typedef struct {
    ShelvedRoom *rooms;
    bool is_broken; /**< Nothing can be read or stored. */
    int loads;
    int saves;
} Shelf;

/** Frees every room. */
void shelf_clear(Shelf *shelf);

/** Reads a room, as a hub's world does. */
TttRoomLookup shelf_load(Shelf *shelf, TttStoredRoom *room);

/** Stores a room, likewise. */
bool shelf_save(Shelf *shelf, const TttStoredRoom *room);

/** Counts the rooms that were made from an address; all rooms for NULL. */
int shelf_count(const Shelf *shelf, const char *address);

/** Reads a room as it was stored, with any running clock running from 0. False if there is none. */
bool shelf_peek(const Shelf *shelf, const TttToken *id, TttRoom *room);

/** Returns a copy of a text, to be freed. */
char *copy_of(const char *text);
