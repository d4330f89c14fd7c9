/* Fuzzes the reader with any bytes, starting from judge text. */
#include "fuzz/claims.h"

/* Judge text that passes as strict is its cases, cleanly written, and the terminator. */
static void check_strict(const char *bytes, size_t size, const reading *lax)
{
    static const char terminator[] = "0 0 0\n";
    reading strict = reading_new(bytes, size, (input_options){.strict = true}, 0);
    bool is_json = memchr(bytes, '{', size) || memchr(bytes, '[', size);
    if (strict.error.code == PROBLEM_NONE && !is_json) {
        size_t clean = strict.cases.size - 1;
        claim(reading_equals(&strict, lax) && lax->notes.count == 0, "strict only narrows");
        claim(size == clean + strlen(terminator) && memcmp(bytes, strict.cases.data, clean) == 0 &&
                  memcmp(bytes + clean, terminator, strlen(terminator)) == 0,
              "strict accepts one layout");
    }
    reading_free(&strict);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    const char *bytes = size > 0 ? (const char *)data : "";
    reading lax = claims_check(bytes, size);
    check_strict(bytes, size, &lax);
    reading_free(&lax);
    return 0;
}
