/* Stands in for libFuzzer, with any compiler: runs a target on each file named. */
#include "fuzz/claims.h"

#include <stdio.h>

int main(int argc, char **argv)
{
    static uint8_t data[1 << 20];
    claim(argc > 1, "there are seeds");
    for (int i = 1; i < argc; i++) {
        FILE *file = fopen(argv[i], "rb");
        claim(file != NULL, argv[i]);
        size_t size = fread(data, 1, sizeof data, file);
        fclose(file);
        LLVMFuzzerTestOneInput(data, size);
    }
    return 0;
}
