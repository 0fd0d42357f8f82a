/* The words for each topic: a sentence, the same sentence to "you", and a word or two. */
#include "phrases.h"

#include "ttt/core/game.h"
#include "ttt/core/ultimate.h"

enum { MOST_SLOTS = 4 };

/** What fills a sentence's blanks, in their order. The name of whoever is "you" is left out. */
typedef enum {
    NO_SLOT,
    MOVE,
    PLAYER,
    RIVAL,
    PLACE, /**< The motif's place: "at B2". */
    NEXT,  /**< Its second cell, as a place. */
    ALONG, /**< Its first lit line: "in column D". */
    CELL,
    OTHER_CELL,
    COLUMN, /**< That of its first cell. */
    BOARD,  /**< In Ultimate, the small board of its place. */
    NUMBER,
    OTHER_NUMBER,
} Slot;

/** A topic's words. No two topics share a sentence, so counting topics counts sentences. */
typedef struct {
    TttMoralName moral;
    unsigned terms;
    const char *brief; /**< At most three words. */
    const char *text;  /**< NULL if there is no more to say. */
    const char *to_player;
    const char *to_rival;
    Slot slots[MOST_SLOTS];
    TttTopic allowed; /**< For an attack: the fault of the move before it. */
    TttTopic missed;  /**< And that of a move in its place. */
} Phrase;

