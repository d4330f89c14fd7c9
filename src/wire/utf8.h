/* Reads and writes characters of UTF-8, whatever the locale. */
#ifndef WIRE_UTF8_H
#define WIRE_UTF8_H

#include <stddef.h>
#include <stdint.h>

enum {
    /* Not a character: UTF8_INVALID + b stands for a byte b that starts no well-formed sequence. */
    UTF8_INVALID = 0x110000,
    UTF8_MAX_BYTES = 4,
};

/* The character at `*at`, which must be before `end`. Moves `*at` past it, or past one bad byte. */
uint32_t utf8_next(const char **at, const char *end);

/* The reverse: writes up to UTF8_MAX_BYTES, and returns their end. */
char *utf8_put(char *out, uint32_t code);

/* `size`, less any last bytes that may be the start of a character still to come. */
size_t utf8_whole_size(const char *bytes, size_t size);

#endif
