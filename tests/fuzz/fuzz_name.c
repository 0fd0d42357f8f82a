/* An accepted name is safe to show, and stays as it is when read again. */
#include <stdlib.h>
#include <string.h>

#include "fuzz.h"
#include "ttt/core/name.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    char *entry = string_of(data, size);
    TttName name = {0};
    TttText why = {0};
    if (ttt_name_parse(entry, "Ada", &name, &why) == TTT_NAME_OK) {
        TttName again = {0};
        check_showable(name.text);
        const TttNameFault alone = ttt_name_parse(name.text, "", &again, &why);
        assert(alone == TTT_NAME_OK && strcmp(again.text, name.text) == 0);
        const TttNameFault twice = ttt_name_parse(name.text, name.text, &again, &why);
        assert(twice == TTT_NAME_TAKEN);
    } else {
        check_reason(&why);
    }
    free(entry);
    return 0;
}