static const Phrase PHRASES[TTT_TOPIC_COUNT] = {
    // What a move does, in any game of lines.
    [TTT_TOPIC_QUIET] = {TTT_MORAL_NONE, .brief = N_("Quiet move.")},
    [TTT_TOPIC_HELPLESS] = {TTT_MORAL_NONE, .brief = N_("Too late.")},
    [TTT_TOPIC_TIES] = {TTT_MORAL_NONE, .brief = N_("A tie.")},
    [TTT_TOPIC_WINS] = {TTT_MORAL_FINISH, .brief = N_("Wins."),
                        // TRANSLATORS: the move, a line.
                        .text = N_("%s completes the line %s."), .slots = {MOVE, ALONG}},
    [TTT_TOPIC_BLOCKS] = {TTT_MORAL_BLOCK, .brief = N_("A block."),
                          // TRANSLATORS: the move, the opponent, a line.
                          .text = N_("%s stops %s from winning %s."),
                          .to_rival = N_("%s stops you from winning %s."),
                          .slots = {MOVE, RIVAL, ALONG}},
    [TTT_TOPIC_BLOCKS_IN_TIME] = {TTT_MORAL_BLOCK, .brief = N_("Blocks in time."),
                                  // TRANSLATORS: the move.
                                  .text = N_("%s blocks the winning line just in time."),
                                  .slots = {MOVE}},
    [TTT_TOPIC_THREATENS] = {TTT_MORAL_INITIATIVE, .brief = N_("A threat."),
                             // TRANSLATORS: the move, a cell.
                             .text = N_("%s threatens to win at %s, so the reply is forced."),
                             .slots = {MOVE, CELL}},
    [TTT_TOPIC_DODGES_FORK] =
        {TTT_MORAL_FORESIGHT, .brief = N_("Gains time."),
         // TRANSLATORS: the move, a cell, the opponent.
         .text = N_("%s forces a block at %s, which leaves %s no time for a fork."),
         .to_rival = N_("%s forces a block at %s, which leaves you no time for a fork."),
         .slots = {MOVE, CELL, RIVAL}, .terms = TTT_TERM_FORK},
    [TTT_TOPIC_STOPS_FORK] = {TTT_MORAL_FORESIGHT, .brief = N_("Stops a fork."),
                              // TRANSLATORS: the move, the opponent, a cell.
                              .text = N_("%s takes away %s's fork at %s."),
                              .to_rival = N_("%s takes away your fork at %s."),
                              .slots = {MOVE, RIVAL, CELL}, .terms = TTT_TERM_FORK},
    [TTT_TOPIC_PREPARES_FORK] = {TTT_MORAL_PREPARATION, .brief = N_("Prepares a fork."),
                                 // TRANSLATORS: the move, a cell.
                                 .text = N_("%s prepares a fork at %s."), .slots = {MOVE, CELL},
                                 .terms = TTT_TERM_FORK},
    [TTT_TOPIC_TAKES_KEY_CELL] = {TTT_MORAL_GROUNDWORK, .brief = N_("Gets there first."),
                                  // TRANSLATORS: the move.
                                  .text = N_("%s takes the cell on which that attack would start."),
                                  .slots = {MOVE}},
    [TTT_TOPIC_CUTS_ATTACK] =
        {TTT_MORAL_GROUNDWORK, .brief = N_("Cuts the attack."),
         // TRANSLATORS: the move.
         .text = N_("%s takes a cell that the main line of that attack goes through."),
         .slots = {MOVE}},
    [TTT_TOPIC_HAS_MOST_LINES] = {TTT_MORAL_GROUNDWORK, .brief = N_("Well placed."),
                                  // TRANSLATORS: the move.
                                  .text = N_("%s lies on as many open lines as any playable cell."),
                                  .slots = {MOVE}},
    [TTT_TOPIC_HAS_MORE_LINES] = {TTT_MORAL_GROUNDWORK, .brief = N_("More open lines."),
                                  // TRANSLATORS: the move, a number, a number.
                                  .text = N_("%s lies on more open lines: %s against %s."),
                                  .slots = {MOVE, NUMBER, OTHER_NUMBER}},
    [TTT_TOPIC_DOES_BOTH] = {TTT_MORAL_GROUNDWORK, .brief = N_("Builds and hinders."),
                             // TRANSLATORS: the move.
                             .text = N_("%s does two jobs: it builds one line and spoils another."),
                             .slots = {MOVE}},
    [TTT_TOPIC_BUILDS] = {TTT_MORAL_GROUNDWORK, .brief = N_("Builds a line."),
                          // TRANSLATORS: the move.
                          .text = N_("%s adds a mark to a line that is still open."),
                          .slots = {MOVE}},
    [TTT_TOPIC_HINDERS] = {TTT_MORAL_GROUNDWORK, .brief = N_("Spoils a line."),
                           // TRANSLATORS: the move, the opponent, a line.
                           .text = N_("%s spoils %s's line %s."),
                           .to_rival = N_("%s spoils your line %s."),
                           .slots = {MOVE, RIVAL, ALONG}},
    [TTT_TOPIC_FORK] = {TTT_MORAL_DOUBLE, .brief = N_("A fork."),
                        // TRANSLATORS: the move, a cell, a cell.
                        .text = N_("%s threatens to win at both %s and %s."),
                        .slots = {MOVE, CELL, OTHER_CELL}, .allowed = TTT_TOPIC_ALLOWS_FORK,
                        .missed = TTT_TOPIC_MISSES_FORK},
    [TTT_TOPIC_RUN] =
        {TTT_MORAL_COMBINATION, .brief = N_("Attacks."),
         // TRANSLATORS: the move, a cell, a cell.
         .text = N_(
             "%s forces a block at %s, and the threats go on until %s, which cannot be stopped."),
         .slots = {MOVE, OTHER_CELL, CELL}, .allowed = TTT_TOPIC_ALLOWS_RUN,
         .missed = TTT_TOPIC_MISSES_RUN},
    [TTT_TOPIC_ATTACK] =
        {TTT_MORAL_COMBINATION, .brief = N_("Attacks."),
         // TRANSLATORS: the move, a cell, a place.
         .text = N_("%s makes a threat, and after the reply at %s the winning attack goes on %s."),
         .slots = {MOVE, CELL, NEXT}, .allowed = TTT_TOPIC_ALLOWS_ATTACK,
         .missed = TTT_TOPIC_MISSES_ATTACK},
    [TTT_TOPIC_LATER_FORK] = {TTT_MORAL_LONG_PLAN, .brief = N_("Keeps the win."),
                              .text =
                                  // TRANSLATORS: the move, a cell.
                              N_("%s starts a main line that ends with a double threat at %s."),
                              .slots = {MOVE, CELL}, .allowed = TTT_TOPIC_ALLOWS_LATER_FORK,
                              .missed = TTT_TOPIC_MISSES_LATER_FORK},

    // With lines of four or more.
    [TTT_TOPIC_FOUR] = {TTT_MORAL_INITIATIVE, .brief = N_("A four."),
                        // TRANSLATORS: the move, a cell.
                        .text = N_("%s makes a four, which forces a block at %s."),
                        .slots = {MOVE, CELL}, .terms = TTT_TERM_FOUR},
    [TTT_TOPIC_THREE] = {TTT_MORAL_INITIATIVE, .brief = N_("A three."),
                         // TRANSLATORS: the move, a cell.
                         .text = N_("%s makes a three that threatens an open four at %s."),
                         .slots = {MOVE, CELL}, .terms = TTT_TERM_OPEN_FOUR},
    [TTT_TOPIC_OPEN_LINE] = {TTT_MORAL_INITIATIVE, .brief = N_("An open line."),
                             // TRANSLATORS: the move, a cell.
                             .text = N_("%s makes an open line that threatens a fork at %s."),
                             .slots = {MOVE, CELL}, .terms = TTT_TERM_FORK},
    [TTT_TOPIC_BLOCKS_THREE] = {TTT_MORAL_BLOCK, .brief = N_("Blocks a three."),
                                // TRANSLATORS: the move, the opponent.
                                .text = N_("%s blocks %s's three before it becomes an open four."),
                                .to_rival =
                                    N_("%s blocks your three before it becomes an open four."),
                                .slots = {MOVE, RIVAL}, .terms = TTT_TERM_OPEN_FOUR},
    [TTT_TOPIC_COUNTERS] = {TTT_MORAL_FORESIGHT, .brief = N_("Blocks and threatens."),
                            .text =
                                // TRANSLATORS: the move.
                            N_("%s blocks and threatens at once, and so takes the initiative."),
                            .slots = {MOVE}},
    [TTT_TOPIC_STOPS_DOUBLE] =
        {TTT_MORAL_FORESIGHT, .brief = N_("Defends early."),
         // TRANSLATORS: the move, the opponent, a cell.
         .text = N_("%s defends early: otherwise %s could attack along two lines at %s."),
         .to_rival = N_("%s defends early: otherwise you could attack along two lines at %s."),
         .slots = {MOVE, RIVAL, CELL}},
    [TTT_TOPIC_STOPS_HIDDEN] =
        {TTT_MORAL_FORESIGHT, .brief = N_("Defends early."),
         // TRANSLATORS: the move, the opponent, a cell.
         .text = N_("%s answers a hidden threat: left alone, %s could force a win from %s."),
         .to_rival = N_("%s answers a hidden threat: left alone, you could force a win from %s."),
         .slots = {MOVE, RIVAL, CELL}},
    [TTT_TOPIC_STOPS_THREE] = {TTT_MORAL_GROUNDWORK, .brief = N_("Spoils a line."),
                               // TRANSLATORS: the move, the opponent, a cell.
                               .text = N_("%s keeps %s from making an open three at %s."),
                               .to_rival = N_("%s keeps you from making an open three at %s."),
                               .slots = {MOVE, RIVAL, CELL}, .terms = TTT_TERM_OPEN_THREE},
    [TTT_TOPIC_PREPARES_DOUBLE] = {TTT_MORAL_PREPARATION, .brief = N_("Prepares an attack."),
                                   // TRANSLATORS: the move, a cell.
                                   .text = N_("%s prepares an attack along two lines at %s."),
                                   .slots = {MOVE, CELL}},
    [TTT_TOPIC_PREPARES_HIDDEN] =
        {TTT_MORAL_PREPARATION, .brief = N_("A hidden threat."),
         // TRANSLATORS: the move, a cell.
         .text = N_("%s makes a hidden threat: left alone, it wins by force from %s."),
         .slots = {MOVE, CELL}},
    [TTT_TOPIC_PREPARES_THREE] = {TTT_MORAL_GROUNDWORK, .brief = N_("Builds a line."),
                                  // TRANSLATORS: the move, a cell.
                                  .text = N_("%s prepares an open three at %s."),
                                  .slots = {MOVE, CELL}, .terms = TTT_TERM_OPEN_THREE},
    [TTT_TOPIC_OPEN_FOUR] =
        {TTT_MORAL_DOUBLE, .brief = N_("An open four."),
         // TRANSLATORS: the move, a cell, a cell.
         .text = N_("%s makes an open four, and only one of %s and %s can be blocked."),
         .slots = {MOVE, CELL, OTHER_CELL}, .terms = TTT_TERM_OPEN_FOUR,
         .allowed = TTT_TOPIC_ALLOWS_OPEN_FOUR, .missed = TTT_TOPIC_MISSES_OPEN_FOUR},
    [TTT_TOPIC_FOUR_THREE] =
        {TTT_MORAL_DOUBLE, .brief = N_("A four-three."),
         // TRANSLATORS: the move, a cell.
         .text = N_("%s makes a four-three: the four forces a block at %s, and the three remains."),
         .slots = {MOVE, CELL}, .terms = TTT_TERM_FOUR_THREE,
         .allowed = TTT_TOPIC_ALLOWS_FOUR_THREE, .missed = TTT_TOPIC_MISSES_FOUR_THREE},
    [TTT_TOPIC_DOUBLE_THREE] = {TTT_MORAL_DOUBLE, .brief = N_("A double three."),
                                .text =
                                    // TRANSLATORS: the move.
                                N_("%s makes two threes at once, and a block stops only one."),
                                .slots = {MOVE}, .terms = TTT_TERM_DOUBLE_THREE,
                                .allowed = TTT_TOPIC_ALLOWS_DOUBLE_THREE,
                                .missed = TTT_TOPIC_MISSES_DOUBLE_THREE},
    [TTT_TOPIC_TWO_LINES] = {TTT_MORAL_DOUBLE, .brief = N_("A double attack."),
                             // TRANSLATORS: the move.
                             .text = N_("%s attacks along two lines at once."), .slots = {MOVE},
                             .allowed = TTT_TOPIC_ALLOWS_TWO_LINES,
                             .missed = TTT_TOPIC_MISSES_TWO_LINES},

    // In one game alone.
    [TTT_TOPIC_TRAP] =
        {TTT_MORAL_TRAP, .brief = N_("Sets a trap."),
         // TRANSLATORS: the move, a cell.
         .text = N_(
             "%s leads, in the main line, to a four that X may not block, since %s is forbidden."),
         .slots = {MOVE, CELL}, .terms = TTT_TERM_FOUR, .allowed = TTT_TOPIC_ALLOWS_TRAP,
         .missed = TTT_TOPIC_MISSES_TRAP},
    [TTT_TOPIC_LATER_TRAP] = {TTT_MORAL_TRAP, .brief = N_("Builds a trap."),
                              // TRANSLATORS: the move, a cell.
                              .text = N_("%s leads, in the main line, to replies that make %s "
                                         "forbidden, and then to a four there."),
                              .slots = {MOVE, CELL}, .terms = TTT_TERM_FOUR,
                              .allowed = TTT_TOPIC_ALLOWS_LATER_TRAP,
                              .missed = TTT_TOPIC_MISSES_LATER_TRAP},
    [TTT_TOPIC_STACK] = {TTT_MORAL_DOUBLE, .brief = N_("Two stacked threats."),
                         // TRANSLATORS: the move, a cell.
                         .text = N_("%s forces a block at %s, and then wins on top of it."),
                         .slots = {MOVE, CELL}, .allowed = TTT_TOPIC_ALLOWS_STACK,
                         .missed = TTT_TOPIC_MISSES_STACK},
    [TTT_TOPIC_ODD_THREAT] = {TTT_MORAL_PARITY, .brief = N_("An odd threat."),
                              // TRANSLATORS: the move, a cell, a number.
                              .text = N_("%s makes an odd threat at %s (row %s from the bottom), "
                                         "which suits the first player."),
                              .slots = {MOVE, CELL, NUMBER}, .terms = TTT_TERM_PARITY},
    [TTT_TOPIC_EVEN_THREAT] = {TTT_MORAL_PARITY, .brief = N_("An even threat."),
                               // TRANSLATORS: the move, a cell, a number.
                               .text = N_("%s makes an even threat at %s (row %s from the bottom), "
                                          "which suits the second player."),
                               .slots = {MOVE, CELL, NUMBER}, .terms = TTT_TERM_PARITY},
    [TTT_TOPIC_ZUGZWANG] = {TTT_MORAL_ZUGZWANG, .brief = N_("Keeps the win."),
                            // TRANSLATORS: the move, a cell.
                            .text = N_("%s leaves the other side to run out of safe moves, and in "
                                       "the main line to play under %s."),
                            .slots = {MOVE, CELL}, .terms = TTT_TERM_ZUGZWANG,
                            .allowed = TTT_TOPIC_ALLOWS_ZUGZWANG,
                            .missed = TTT_TOPIC_MISSES_ZUGZWANG},
    [TTT_TOPIC_LATER_ZUGZWANG] =
        {TTT_MORAL_ZUGZWANG, .brief = N_("Keeps the win."),
         // TRANSLATORS: the move, a cell.
         .text = N_("%s leads, in the main line, to a threat at %s that wins by zugzwang."),
         .slots = {MOVE, CELL}, .terms = TTT_TERM_ZUGZWANG,
         .allowed = TTT_TOPIC_ALLOWS_LATER_ZUGZWANG, .missed = TTT_TOPIC_MISSES_LATER_ZUGZWANG},
    [TTT_TOPIC_WAITING_THREAT] =
        {TTT_MORAL_PREPARATION, .brief = N_("A waiting threat."),
         // TRANSLATORS: the move, a cell.
         .text = N_("%s makes a threat at %s, which waits for its column to fill."),
         .slots = {MOVE, CELL}},
    [TTT_TOPIC_STOPS_PARITY] =
        {TTT_MORAL_FORESIGHT, .brief = N_("Defends early."),
         // TRANSLATORS: the move, the opponent, a cell, a number.
         .text = N_(
             "%s takes the cell from which %s could make a threat at %s (row %s from the bottom)."),
         .to_rival = N_("%s takes the cell from which you could make a threat at %s (row %s from "
                        "the bottom)."),
         .slots = {MOVE, RIVAL, CELL, NUMBER}, .terms = TTT_TERM_PARITY},
    [TTT_TOPIC_AMBUSH] = {TTT_MORAL_AMBUSH, .brief = N_("Unstoppable."),
                          // TRANSLATORS: the move, a cell.
                          .text = N_("%s cannot be stopped: the mark on %s vanishes next, and the "
                                     "line is completed there."),
                          .slots = {MOVE, CELL}, .allowed = TTT_TOPIC_ALLOWS_AMBUSH,
                          .missed = TTT_TOPIC_MISSES_AMBUSH},
    [TTT_TOPIC_LATER_AMBUSH] =
        {TTT_MORAL_AMBUSH, .brief = N_("Keeps the win."),
         // TRANSLATORS: the move, a cell.
         .text = N_("%s leads, in the main line, to a win on %s as the mark there vanishes."),
         .slots = {MOVE, CELL}, .allowed = TTT_TOPIC_ALLOWS_LATER_AMBUSH,
         .missed = TTT_TOPIC_MISSES_LATER_AMBUSH},
    [TTT_TOPIC_SQUEEZE] =
        {TTT_MORAL_SQUEEZE, .brief = N_("Unstoppable."),
         // TRANSLATORS: the move.
         .text = N_("%s leaves only replies that open the way to a third board in a line."),
         .slots = {MOVE}, .allowed = TTT_TOPIC_ALLOWS_SQUEEZE, .missed = TTT_TOPIC_MISSES_SQUEEZE},
    [TTT_TOPIC_THIRD_BOARD] =
        {TTT_MORAL_LONG_PLAN, .brief = N_("Keeps the win."),
         // TRANSLATORS: the move, a small board.
         .text = N_("%s leads, in the main line, to a third board in a line: the %s one."),
         .slots = {MOVE, BOARD}, .allowed = TTT_TOPIC_ALLOWS_THIRD_BOARD,
         .missed = TTT_TOPIC_MISSES_THIRD_BOARD},
    [TTT_TOPIC_WINS_BOARDS] = {TTT_MORAL_FINISH, .brief = N_("Wins."),
                               // TRANSLATORS: the move.
                               .text = N_("%s takes a third small board in a line, and wins."),
                               .slots = {MOVE}},
    [TTT_TOPIC_TAKES_BOARD] = {TTT_MORAL_SMALL_BOARD, .brief = N_("Wins a board."),
                               // TRANSLATORS: the move.
                               .text = N_("%s wins its small board."), .slots = {MOVE}},
    [TTT_TOPIC_TAKES_LINED_BOARD] =
        {TTT_MORAL_LINED_BOARDS, .brief = N_("Lines up boards."),
         // TRANSLATORS: the move.
         .text = N_("%s wins a small board that lines up with one that is won already."),
         .slots = {MOVE}},
    [TTT_TOPIC_SAVES_BOARD] = {TTT_MORAL_BLOCK, .brief = N_("A block."),
                               .text =
                                   // TRANSLATORS: the move, the opponent.
                               N_("%s blocks %s's line, and saves that small board for now."),
                               .to_rival =
                                   N_("%s blocks your line, and saves that small board for now."),
                               .slots = {MOVE, RIVAL}},
    [TTT_TOPIC_CORNERS] =
        {TTT_MORAL_SQUEEZE, .brief = N_("Tightens the grip."),
         // TRANSLATORS: the move.
         .text = N_("%s leaves only replies that give away a small board or a free move."),
         .slots = {MOVE}, .terms = TTT_TERM_FREE_MOVE},
    [TTT_TOPIC_THREATENS_BOARD] = {TTT_MORAL_GROUNDWORK, .brief = N_("Builds a line."),
                                   // TRANSLATORS: the move, a cell.
                                   .text = N_("%s threatens to win its small board at %s."),
                                   .slots = {MOVE, CELL}},
    [TTT_TOPIC_SENDS_SAFELY] =
        {TTT_MORAL_THRIFT, .brief = N_("Safe."),
         // TRANSLATORS: the move, the opponent, a small board.
         .text = N_("%s sends %s to the %s board, where no reply completes a line."),
         .to_rival = N_("%s sends you to the %s board, where no reply completes a line."),
         .slots = {MOVE, RIVAL, BOARD}},
    [TTT_TOPIC_SENDS_IDLY] =
        {TTT_MORAL_THRIFT, .brief = N_("Safe."),
         // TRANSLATORS: the move, the opponent, a small board.
         .text = N_("%s sends %s to the %s board, where no reply threatens or blocks anything."),
         .to_rival =
             N_("%s sends you to the %s board, where no reply threatens or blocks anything."),
         .slots = {MOVE, RIVAL, BOARD}},
    [TTT_TOPIC_TIES_DOWN] = {TTT_MORAL_THRIFT, .brief = N_("No free move."),
                             // TRANSLATORS: the move, the opponent, a small board.
                             .text = N_("%s keeps %s to the %s board, with no choice of another."),
                             .to_rival =
                                 N_("%s keeps you to the %s board, with no choice of another."),
                             .slots = {MOVE, RIVAL, BOARD}},
    [TTT_TOPIC_GIVES_LONE_BOARD] =
        {TTT_MORAL_THRIFT, .brief = N_("Gives less."),
         // TRANSLATORS: the move, a small board.
         .text = N_("%s gives away only the %s board, which lines up with no such board."),
         .slots = {MOVE, BOARD}},
    [TTT_TOPIC_LOSES] = {TTT_MORAL_NONE, .brief = N_("Loses.")},
    [TTT_TOPIC_NO_SAFE_CELL] = {TTT_MORAL_SQUEEZE, .brief = N_("Unstoppable."),
                                // TRANSLATORS: the move.
                                .text = N_("%s leaves the other side no safe cell."),
                                .slots = {MOVE}, .terms = TTT_TERM_SAFE_CELL,
                                .allowed = TTT_TOPIC_ALLOWS_NO_SAFE_CELL,
                                .missed = TTT_TOPIC_MISSES_NO_SAFE_CELL},
    [TTT_TOPIC_OUTLASTS] = {TTT_MORAL_COUNTING, .brief = N_("Keeps the win."),
                            // TRANSLATORS: the move.
                            .text = N_(
                                "%s makes sure that the other side runs out of safe cells first."),
                            .slots = {MOVE}, .terms = TTT_TERM_SAFE_CELL,
                            .allowed = TTT_TOPIC_ALLOWS_OUTLASTS,
                            .missed = TTT_TOPIC_MISSES_OUTLASTS},
    [TTT_TOPIC_MIRRORS] = {TTT_MORAL_MIRROR, .brief = N_("Mirrors."),
                           // TRANSLATORS: the move.
                           .text = N_("%s mirrors the last move through the centre."),
                           .slots = {MOVE}},
    [TTT_TOPIC_TAKES_CENTRE] = {TTT_MORAL_MIRROR, .brief = N_("The centre."),
                                .text =
                                    // TRANSLATORS: the move.
                                N_("%s takes the centre, the one cell with no mirror image."),
                                .slots = {MOVE}},
    [TTT_TOPIC_KEEPS_CELLS] = {TTT_MORAL_COUNTING, .brief = N_("Safe."),
                               // TRANSLATORS: the move.
                               .text = N_("%s spoils no other safe cell."), .slots = {MOVE},
                               .terms = TTT_TERM_SAFE_CELL},
    [TTT_TOPIC_KEEPS_MORE_CELLS] = {TTT_MORAL_COUNTING, .brief = N_("Keeps more cells."),
                                    // TRANSLATORS: the move, a number, a number.
                                    .text = N_("%s keeps more safe cells: %s against %s."),
                                    .slots = {MOVE, NUMBER, OTHER_NUMBER},
                                    .terms = TTT_TERM_SAFE_CELL},
    [TTT_TOPIC_TAKES_SHARED] =
        {TTT_MORAL_COUNTING, .brief = N_("Saves a reserve."),
         // TRANSLATORS: the move.
         .text = N_("%s takes a cell that was safe for both, and so keeps the reserve."),
         .slots = {MOVE}, .terms = TTT_TERM_SAFE_CELL},

    // Swap2's offers.
    [TTT_TOPIC_OFFERS] = {TTT_MORAL_NONE, .brief = N_("Opening mark.")},
    [TTT_TOPIC_OFFERS_LEVEL] = {TTT_MORAL_LEVEL, .brief = N_("About level."),
                                // TRANSLATORS: the move, a number.
                                .text = N_("%s seems to leave the opening level, with %s%% for X."),
                                .slots = {MOVE, NUMBER}},
    [TTT_TOPIC_OFFERS_LOPSIDED] =
        {TTT_MORAL_NONE, .brief = N_("Looks lopsided."),
         .text =
             // TRANSLATORS: the move, a number, a number.
         N_("%s seems to leave %s%% for X and %s%% for O, and the other player picks a side."),
         .slots = {MOVE, NUMBER, OTHER_NUMBER}},

    // Faults that decide the game at once.
    [TTT_TOPIC_MISSES_WIN] = {TTT_MORAL_MISSED_WIN, .brief = N_("Misses a win."),
                              // TRANSLATORS: the player, the move.
                              .text = N_("%s could have won at once, but played %s."),
                              .to_player = N_("You could have won at once, but played %s."),
                              .slots = {PLAYER, MOVE}},
    [TTT_TOPIC_MISSES_BLOCK] = {TTT_MORAL_MISSED_BLOCK, .brief = N_("Misses the block."),
                                // TRANSLATORS: the opponent, a line, the move.
                                .text = N_("%s was about to win %s, and %s does not stop that."),
                                .to_player = N_("%s was about to win %s, and you played %s."),
                                .to_rival =
                                    N_("You were about to win %s, and %s does not stop that."),
                                .slots = {RIVAL, ALONG, MOVE}},
    [TTT_TOPIC_GIVES_TOP] = {TTT_MORAL_GAVE_TOP, .brief = N_("Allows a win."),
                             // TRANSLATORS: the move, the opponent.
                             .text = N_("%s lets %s win on top of it."),
                             .to_rival = N_("%s lets you win on top of it."),
                             .slots = {MOVE, RIVAL}},
    [TTT_TOPIC_GIVES_GAME] =
        {TTT_MORAL_GAVE_GAME, .brief = N_("Allows a win."),
         // TRANSLATORS: the move, the opponent.
         .text = N_("%s lets %s play where a third small board in a line can be won."),
         .to_rival = N_("%s lets you play where a third small board in a line can be won."),
         .slots = {MOVE, RIVAL}},
    [TTT_TOPIC_GIVES_GAME_FREELY] =
        {TTT_MORAL_FREED_WINNER, .brief = N_("Allows a win."),
         // TRANSLATORS: the move, the opponent.
         .text = N_("%s points to a closed board, which gives %s a free move that wins the game."),
         .to_rival =
             N_("%s points to a closed board, which gives you a free move that wins the game."),
         .slots = {MOVE, RIVAL}, .terms = TTT_TERM_FREE_MOVE},
    [TTT_TOPIC_LEAVES_GAME] = {TTT_MORAL_LEFT_LAST_BOARD, .brief = N_("Misses the block."),
                               // TRANSLATORS: the move, the opponent, a small board.
                               .text = N_("%s leaves %s the %s board, which wins the game."),
                               .to_rival = N_("%s leaves you the %s board, which wins the game."),
                               .slots = {MOVE, RIVAL, BOARD}},
    [TTT_TOPIC_COMPLETES_LINE] =
        {TTT_MORAL_COMPLETED_LINE, .brief = N_("Completes a line."),
         // TRANSLATORS: the move.
         .text = N_("%s completes a line and loses, though a safe cell was left."), .slots = {MOVE},
         .terms = TTT_TERM_SAFE_CELL},
    [TTT_TOPIC_FOULS] = {TTT_MORAL_FOUL, .brief = N_("A forbidden move."),
                         // TRANSLATORS: the move.
                         .text = N_("%s is forbidden to X, and so loses the game."),
                         .slots = {MOVE}},

    // Attacks that a move allows, or passes over.
    [TTT_TOPIC_ALLOWS_FORK] = {TTT_MORAL_ALLOWED_FORK, .brief = N_("Allows a fork."),
                               // TRANSLATORS: the move, the opponent, a place.
                               .text = N_("%s lets %s make a fork %s, with two ways to win."),
                               .to_rival = N_("%s lets you make a fork %s, with two ways to win."),
                               .slots = {MOVE, RIVAL, PLACE}, .terms = TTT_TERM_FORK},
    [TTT_TOPIC_MISSES_FORK] =
        {TTT_MORAL_MISSED_FORK, .brief = N_("Misses a fork."),
         // TRANSLATORS: the player, the move.
         .text = N_("%s could have made a fork, with two ways to win, but played %s."),
         .to_player = N_("You could have made a fork, with two ways to win, but played %s."),
         .slots = {PLAYER, MOVE}, .terms = TTT_TERM_FORK},
    [TTT_TOPIC_ALLOWS_OPEN_FOUR] =
        {TTT_MORAL_LEFT_THREE, .brief = N_("Leaves a three."),
         // TRANSLATORS: the move, the opponent, a line.
         .text = N_("%s does not block %s's three %s, which now becomes an open four."),
         .to_rival = N_("%s does not block your three %s, which now becomes an open four."),
         .slots = {MOVE, RIVAL, ALONG}, .terms = TTT_TERM_OPEN_FOUR},
    [TTT_TOPIC_MISSES_OPEN_FOUR] =
        {TTT_MORAL_MISSED_OPEN_FOUR, .brief = N_("Misses a win."),
         // TRANSLATORS: the player, the move.
         .text = N_("%s could have turned a three into an open four, but played %s."),
         .to_player = N_("You could have turned a three into an open four, but played %s."),
         .slots = {PLAYER, MOVE}, .terms = TTT_TERM_OPEN_FOUR},
    [TTT_TOPIC_ALLOWS_FOUR_THREE] = {TTT_MORAL_ALLOWED_DOUBLE, .brief = N_("Allows a four-three."),
                                     // TRANSLATORS: the move, the opponent, a place.
                                     .text = N_("%s lets %s make a four-three %s."),
                                     .to_rival = N_("%s lets you make a four-three %s."),
                                     .slots = {MOVE, RIVAL, PLACE}, .terms = TTT_TERM_FOUR_THREE},
    [TTT_TOPIC_MISSES_FOUR_THREE] = {TTT_MORAL_MISSED_DOUBLE, .brief = N_("Misses a four-three."),
                                     // TRANSLATORS: the player, the move.
                                     .text = N_("%s could have made a four-three, but played %s."),
                                     .to_player =
                                         N_("You could have made a four-three, but played %s."),
                                     .slots = {PLAYER, MOVE}, .terms = TTT_TERM_FOUR_THREE},
    [TTT_TOPIC_ALLOWS_DOUBLE_THREE] = {TTT_MORAL_ALLOWED_DOUBLE, .brief = N_("Allows two threes."),
                                       // TRANSLATORS: the move, the opponent, a place.
                                       .text = N_("%s lets %s make a double three %s."),
                                       .to_rival = N_("%s lets you make a double three %s."),
                                       .slots = {MOVE, RIVAL, PLACE},
                                       .terms = TTT_TERM_DOUBLE_THREE},
    [TTT_TOPIC_MISSES_DOUBLE_THREE] = {TTT_MORAL_MISSED_DOUBLE, .brief = N_("Misses two threes."),
                                       .text =
                                           // TRANSLATORS: the player, the move.
                                       N_("%s could have made a double three, but played %s."),
                                       .to_player =
                                           N_("You could have made a double three, but played %s."),
                                       .slots = {PLAYER, MOVE}, .terms = TTT_TERM_DOUBLE_THREE},
    [TTT_TOPIC_ALLOWS_TWO_LINES] = {TTT_MORAL_ALLOWED_DOUBLE, .brief = N_("Allows an attack."),
                                    // TRANSLATORS: the move, the opponent, a place.
                                    .text = N_("%s lets %s attack along two lines at once, %s."),
                                    .to_rival =
                                        N_("%s lets you attack along two lines at once, %s."),
                                    .slots = {MOVE, RIVAL, PLACE}},
    [TTT_TOPIC_MISSES_TWO_LINES] =
        {TTT_MORAL_MISSED_DOUBLE, .brief = N_("Misses an attack."),
         // TRANSLATORS: the player, the move.
         .text = N_("%s could have attacked along two lines at once, but played %s."),
         .to_player = N_("You could have attacked along two lines at once, but played %s."),
         .slots = {PLAYER, MOVE}},
    [TTT_TOPIC_ALLOWS_RUN] = {TTT_MORAL_ALLOWED_RUN, .brief = N_("Allows an attack."),
                              .text =
                                  // TRANSLATORS: the move, the opponent, a place.
                              N_("%s lets %s win with one threat after another, starting %s."),
                              .to_rival =
                                  N_("%s lets you win with one threat after another, starting %s."),
                              .slots = {MOVE, RIVAL, PLACE}},
    [TTT_TOPIC_MISSES_RUN] =
        {TTT_MORAL_MISSED_RUN, .brief = N_("Misses an attack."),
         // TRANSLATORS: the player, the move.
         .text = N_("%s could have won with one threat after another, but played %s."),
         .to_player = N_("You could have won with one threat after another, but played %s."),
         .slots = {PLAYER, MOVE}},
    [TTT_TOPIC_ALLOWS_ATTACK] =
        {TTT_MORAL_ALLOWED_ATTACK, .brief = N_("Allows an attack."),
         // TRANSLATORS: the move, the opponent, a place, a place.
         .text = N_("%s lets %s win by force, with a threat %s and then a move %s."),
         .to_rival = N_("%s lets you win by force, with a threat %s and then a move %s."),
         .slots = {MOVE, RIVAL, PLACE, NEXT}},
    [TTT_TOPIC_MISSES_ATTACK] =
        {TTT_MORAL_MISSED_ATTACK, .brief = N_("Misses an attack."),
         // TRANSLATORS: the player, a line, the move.
         .text = N_("%s could have started a winning attack with a threat %s, but played %s."),
         .to_player =
             N_("You could have started a winning attack with a threat %s, but played %s."),
         .slots = {PLAYER, ALONG, MOVE}},
    [TTT_TOPIC_ALLOWS_LATER_FORK] =
        {TTT_MORAL_ALLOWED_PLAN, .brief = N_("Allows a win."),
         // TRANSLATORS: the move, the opponent, a place.
         .text = N_("%s lets %s force a win, which in the main line ends with a double threat %s."),
         .to_rival =
             N_("%s lets you force a win, which in the main line ends with a double threat %s."),
         .slots = {MOVE, RIVAL, PLACE}},
    [TTT_TOPIC_MISSES_LATER_FORK] = {TTT_MORAL_MISSED_PLAN, .brief = N_("Misses a win."),
                                     // TRANSLATORS: the player, the move.
                                     .text = N_("%s could have forced a win that ends with a "
                                                "double threat in the main line, but played %s."),
                                     .to_player =
                                         N_("You could have forced a win that ends with a double "
                                            "threat in the main line, but played %s."),
                                     .slots = {PLAYER, MOVE}},
    [TTT_TOPIC_ALLOWS_TRAP] =
        {TTT_MORAL_ALLOWED_TRAP, .brief = N_("Allows a trap."),
         // TRANSLATORS: the move, the opponent, a place.
         .text = N_("%s lets %s aim a four at a forbidden cell %s, where X may not block."),
         .to_rival = N_("%s lets you aim a four at a forbidden cell %s, where X may not block."),
         .slots = {MOVE, RIVAL, PLACE}, .terms = TTT_TERM_FOUR},
    [TTT_TOPIC_MISSES_TRAP] = {TTT_MORAL_MISSED_TRAP, .brief = N_("Misses a trap."),
                               // TRANSLATORS: the player, the move.
                               .text = N_("%s could have aimed a four at a forbidden cell, where X "
                                          "may not block, but played %s."),
                               .to_player = N_("You could have aimed a four at a forbidden cell, "
                                               "where X may not block, but played %s."),
                               .slots = {PLAYER, MOVE}, .terms = TTT_TERM_FOUR},
    [TTT_TOPIC_ALLOWS_LATER_TRAP] = {TTT_MORAL_LATER_TRAP, .brief = N_("Allows a trap."),
                                     // TRANSLATORS: the move, the opponent, a place.
                                     .text = N_("%s lets %s force blocks that will make a cell %s "
                                                "forbidden, and then aim a four at it."),
                                     .to_rival =
                                         N_("%s lets you force blocks that will make a cell %s "
                                            "forbidden, and then aim a four at it."),
                                     .slots = {MOVE, RIVAL, PLACE}, .terms = TTT_TERM_FOUR},
    [TTT_TOPIC_MISSES_LATER_TRAP] =
        {TTT_MORAL_LATER_TRAP, .brief = N_("Misses a trap."),
         // TRANSLATORS: the player, the move.
         .text = N_("%s could have forced blocks that give X a forbidden cell, but played %s."),
         .to_player =
             N_("You could have forced blocks that give X a forbidden cell, but played %s."),
         .slots = {PLAYER, MOVE}},
    [TTT_TOPIC_FORBIDS_CELL] =
        {TTT_MORAL_ALLOWED_TRAP, .brief = N_("Allows a trap."),
         // TRANSLATORS: the move, a place, the opponent.
         .text = N_("%s creates a forbidden cell %s, and %s can aim a four at it."),
         .to_rival = N_("%s creates a forbidden cell %s, and you can aim a four at it."),
         .slots = {MOVE, PLACE, RIVAL}, .terms = TTT_TERM_FOUR},
    [TTT_TOPIC_ALLOWS_STACK] =
        {TTT_MORAL_ALLOWED_STACK, .brief = N_("Allows stacked threats."),
         // TRANSLATORS: the move, the opponent, a column's letter.
         .text = N_("%s lets %s stack two threats in column %s: the block opens the win above it."),
         .to_rival =
             N_("%s lets you stack two threats in column %s: the block opens the win above it."),
         .slots = {MOVE, RIVAL, COLUMN}},
    [TTT_TOPIC_MISSES_STACK] =
        {TTT_MORAL_MISSED_STACK, .brief = N_("Misses stacked threats."),
         // TRANSLATORS: the player, the move.
         .text = N_("%s could have made two threats, one on top of the other, but played %s."),
         .to_player =
             N_("You could have made two threats, one on top of the other, but played %s."),
         .slots = {PLAYER, MOVE}},
    [TTT_TOPIC_ALLOWS_ODD_THREAT] =
        {TTT_MORAL_ALLOWED_PARITY, .brief = N_("Allows a threat."),
         // TRANSLATORS: the move, the opponent, a cell, a number.
         .text = N_("%s lets %s make an odd threat at %s (row %s from the bottom)."),
         .to_rival = N_("%s lets you make an odd threat at %s (row %s from the bottom)."),
         .slots = {MOVE, RIVAL, CELL, NUMBER}, .terms = TTT_TERM_PARITY},
    [TTT_TOPIC_MISSES_ODD_THREAT] = {TTT_MORAL_MISSED_PARITY, .brief = N_("Misses a threat."),
                                     // TRANSLATORS: the player, the move.
                                     .text = N_("%s could have made an odd threat, the kind that "
                                                "the first player needs, but played %s."),
                                     .to_player = N_("You could have made an odd threat, the kind "
                                                     "that the first player needs, but played %s."),
                                     .slots = {PLAYER, MOVE}, .terms = TTT_TERM_PARITY},
    [TTT_TOPIC_ALLOWS_EVEN_THREAT] =
        {TTT_MORAL_ALLOWED_PARITY, .brief = N_("Allows a threat."),
         // TRANSLATORS: the move, the opponent, a cell, a number.
         .text = N_("%s lets %s make an even threat at %s (row %s from the bottom)."),
         .to_rival = N_("%s lets you make an even threat at %s (row %s from the bottom)."),
         .slots = {MOVE, RIVAL, CELL, NUMBER}, .terms = TTT_TERM_PARITY},
    [TTT_TOPIC_MISSES_EVEN_THREAT] = {TTT_MORAL_MISSED_PARITY, .brief = N_("Misses a threat."),
                                      // TRANSLATORS: the player, the move.
                                      .text = N_("%s could have made an even threat, the kind that "
                                                 "the second player needs, but played %s."),
                                      .to_player =
                                          N_("You could have made an even threat, the kind that "
                                             "the second player needs, but played %s."),
                                      .slots = {PLAYER, MOVE}, .terms = TTT_TERM_PARITY},
    [TTT_TOPIC_ALLOWS_ZUGZWANG] = {TTT_MORAL_LOST_ZUGZWANG, .brief = N_("Allows zugzwang."),
                                   // TRANSLATORS: the move, the opponent, a cell.
                                   .text = N_("%s lets %s win by zugzwang, since the threat at %s "
                                              "waits until the safe moves run out."),
                                   .to_rival = N_("%s lets you win by zugzwang, since the threat "
                                                  "at %s waits until the safe moves run out."),
                                   .slots = {MOVE, RIVAL, CELL}, .terms = TTT_TERM_ZUGZWANG},
    [TTT_TOPIC_MISSES_ZUGZWANG] =
        {TTT_MORAL_LOST_ZUGZWANG, .brief = N_("Misses a zugzwang."),
         // TRANSLATORS: the player, the move.
         .text = N_(
             "%s could have won by zugzwang, with a threat that only has to wait, but played %s."),
         .to_player = N_(
             "You could have won by zugzwang, with a threat that only has to wait, but played %s."),
         .slots = {PLAYER, MOVE}, .terms = TTT_TERM_ZUGZWANG},
    [TTT_TOPIC_ALLOWS_LATER_ZUGZWANG] =
        {TTT_MORAL_SLOW_ZUGZWANG, .brief = N_("Allows zugzwang."),
         // TRANSLATORS: the move, the opponent, a cell.
         .text = N_("%s lets %s build a threat at %s, which in the main line wins by zugzwang."),
         .to_rival =
             N_("%s lets you build a threat at %s, which in the main line wins by zugzwang."),
         .slots = {MOVE, RIVAL, CELL}, .terms = TTT_TERM_ZUGZWANG},
    [TTT_TOPIC_MISSES_LATER_ZUGZWANG] =
        {TTT_MORAL_SLOW_ZUGZWANG, .brief = N_("Misses a zugzwang."),
         // TRANSLATORS: the player, the move.
         .text = N_(
             "%s could have built a threat that wins by zugzwang in the main line, but played %s."),
         .to_player = N_("You could have built a threat that wins by zugzwang in the main line, "
                         "but played %s."),
         .slots = {PLAYER, MOVE}, .terms = TTT_TERM_ZUGZWANG},
    [TTT_TOPIC_ALLOWS_AMBUSH] =
        {TTT_MORAL_ALLOWED_AMBUSH, .brief = N_("Allows a win."),
         // TRANSLATORS: the move, the opponent, a cell.
         .text = N_("%s lets %s aim a line at %s, where a mark is about to vanish."),
         .to_rival = N_("%s lets you aim a line at %s, where a mark is about to vanish."),
         .slots = {MOVE, RIVAL, CELL}},
    [TTT_TOPIC_MISSES_AMBUSH] =
        {TTT_MORAL_MISSED_AMBUSH, .brief = N_("Misses a win."),
         // TRANSLATORS: the player, the move.
         .text = N_("%s could have aimed a line at a mark that is about to vanish, but played %s."),
         .to_player =
             N_("You could have aimed a line at a mark that is about to vanish, but played %s."),
         .slots = {PLAYER, MOVE}},
    [TTT_TOPIC_ALLOWS_LATER_AMBUSH] = {TTT_MORAL_ALLOWED_LATER_AMBUSH, .brief = N_("Allows a win."),
                                       // TRANSLATORS: the move, the opponent, a place.
                                       .text = N_("%s lets %s force a win: in the main line a mark "
                                                  "%s vanishes, and the line is completed there."),
                                       .to_rival =
                                           N_("%s lets you force a win: in the main line a mark %s "
                                              "vanishes, and the line is completed there."),
                                       .slots = {MOVE, RIVAL, PLACE}},
    [TTT_TOPIC_MISSES_LATER_AMBUSH] =
        {TTT_MORAL_MISSED_LATER_AMBUSH, .brief = N_("Misses a win."),
         // TRANSLATORS: the player, the move.
         .text = N_("%s could have forced a win by waiting for a mark to vanish, but played %s."),
         .to_player =
             N_("You could have forced a win by waiting for a mark to vanish, but played %s."),
         .slots = {PLAYER, MOVE}},
    [TTT_TOPIC_ALLOWS_SQUEEZE] = {TTT_MORAL_ALLOWED_SQUEEZE, .brief = N_("Allows a win."),
                                  // TRANSLATORS: the move, the opponent, a place.
                                  .text = N_("%s lets %s play %s, after which every move opens the "
                                             "way to a third board in a line."),
                                  .to_rival = N_("%s lets you play %s, after which every move "
                                                 "opens the way to a third board in a line."),
                                  .slots = {MOVE, RIVAL, PLACE}},
    [TTT_TOPIC_MISSES_SQUEEZE] =
        {TTT_MORAL_MISSED_SQUEEZE, .brief = N_("Misses a win."),
         // TRANSLATORS: the player, the move.
         .text = N_("%s could have left only replies that give the game away, but played %s."),
         .to_player =
             N_("You could have left only replies that give the game away, but played %s."),
         .slots = {PLAYER, MOVE}},
    [TTT_TOPIC_ALLOWS_THIRD_BOARD] = {TTT_MORAL_SLOW_BOARDS, .brief = N_("Allows a win."),
                                      // TRANSLATORS: the move, the opponent, a small board.
                                      .text = N_("%s lets %s force a line of three boards, which "
                                                 "the main line completes in the %s one."),
                                      .to_rival =
                                          N_("%s lets you force a line of three boards, which the "
                                             "main line completes in the %s one."),
                                      .slots = {MOVE, RIVAL, BOARD}},
    [TTT_TOPIC_MISSES_THIRD_BOARD] =
        {TTT_MORAL_SLOW_BOARDS, .brief = N_("Misses a win."),
         // TRANSLATORS: the player, the move.
         .text = N_("%s could have forced a line of three boards, but played %s."),
         .to_player = N_("You could have forced a line of three boards, but played %s."),
         .slots = {PLAYER, MOVE}},
    [TTT_TOPIC_ALLOWS_NO_SAFE_CELL] =
        {TTT_MORAL_RAN_OUT, .brief = N_("Allows a win."),
         // TRANSLATORS: the move, the opponent, a place.
         .text = N_("%s lets %s play %s, which leaves no safe cell for the reply."),
         .to_rival = N_("%s lets you play %s, which leaves no safe cell for the reply."),
         .slots = {MOVE, RIVAL, PLACE}, .terms = TTT_TERM_SAFE_CELL},
    [TTT_TOPIC_MISSES_NO_SAFE_CELL] =
        {TTT_MORAL_LEFT_SAFE_CELL, .brief = N_("Misses a win."),
         // TRANSLATORS: the player, the move.
         .text = N_("%s could have left the other side no safe cell, but played %s."),
         .to_player = N_("You could have left the other side no safe cell, but played %s."),
         .slots = {PLAYER, MOVE}, .terms = TTT_TERM_SAFE_CELL},
    [TTT_TOPIC_ALLOWS_OUTLASTS] =
        {TTT_MORAL_LOST_COUNT, .brief = N_("Runs out first."),
         // TRANSLATORS: the move, the player.
         .text = N_("After %s, %s can be made to run out of safe cells first."),
         .to_player = N_("After %s, you can be made to run out of safe cells first."),
         .slots = {MOVE, PLAYER}, .terms = TTT_TERM_SAFE_CELL},
    [TTT_TOPIC_MISSES_OUTLASTS] =
        {TTT_MORAL_LOST_COUNT, .brief = N_("Misses a win."),
         .text =
             // TRANSLATORS: the player, the move.
         N_("%s could have made the other side run out of safe cells first, but played %s."),
         .to_player =
             N_("You could have made the other side run out of safe cells first, but played %s."),
         .slots = {PLAYER, MOVE}, .terms = TTT_TERM_SAFE_CELL},

    // What a move does wrong by itself.
    [TTT_TOPIC_WASTES_THREAT] = {TTT_MORAL_WASTED_THREAT, .brief = N_("Wastes a threat."),
                                 .text =
                                     // TRANSLATORS: the move, the opponent, a place.
                                 N_("%s uses up a threat too early: %s can simply block %s."),
                                 .to_rival =
                                     N_("%s uses up a threat too early: you can simply block %s."),
                                 .slots = {MOVE, RIVAL, PLACE}},
    [TTT_TOPIC_THREATENS_BADLY] =
        {TTT_MORAL_WRONG_THREAT, .brief = N_("The wrong threat."),
         // TRANSLATORS: the move, the opponent, a place.
         .text = N_("%s is the wrong threat to make: %s can simply block %s."),
         .to_rival = N_("%s is the wrong threat to make: you can simply block %s."),
         .slots = {MOVE, RIVAL, PLACE}},
    [TTT_TOPIC_FORCES_HELP] = {TTT_MORAL_HELPFUL_BLOCK, .brief = N_("Helps the blocker."),
                               // TRANSLATORS: the move, a place, the opponent.
                               .text = N_("%s can be blocked %s, and that builds %s's own line."),
                               .to_rival =
                                   N_("%s can be blocked %s, and that builds your own line."),
                               .slots = {MOVE, PLACE, RIVAL}},
    [TTT_TOPIC_DELAYS_LOSS] =
        {TTT_MORAL_DELAYED_LOSS, .brief = N_("Only a delay."),
         // TRANSLATORS: the move, the opponent, a place.
         .text = N_("%s only delays things: %s can block %s, and then force a win."),
         .to_rival = N_("%s only delays things: you can block %s, and then force a win."),
         .slots = {MOVE, RIVAL, PLACE}},
    [TTT_TOPIC_BLOCKS_BADLY] = {TTT_MORAL_WRONG_BLOCK, .brief = N_("The wrong block."),
                                // TRANSLATORS: the move.
                                .text = N_("%s meets the threat, but on the wrong cell."),
                                .slots = {MOVE}},
    [TTT_TOPIC_STRAYS] = {TTT_MORAL_STRAYED, .brief = N_("Too far away."),
                          // TRANSLATORS: the move.
                          .text = N_("%s is far from the marks that are deciding the game."),
                          .slots = {MOVE}},
    [TTT_TOPIC_SPOILS_THREAT] =
        {TTT_MORAL_SPOILED_THREAT, .brief = N_("Wastes a threat."),
         .text =
             // TRANSLATORS: the move, the player, a cell.
         N_("%s fills the cell under %s's own threat at %s, which can now simply be blocked."),
         .to_player =
             N_("%s fills the cell under your own threat at %s, which can now simply be blocked."),
         .slots = {MOVE, PLAYER, CELL}},
    [TTT_TOPIC_BLOCKS_NEEDLESSLY] =
        {TTT_MORAL_FALSE_ALARM, .brief = N_("A needless block."),
         // TRANSLATORS: the move, a cell.
         .text = N_("%s blocks a line that was no threat, since its mark on %s vanishes next."),
         .slots = {MOVE, CELL}},
    [TTT_TOPIC_GIVES_FREE_MOVE] =
        {TTT_MORAL_GAVE_FREE_MOVE, .brief = N_("Gives free choice."),
         // TRANSLATORS: the move, the opponent.
         .text = N_("%s points to a closed board, which gives %s a free move."),
         .to_rival = N_("%s points to a closed board, which gives you a free move."),
         .slots = {MOVE, RIVAL}, .terms = TTT_TERM_FREE_MOVE},
    [TTT_TOPIC_GIVES_BOARD] = {TTT_MORAL_GAVE_BOARD, .brief = N_("Gives a board."),
                               // TRANSLATORS: the move, the opponent, a small board, a place.
                               .text = N_("%s sends %s to the %s board, to win it %s."),
                               .to_rival = N_("%s sends you to the %s board, to win it %s."),
                               .slots = {MOVE, RIVAL, BOARD, PLACE}},
    [TTT_TOPIC_GIVES_LINED_BOARD] =
        {TTT_MORAL_GAVE_LINED_BOARD, .brief = N_("Gives a board."),
         .text =
             // TRANSLATORS: the move, the opponent, a small board.
         N_("%s lets %s win the %s board, which lines up with a board that is won already."),
         .to_rival =
             N_("%s lets you win the %s board, which lines up with a board that is won already."),
         .slots = {MOVE, RIVAL, BOARD}},
    [TTT_TOPIC_MISSES_BOARD] = {TTT_MORAL_MISSED_BOARD, .brief = N_("Misses a board."),
                                // TRANSLATORS: the player, the move.
                                .text = N_("%s could have won a small board, but played %s."),
                                .to_player = N_("You could have won a small board, but played %s."),
                                .slots = {PLAYER, MOVE}},
    [TTT_TOPIC_LEAVES_BOARD] = {TTT_MORAL_LEFT_BOARD, .brief = N_("Misses a block."),
                                // TRANSLATORS: the move, the opponent, a small board.
                                .text = N_("%s leaves %s's line in the %s board unblocked."),
                                .to_rival = N_("%s leaves your line in the %s board unblocked."),
                                .slots = {MOVE, RIVAL, BOARD}},
    [TTT_TOPIC_ALLOWS_CORNER] =
        {TTT_MORAL_GOT_CORNERED, .brief = N_("Allows a squeeze."),
         // TRANSLATORS: the move, the opponent, a place.
         .text = N_(
             "%s lets %s play %s, after which every move gives away a small board or a free move."),
         .to_rival = N_("%s lets you play %s, after which every move gives away a small board or a "
                        "free move."),
         .slots = {MOVE, RIVAL, PLACE}, .terms = TTT_TERM_FREE_MOVE},
    [TTT_TOPIC_MISSES_CORNER] = {TTT_MORAL_MISSED_CORNER, .brief = N_("Misses a squeeze."),
                                 // TRANSLATORS: the player, the move.
                                 .text = N_("%s could have left only replies that give away a "
                                            "small board or a free move, but played %s."),
                                 .to_player = N_("You could have left only replies that give away "
                                                 "a small board or a free move, but played %s."),
                                 .slots = {PLAYER, MOVE}, .terms = TTT_TERM_FREE_MOVE},
    [TTT_TOPIC_COSTS_CELL] =
        {TTT_MORAL_COST_CELL, .brief = N_("Costs a cell."),
         // TRANSLATORS: the move, the player, a place.
         .text =
             N_("%s costs %s more safe cells than it had to: a mark %s would now complete a line."),
         .to_player = N_(
             "%s costs you more safe cells than it had to: a mark %s would now complete a line."),
         .slots = {MOVE, PLAYER, PLACE}, .terms = TTT_TERM_SAFE_CELL},
    [TTT_TOPIC_SPENDS_RESERVE] = {TTT_MORAL_SPENT_RESERVE, .brief = N_("Spends a reserve."),
                                  // TRANSLATORS: the move, the player.
                                  .text = N_("%s uses up a cell that only %s could safely take."),
                                  .to_player =
                                      N_("%s uses up a cell that only you could safely take."),
                                  .slots = {MOVE, PLAYER}, .terms = TTT_TERM_SAFE_CELL},

    // What makes one quiet move weaker than another.
    [TTT_TOPIC_ALLOWS_THREAT] =
        {TTT_MORAL_LOST_INITIATIVE, .brief = N_("Allows a threat."),
         // TRANSLATORS: the move, the opponent, a place.
         .text = N_("%s leaves %s free to take the initiative with a threat %s."),
         .to_rival = N_("%s leaves you free to take the initiative with a threat %s."),
         .slots = {MOVE, RIVAL, PLACE}},
    [TTT_TOPIC_MISSES_THREAT] =
        {TTT_MORAL_MISSED_INITIATIVE, .brief = N_("Too slow."),
         // TRANSLATORS: the player, the move.
         .text = N_("%s could have taken the initiative with a threat, but played %s."),
         .to_player = N_("You could have taken the initiative with a threat, but played %s."),
         .slots = {PLAYER, MOVE}},
    [TTT_TOPIC_ALLOWS_PREPARATION] =
        {TTT_MORAL_GAVE_TIME, .brief = N_("Allows an attack."),
         // TRANSLATORS: the move, the opponent, a place.
         .text = N_("%s gives %s time to prepare an attack with a move %s."),
         .to_rival = N_("%s gives you time to prepare an attack with a move %s."),
         .slots = {MOVE, RIVAL, PLACE}},
    [TTT_TOPIC_MISSES_PREPARATION] = {TTT_MORAL_MISSED_PREPARATION,
                                      .brief = N_("Misses an attack."),
                                      .text =
                                          // TRANSLATORS: the player, the move.
                                      N_("%s could have prepared an attack, but played %s."),
                                      .to_player =
                                          N_("You could have prepared an attack, but played %s."),
                                      .slots = {PLAYER, MOVE}},
    [TTT_TOPIC_ALLOWS_TWO] = {TTT_MORAL_GAVE_TIME, .brief = N_("Allows a line."),
                              .text =
                                  // TRANSLATORS: the move, the opponent, a place.
                              N_("%s leaves %s room to prepare an open three with a move %s."),
                              .to_rival =
                                  N_("%s leaves you room to prepare an open three with a move %s."),
                              .slots = {MOVE, RIVAL, PLACE}, .terms = TTT_TERM_OPEN_THREE},
    [TTT_TOPIC_MISSES_TWO] = {TTT_MORAL_STOOD_ALONE, .brief = N_("Builds too little."),
                              // TRANSLATORS: the player, the move.
                              .text = N_("%s could have prepared an open three, but played %s."),
                              .to_player =
                                  N_("You could have prepared an open three, but played %s."),
                              .slots = {PLAYER, MOVE}, .terms = TTT_TERM_OPEN_THREE},
    [TTT_TOPIC_LEAVES_KEY_CELL] = {TTT_MORAL_LEFT_KEY_CELL, .brief = N_("Concedes a cell."),
                                   // TRANSLATORS: the move, the opponent, a place.
                                   .text = N_("%s leaves %s a cell that both sides want, %s."),
                                   .to_rival = N_("%s leaves you a cell that both sides want, %s."),
                                   .slots = {MOVE, RIVAL, PLACE}},
    [TTT_TOPIC_GIVES_STEP] = {TTT_MORAL_GAVE_STEP, .brief = N_("Opens a cell."),
                              // TRANSLATORS: the move, the opponent.
                              .text = N_("%s lets %s play on top of it, and add to a line there."),
                              .to_rival =
                                  N_("%s lets you play on top of it, and add to a line there."),
                              .slots = {MOVE, RIVAL}},
    [TTT_TOPIC_HAS_FEWER_LINES] =
        {TTT_MORAL_FEWER_LINES, .brief = N_("Fewer open lines."),
         // TRANSLATORS: the move, a number, a number.
         .text = N_("%s lies on few open lines: %s, where a better cell has %s."),
         .slots = {MOVE, OTHER_NUMBER, NUMBER}},
    [TTT_TOPIC_STANDS_ALONE] = {TTT_MORAL_STOOD_ALONE, .brief = N_("Builds nothing."),
                                // TRANSLATORS: the move, the player.
                                .text = N_("%s shares no open line with %s's other marks."),
                                .to_player = N_("%s shares no open line with your other marks."),
                                .slots = {MOVE, PLAYER}},
    [TTT_TOPIC_GIVES_BLOCK] = {TTT_MORAL_GAVE_TURN, .brief = N_("Allows a block."),
                               // TRANSLATORS: the move, the opponent, a small board, a place.
                               .text = N_("%s sends %s to the %s board, just in time to block %s."),
                               .to_rival =
                                   N_("%s sends you to the %s board, just in time to block %s."),
                               .slots = {MOVE, RIVAL, BOARD, PLACE}},
    [TTT_TOPIC_GIVES_LINE] = {TTT_MORAL_GAVE_TURN, .brief = N_("Allows a threat."),
                              .text =
                                  // TRANSLATORS: the move, the opponent, a small board.
                              N_("%s sends %s to the %s board, to get two in a line there."),
                              .to_rival =
                                  N_("%s sends you to the %s board, to get two in a line there."),
                              .slots = {MOVE, RIVAL, BOARD}},
    [TTT_TOPIC_GIVES_CENTRE] =
        {TTT_MORAL_GAVE_CENTRE, .brief = N_("Gives the centre."),
         // TRANSLATORS: the move, the opponent.
         .text = N_("%s sends %s to the centre board, which lies on more lines than any other."),
         .to_rival =
             N_("%s sends you to the centre board, which lies on more lines than any other."),
         .slots = {MOVE, RIVAL}},
    [TTT_TOPIC_GIVES_MIDDLE] = {TTT_MORAL_GAVE_TURN, .brief = N_("Gives a middle."),
                                // TRANSLATORS: the move, the opponent, a small board.
                                .text = N_("%s lets %s take the middle cell of the %s board."),
                                .to_rival = N_("%s lets you take the middle cell of the %s board."),
                                .slots = {MOVE, RIVAL, BOARD}},
    [TTT_TOPIC_MISSES_LINE] =
        {TTT_MORAL_MISSED_LINE, .brief = N_("Builds nothing."),
         // TRANSLATORS: the player, the move.
         .text = N_("%s could have made two in a line in a small board, but played %s."),
         .to_player = N_("You could have made two in a line in a small board, but played %s."),
         .slots = {PLAYER, MOVE}},
    [TTT_TOPIC_MISSES_MIRROR] =
        {TTT_MORAL_MISSED_MIRROR, .brief = N_("Misses the mirror."),
         // TRANSLATORS: the player, the move.
         .text = N_("%s could have mirrored the last move through the centre, but played %s."),
         .to_player =
             N_("You could have mirrored the last move through the centre, but played %s."),
         .slots = {PLAYER, MOVE}},
    [TTT_TOPIC_MISSES_CENTRE] =
        {TTT_MORAL_MISSED_MIRROR, .brief = N_("Misses the centre."),
         // TRANSLATORS: the player, the move.
         .text = N_("%s could have taken the one cell with no mirror image, but played %s."),
         .to_player = N_("You could have taken the one cell with no mirror image, but played %s."),
         .slots = {PLAYER, MOVE}},
    [TTT_TOPIC_LINES_UP] =
        {TTT_MORAL_LINED_UP, .brief = N_("Lines up marks."),
         .text =
             // TRANSLATORS: the move, the player.
         N_("%s shares an open line with %s's other marks, which may cost safe cells later."),
         .to_player =
             N_("%s shares an open line with your other marks, which may cost safe cells later."),
         .slots = {MOVE, PLAYER}, .terms = TTT_TERM_SAFE_CELL},

    // What is left to say when none of those is true.
    [TTT_TOPIC_ALLOWS_WIN] = {TTT_MORAL_UNCLEAR, .brief = N_("Allows a win."),
                              // TRANSLATORS: the move, the opponent.
                              .text = N_("%s lets %s force a win."),
                              .to_rival = N_("%s lets you force a win."), .slots = {MOVE, RIVAL}},
    [TTT_TOPIC_MISSES_LONG_WIN] = {TTT_MORAL_UNCLEAR, .brief = N_("Misses a win."),
                                   // TRANSLATORS: the player, the move.
                                   .text = N_("%s could have forced a win, but played %s."),
                                   .to_player = N_("You could have forced a win, but played %s."),
                                   .slots = {PLAYER, MOVE}},
    [TTT_TOPIC_LOWERS_CHANCES] = {TTT_MORAL_UNCLEAR, .brief = N_("Looks weaker."),
                                  // TRANSLATORS: the move, the player, a number, a number.
                                  .text = N_("%s seems to lower %s's chances from %s%% to %s%%."),
                                  .to_player =
                                      N_("%s seems to lower your chances from %s%% to %s%%."),
                                  .slots = {MOVE, PLAYER, NUMBER, OTHER_NUMBER}},
};

