/* A hash table of verdicts under one lock, and the proofs that follow from a neighbour's. */
#include "ttt/coach/proofs.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "ttt/core/thread.h"

enum { FIRST_CAPACITY = 1 << 8, MOST_CAPACITY = 1 << 18 };

/** A place in the table. No position has the key 0, which marks a free one. */
typedef struct {
    uint64_t key;
    TttProofEntry entry;
    int16_t plies;
    uint8_t value; /**< The position's own TttValue, which may be known when no move's is. */
    bool is_news;
} Slot;

struct TttProofs {
    TttMutex lock;
    Slot *slots; /**< With linear probing, and at most half full. */
    size_t capacity;
    size_t count;
};

static const TttProofEntry NOTHING = {.best = TTT_NO_CELL};

TttProofs *ttt_proofs_create(void) {
    TttProofs *proofs = calloc(1, sizeof *proofs);
    Slot *slots = calloc(FIRST_CAPACITY, sizeof *slots);
    if (proofs == NULL || slots == NULL) {
        free(proofs);
        free(slots);
        return NULL;
    }
    *proofs = (TttProofs){.slots = slots, .capacity = FIRST_CAPACITY};
    ttt_mutex_init(&proofs->lock);
    return proofs;
}

void ttt_proofs_destroy(TttProofs *proofs) {
    if (proofs != NULL) {
        ttt_mutex_destroy(&proofs->lock);
        free(proofs->slots);
        free(proofs);
    }
}

/** Returns a position's key. */
static uint64_t key_of(const TttBoard *board) {
    const uint64_t hash = ttt_board_hash(board);
    return hash != 0 ? hash : 1;
}

/** Returns the slot that holds a key, or the free one where it belongs. */
static Slot *find(Slot *slots, size_t capacity, uint64_t key) {
    size_t index = (size_t)(key % capacity);
    while (slots[index].key != 0 && slots[index].key != key) {
        index = (index + 1) % capacity;
    }
    return &slots[index];
}

/** Doubles the table. Returns false if it is at its limit, or memory has run out. */
static bool grow(TttProofs *proofs) {
    const size_t capacity = 2 * proofs->capacity;
    Slot *slots = capacity <= MOST_CAPACITY ? calloc(capacity, sizeof *slots) : NULL;
    if (slots == NULL) {
        return false;
    }
    for (size_t index = 0; index < proofs->capacity; index++) {
        if (proofs->slots[index].key != 0) {
            *find(slots, capacity, proofs->slots[index].key) = proofs->slots[index];
        }
    }
    free(proofs->slots);
    proofs->slots = slots;
    proofs->capacity = capacity;
    return true;
}

/** Forgets a position near a key's place. It ends a run of slots, so no other is hidden by that. */
static void evict(TttProofs *proofs, uint64_t key) {
    size_t index = (size_t)(key % proofs->capacity);
    while (proofs->slots[index].key == 0 ||
           proofs->slots[(index + 1) % proofs->capacity].key != 0) {
        index = (index + 1) % proofs->capacity;
    }
    proofs->slots[index].key = 0;
    proofs->count--;
}

/** Returns the slot for a key, which in a full table costs another position its own. */
static Slot *claim(TttProofs *proofs, uint64_t key) {
    Slot *slot = find(proofs->slots, proofs->capacity, key);
    if (slot->key != key) {
        if (2 * proofs->count >= proofs->capacity && !grow(proofs)) {
            evict(proofs, key);
        }
        slot = find(proofs->slots, proofs->capacity, key);
        *slot = (Slot){.key = key, .entry = NOTHING};
        proofs->count++;
    }
    return slot;
}

/** Tells whether a verdict is a proof that says more than another verdict does. */
static bool is_tighter(TttVerdict fresh, TttValue value, int plies) {
    return fresh.value != TTT_UNKNOWN && (value == TTT_UNKNOWN || fresh.plies < plies);
}

/** Tells whether an entry is to replace another. */
static bool replaces(TttProofEntry fresh, TttProofEntry old) {
    if (fresh.verdict.value == TTT_UNKNOWN && old.verdict.value == TTT_UNKNOWN) {
        return fresh.is_reviewed || !old.is_reviewed;
    }
    return is_tighter(fresh.verdict, old.verdict.value, old.verdict.plies);
}

/** Merges what is known of a position into the table. */
static void merge(TttProofs *proofs, Slot fresh) {
    const TttVerdict own = {.value = (TttValue)fresh.value, .plies = fresh.plies};
    ttt_mutex_lock(&proofs->lock);
    Slot *slot = claim(proofs, fresh.key);
    if (fresh.entry.best != TTT_NO_CELL && replaces(fresh.entry, slot->entry)) {
        slot->entry = fresh.entry;
    }
    if (is_tighter(own, (TttValue)slot->value, slot->plies)) {
        slot->value = fresh.value;
        slot->plies = fresh.plies;
    }
    slot->is_news = slot->is_news || fresh.is_news;
    ttt_mutex_unlock(&proofs->lock);
}

