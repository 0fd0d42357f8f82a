/* An accepted grid shows as six lines without a control character. */
#include <stdlib.h>
#include <string.h>

#include "fuzz.h"
#include "ttt/terminal/picture.h"

/** Displays a grid, and checks each line. */
static void check_display(const TttGrid *grid, bool is_utf8) {
    char *picture = NULL;
    size_t size = 0;
    const TttOutput output =
        ttt_output_open(open_memstream(&picture, &size), is_utf8 ? "UTF-8" : "ASCII");
    TttBoard board = {0};
    ttt_board_init(&board, ttt_rules_classic());
    ttt_board_play(&board, 4);
    ttt_picture_print(&output, grid, &board);
    ttt_output_close(&output);
    (void)fclose(output.stream);
    int rows = 0;
    char *rest = NULL;
    for (char *row = strtok_r(picture, "\n", &rest); row != NULL;
         row = strtok_r(NULL, "\n", &rest)) {
        check_showable(row);
        assert(is_utf8 || strlen(row) == TTT_GRID_COLUMNS);
        rows++;
    }
    assert(rows == TTT_GRID_ROWS);
    free(picture);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    TttGrid grid = {0};
    TttText why = {0};
    if (ttt_grid_file_parse((const char *)data, size, &grid, &why)) {
        check_display(&grid, size % 2 == 0);
    } else {
        check_reason(&why);
    }
    return 0;
}
