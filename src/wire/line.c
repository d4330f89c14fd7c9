/* Normalises characters into symbols, and reads words and numbers from them. */
#include "line.h"

#include "utf8.h"

enum { OPEN_CELL = SYMBOL_CELL | SYMBOL_OPEN };

/* The characters of clean judge text, ready made. */
#define CLEAN(character, kind) [character] = {character, kind, character, 0, 0}
static const symbol clean[256] = {
    CLEAN('.', OPEN_CELL),
    CLEAN('X', SYMBOL_CELL),
    CLEAN('S', OPEN_CELL | SYMBOL_START),
    CLEAN('D', OPEN_CELL | SYMBOL_DOOR),
    CLEAN('0', SYMBOL_DIGIT),
    CLEAN('1', SYMBOL_DIGIT),
    CLEAN('2', SYMBOL_DIGIT),
    CLEAN('3', SYMBOL_DIGIT),
    CLEAN('4', SYMBOL_DIGIT),
    CLEAN('5', SYMBOL_DIGIT),
    CLEAN('6', SYMBOL_DIGIT),
    CLEAN('7', SYMBOL_DIGIT),
    CLEAN('8', SYMBOL_DIGIT),
    CLEAN('9', SYMBOL_DIGIT),
};

enum { CTRL_Z = 0x1A, TWO_DOTS = 0x2025, ELLIPSIS = 0x2026, FULL_WIDTH_OFFSET = 0xFEE0 };

/* Soft hyphens, joiners, direction marks, and the byte order mark of a file that was appended. */
static bool has_no_width(uint32_t code)
{
    return code == 0xAD || (code >= 0x200B && code <= 0x200F) ||
           (code >= 0x202A && code <= 0x202E) || code == 0x2060 || code == 0xFEFF;
}

bool line_is_blank(uint32_t code)
{
    return code == ' ' || (code >= '\t' && code <= '\r') || code == CTRL_Z || code == 0x85 ||
           code == 0xA0 || (code >= 0x2000 && code <= 0x202F && (code < 0x2010 || code > 0x2027)) ||
           code == 0x205F || code == 0x3000 || has_no_width(code);
}

/* The ASCII character that `code` stands for, or else `code`. */
static uint32_t fold(uint32_t code)
{
    if (code >= '!' + FULL_WIDTH_OFFSET && code <= '~' + FULL_WIDTH_OFFSET)
        code -= FULL_WIDTH_OFFSET;
    switch (code) {
    case 's':
    case 'x':
    case 'd':
        return code - 'a' + 'A';
    case 0x2024: /* one dot leader */
    case TWO_DOTS:
    case ELLIPSIS:
    case 0x3002: /* ideographic full stop */
    case 0xFF61: /* the same, half as wide */
        return '.';
    case 0x3001: /* ideographic comma */
        return ',';
    case 0x2018: /* curly quotes */
    case 0x2019:
        return '\'';
    case 0x201C:
    case 0x201D:
        return '"';
    default:
        return code != '\t' && line_is_blank(code) ? ' ' : code;
    }
}

/* 0 for a character that separates nothing. Of several in a row, the highest marks the gap. */
static int separator_rank(uint32_t code)
{
    if (code == ',' || code == ';' || code == '\t')
        return 3;
    if (code == '"' || code == '\'' || code == '`' || code == '>')
        return 2;
    return code == ' ';
}

static void add_separator(line *text, uint32_t sent, char ascii)
{
    if (separator_rank((uint32_t)ascii) > separator_rank((uint32_t)text->gap))
        text->gap = ascii;
    if (ascii != ' ' && ascii != '\t' && text->punctuation.column == 0)
        text->punctuation = (symbol){.sent = sent, .ascii = ascii, .column = text->width};
}

static void add_character(line *text, uint32_t sent)
{
    text->width++;
    text->unusual = true;
    if (has_no_width(sent))
        return;
    uint32_t code = fold(sent);
    text->quoted |= code == '>' && text->count == 0;
    if (separator_rank(code) > 0 && (code != '>' || text->quoted)) {
        add_separator(text, sent, (char)code);
        return;
    }
    symbol added = {sent, SYMBOL_LETTER, '?', text->gap, text->width};
    if (code < 0x80) {
        bool is_letter = (code | 0x20) >= 'a' && (code | 0x20) <= 'z';
        added.ascii = (char)code;
        added.kind = is_letter && clean[code].kind == 0 ? SYMBOL_LETTER : clean[code].kind;
    }
    for (int copies = sent == ELLIPSIS ? 3 : sent == TWO_DOTS ? 2 : 1; copies > 0; copies--) {
        text->symbols[text->count++] = added;
        added.gap = text->gap = 0;
    }
}

/* Adds clean characters, as long as there is room. Nearly all the time goes here. */
static const char *scan_clean(line *text, const char *at, const char *end)
{
    size_t room = text->capacity - LINE_SPARE_SYMBOLS - text->count;
    if ((size_t)(end - at) > room)
        end = at + room;
    symbol *first = text->symbols + text->count;
    symbol *out = first;
    size_t column = text->width;
    for (; at < end && clean[(unsigned char)*at].kind != 0; at++, out++) {
        *out = clean[(unsigned char)*at];
        out->column = ++column;
    }
    if (out > first) {
        first->gap = text->gap;
        text->gap = 0;
        text->count += column - text->width;
        text->width = column;
    }
    return at;
}

/* Kept out of line, so that the loop around it needs few registers. */
__attribute__((noinline)) static const char *scan_unusual(line *text, const char *at,
                                                          const char *end)
{
    add_character(text, utf8_next(&at, end));
    return at;
}

const char *line_scan(line *text, const char *at, const char *end)
{
    while (!line_is_full(text)) {
        at = scan_clean(text, at, end);
        if (at == end || *at == '\n' || *at == '\r' || line_is_full(text))
            break;
        if (*at == ' ') {
            text->width++;
            text->gap = (char)(text->gap != 0 ? text->gap : ' ');
            at++;
        } else {
            at = scan_unusual(text, at, end);
        }
    }
    return at;
}

span span_word(span text)
{
    const symbol *end = text.at;
    while (end < text.end && (end == text.at || end->gap == 0))
        end++;
    return (span){text.at, end};
}

int64_t span_take_number(span *text)
{
    enum { MOST_DIGITS = 18 };
    const symbol *at = text->at;
    uint64_t value = 0;
    do
        value = value * 10 + (uint64_t)(at->ascii - '0');
    while (++at < text->end && at->kind == SYMBOL_DIGIT && at->gap == 0);
    bool fits = at - text->at <= MOST_DIGITS;
    text->at = at;
    return fits ? (int64_t)value : INT64_MAX;
}

quotation span_quote(span text)
{
    char bytes[2 * sizeof(quotation)];
    char *out = bytes;
    for (const symbol *at = text.at; at < text.end && out < bytes + sizeof bytes - 8; at++) {
        size_t advance = at > text.at ? at->column - at[-1].column : 1;
        if (advance > 1 && at->gap != 0)
            *out++ = at->gap == '\t' ? ' ' : at->gap;
        if (advance > 2 && at->gap > ' ')
            *out++ = ' ';
        if (advance > 0) /* the dots of an ellipsis share a column */
            out = utf8_put(out, at->sent);
    }
    return problem_quote(bytes, (size_t)(out - bytes));
}
