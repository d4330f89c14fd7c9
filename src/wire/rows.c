/* Cuts rows from a line. Every gap that was sent must agree with the cut. */
#include "rows.h"

#include "prose.h"

bool rows_refuse_extra(maze *building, const symbol *row, place at)
{
    at.column = row->column;
    return problem_set(building->sink.error, PROBLEM_EXTRA_ROW, at,
                       "more rows than n = %d; if a new case starts here, it needs a header",
                       building->found.board.rows);
}

bool rows_refuse_missing(maze *building, const char *found, place at)
{
    return problem_set(building->sink.error, PROBLEM_MISSING_ROW, at,
                       "expected row %d of %d, found %s", building->rows_read + 1,
                       building->found.board.rows, found);
}

static size_t cells_wanted(const maze *building)
{
    const tempter_board *board = &building->found.board;
    return (size_t)(board->rows - building->rows_read) * (size_t)board->cols;
}

/* Whether all cells within rows of `cols` are set apart alike: not at all, or by one separator.
 * So "S . . .. X . X" can be cut in fours, but "S. ...D" cannot be cut in threes. */
static bool is_evenly_spaced(span cells, size_t cols)
{
    for (size_t i = 1; i < span_size(cells); i++)
        if (i % cols != 0 && cells.at[i].gap != cells.at[1].gap)
            return false;
    return true;
}

/* Whether each row of `cols` cells is a word of its own. */
static bool is_one_word_a_row(span cells, size_t cols)
{
    for (size_t i = 1; i < span_size(cells); i++)
        if ((i % cols == 0) != (cells.at[i].gap != 0))
            return false;
    return span_size(cells) % cols == 0;
}

/* Takes each word for a row, and so finds the one at fault. */
static bool add_words(maze *building, span words, const place *at)
{
    while (words.at < words.end) {
        span word = span_word(words);
        if (cells_wanted(building) == 0)
            return rows_refuse_extra(building, word.at, *at);
        if (!maze_add_row(building, word, at))
            return false;
        words.at = word.end;
    }
    return true;
}

static bool cut_by_count(maze *building, span cells, place at)
{
    size_t cols = (size_t)building->found.board.cols;
    size_t wanted = cells_wanted(building);
    at.column = cells.at->column;
    if (span_size(cells) != wanted)
        return problem_set(building->sink.error, PROBLEM_ROW_LENGTH, at,
                           "expected %zu cells in rows of %zu, found %zu run together; to keep "
                           "line breaks, send files with curl --data-binary, not -d",
                           wanted, cols, span_size(cells));
    if (wanted > cols && building->sink.notes->seen[WARNING_CUT_BY_COUNT] == 0)
        warnings_add(building->sink.notes, WARNING_CUT_BY_COUNT, at,
                     "rows run together, so here and from here on they were cut by count, "
                     "unchecked; to keep line breaks, send files with curl --data-binary, not -d");
    for (; cells.at < cells.end; cells.at += cols)
        if (!maze_add_row(building, (span){cells.at, cells.at + cols}, &at))
            return false;
    return true;
}

/* Rows on the line of their header. */
static bool read_joined(maze *building, span *text, const place *at)
{
    size_t cols = (size_t)building->found.board.cols;
    span cells = prose_cells(*text);
    span rest = {cells.end, text->end};
    bool words = is_one_word_a_row(cells, cols);
    bool cut_short = span_size(cells) < cells_wanted(building);
    if (rest.at < rest.end && rest.at->kind != SYMBOL_DIGIT) {
        const symbol *other = span_leading(rest, SYMBOL_CELL).end;
        bool ends_word = rest.at->gap == 0 && words && span_size(cells) > cols;
        if (cut_short || ends_word)
            return maze_refuse_symbol(building, other, *at);
    }
    text->at = cells.end;
    if (!words && is_evenly_spaced(cells, cols) &&
        (span_size(cells) == cells_wanted(building) || span_word(cells).end == cells.end ||
         cells.at[1].gap != 0))
        return cut_by_count(building, cells, *at);
    return add_words(building, cells, at);
}

/* Rows on a line after their header. Nothing but another header may follow them there, as when a
 * file with no final line break has had another appended. */
static bool read_apart(maze *building, span *text, const place *at)
{
    size_t cols = (size_t)building->found.board.cols;
    span cells = span_leading(*text, SYMBOL_CELL);
    numbers header;
    prose_numbers((span){cells.end, text->end}, &header);
    if (cells.end == text->at &&
        (header.count > 1 || (span_size(*text) != cols && !prose_is_row(*text)))) {
        place start = *at;
        start.column = text->at->column;
        return rows_refuse_missing(building, span_quote(*text).text, start);
    }
    if (header.count < 3)
        cells = *text;
    text->at = cells.end;
    if (cols > 1 && span_size(span_word(cells)) == cols && span_size(cells) >= 2 * cols - 1)
        return add_words(building, cells, at);
    return maze_add_row(building, cells, at);
}

bool rows_read(maze *building, span *text, bool joined, const place *at)
{
    if (joined)
        return read_joined(building, text, at);
    return read_apart(building, text, at);
}
