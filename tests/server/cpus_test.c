/* The default worker count, under an affinity and under the control groups in cgroups/. */
#include "server/cpus.h"
#include "support/suite.h"

#include <limits.h>
#include <sched.h>
#include <stdio.h>

#define CGROUPS PROJECT_DIR "/tests/server/cgroups"

static const struct {
    const char *membership;
    int cpus;
} quotas[] = {
    {"0::/\n", INT_MAX},        {"0::/pod\n", 3}, /* 2.5, rounded up */
    {"0::/pod/unlimited\n", 3},                   /* its parent's */
    {"0::/pod/tight\n", 1},     {"5:memory:/x\n4:cpu,cpuacct:/docker/not-mounted-here\n0::/\n", 4},
    {"nonsense\n", INT_MAX},
};

START_TEST(the_tightest_quota_counts)
{
    FILE *membership = tmpfile();
    ck_assert_ptr_nonnull(membership);
    fputs(quotas[_i].membership, membership);
    fflush(membership);
    char path[64];
    snprintf(path, sizeof path, "/proc/self/fd/%d", fileno(membership));
    ck_assert_int_eq(cpus_by_quota(path, CGROUPS), quotas[_i].cpus);
    fclose(membership);
}
END_TEST

START_TEST(the_affinity_counts)
{
    cpu_set_t one;
    CPU_ZERO(&one);
    CPU_SET(sched_getcpu(), &one);
    ck_assert_int_eq(sched_setaffinity(0, sizeof one, &one), 0);
    ck_assert_int_eq(cpus_available(), 1);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, the_tightest_quota_counts, 0, COUNT_OF(quotas));
    tcase_add_test(tests, the_affinity_counts);
}
