/* A fixed set of threads and a queue of tasks, whatever those are. */
#include "pool.h"

#include <pthread.h>
#include <stdlib.h>
#include <sys/eventfd.h>

/* Set, because some C libraries give a thread only 128 KiB. */
enum { STACK_BYTES = 2 * 1024 * 1024 };

TAILQ_HEAD(pool_list, pool_task);

typedef struct worker {
    pool *home;
    void *workspace;
    pthread_t thread;
} worker;

struct pool {
    pool_plan plan; /* constant */

    /* Guards the fields from here to `closing`, and every pool_task in the pool. It is the only
     * lock in the server, and nothing is called while it is held. */
    pthread_mutex_t lock;
    pthread_cond_t has_work; /* a task is waiting, or `closing` is set */
    struct pool_list urgent, ordinary, finished;
    int waiting; /* in `urgent` and `ordinary` */
    int running;
    bool closing;

    int started; /* workers whose thread exists; the owner's alone */
    worker workers[];
};

/* Needs the lock. */
static void leave_queue(pool *self, pool_task *task)
{
    TAILQ_REMOVE(task->queue, task, link);
    task->queue = NULL;
    self->waiting--;
}

/* Waits for a task. Returns NULL when the pool closes. */
static pool_task *start_task(pool *self)
{
    pthread_mutex_lock(&self->lock);
    while (self->waiting == 0 && !self->closing)
        pthread_cond_wait(&self->has_work, &self->lock);
    pool_task *task = NULL;
    if (!self->closing) {
        task = TAILQ_FIRST(TAILQ_EMPTY(&self->urgent) ? &self->ordinary : &self->urgent);
        leave_queue(self, task);
        self->running++;
    }
    pthread_mutex_unlock(&self->lock);
    return task;
}

/* The task may be gone as soon as the lock is released. */
static void finish_task(pool *self, pool_task *task)
{
    pthread_mutex_lock(&self->lock);
    TAILQ_INSERT_TAIL(&self->finished, task, link);
    self->running--;
    pthread_mutex_unlock(&self->lock);
    eventfd_write(self->plan.wake_fd, 1);
}

static void *work(void *argument)
{
    const worker *me = argument;
    for (pool_task *task; (task = start_task(me->home));) {
        me->home->plan.run(task, me->workspace);
        finish_task(me->home, task);
    }
    return NULL;
}

static bool start_worker(pool *self, worker *added)
{
    *added = (worker){.home = self, .workspace = self->plan.workspace_new(self->plan.context)};
    if (!added->workspace)
        return false;
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, STACK_BYTES);
    bool started = pthread_create(&added->thread, &attributes, work, added) == 0;
    pthread_attr_destroy(&attributes);
    if (!started)
        self->plan.workspace_free(added->workspace);
    return started;
}

pool *pool_new(const pool_plan *plan)
{
    pool *self = calloc(1, sizeof *self + (size_t)plan->threads * sizeof(worker));
    if (!self)
        return NULL;
    self->plan = *plan;
    pthread_mutex_init(&self->lock, NULL);
    pthread_cond_init(&self->has_work, NULL);
    TAILQ_INIT(&self->urgent);
    TAILQ_INIT(&self->ordinary);
    TAILQ_INIT(&self->finished);
    for (; self->started < plan->threads; self->started++) {
        if (!start_worker(self, &self->workers[self->started])) {
            pool_free(self);
            return NULL;
        }
    }
    return self;
}

void pool_free(pool *self)
{
    if (!self)
        return;
    pthread_mutex_lock(&self->lock);
    self->closing = true;
    pthread_mutex_unlock(&self->lock);
    pthread_cond_broadcast(&self->has_work);
    for (int i = 0; i < self->started; i++) {
        pthread_join(self->workers[i].thread, NULL);
        self->plan.workspace_free(self->workers[i].workspace);
    }
    pthread_cond_destroy(&self->has_work);
    pthread_mutex_destroy(&self->lock);
    free(self);
}

pool_load pool_measure(pool *self)
{
    pthread_mutex_lock(&self->lock);
    pool_load load = {.waiting = self->waiting, .running = self->running};
    pthread_mutex_unlock(&self->lock);
    int tasks = load.waiting + load.running;
    load.has_idle_thread = tasks < self->plan.threads;
    load.is_full = tasks >= self->plan.threads + self->plan.capacity;
    return load;
}

void pool_submit(pool *self, pool_task *task, bool urgent)
{
    pthread_mutex_lock(&self->lock);
    task->queue = urgent ? &self->urgent : &self->ordinary;
    TAILQ_INSERT_TAIL(task->queue, task, link);
    self->waiting++;
    pthread_mutex_unlock(&self->lock);
    pthread_cond_signal(&self->has_work);
}

bool pool_withdraw(pool *self, pool_task *task)
{
    pthread_mutex_lock(&self->lock);
    bool was_waiting = task->queue != NULL;
    if (was_waiting)
        leave_queue(self, task);
    pthread_mutex_unlock(&self->lock);
    return was_waiting;
}

pool_task *pool_collect(pool *self)
{
    pthread_mutex_lock(&self->lock);
    pool_task *task = TAILQ_FIRST(&self->finished);
    if (task)
        TAILQ_REMOVE(&self->finished, task, link);
    pthread_mutex_unlock(&self->lock);
    return task;
}