/** Merges an entry into the table. */
static void store(TttProofs *proofs, const TttBoard *board, TttProofEntry entry) {
    merge(proofs, (Slot){key_of(board), entry, (int16_t)entry.verdict.plies,
                         (uint8_t)entry.verdict.value, .is_news = true});
}

/** Returns a copy of a position's slot, or an empty one. */
static Slot load(TttProofs *proofs, const TttBoard *board) {
    Slot slot = {0};
    if (proofs != NULL) {
        const uint64_t key = key_of(board);
        ttt_mutex_lock(&proofs->lock);
        slot = *find(proofs->slots, proofs->capacity, key);
        ttt_mutex_unlock(&proofs->lock);
    }
    return slot.key != 0 ? slot : (Slot){.entry = NOTHING};
}

TttProofEntry ttt_proofs_recall(TttProofs *proofs, const TttBoard *board) {
    return load(proofs, board).entry;
}

/** Takes the opponent's last move back. Returns false if the last move was not the opponent's. */
static bool step_back(TttBoard *board) {
    const TttMark turn = board->turn;
    return ttt_board_undo(board) && board->turn != turn;
}

void ttt_proofs_remember(TttProofs *proofs, const TttBoard *board, TttProofEntry entry) {
    assert(board->status == TTT_PLAYING);
    if (proofs == NULL) {
        return;
    }
    store(proofs, board, entry);
    const TttValue value = entry.verdict.value;
    TttBoard other = *board;
    if (value == TTT_LOSS && step_back(&other)) {
        const TttVerdict win = ttt_verdict_before(entry.verdict);
        store(proofs, &other, (TttProofEntry){.verdict = win, .best = ttt_board_last_move(board)});
    } else if ((value == TTT_WIN || value == TTT_DRAW) && ttt_board_play(&other, entry.best) &&
               other.status == TTT_PLAYING) {
        const TttVerdict next = value == TTT_WIN ? ttt_verdict_after(entry.verdict) : entry.verdict;
        store(proofs, &other, (TttProofEntry){.verdict = next, .best = TTT_NO_CELL});
    }
}

TttVerdict ttt_proofs_verdict(TttProofs *proofs, const TttBoard *board) {
    if (board->status != TTT_PLAYING) {
        const TttValue value = ttt_board_winner(board) == board->turn ? TTT_WIN : TTT_LOSS;
        return ttt_verdict_proven(board->status == TTT_TIE ? TTT_DRAW : value, 0);
    }
    // Whatever the loser of the position before has played, the win stands and is one ply nearer.
    TttBoard parent = *board;
    const Slot before = step_back(&parent) ? load(proofs, &parent) : (Slot){0};
    const Slot own = load(proofs, board);
    const TttVerdict inherited = ttt_verdict_proven(TTT_WIN, before.plies - 1);
    if (before.value == TTT_LOSS && is_tighter(inherited, (TttValue)own.value, own.plies)) {
        return inherited;
    }
    return own.value != TTT_UNKNOWN ? ttt_verdict_proven((TttValue)own.value, own.plies)
                                    : own.entry.verdict;
}

TttVerdict ttt_proofs_last_move(TttProofs *proofs, const TttBoard *game) {
    return ttt_verdict_before(ttt_proofs_verdict(proofs, game));
}

TttVerdict ttt_proofs_move(TttProofs *proofs, const TttBoard *board, int cell) {
    const TttBoard after = ttt_board_after(board, cell);
    return ttt_proofs_last_move(proofs, &after);
}

/** Writes the slots that are in use, or only those that are news; which they then are no more. */
static void write_slots(TttProofs *proofs, FILE *stream, bool wants_all) {
    ttt_mutex_lock(&proofs->lock);
    for (size_t index = 0; index < proofs->capacity; index++) {
        Slot *slot = &proofs->slots[index];
        if (slot->key != 0 && (wants_all || slot->is_news)) {
            slot->is_news = false;
            (void)fwrite(slot, sizeof *slot, 1, stream);
        }
    }
    ttt_mutex_unlock(&proofs->lock);
}

void ttt_proofs_export(TttProofs *proofs, FILE *stream) {
    if (proofs != NULL) {
        write_slots(proofs, stream, true);
    }
}

void ttt_proofs_export_news(TttProofs *proofs, FILE *stream) {
    if (proofs != NULL) {
        write_slots(proofs, stream, false);
    }
}

void ttt_proofs_import(TttProofs *proofs, const char *bytes, size_t size) {
    for (size_t at = 0; proofs != NULL && at + sizeof(Slot) <= size; at += sizeof(Slot)) {
        Slot slot = {0};
        memcpy(&slot, bytes + at, sizeof slot);
        merge(proofs, slot);
    }
}