const TttMoral *ttt_topic_moral(TttTopic topic) {
    return ttt_moral(PHRASES[topic].moral);
}

TttTopic ttt_topic_allowing(TttTopic attack) {
    return PHRASES[attack].allowed;
}

bool ttt_topic_is_allowing(TttTopic fault) {
    bool is_found = false;
    for (int attack = 0; attack < TTT_TOPIC_COUNT; attack++) {
        is_found = is_found || PHRASES[attack].allowed == fault;
    }
    return is_found && fault != TTT_NO_TOPIC;
}

TttTopic ttt_topic_missing(TttTopic attack) {
    return PHRASES[attack].missed;
}

/** Names the row of a cell, or else its column, as a place. */
static TttText name_rank(TttRules rules, int cell, bool is_row) {
    const TttCellName name = ttt_cell_name(rules, cell);
    // TRANSLATORS: places on the board, as in "Ada was about to win in row 3".
    return is_row ? ttt_text(_("in row %s"), name.text + 1)
                  : ttt_text(_("in column %c"), name.text[0]);
}

/** Names a line as a place. */
static TttText name_line(TttRules rules, TttLine line) {
    if (line.direction == TTT_ACROSS || line.direction == TTT_DOWN) {
        return name_rank(rules, line.first, line.direction == TTT_ACROSS);
    }
    // TRANSLATORS: a place on the board, as in "Ada was about to win on a diagonal".
    return ttt_text("%s", _("on a diagonal"));
}

