/* Writes cases as people paste, save and type them, in a random mixture of forms. */
#ifndef WIRE_DISGUISE_H
#define WIRE_DISGUISE_H

#include "wire/buffer.h"

/* Each takes clean judge text with no terminator, whose rows may be damaged, and gives bytes. */
buffer disguise_as_text(uint64_t *seed, const char *clean);
buffer disguise_as_json(uint64_t *seed, const char *clean);

#endif
