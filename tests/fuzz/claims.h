/* What must hold for any input at all, and the entry point of a fuzz target. */
#ifndef FUZZ_CLAIMS_H
#define FUZZ_CLAIMS_H

#include "wire/reading.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

/* Aborts, naming the claim, unless it holds. */
void claim(bool holds, const char *what);

/* Reads the input in several ways, checks what both formats promise, and returns the reading. */
reading claims_check(const char *bytes, size_t size);

#endif
