/* pbrain-tictactoe: the engine alone, for tournaments. */
#include "ttt/core/system.h"
#include "ttt/protocol/protocol.h"

/** Plays for a Gomocup manager, on standard input and output. */
int main(void) {
    ttt_system_prepare_streams();
    ttt_system_survive_failed_writes();
    return ttt_protocol_run(stdin, stdout);
}
