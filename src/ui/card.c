/* A note whose buttons act on the screens. */
#include "card.h"

Card card_of(const char *title, TttColor color, const char *text) {
    return (Card){
        .note = {.title = ttt_text("%s", title), .text = ttt_text("%s", text), .color = color}};
}

Card card_of_notice(const TttUi *ui) {
    const Theme *theme = ui->gui.theme;
    return (Card){.note = {.text = ui->notice.message,
                           .edge = ui->notice.is_trouble ? theme->danger : theme->good,
                           .is_silent = true}};
}

void card_add(Card *card, Button button, void (*act)(TttUi *ui)) {
    note_add(&card->note, button);
    card->acts[card->note.button_count - 1] = act;
}

void card_press(TttUi *ui, const Card *card, int button) {
    if (button != NOTE_NOT_PRESSED && card->choose != NULL) {
        card->choose(ui, button);
    } else if (button != NOTE_NOT_PRESSED) {
        card->acts[button](ui);
    }
}
