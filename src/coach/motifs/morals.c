/* The title and the advice of each idea, and the names of the kinds of slip. */
#include "morals.h"

#include "ttt/core/text.h"

/** Advice is a rule of thumb, and claims nothing of the position. */
static const TttMoral MORALS[TTT_MORAL_COUNT] = {
    [TTT_MORAL_NONE] = {N_("A sound move"), N_("Keep asking what each move threatens."),
                        .sight = TTT_UNSEEN},
    [TTT_MORAL_UNCLEAR] = {N_("A hard move to find"),
                           N_("Compare two moves by the best reply to each."), .sight = TTT_UNSEEN},

    // Praise.
    [TTT_MORAL_GROUNDWORK] =
        {N_("A useful move"),
         N_("When nothing is urgent, choose a cell that builds or spoils a line."),
         .worth = TTT_WORTH_SLIGHT},
    [TTT_MORAL_THRIFT] =
        {N_("Nothing given away"),
         N_("Where a move sends the other side matters as much as the cell that it takes."),
         .worth = TTT_WORTH_SLIGHT},
    [TTT_MORAL_COUNTING] = {N_("Safe cells, well kept"),
                            N_("Whoever keeps a safe cell for longer wins."),
                            .worth = TTT_WORTH_SLIGHT},
    [TTT_MORAL_INITIATIVE] =
        {N_("Taking the initiative"),
         N_("While the other side must answer your threats, it makes none of its own."),
         .worth = TTT_WORTH_PLAIN, .needs_hope = true},
    [TTT_MORAL_FINISH] = {N_("The finish"),
                          N_("You win games by checking for a win before every move."),
                          .worth = TTT_WORTH_PLAIN},
    [TTT_MORAL_BLOCK] = {N_("A block in time"), N_("Keep checking what the last move threatens."),
                         .worth = TTT_WORTH_SOLID},
    [TTT_MORAL_SMALL_BOARD] = {N_("A board won"),
                               N_("Each board that you win can start a line of three."),
                               .worth = TTT_WORTH_SOLID},
    [TTT_MORAL_LINED_BOARDS] = {N_("Boards in a line"),
                                N_("Small boards count most when they line up."),
                                .worth = TTT_WORTH_FINE},
    [TTT_MORAL_MIRROR] =
        {N_("The mirror"),
         N_("While the board stays symmetric, the mirror image of a safe move is safe too."),
         .worth = TTT_WORTH_SOLID},
    [TTT_MORAL_LEVEL] = {N_("A fair opening"),
                         N_("When the other player picks the side, only a level opening is safe."),
                         .worth = TTT_WORTH_SOLID},
    [TTT_MORAL_LONG_PLAN] = {N_("A win, well kept"),
                             N_("A won game needs patience more than haste."),
                             .worth = TTT_WORTH_SOLID},
    [TTT_MORAL_PREPARATION] =
        {N_("Building an attack"),
         N_("A quiet move that prepares two threats is stronger than one threat now."),
         .worth = TTT_WORTH_FINE, .needs_hope = true},
    [TTT_MORAL_FORESIGHT] = {N_("Thinking ahead"),
                             N_("The best time to meet an attack is one move before it starts."),
                             .worth = TTT_WORTH_FINE},
    [TTT_MORAL_PARITY] =
        {N_("A lasting threat"),
         N_("Keep such a threat, and let the other side fill the column under it."),
         .worth = TTT_WORTH_FINE, .needs_hope = true},
    [TTT_MORAL_DOUBLE] = {N_("Two threats at once"),
                          N_("One threat gets blocked, but two at once win games."),
                          .worth = TTT_WORTH_BRILLIANT, .needs_hope = true},
    [TTT_MORAL_COMBINATION] = {N_("A winning attack"),
                               N_("Each threat gains the time for the next."),
                               .worth = TTT_WORTH_BRILLIANT},
    [TTT_MORAL_TRAP] = {N_("A forbidden block"),
                        N_("As O, aim your fours at the cells that X may not take."),
                        .worth = TTT_WORTH_BRILLIANT},
    [TTT_MORAL_ZUGZWANG] =
        {N_("Winning by waiting"),
         N_("With a threat that can wait, you need only fill the other columns."),
         .worth = TTT_WORTH_BRILLIANT},
    [TTT_MORAL_AMBUSH] = {N_("Using a vanishing mark"),
                          N_("A cell that is about to empty cannot be blocked."),
                          .worth = TTT_WORTH_BRILLIANT},
    [TTT_MORAL_SQUEEZE] = {N_("No good reply"), N_("Look for moves after which every reply hurts."),
                           .worth = TTT_WORTH_BRILLIANT, .needs_hope = true},

    // Faults.
    [TTT_MORAL_MISSED_WIN] = {N_("A win was waiting"),
                              N_("Before each move, check whether you can win at once."),
                              .sight = TTT_AT_ONCE, .slip = TTT_SLIP_MISSED_WIN},
    [TTT_MORAL_MISSED_BLOCK] =
        {N_("A block was needed"),
         N_("Before each move, check whether the other side is about to win."),
         .sight = TTT_AT_ONCE, .slip = TTT_SLIP_MISSED_BLOCK},
    [TTT_MORAL_GAVE_TOP] = {N_("A win on top"),
                            N_("Before you drop a mark, look at the cell above it."),
                            .sight = TTT_AT_ONCE, .slip = TTT_SLIP_GIFT},
    [TTT_MORAL_GAVE_GAME] =
        {N_("Sent to the winning board"),
         N_("Once the other side has two boards in a line, never send it to the third."),
         .sight = TTT_AT_ONCE, .slip = TTT_SLIP_GIFT},
    [TTT_MORAL_FREED_WINNER] =
        {N_("A free move that wins"),
         N_("When the other side needs just one board, never give it a free move."),
         .sight = TTT_AT_ONCE, .slip = TTT_SLIP_GIFT},
    [TTT_MORAL_LEFT_LAST_BOARD] =
        {N_("The board that they needed"),
         N_("When the other side needs just one board, win it or block it while you can."),
         .sight = TTT_AT_ONCE, .slip = TTT_SLIP_MISSED_BLOCK},
    [TTT_MORAL_COMPLETED_LINE] =
        {N_("A line that was not forced"),
         N_("Before you take a cell, check every direction for a line of your own."),
         .sight = TTT_AT_ONCE, .slip = TTT_SLIP_GIFT},
    [TTT_MORAL_FOUL] = {N_("A forbidden move"),
                        N_("As X, check each move for two threes, two fours and a line of six."),
                        .sight = TTT_AT_ONCE, .slip = TTT_SLIP_FORBIDDEN_CELL},
    [TTT_MORAL_LEFT_THREE] = {N_("A three must be answered"),
                              N_("Block an open three at once, unless you can make a four."),
                              .sight = TTT_NEXT_MOVE, .slip = TTT_SLIP_LEFT_THREE},
    [TTT_MORAL_MISSED_OPEN_FOUR] = {N_("An open four was waiting"),
                                    N_("If your three is not blocked, make it an open four."),
                                    .sight = TTT_NEXT_MOVE, .slip = TTT_SLIP_MISSED_FORK},
    [TTT_MORAL_ALLOWED_FORK] =
        {N_("A fork was coming"),
         N_("Ask where one more mark would give the other side two threats."),
         .sight = TTT_NEXT_MOVE, .slip = TTT_SLIP_ALLOWED_FORK},
    [TTT_MORAL_MISSED_FORK] = {N_("A fork was waiting"),
                               N_("Look for a cell that makes two threats with one mark."),
                               .sight = TTT_NEXT_MOVE, .slip = TTT_SLIP_MISSED_FORK},
    [TTT_MORAL_ALLOWED_DOUBLE] = {N_("Two lines were crossing"),
                                  N_("Watch the cells where two of the other side's lines cross."),
                                  .sight = TTT_NEXT_MOVE, .slip = TTT_SLIP_ALLOWED_FORK},
    [TTT_MORAL_MISSED_DOUBLE] = {N_("Two lines, one move"),
                                 N_("Look for the cell where two of your lines cross."),
                                 .sight = TTT_NEXT_MOVE, .slip = TTT_SLIP_MISSED_FORK},
    [TTT_MORAL_ALLOWED_STACK] = {N_("Two threats in one column"),
                                 N_("Watch for threats that lie one on top of the other."),
                                 .sight = TTT_NEXT_MOVE, .slip = TTT_SLIP_ALLOWED_FORK},
    [TTT_MORAL_MISSED_STACK] =
        {N_("Stack your threats"),
         N_("A threat just under another one wins, since the block opens it."),
         .sight = TTT_NEXT_MOVE, .slip = TTT_SLIP_MISSED_FORK},
    [TTT_MORAL_ALLOWED_AMBUSH] = {N_("A block that vanishes"),
                                  N_("Check which of your marks will be oldest after your move, "
                                     "and which line it holds up."),
                                  .sight = TTT_NEXT_MOVE, .slip = TTT_SLIP_ALLOWED_FORK},
    [TTT_MORAL_MISSED_AMBUSH] =
        {N_("Aim at the oldest mark"),
         N_("The other side cannot block a line through its own oldest mark."),
         .sight = TTT_NEXT_MOVE, .slip = TTT_SLIP_MISSED_FORK},
    [TTT_MORAL_ALLOWED_SQUEEZE] = {N_("No safe board was left"),
                                   N_("Near the end, check where each reply would send you."),
                                   .sight = TTT_NEXT_MOVE, .slip = TTT_SLIP_ALLOWED_ATTACK},
    [TTT_MORAL_MISSED_SQUEEZE] =
        {N_("Every reply could have lost"),
         N_("Send the other side to a board whose free cells all point to your winning one."),
         .sight = TTT_NEXT_MOVE, .slip = TTT_SLIP_MISSED_ATTACK},
    [TTT_MORAL_RAN_OUT] = {N_("The last safe cell"),
                           N_("When few cells are left, check what each reply would leave you."),
                           .sight = TTT_FAR_OFF, .slip = TTT_SLIP_SAFE_CELL},
    [TTT_MORAL_LEFT_SAFE_CELL] = {N_("Take their last safe cell"),
                                  N_("Count the other side's safe cells, and take the last one."),
                                  .sight = TTT_NEXT_MOVE, .slip = TTT_SLIP_SAFE_CELL},
    [TTT_MORAL_ALLOWED_TRAP] = {N_("A forbidden block"),
                                N_("X may not make two threes or two fours at once, so watch O's "
                                   "lines through such a cell."),
                                .sight = TTT_NEXT_MOVE, .slip = TTT_SLIP_FORBIDDEN_CELL,
                                .is_cause = true},
    [TTT_MORAL_MISSED_TRAP] =
        {N_("A block that X may not make"),
         N_("X may not make two threes or two fours at once, so aim your fours at such a cell."),
         .sight = TTT_NEXT_MOVE, .slip = TTT_SLIP_FORBIDDEN_CELL},
    [TTT_MORAL_ALLOWED_RUN] =
        {N_("One threat after another"),
         N_("Follow the other side's threats, and your forced blocks, to their end."),
         .sight = TTT_IN_SIGHT, .slip = TTT_SLIP_ALLOWED_ATTACK},
    [TTT_MORAL_MISSED_RUN] = {N_("Every reply was forced"),
                              N_("Follow your threats to their end: each one tells you the reply."),
                              .sight = TTT_IN_SIGHT, .slip = TTT_SLIP_MISSED_ATTACK},
    [TTT_MORAL_WASTED_THREAT] = {N_("A threat, too early"),
                                 N_("Save a threat until it leads to a second one."),
                                 .sight = TTT_IN_SIGHT, .slip = TTT_SLIP_WASTED_THREAT},
    [TTT_MORAL_WRONG_THREAT] =
        {N_("The other threat"),
         N_("Of two threats, choose the one whose block leaves you another."),
         .sight = TTT_POSITIONAL, .slip = TTT_SLIP_WASTED_THREAT},
    [TTT_MORAL_HELPFUL_BLOCK] = {N_("A block that helps them"),
                                 N_("Before you make a threat, look at what the block will build."),
                                 .sight = TTT_IN_SIGHT, .slip = TTT_SLIP_WASTED_THREAT},
    [TTT_MORAL_DELAYED_LOSS] =
        {N_("A threat is no defence"),
         N_("Before you attack, ask what the other side will do once your threat is blocked."),
         .sight = TTT_IN_SIGHT, .slip = TTT_SLIP_WASTED_THREAT},
    [TTT_MORAL_WRONG_BLOCK] =
        {N_("The other block"),
         N_("Of the blocks, choose the one that also spoils the next line, or builds yours."),
         .sight = TTT_IN_SIGHT, .slip = TTT_SLIP_WEAK_CELL},
    [TTT_MORAL_STRAYED] = {N_("Too far away"),
                           N_("Stay close: a lone mark neither attacks nor defends."),
                           .sight = TTT_IN_SIGHT, .slip = TTT_SLIP_WEAK_CELL},
    [TTT_MORAL_SPOILED_THREAT] = {N_("A threat thrown away"),
                                  N_("Let the other side fill the cell under your threat."),
                                  .sight = TTT_IN_SIGHT, .slip = TTT_SLIP_WASTED_THREAT,
                                  .is_cause = true},
    [TTT_MORAL_ALLOWED_PARITY] =
        {N_("Odd and even threats"),
         N_("Stop the first player's threats on odd rows, and the second player's on even rows."),
         .sight = TTT_IN_SIGHT, .slip = TTT_SLIP_PARITY},
    [TTT_MORAL_MISSED_PARITY] =
        {N_("Odd and even threats"),
         N_("Aim for threats on odd rows if you moved first, and on even rows if second."),
         .sight = TTT_IN_SIGHT, .slip = TTT_SLIP_PARITY},
    [TTT_MORAL_FALSE_ALARM] =
        {N_("A false alarm"),
         N_("Before you block, check whether one of that line's marks goes next."),
         .sight = TTT_IN_SIGHT, .slip = TTT_SLIP_WEAK_CELL},
    [TTT_MORAL_GAVE_FREE_MOVE] = {N_("A free move"),
                                  N_("Avoid the cells that point to a board which is won or full."),
                                  .sight = TTT_IN_SIGHT, .slip = TTT_SLIP_FREE_MOVE},
    [TTT_MORAL_GAVE_BOARD] = {N_("A board given away"),
                              N_("Before you move, look at the board that your cell points to."),
                              .sight = TTT_IN_SIGHT, .slip = TTT_SLIP_SMALL_BOARD},
    [TTT_MORAL_GAVE_LINED_BOARD] =
        {N_("A board that makes a line"),
         N_("If you must give a board away, give one that makes no line with theirs."),
         .sight = TTT_IN_SIGHT, .slip = TTT_SLIP_SMALL_BOARD},
    [TTT_MORAL_MISSED_BOARD] =
        {N_("A board was waiting"),
         N_("Take a small board, unless that cell gives the other side something better."),
         .sight = TTT_IN_SIGHT, .slip = TTT_SLIP_SMALL_BOARD},
    [TTT_MORAL_LEFT_BOARD] =
        {N_("A board left open"),
         N_("Two in a line win a small board on the next visit, so block them while you can."),
         .sight = TTT_IN_SIGHT, .slip = TTT_SLIP_SMALL_BOARD},
    [TTT_MORAL_GOT_CORNERED] =
        {N_("Sent back with no good cell"),
         N_("Check where the reply will send you, and what you can play there."),
         .sight = TTT_IN_SIGHT, .slip = TTT_SLIP_FREE_MOVE},
    [TTT_MORAL_MISSED_CORNER] =
        {N_("Leave no good cell"),
         N_("Send the other side to a board where every free cell helps you."),
         .sight = TTT_IN_SIGHT, .slip = TTT_SLIP_MISSED_ATTACK},
    [TTT_MORAL_COST_CELL] =
        {N_("A safe cell spoiled"),
         N_("Count the safe cells that each move would cost you, and choose the cheapest."),
         .sight = TTT_IN_SIGHT, .slip = TTT_SLIP_SAFE_CELL},
    [TTT_MORAL_SPENT_RESERVE] =
        {N_("Keep your reserve"),
         N_("Take the cells that are safe for both first, and save your own for last."),
         .sight = TTT_IN_SIGHT, .slip = TTT_SLIP_SAFE_CELL},
    [TTT_MORAL_ALLOWED_ATTACK] =
        {N_("An attack was coming"),
         N_("Where several of the other side's lines meet, defend before the first threat comes."),
         .sight = TTT_FAR_OFF, .slip = TTT_SLIP_ALLOWED_ATTACK},
    [TTT_MORAL_LATER_TRAP] = {N_("Blocks that build a trap"),
                              N_("Each forced block is a new X, so check whether it brings two "
                                 "threes or two fours together."),
                              .sight = TTT_FAR_OFF, .slip = TTT_SLIP_FORBIDDEN_CELL},
    [TTT_MORAL_MISSED_ATTACK] =
        {N_("The moment to attack"),
         N_("When several of your lines meet, try each threat and see what the block leaves."),
         .sight = TTT_FAR_OFF, .slip = TTT_SLIP_MISSED_ATTACK},
    [TTT_MORAL_LOST_ZUGZWANG] =
        {N_("Who runs out of moves?"),
         N_("With a threat waiting, count the safe cells in the other columns before you move."),
         .sight = TTT_FAR_OFF, .slip = TTT_SLIP_PARITY},
    [TTT_MORAL_ALLOWED_LATER_AMBUSH] =
        {N_("Marks do not last"),
         N_("A mark stays for three moves only, so see which line it opens when it goes."),
         .sight = TTT_FAR_OFF, .slip = TTT_SLIP_ALLOWED_ATTACK},
    [TTT_MORAL_MISSED_LATER_AMBUSH] =
        {N_("Outlast the block"),
         N_("Force a block, and keep a line through it for the move on which it vanishes."),
         .sight = TTT_FAR_OFF, .slip = TTT_SLIP_MISSED_ATTACK},
    [TTT_MORAL_LOST_INITIATIVE] =
        {N_("The initiative changed hands"),
         N_("Spoil a line before it becomes a threat, while you can still choose where."),
         .sight = TTT_POSITIONAL, .slip = TTT_SLIP_ALLOWED_ATTACK},
    [TTT_MORAL_MISSED_INITIATIVE] =
        {N_("Keep the initiative"),
         N_("While the other side must answer your threats, it makes none of its own."),
         .sight = TTT_POSITIONAL, .slip = TTT_SLIP_MISSED_ATTACK},
    [TTT_MORAL_GAVE_TIME] =
        {N_("Too much time to build"),
         N_("Ask what the other side would do with an extra move, and get in its way."),
         .sight = TTT_POSITIONAL, .slip = TTT_SLIP_ALLOWED_ATTACK},
    [TTT_MORAL_MISSED_PREPARATION] =
        {N_("Build before you strike"),
         N_("A quiet move that prepares two threats is stronger than one threat now."),
         .sight = TTT_POSITIONAL, .slip = TTT_SLIP_MISSED_ATTACK},
    [TTT_MORAL_LEFT_KEY_CELL] = {N_("The key cell"),
                                 N_("The other side's best cell is often your best cell too."),
                                 .sight = TTT_POSITIONAL, .slip = TTT_SLIP_WEAK_CELL},
    [TTT_MORAL_GAVE_STEP] = {N_("A step up"),
                             N_("Each mark opens the cell above it, so ask who needs that cell."),
                             .sight = TTT_POSITIONAL, .slip = TTT_SLIP_WEAK_CELL},
    [TTT_MORAL_FEWER_LINES] =
        {N_("A cell with less to offer"),
         N_("Cells near the centre lie on more lines, both yours and theirs."),
         .sight = TTT_POSITIONAL, .slip = TTT_SLIP_WEAK_CELL},
    [TTT_MORAL_STOOD_ALONE] =
        {N_("Marks work together"),
         N_("Put each mark in line with another of yours, with room on both sides."),
         .sight = TTT_POSITIONAL, .slip = TTT_SLIP_WEAK_CELL},
    [TTT_MORAL_GAVE_TURN] = {N_("Where the move leads"),
                             N_("Send the other side to a board where it has little to gain."),
                             .sight = TTT_POSITIONAL, .slip = TTT_SLIP_SMALL_BOARD},
    [TTT_MORAL_GAVE_CENTRE] =
        {N_("The centre board"),
         N_("A middle cell is strong, but it hands the other side a move in the centre board."),
         .sight = TTT_POSITIONAL, .slip = TTT_SLIP_SMALL_BOARD},
    [TTT_MORAL_MISSED_LINE] =
        {N_("Two in a line"),
         N_("Two in a line keeps the other side from sending you back to that board."),
         .sight = TTT_POSITIONAL, .slip = TTT_SLIP_SMALL_BOARD},
    [TTT_MORAL_MISSED_MIRROR] =
        {N_("The mirror"),
         N_("While the board stays symmetric, the mirror image of a safe move is safe too."),
         .sight = TTT_POSITIONAL, .slip = TTT_SLIP_SAFE_CELL},
    [TTT_MORAL_LINED_UP] =
        {N_("Spread your marks"),
         N_("Keep your marks out of line with each other, a knight's move apart if you can."),
         .sight = TTT_POSITIONAL, .slip = TTT_SLIP_SAFE_CELL},
    [TTT_MORAL_ALLOWED_PLAN] =
        {N_("A slow attack"),
         N_("Look for the cells where the other side's lines will cross, and get there first."),
         .sight = TTT_REMOTE, .slip = TTT_SLIP_ALLOWED_ATTACK},
    [TTT_MORAL_MISSED_PLAN] =
        {N_("A slow win"),
         N_("Build lines that cross, so that one mark can later make two threats."),
         .sight = TTT_REMOTE, .slip = TTT_SLIP_MISSED_ATTACK},
    [TTT_MORAL_SLOW_ZUGZWANG] = {N_("The fight for the rows"),
                                 N_("Build lines whose last cell is on an odd row if you moved "
                                    "first, and on an even row if second."),
                                 .sight = TTT_REMOTE, .slip = TTT_SLIP_PARITY},
    [TTT_MORAL_SLOW_BOARDS] =
        {N_("The boards that matter"),
         N_("Fight for the small boards that can still make a line, and let the others go."),
         .sight = TTT_REMOTE, .slip = TTT_SLIP_SMALL_BOARD},
    [TTT_MORAL_LOST_COUNT] =
        {N_("Count the safe cells"),
         N_("Count each side's safe cells after your move, and the ones that you share."),
         .sight = TTT_REMOTE, .slip = TTT_SLIP_SAFE_CELL},
};

