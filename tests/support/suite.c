/* The main of every test program. */
#include "support/suite.h"

#include <stdlib.h>

/* Only there to end a hang: no test asserts how long something takes. */
enum { TEST_TIMEOUT_SECONDS = 120 };

int main(int argc, char **argv)
{
    TCase *tests = tcase_create("tests");
    tcase_set_timeout(tests, TEST_TIMEOUT_SECONDS);
    add_tests(tests);
    Suite *suite = suite_create(argc > 0 ? argv[0] : "tests");
    suite_add_tcase(suite, tests);
    SRunner *runner = srunner_create(suite);
    srunner_run_all(runner, CK_ENV);
    int failed = srunner_ntests_failed(runner);
    int run = srunner_ntests_run(runner);
    srunner_free(runner);
    return failed == 0 && run > 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
