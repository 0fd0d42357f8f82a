/* An invitation that is accepted is a plain address, and its own link reads back as the same. */
#include <stdlib.h>
#include <string.h>

#include "fuzz.h"
#include "ttt/room/invitation.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    char *text = string_of(data, size);
    TttInvitation invitation = {0};
    TttText why = {0};
    if (ttt_invitation_parse(text, &invitation, &why)) {
        const TttText link = ttt_invitation_link(&invitation);
        const TttText host = ttt_server_host(&invitation.server);
        TttInvitation again = {0};
        const bool is_read = ttt_invitation_parse(link.text, &again, &why);
        assert(is_read && strcmp(ttt_invitation_link(&again).text, link.text) == 0);
        check_showable(link.text);
        assert(strpbrk(invitation.server.text, " @\\?#\"'<>") == NULL);
        assert(host.text[0] != '\0' && strstr(text, host.text) != NULL);
        assert(ttt_reach_of(host.text) <= TTT_REACH_WORLD);
    } else {
        check_reason(&why);
    }
    free(text);
    return 0;
}