const TttMoral *ttt_moral(TttMoralName name) {
    return &MORALS[name];
}

const char *ttt_slip_label(TttSlip slip) {
    static const char *const labels[TTT_SLIP_COUNT] = {
        [TTT_NO_SLIP] = N_("Other slips"),
        [TTT_SLIP_MISSED_WIN] = N_("Missing a win in one"),
        [TTT_SLIP_MISSED_BLOCK] = N_("Missing a block"),
        [TTT_SLIP_GIFT] = N_("Giving the game away in one move"),
        [TTT_SLIP_LEFT_THREE] = N_("Leaving a three unanswered"),
        [TTT_SLIP_ALLOWED_FORK] = N_("Allowing a double threat"),
        [TTT_SLIP_MISSED_FORK] = N_("Missing a double threat"),
        [TTT_SLIP_ALLOWED_ATTACK] = N_("Defending too late"),
        [TTT_SLIP_MISSED_ATTACK] = N_("Missing the moment to attack"),
        [TTT_SLIP_FORBIDDEN_CELL] = N_("Overlooking a forbidden cell"),
        [TTT_SLIP_WASTED_THREAT] = N_("Wasting a threat"),
        [TTT_SLIP_PARITY] = N_("Misjudging odd and even threats"),
        [TTT_SLIP_FREE_MOVE] = N_("Giving a free move"),
        [TTT_SLIP_SMALL_BOARD] = N_("Giving up small boards"),
        [TTT_SLIP_SAFE_CELL] = N_("Running out of safe cells"),
        [TTT_SLIP_WEAK_CELL] = N_("Choosing a weak cell"),
    };
    return _(labels[slip]);
}
