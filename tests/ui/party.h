/* Three devices on one network in memory, each with screens of its own, and all with one time. */
#pragma once

#include "harness.h"
#include "switchboard.h"

enum { PARTY_SIZE = 3 };

/** The devices. Ada invites, Bo joins and Cy watches. */
typedef struct {
    Switchboard *switchboard;
    Harness *ada;
    Harness *bo;
    Harness *cy;
    TttBrowser browser; /**< One whose page has come from SWITCHBOARD_SERVER. */
} Party;

/** Starts all three at the splash, with speech on. */
Party *party_open(void);

/** Ends them. */
void party_close(Party *party);

/** Returns the launch of a device that speaks. In a browser it invites on the page's server. */
TttLaunch party_launch(const Harness *harness);

/** Starts a device again, in the party's browser. */
void party_use_browser(Party *party, Harness *harness);

/** Lets every device say and hear all that there is, with the time standing still. */
void party_exchange(Party *party);

/** Lets time pass for all, in steps that are short enough for the heartbeat. */
void party_wait(Party *party, int ms);

/** Has Ada invite with a launch, and returns the link. */
TttText party_invite(Party *party, TttLaunch launch, const char *name);

/** Has a device paste a link on the setup screen, and join under a name. */
void party_join(Party *party, Harness *harness, const char *link, const char *name);

/** Opens a party in which Bo has joined Ada's classic game. The link is on Ada's clipboard. */
Party *party_open_game(TttTimeControl control);

/** Has a device type words, and lets everybody hear of each. */
void party_enter(Party *party, Harness *harness, const char *words);

/** Has a device click a text, and lets everybody hear of it. */
void party_click(Party *party, Harness *harness, const char *text);

/** Plays cells in turn, starting with Ada. */
void party_play(Party *party, const char *cells);
