/* Whose games a screen is about: the people who have played here, with one of them chosen. */
#include "screens/people.h"

#include <string.h>

#include "app.h"
#include "kit/label.h"

/** Returns the place of the person of a name; or the count, if there is none. */
static int place_of(const People *people, const char *name) {
    int place = 0;
    while (place < people->count && !ttt_name_is_same(people->names[place].text, name)) {
        place++;
    }
    return place;
}

People people_list(const TttUi *ui) {
    const TttName own = app_player_name(ui);
    People people = {0};
    people.count = ttt_store_list_people(ui->store, people.names, PICK_MOST_OPTIONS - 1);
    people.chosen = place_of(&people, own.text);
    if (people.chosen == people.count && people.count > 0 &&
        strcmp(own.text, app_ready_name(0)) == 0) {
        // Nobody has given a name, so whoever played last is the likeliest to be looking.
        people.chosen = 0;
    } else if (people.chosen == people.count) {
        people.names[people.count++] = own;
    }
    return people;
}

void people_prefer(People *people, const char *name) {
    const int place = place_of(people, name);
    people->chosen = place < people->count ? place : people->chosen;
}

const char *people_chosen(const People *people) {
    return people->names[people->chosen].text;
}

void people_show(TttUi *ui, TttRect rect, const People *people,
                 void (*choose)(TttUi *ui, int person)) {
    Pick pick = {.name = "person",
                 .title = _("Player"),
                 .count = people->count,
                 .chosen = people->chosen,
                 .choose = choose};
    for (int person = 0; person < people->count; person++) {
        pick.labels[person] = people->names[person].text;
    }
    if (pick.count > 1) {
        pick_show(ui, rect, &pick);
    } else {
        label_draw(&ui->gui, rect_inset(rect, PADDING, 0), people_chosen(people),
                   ink_bold(TYPE_FIELD, ui->gui.theme->text));
    }
}
