/* What a test program provides: suite.c holds its main. */
#ifndef SUPPORT_SUITE_H
#define SUPPORT_SUITE_H

#include <check.h>

/* Adds the program's tests, and any fixtures, to `tests`. */
void add_tests(TCase *tests);

#define COUNT_OF(array) ((int)(sizeof(array) / sizeof((array)[0])))

#endif
