/* Splits a drawing into tokens, so that all its styles look alike. */
#include "symbol.h"

#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

#include "ttt/core/reader.h"
#include "ttt/core/rules.h"

enum { FIRST_BOX_DRAWING = 0x2500, LAST_BOX_DRAWING = 0x257F, MOST_DIGITS = 2 };

static const char DIGITS[] = "0123456789";
static const char CAPITALS_AND_DOT[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZ.";
static const char LINE_ENDS[] = "/\r\n";

/** The characters of each symbol. A digit is in none. */
static const char *const CHARACTERS[TTT_SYMBOL_SPACE + 1] = {
    [TTT_SYMBOL_X] = "xX×✕✖✗✘❌❎╳☓⨯хХχΧ🇽",
    [TTT_SYMBOL_O] = "oO⭕〇оОοΟ🅾🇴",
    [TTT_SYMBOL_RING] = "○◯",
    [TTT_SYMBOL_RED] = "rR🔴🟥",
    [TTT_SYMBOL_YELLOW] = "yY🟡🟨",
    [TTT_SYMBOL_BLUE] = "🔵🟦",
    [TTT_SYMBOL_GREEN] = "🟢🟩",
    [TTT_SYMBOL_BLACK] = "bB●⬤⚫⬛■◼◾黑黒",
    [TTT_SYMBOL_WHITE] = "wW⚪⬜□◻◽白",
    [TTT_SYMBOL_FILLER] = "*#?~🟫🟤🟧🔲🔳🔘",
    [TTT_SYMBOL_EMPTY] = ".·•∙⋅・▫▪☐▢➕➖十",
    [TTT_SYMBOL_DASH] = "-–—−",
    [TTT_SYMBOL_FLOOR] = "_",
    [TTT_SYMBOL_CROSSING] = "+",
    [TTT_SYMBOL_LEVEL] = "=─━═┄┅┈┉╌╍―",
    [TTT_SYMBOL_BAR] = "|│┃║┆┇┊┋╎╏¦∣丨",
    [TTT_SYMBOL_COMMA] = ",;\t",
    [TTT_SYMBOL_SPACE] = " []{}()<>:\"'`\\‘’“”",
};

/** The symbols that are spelled with several characters, in any letter case. */
static const struct {
    const char *spelling;
    TttSymbol symbol;
} SPELLINGS[] = {
    {"[ ]", TTT_SYMBOL_EMPTY},
    {"[  ]", TTT_SYMBOL_EMPTY},
    {"[   ]", TTT_SYMBOL_EMPTY},
    {"[]", TTT_SYMBOL_EMPTY},
    {"( )", TTT_SYMBOL_EMPTY},
    {"\"\"", TTT_SYMBOL_EMPTY},
    {"none", TTT_SYMBOL_EMPTY},
    {"null", TTT_SYMBOL_EMPTY},
    {"nil", TTT_SYMBOL_EMPTY},
    {"undefined", TTT_SYMBOL_EMPTY},
    {"empty", TTT_SYMBOL_EMPTY},
    {"red", TTT_SYMBOL_RED},
    {"yellow", TTT_SYMBOL_YELLOW},
    {"blue", TTT_SYMBOL_BLUE},
    {"green", TTT_SYMBOL_GREEN},
    {"black", TTT_SYMBOL_BLACK},
    {"white", TTT_SYMBOL_WHITE},
    {":red_circle:", TTT_SYMBOL_RED},
    {":yellow_circle:", TTT_SYMBOL_YELLOW},
    {":blue_circle:", TTT_SYMBOL_BLUE},
    {":black_circle:", TTT_SYMBOL_BLACK},
    {":white_circle:", TTT_SYMBOL_WHITE},
    {":black_large_square:", TTT_SYMBOL_BLACK},
    {":white_large_square:", TTT_SYMBOL_WHITE},
    {"&nbsp;", TTT_SYMBOL_SPACE},
    {"row", TTT_SYMBOL_SPACE},
    {"column", TTT_SYMBOL_SPACE},
    {"col", TTT_SYMBOL_SPACE},
    {"1-0", TTT_SYMBOL_WORD},
    {"0-1", TTT_SYMBOL_WORD},
};

/** A line that is being split. */
typedef struct {
    TttToken *next; /**< Where its next token goes. */
    const char *start;
    const char *end;
    bool has_bars;
} Splitter;

/** Tells whether a byte is a digit. */
static bool is_digit(char byte) {
    return byte >= '0' && byte <= '9';
}

/** Returns the token of a number. */
static TttToken number_token(int number, const char *text, int size) {
    static const TttSymbol small[] = {TTT_SYMBOL_MINUS_ONE, TTT_SYMBOL_ZERO, TTT_SYMBOL_ONE,
                                      TTT_SYMBOL_TWO};
    const bool is_small = number >= -1 && number + 1 < TTT_COUNT(small);
    return (TttToken){is_small ? small[number + 1] : TTT_SYMBOL_NUMBER, number, text, size};
}

/** Returns the symbol of one character, which is not a digit. */
static TttSymbol symbol_of(int32_t character) {
    char bytes[sizeof character + 1] = "";
    utf8proc_encode_char(character, (utf8proc_uint8_t *)bytes);
    for (int symbol = 0; symbol < TTT_COUNT(CHARACTERS); symbol++) {
        if (CHARACTERS[symbol] != NULL && strstr(CHARACTERS[symbol], bytes) != NULL) {
            return (TttSymbol)symbol;
        }
    }
    return character >= FIRST_BOX_DRAWING && character <= LAST_BOX_DRAWING ? TTT_SYMBOL_CROSSING
                                                                           : TTT_SYMBOL_UNKNOWN;
}

/** Returns the size of the invisible characters at `text`, such as those that make an emoji. */
static int invisible_size(const char *text) {
    int size = 0;
    bool is_invisible = true;
    while (is_invisible && (unsigned char)text[size] > '~') {
        int32_t character = 0;
        const int more = ttt_text_decode(text + size, &character);
        const utf8proc_category_t category = utf8proc_category(character);
        is_invisible = category == UTF8PROC_CATEGORY_MN || category == UTF8PROC_CATEGORY_ME ||
                       category == UTF8PROC_CATEGORY_CF;
        size += is_invisible ? more : 0;
    }
    return size;
}

/** Returns the token that starts at `text`. Each digit is one. */
static TttToken token_at(const Splitter *splitter, const char *text) {
    const bool is_word_start =
        text == splitter->start || !ttt_text_is_letter(text[-1]) || !ttt_text_is_letter(*text);
    for (int index = 0; is_word_start && index < TTT_COUNT(SPELLINGS); index++) {
        const char *spelling = SPELLINGS[index].spelling;
        if (*spelling == ttt_text_lower(*text) && ttt_text_starts_with(text, spelling) &&
            !(ttt_text_is_letter(*text) && ttt_text_is_letter(text[strlen(spelling)]))) {
            return (TttToken){SPELLINGS[index].symbol, 0, text, (int)strlen(spelling)};
        }
    }
    // Between bars, a tab is padding, and two stars are Markdown's bold.
    const int bold = ttt_text_starts_with(text, "**") ? 2 : 0;
    const int padding = *text == '\t' ? 1 : bold;
    const int hidden = splitter->has_bars && padding > 0 ? padding : invisible_size(text);
    if (hidden > 0) {
        return (TttToken){TTT_SYMBOL_SPACE, 0, text, hidden};
    }
    int32_t character = 0;
    int size = ttt_text_decode(text, &character);
    size += invisible_size(text + size);
    return is_digit(*text) ? number_token(*text - '0', text, size)
                           : (TttToken){symbol_of(character), 0, text, size};
}

/** Reads a run of tokens that is one number, such as "15", "-1" or "2.0". */
static bool read_number(const TttToken *first, const char *end, TttToken *number) {
    const bool is_signed = ttt_token_is(first, TTT_ONLY(DASH)) || *first->text == '+';
    const char *digits = first->text + (is_signed ? first->size : 0);
    const char *rest = digits + strspn(digits, DIGITS);
    const bool has_digits = rest > digits && rest - digits <= MOST_DIGITS;
    rest += *rest == '.' ? 1 + strspn(rest + 1, "0") : 0;
    if (!has_digits || rest != end) {
        return false;
    }
    const int value = (int)strtol(digits, NULL, 10);
    *number = number_token(first->symbol == TTT_SYMBOL_DASH ? -value : value, first->text,
                           (int)(end - first->text));
    return true;
}

/** Counts the tokens of a run that are in a set, and are letters of any script. */
static int count_letters(const TttTokenLine *run, TttSymbols symbols) {
    int count = 0;
    for (int index = 0; index < run->count; index++) {
        int32_t character = 0;
        ttt_text_decode(run->tokens[index].text, &character);
        const utf8proc_category_t category = utf8proc_category(character);
        const bool is_letter = category >= UTF8PROC_CATEGORY_LU && category <= UTF8PROC_CATEGORY_LO;
        count += is_letter && ttt_token_is(&run->tokens[index], symbols) ? 1 : 0;
    }
    return count;
}

/** Tells whether a run of tokens has a cell's name in it. "X23" and "4O6" are rows of numbered
 * cells. */
static bool names_cell(const TttTokenLine *run) {
    for (int index = 1; index < run->count; index++) {
        const char letter = *run->tokens[index - 1].text;
        const int number = run->tokens[index].number;
        const bool is_mark =
            run->count == TTT_MIN_SIDE && (letter == 'X' || letter == 'O') && number > 1;
        if (ttt_text_is_letter(letter) && number > 0 && !is_mark) {
            return true;
        }
    }
    return false;
}

/** Tells whether a run of tokens is a word or a cell's name, rather than cells side by side. */
static bool is_word(const TttTokenLine *run) {
    const size_t size = (size_t)(run->end - run->text);
    const bool is_row =
        strspn(run->text, CAPITALS_AND_DOT) >= size && strcspn(run->text, "X.") < size;
    const int foreign =
        count_letters(run, TTT_ONLY(UNKNOWN)) + ttt_tokens_count(run, TTT_ONLY(WORD));
    const int signs = run->count - count_letters(run, ~TTT_ONLY(EMPTY));
    // The other marks' letters are in too many words to count against one.
    const int marks = count_letters(run, TTT_ONLY(X));
    return run->count > 1 && !ttt_text_starts_with(run->text, "abc") &&
           (names_cell(run) || (foreign > 0 && !is_row && foreign >= signs + marks));
}

/** Joins the tokens since `first` into one, if they are a number or a word. */
static void end_run(Splitter *splitter, TttToken *first) {
    if (first == splitter->next) {
        return;
    }
    const TttToken *last = splitter->next - 1;
    const TttTokenLine run = {first, (int)(splitter->next - first), first->text,
                              last->text + last->size, false};
    // Alone in its line, "12." is three cells.
    const bool is_alone = run.text == splitter->start + strspn(splitter->start, " \t") &&
                          run.end + strspn(run.end, " \t") >= splitter->end;
    TttToken whole = {TTT_SYMBOL_WORD, 0, run.text, (int)(run.end - run.text)};
    if ((!(is_alone && run.count > MOST_DIGITS) && read_number(first, run.end, &whole)) ||
        is_word(&run)) {
        *first = whole;
        splitter->next = first + 1;
    }
}

/** Splits a line into tokens. */
static void split_line(Splitter *splitter) {
    TttToken *run = splitter->next;
    for (const char *text = splitter->start; text < splitter->end;) {
        TttToken token = token_at(splitter, text);
        // A double bar with room around it parts the small boards of a large one.
        token.size += text > splitter->start && ttt_text_starts_with(text - 1, " || ") ? 1 : 0;
        const bool ends_run = ttt_token_is(&token, TTT_DIVIDERS | TTT_ONLY(SPACE));
        if (ends_run) {
            end_run(splitter, run);
        }
        if (token.symbol != TTT_SYMBOL_SPACE) {
            *splitter->next++ = token;
        }
        run = ends_run ? splitter->next : run;
        text += token.size;
    }
    end_run(splitter, run);
}

/** Tells whether a line is a stroke such as "*********" or "~~~+~~~+~~~". */
static bool is_ornament(const TttTokenLine *line) {
    const TttToken *last = &line->tokens[line->count - 1];
    return line->count > TTT_MIN_SIDE && last->text - line->tokens->text < line->count &&
           ttt_tokens_count(line, TTT_ONLY(FILLER) | TTT_ONLY(CROSSING)) == line->count;
}

/** Tells whether a page has such strokes that are no empty rows: no row has their sign or size. */
static bool has_ornaments(const TttPage *page) {
    const TttTokenLine *ornament = NULL;
    for (int index = 0; ornament == NULL && index < page->count; index++) {
        const TttTokenLine *line = &page->lines[index];
        ornament = is_ornament(line) && ttt_tokens_count(line, TTT_ONLY(FILLER)) > 0 ? line : NULL;
    }
    bool has_rows = false;
    for (int index = 0; ornament != NULL && index < page->count; index++) {
        const TttTokenLine *line = &page->lines[index];
        if (!is_ornament(line) && ttt_tokens_count(line, TTT_ONLY(WORD)) == 0) {
            const bool is_alike = line->count == ornament->count && ttt_tokens_are_compact(line);
            ornament = is_alike || ttt_tokens_count(line, TTT_ONLY(FILLER)) > 0 ? NULL : ornament;
            has_rows = true;
        }
    }
    return ornament != NULL && has_rows;
}

/** Makes those strokes rules. */
static void level_ornaments(TttPage *page) {
    for (int index = 0; index < page->count; index++) {
        const TttTokenLine *line = &page->lines[index];
        TttToken *tokens = page->tokens + (line->tokens - page->tokens);
        const int count = is_ornament(line) ? line->count : 0;
        for (TttToken *token = tokens; token < tokens + count; token++) {
            token->symbol = token->symbol == TTT_SYMBOL_FILLER ? TTT_SYMBOL_LEVEL : token->symbol;
        }
    }
}

bool ttt_page_read(const char *text, TttPage *page) {
    const size_t size = strlen(text) + 1;
    *page = (TttPage){.tokens = calloc(size, sizeof *page->tokens),
                      .lines = calloc(size, sizeof *page->lines)};
    Splitter splitter = {.next = page->tokens};
    bool follows_gap = false;
    int slashes = 0;
    while (page->tokens != NULL && page->lines != NULL && *text != '\0') {
        const TttToken *first = splitter.next;
        const char *end = text + strcspn(text, LINE_ENDS);
        splitter =
            (Splitter){splitter.next, text, end, memchr(text, '|', (size_t)(end - text)) != NULL};
        split_line(&splitter);
        const int count = (int)(splitter.next - first);
        if (count > 0) {
            page->lines[page->count++] = (TttTokenLine){first, count, text, end, follows_gap};
        }
        follows_gap = count == 0 || (*end != '/' && slashes > 1);
        slashes = *end == '/' ? slashes + 1 : 0;
        text = end + (end[0] == '\r' && end[1] == '\n' ? 2 : *end != '\0');
    }
    if (page->tokens != NULL && page->lines != NULL && has_ornaments(page)) {
        level_ornaments(page);
    }
    return page->tokens != NULL && page->lines != NULL;
}

void ttt_page_release(TttPage *page) {
    free(page->tokens);
    free(page->lines);
}

int ttt_tokens_count(const TttTokenLine *line, TttSymbols symbols) {
    int count = 0;
    for (int index = 0; index < line->count; index++) {
        count += ttt_token_is(&line->tokens[index], symbols) ? 1 : 0;
    }
    return count;
}

bool ttt_tokens_are_compact(const TttTokenLine *line) {
    const TttToken *first = line->tokens;
    return line->count > 1 && ttt_tokens_count(line, TTT_DIVIDERS) == 0 &&
           first[1].text == first->text + first->size;
}

TttText ttt_tokens_quote(const char *text, const char *end) {
    TttText part = ttt_text("%.*s", (int)(end - text), text);
    return ttt_text_safe(ttt_reader_trim(part.text), TTT_QUOTE_LENGTH);
}

TttText ttt_token_refusal(const TttToken *token) {
    return ttt_text(_("The board has “%s”, which is not a mark, an empty cell or a label there. "
                      "Use X and O, and a dot for an empty cell."),
                    ttt_tokens_quote(token->text, token->text + token->size).text);
}
