/* Rows whose blanks are a sign that the reader does not know, such as 'o', '#' or '='. They would
 * otherwise pass for titles, and their grid would be skipped without a word. */
#include "row.h"

enum { LONGEST_LABEL = 10, LONGEST_TAIL = 2 }; /* in symbols: "grid[0] =" and "r1" */

static bool is_gap(const char *at, nf_symbol symbol) {
    return symbol.class == NF_SPACE || symbol.class == NF_BAR || nf_is_one_of(*at, ",;");
}

static bool is_same_sign(nf_slice a, nf_slice b) {
    return nf_length(a) == nf_length(b) && memcmp(a.begin, b.begin, nf_length(a)) == 0;
}

bool nf_read_odd_row(nf_slice line, nf_row *row) {
    *row = (nf_row){.even = true};
    unsigned starts = 0, tail = 0;
    bool framed = true;
    for (const char *at = line.begin; at < line.end;) {
        nf_symbol symbol = nf_symbol_at(at, line.end);
        nf_slice sign = {at, at + symbol.length};
        bool gap = is_gap(at, symbol), repeats = row->blank && is_same_sign(sign, row->flaw.found);
        if (!gap && row->width == 9) {
            bool apart = framed || tail > 0 || symbol.class == NF_FRAME;
            /* Before nine digits, a sign is a bullet. */
            bool ninth_digit = symbol.class == NF_CLUE && row->clues == 8;
            if (!apart || repeats || ninth_digit || ++tail > LONGEST_TAIL)
                return false;
        } else if (!gap) {
            starts |= (unsigned)framed << row->width;
            if (symbol.class == NF_CLUE) {
                nf_add_cell(row, nf_digit_bit(symbol.digit));
            } else if (repeats || (!row->blank && symbol.class != NF_BLANK)) {
                row->blank = *at;
                nf_add_stranger(row, sign);
            } else {
                return false;
            }
        }
        framed = gap;
        at = sign.end;
    }
    row->kind = row->clues > 0 ? NF_ROW_CELLS : NF_ROW_RULE;
    row->spaced = starts == NF_NINE_GROUPS;
    return row->blank && nf_is_regular(row->width, starts);
}

/* Whether `odd` is more likely a border, a date or a number, as in "Puzzle #12345678". */
static bool is_title(const nf_row *odd, bool labelled) {
    bool like_number = !odd->spaced && odd->clues >= 7;
    return labelled ? like_number || odd->clues == 0 : like_number && odd->blank == '/';
}

bool nf_find_odd_row(nf_slice line, nf_row *row) {
    bool may_start = true;
    for (int label = 0; label <= LONGEST_LABEL && !nf_is_empty(line);) {
        nf_symbol symbol = nf_symbol_at(line.begin, line.end);
        bool gap = is_gap(line.begin, symbol);
        nf_row odd;
        if (may_start && !gap && nf_read_odd_row(line, &odd) && !is_title(&odd, label > 0)) {
            *row = odd;
            return true;
        }
        may_start = gap || symbol.class == NF_FRAME;
        label += !gap;
        line.begin += symbol.length;
    }
    return false;
}
