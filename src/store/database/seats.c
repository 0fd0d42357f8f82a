/* The table `seats`. A row is named by its room and its name, so replicas may write in any order.
 */
#include "ttt/store/seats.h"

#include "queue.h"

/** A seat on its way into the database, or out of it. */
typedef struct {
    TttSeat seat;
    bool is_found;
} Transfer;

/** Binds the parameters that name a seat's row. */
static void bind_key(TttSql *sql, const TttSeat *seat) {
    ttt_sql_bind_text(sql, ":room", seat->invitation.room.text);
    ttt_sql_bind_text(sql, ":key", ttt_name_fold(seat->name.text).text);
}

/** Writes the seat of a Transfer. A row that is replaced gets the highest rowid, as the latest. */
static void save(TttSql *sql, void *context) {
    const TttSeat *seat = &((const Transfer *)context)->seat;
    ttt_sql_prepare(
        sql, "INSERT OR REPLACE INTO seats (room, key, name, server, secret, host,"
             " listen, begun, ended, lineage) VALUES (:room, :key, :name, :server, :secret, :host,"
             " :listen, :begun, :ended, :lineage)");
    bind_key(sql, seat);
    ttt_sql_bind_text(sql, ":name", seat->name.text);
    ttt_sql_bind_text(sql, ":server", seat->invitation.server.text);
    ttt_sql_bind_text(sql, ":secret", seat->secret.text);
    ttt_sql_bind_number(sql, ":host", seat->is_host);
    ttt_sql_bind_text(sql, ":listen", seat->listen);
    ttt_sql_bind_number(sql, ":begun", seat->has_begun);
    ttt_sql_bind_number(sql, ":ended", seat->has_ended);
    ttt_sql_bind_number(sql, ":lineage", seat->lineage);
    ttt_sql_step(sql);
}

bool ttt_store_save_seat(TttStore *store, const TttSeat *seat) {
    return ttt_database_write(&store->database, save, &(Transfer){.seat = *seat});
}

/** Finds the latest row that goes on with a Transfer's lineage, or else has its room and name.
 */
static void find(TttSql *sql, void *context) {
    Transfer *transfer = context;
    TttSeat *seat = &transfer->seat;
    ttt_sql_prepare(sql, "SELECT * FROM seats WHERE iif(:lineage, lineage = :lineage AND NOT ended,"
                         " room = :room AND :key IN (key, '')) ORDER BY rowid DESC LIMIT 1");
    bind_key(sql, seat);
    ttt_sql_bind_number(sql, ":lineage", seat->lineage);
    transfer->is_found = ttt_sql_step(sql);
    if (transfer->is_found) {
        TttInvitation *invitation = &seat->invitation;
        ttt_text_copy(invitation->room.text, sizeof invitation->room, ttt_sql_text(sql, "room"));
        ttt_text_copy(invitation->server.text, sizeof invitation->server,
                      ttt_sql_text(sql, "server"));
        ttt_text_copy(seat->secret.text, sizeof seat->secret, ttt_sql_text(sql, "secret"));
        ttt_text_copy(seat->listen, sizeof seat->listen, ttt_sql_text(sql, "listen"));
        seat->name = ttt_player_stranger(ttt_sql_text(sql, "name"), TTT_X).name;
        seat->is_host = ttt_sql_number(sql, "host") != 0;
        seat->has_begun = ttt_sql_number(sql, "begun") != 0;
        seat->has_ended = ttt_sql_number(sql, "ended") != 0;
        seat->lineage = ttt_sql_number(sql, "lineage");
    }
}

/** Loads the seat that is like a pattern. */
static bool find_like(TttStore *store, Transfer pattern, TttSeat *seat) {
    const bool is_found = ttt_database_read(&store->database, find, &pattern) && pattern.is_found;
    if (is_found) {
        *seat = pattern.seat;
    }
    return is_found;
}

bool ttt_store_find_seat(TttStore *store, const TttToken *room, const char *name, TttSeat *seat) {
    const TttSeat pattern = {.invitation.room = *room, .name = ttt_player_person(name).name};
    return find_like(store, (Transfer){.seat = pattern}, seat);
}

bool ttt_store_find_seat_of(TttStore *store, const TttRecord *game, TttSeat *seat) {
    return game->lineage != 0 && find_like(store, (Transfer){.seat.lineage = game->lineage}, seat);
}

/** Deletes the seat of a Transfer. */
static void delete_seat(TttSql *sql, void *context) {
    ttt_sql_prepare(sql, "DELETE FROM seats WHERE room = :room AND key = :key");
    bind_key(sql, &((const Transfer *)context)->seat);
    ttt_sql_step(sql);
}

void ttt_store_delete_seat(TttStore *store, const TttSeat *seat) {
    ttt_database_write(&store->database, delete_seat, &(Transfer){.seat = *seat});
}