/** Names a cell as a place; or only its column or row, if it is the answer to a lesson. */
static TttText name_place(TttRules rules, int cell, TttVoice voice) {
    if (voice.has_secret && cell == voice.secret) {
        const TttText rank = name_rank(rules, cell, ttt_game_drops_marks(rules.game));
        // TRANSLATORS: a cell that is not named yet. %s is "in column C" or "in row 3".
        return ttt_text(_("somewhere %s"), rank.text);
    }
    // TRANSLATORS: a place on the board, as in "a fork at B2".
    return ttt_text(_("at %s"), ttt_cell_name(rules, cell).text);
}

/** Returns the words for one blank. */
static TttText fill(Slot slot, const TttMoveFacts *facts, const TttMotif *motif, TttVoice voice) {
    const TttRules rules = facts->before.rules;
    switch (slot) {
    case MOVE:
        // TRANSLATORS: stands for a move that was just named, as in "It prepares a fork at B2."
        return ttt_text("%s", voice.is_sequel ? _("It") : facts->name.text);
    case PLAYER:
    case RIVAL:
        return ttt_text("%s", slot == PLAYER ? facts->player : facts->rival);
    case PLACE:
    case NEXT:
        return name_place(rules, slot == PLACE ? motif->place : motif->cells[1], voice);
    case ALONG:
        return name_line(rules, motif->lit.lines[0].line);
    case CELL:
    case OTHER_CELL:
        return ttt_text("%s", ttt_cell_name(rules, motif->cells[slot - CELL]).text);
    case COLUMN:
        return ttt_text("%c", ttt_cell_name(rules, motif->cells[0]).text[0]);
    case BOARD:
        return ttt_text("%s", ttt_ultimate_board_label(ttt_ultimate_board_of(motif->place)));
    case NUMBER:
    case OTHER_NUMBER:
        return ttt_text("%d", motif->numbers[slot - NUMBER]);
    case NO_SLOT:
        break;
    }
    return (TttText){0};
}

