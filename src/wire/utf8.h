/* Reads one character of UTF-8, whatever the locale. */
#ifndef WIRE_UTF8_H
#define WIRE_UTF8_H

#include <stddef.h>
#include <stdint.h>

/* Not a character: a byte that starts no well-formed sequence. */
enum { UTF8_INVALID = 0x110000 };

/* The character at `*at`, which must be before `end`. Moves `*at` past it, or past one bad byte. */
uint32_t utf8_next(const char **at, const char *end);

/* The number of characters, with each bad byte as one. */
size_t utf8_count(const char *at, const char *end);

#endif
