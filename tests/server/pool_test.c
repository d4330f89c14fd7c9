/* The pool alone: order, capacity, and that each task comes back exactly once. */
#include "server/pool.h"
#include "support/suite.h"

#include <semaphore.h>
#include <stdatomic.h>
#include <sys/eventfd.h>
#include <unistd.h>

typedef struct counted {
    pool_task task;
    int runs, returns;
} counted;

static sem_t started, allowed;
static int wake_fd;

static void *share_context(void *context)
{
    return context;
}

static void keep_context(void *context)
{
    (void)context;
}

static void run(pool_task *task, void *workspace)
{
    sem_post(&started);
    sem_wait(workspace);
    ((counted *)task)->runs++;
}

static pool *start(int threads, int capacity, unsigned runs_allowed)
{
    sem_init(&started, 0, 0);
    sem_init(&allowed, 0, runs_allowed);
    wake_fd = eventfd(0, 0);
    pool *made = pool_new(
        &(pool_plan){threads, capacity, wake_fd, share_context, keep_context, &allowed, run});
    ck_assert_ptr_nonnull(made);
    return made;
}

static counted *await_task(pool *threads)
{
    pool_task *task;
    while (!(task = pool_collect(threads)))
        eventfd_read(wake_fd, &(eventfd_t){0});
    return (counted *)task;
}

START_TEST(urgent_tasks_go_first_and_only_waiting_ones_can_be_withdrawn)
{
    pool *threads = start(1, 4, 0);
    counted tasks[5] = {0};
    ck_assert(pool_measure(threads).has_idle_thread);
    pool_submit(threads, &tasks[0].task, false);
    ck_assert(!pool_measure(threads).has_idle_thread);
    sem_wait(&started);
    for (int i = 1; i < COUNT_OF(tasks); i++) {
        ck_assert(!pool_measure(threads).is_full);
        pool_submit(threads, &tasks[i].task, i >= 3);
    }
    ck_assert(pool_measure(threads).is_full);
    ck_assert(!pool_withdraw(threads, &tasks[0].task));
    ck_assert(pool_withdraw(threads, &tasks[1].task));
    ck_assert_int_eq(pool_measure(threads).waiting, 3);

    const int order[] = {0, 3, 4, 2};
    for (int i = 0; i < COUNT_OF(order); i++) {
        sem_post(&allowed);
        ck_assert_ptr_eq(await_task(threads), &tasks[order[i]]);
    }
    pool_free(threads);
    ck_assert_int_eq(tasks[1].runs, 0);
}
END_TEST

START_TEST(withdrawing_races_with_starting_and_loses_nothing)
{
    enum { TASKS = 5000 };
    static counted tasks[TASKS];
    static bool withdrawn[TASKS];
    pool *threads = start(4, TASKS, TASKS);
    int lent = 0;
    for (int i = 0; i < TASKS; i++) {
        pool_submit(threads, &tasks[i].task, i % 3 == 0);
        withdrawn[i] = i % 2 == 0 && pool_withdraw(threads, &tasks[i].task);
        lent += !withdrawn[i];
    }
    while (lent-- > 0)
        await_task(threads)->returns++;
    ck_assert_ptr_null(pool_collect(threads));
    pool_free(threads);
    for (int i = 0; i < TASKS; i++)
        ck_assert(tasks[i].runs == !withdrawn[i] && tasks[i].returns == !withdrawn[i]);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, urgent_tasks_go_first_and_only_waiting_ones_can_be_withdrawn);
    tcase_add_test(tests, withdrawing_races_with_starting_and_loses_nothing);
}
