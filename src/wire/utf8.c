/* Reads and writes characters of UTF-8, whatever the locale. */
#include "utf8.h"

uint32_t utf8_next(const char **at, const char *end)
{
    static const uint32_t least[] = {0, 0x80, 0x800, 0x10000};
    uint32_t lead = (unsigned char)*(*at)++;
    if (lead < 0x80)
        return lead;
    int more = lead >= 0xF0 ? 3 : lead >= 0xE0 ? 2 : 1;
    if (lead < 0xC0 || lead > 0xF4 || end - *at < more)
        return UTF8_INVALID + lead;
    uint32_t code = lead & (0x3FU >> more);
    for (int i = 0; i < more; i++) {
        if (((*at)[i] & 0xC0) != 0x80)
            return UTF8_INVALID + lead;
        code = code << 6 | ((*at)[i] & 0x3F);
    }
    if (code < least[more] || code > 0x10FFFF || (code >= 0xD800 && code <= 0xDFFF))
        return UTF8_INVALID + lead;
    *at += more;
    return code;
}

char *utf8_put(char *out, uint32_t code)
{
    static const uint32_t leads[] = {0, 0xC0, 0xE0, 0xF0};
    int more = code >= UTF8_INVALID ? 0 : (code >= 0x80) + (code >= 0x800) + (code >= 0x10000);
    *out++ = (char)(leads[more] | code >> 6 * more);
    while (more-- > 0)
        *out++ = (char)(0x80 | (code >> 6 * more & 0x3F));
    return out;
}

size_t utf8_whole_size(const char *bytes, size_t size)
{
    for (size_t back = 1; back < UTF8_MAX_BYTES && back <= size; back++) {
        unsigned char byte = (unsigned char)bytes[size - back];
        if (byte < 0x80)
            break;
        if (byte >= 0xC0)
            return size - back;
    }
    return size;
}
