/* Reads one character of UTF-8, whatever the locale. */
#include "utf8.h"

uint32_t utf8_next(const char **at, const char *end)
{
    static const uint32_t least[] = {0, 0x80, 0x800, 0x10000};
    uint32_t lead = (unsigned char)*(*at)++;
    if (lead < 0x80)
        return lead;
    int more = lead >= 0xF0 ? 3 : lead >= 0xE0 ? 2 : 1;
    if (lead < 0xC0 || lead > 0xF4 || end - *at < more)
        return UTF8_INVALID;
    uint32_t code = lead & (0x3FU >> more);
    for (int i = 0; i < more; i++) {
        if (((*at)[i] & 0xC0) != 0x80)
            return UTF8_INVALID;
        code = code << 6 | ((*at)[i] & 0x3F);
    }
    if (code < least[more] || code > 0x10FFFF || (code >= 0xD800 && code <= 0xDFFF))
        return UTF8_INVALID;
    *at += more;
    return code;
}

size_t utf8_count(const char *at, const char *end)
{
    size_t count = 0;
    for (; at < end; count++)
        utf8_next(&at, end);
    return count;
}
