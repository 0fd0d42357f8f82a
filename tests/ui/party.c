#include "party.h"

#include <stdlib.h>
#include <string.h>

enum { STEP_MS = 1000 };

/** Starts one device. */
static Harness *open_device(Switchboard *switchboard) {
    Harness *harness = harness_open(launch_plain());
    harness->network = switchboard_add_device(switchboard);
    harness_restart(harness, party_launch(harness));
    return harness;
}

Party *party_open(void) {
    Party *party = calloc(1, sizeof *party);
    assert_non_null(party);
    party->switchboard = switchboard_create();
    party->ada = open_device(party->switchboard);
    party->bo = open_device(party->switchboard);
    party->cy = open_device(party->switchboard);
    party->browser = HARNESS_BROWSER;
    party->browser.address = SWITCHBOARD_SERVER;
    return party;
}

void party_close(Party *party) {
    harness_close(party->cy);
    support_enter_folder(party->bo->folder.text);
    harness_close(party->bo);
    support_enter_folder(party->ada->folder.text);
    harness_close(party->ada);
    switchboard_destroy(party->switchboard);
    free(party);
}

TttLaunch party_launch(const Harness *harness) {
    TttLaunch launch = launch_plain();
    launch.speak = true;
    if (harness->browser != NULL) {
        launch.venue.server = (TttServer){SWITCHBOARD_SERVER};
    }
    return launch;
}

void party_use_browser(Party *party, Harness *harness) {
    harness->browser = &party->browser;
    harness_restart(harness, party_launch(harness));
}

void party_exchange(Party *party) {
    Harness *devices[PARTY_SIZE] = {party->ada, party->bo, party->cy};
    int64_t now_ms = 0;
    for (int index = 0; index < PARTY_SIZE; index++) {
        now_ms = devices[index]->now_ms > now_ms ? devices[index]->now_ms : now_ms;
    }
    do {
        for (int index = 0; index < PARTY_SIZE; index++) {
            pass_time(devices[index], (int)(now_ms - devices[index]->now_ms));
        }
    } while (switchboard_deliver(party->switchboard, now_ms));
}

void party_wait(Party *party, int ms) {
    for (int left_ms = ms; left_ms > 0; left_ms -= STEP_MS) {
        party->ada->now_ms += left_ms < STEP_MS ? left_ms : STEP_MS;
        party_exchange(party);
    }
}

TttText party_invite(Party *party, TttLaunch launch, const char *name) {
    launch.invites = true;
    launch.name = ttt_player_person(name).name;
    harness_restart(party->ada, launch);
    party_exchange(party);
    click_text(party->ada, "Copy the link");
    return party->ada->clipboard;
}

void party_join(Party *party, Harness *harness, const char *link, const char *name) {
    press_ctrl(harness, 'n');
    paste_text(harness, link);
    party_enter(party, harness, name);
}

Party *party_open_game(TttTimeControl control) {
    Party *party = party_open();
    TttLaunch launch = party_launch(party->ada);
    launch.control = control;
    party_join(party, party->bo, party_invite(party, launch, "Ada").text, "Bo");
    return party;
}

void party_enter(Party *party, Harness *harness, const char *words) {
    enter_words(harness, words);
    party_exchange(party);
}

void party_click(Party *party, Harness *harness, const char *text) {
    click_text(harness, text);
    party_exchange(party);
}

void party_play(Party *party, const char *cells) {
    for (bool is_adas = true; *cells != '\0'; is_adas = !is_adas) {
        const size_t length = strcspn(cells, " ");
        party_enter(party, is_adas ? party->ada : party->bo,
                    ttt_text("%.*s", (int)length, cells).text);
        cells += length + strspn(cells + length, " ");
    }
}
