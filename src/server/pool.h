/* A fixed set of threads and a queue of tasks, whatever those are.
 *
 * One thread, the owner, calls every function here. Each task that it submits comes back to it
 * exactly once, from pool_withdraw or pool_collect, and is the pool's until then. */
#ifndef SERVER_POOL_H
#define SERVER_POOL_H

#include <stdbool.h>
#include <sys/queue.h>

/* Embedded in whatever is to be worked on. Guarded by the lock of the pool that has it. */
typedef struct pool_task {
    TAILQ_ENTRY(pool_task) link;
    struct pool_list *queue; /* where it waits; NULL once it has started */
} pool_task;

typedef struct pool_plan {
    int threads;
    int capacity; /* tasks that may wait before the pool is full */
    int wake_fd;  /* an eventfd, signalled when there is something to collect */

    /* Each thread has a workspace, made and freed on the owner's thread. NULL is a failure. */
    void *(*workspace_new)(void *context);
    void (*workspace_free)(void *workspace);
    void *context;

    void (*run)(pool_task *task, void *workspace); /* on a pool thread, with no lock held */
} pool_plan;

typedef struct pool pool;

pool *pool_new(const pool_plan *plan); /* NULL if memory or threads are short */
void pool_free(pool *self);            /* accepts NULL; waits for the tasks that are running */

/* With an idle thread, a new task would start at once. Only a submission can
 * turn `has_idle_thread` false or `is_full` true, so the owner can rely on both. */
typedef struct pool_load {
    int waiting, running;
    bool has_idle_thread, is_full;
} pool_load;

pool_load pool_measure(pool *self);

/* Urgent tasks start before all others, and each kind starts in order. Never refused: whether a
 * task may join a full pool is for the owner to say. */
void pool_submit(pool *self, pool_task *task, bool urgent);

/* Takes a task back, unless it has started. */
bool pool_withdraw(pool *self, pool_task *task);

/* The next task that has been run, or NULL. */
pool_task *pool_collect(pool *self);

#endif