/** Adds a topic's whole sentence. */
static void say_in_full(TttReason *reason, const TttMoveFacts *facts, const TttMotif *motif,
                        TttVoice voice) {
    const Phrase *phrase = &PHRASES[motif->topic];
    const char *format = phrase->text;
    Slot left_out = NO_SLOT;
    if (facts->names.is_you[facts->mark] && phrase->to_player != NULL) {
        format = phrase->to_player;
        left_out = PLAYER;
    } else if (facts->names.is_you[facts->rival_mark] && phrase->to_rival != NULL) {
        format = phrase->to_rival;
        left_out = RIVAL;
    }
    TttText words[MOST_SLOTS] = {0};
    int count = 0;
    for (int index = 0; index < MOST_SLOTS; index++) {
        if (phrase->slots[index] != left_out) {
            words[count++] = fill(phrase->slots[index], facts, motif, voice);
        }
    }
    ttt_reason_say(reason, _(format), words[0].text, words[1].text, words[2].text, words[3].text);
    reason->terms |= phrase->terms;
}

void ttt_phrase_say(TttReason *reason, const TttMoveFacts *facts, const TttMotif *motif,
                    TttVoice voice) {
    const Phrase *phrase = &PHRASES[motif->topic];
    if (phrase->text != NULL && !voice.is_brief) {
        say_in_full(reason, facts, motif, voice);
    } else if (phrase->brief != NULL && (phrase->text != NULL || !voice.is_sequel)) {
        ttt_reason_say(reason, "%s", _(phrase->brief));
    }
    for (int index = 0; index < motif->lit.line_count; index++) {
        ttt_reason_light(reason, motif->lit.lines[index].line, motif->lit.lines[index].owner);
    }
}
