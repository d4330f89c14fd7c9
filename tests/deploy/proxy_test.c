/* The proxy hides a replica that is restarting or full, and has the replicas' body limit. */
#include "cluster.h"
#include "server/harness.h"

#include <pthread.h>
#include <stdatomic.h>
#include <stdio.h>
#include <unistd.h>

#define SOLVE "POST /solve?format=text&timeout_ms=30000"
#define SOLVED "tempter_requests_total{route=\"/solve\",status=\"200\"}"
#define OVERLOADED "tempter_rejections_total{code=\"overloaded\"}"

enum {
    MIB = 1 << 20,
    CLIENTS = 8,
    ROUNDS = 2,
    /* Requests that must be answered at each stage of a restart. */
    STAGE_REQUESTS = 100,
};

/* The example, and then blank lines. */
static const char *body_of_size(size_t size)
{
    return joined(EXAMPLE_TEXT, repeated("\n", size - strlen(EXAMPLE_TEXT)));
}

static response post(int port, const char *body)
{
    return client_ask(port, SOLVE, "", body);
}

static void await_at_least(int replica, const char *sample, long least)
{
    while (client_metric(cluster_replica_port(replica), sample) < least)
        usleep(5 * 1000);
}

typedef struct load {
    pthread_t thread;
    const char *body, *answers;
} load;

static atomic_bool stopping;
static atomic_int answered, failed;

static void *keep_asking(void *context)
{
    const load *self = context;
    while (!stopping) {
        response got = post(cluster_proxy_port(), self->body);
        if (got.status != 200 || strcmp(got.body, self->answers) != 0) {
            fprintf(stderr, "status %d: %.200s\n", got.status, got.body);
            failed++;
        }
        answered++;
    }
    client_leave();
    return NULL;
}

static void restart(int replica)
{
    cluster_stop_replica(replica);
    for (int enough = answered + STAGE_REQUESTS; answered < enough;)
        usleep(5 * 1000);
    cluster_start_replica(replica, NULL);
    await_at_least(replica, SOLVED, STAGE_REQUESTS);
}

/* Half of the clients send a body so large that the proxy keeps it in a file and a replica hands it
 * to a worker. */
START_TEST(no_request_fails_while_each_replica_restarts_in_turn)
{
    load clients[CLIENTS];
    for (int i = 0; i < CLIENTS; i++) {
        size_t cases = i % 2 ? 2000 : 1;
        clients[i].body = repeated(EXAMPLE_TEXT, cases);
        clients[i].answers = repeated("YES\n", cases);
        ck_assert_int_eq(pthread_create(&clients[i].thread, NULL, keep_asking, &clients[i]), 0);
    }
    for (int replica = 0; replica < REPLICAS; replica++)
        await_at_least(replica, SOLVED, STAGE_REQUESTS);
    for (int turn = 0; turn < ROUNDS * REPLICAS; turn++)
        restart(turn % REPLICAS);
    stopping = true;
    for (int i = 0; i < CLIENTS; i++)
        pthread_join(clients[i].thread, NULL);
    printf("%d restarts, %d requests, %d failed\n", ROUNDS * REPLICAS, answered, failed);
    ck_assert_int_eq(failed, 0);
}
END_TEST

/* Leaves a replica no room for large bodies, by an upload that never ends. */
static int fill(int replica)
{
    cluster_stop_replica(replica);
    cluster_start_replica(replica, "--max-buffered-mib=8");
    int hog = client_connect(cluster_replica_port(replica));
    ck_assert(client_send(hog, SOLVE, "Content-Length: 4194304\r\n", NULL));
    ck_assert(client_send_text(hog, body_of_size(4 * MIB - 1)));
    await_at_least(replica, "tempter_buffered_bytes", 4 * MIB - 1);
    return hog;
}

START_TEST(a_503_is_passed_on_only_when_every_replica_gives_one)
{
    const char *body = body_of_size(MIB);
    int hogs[REPLICAS] = {fill(0), fill(1)};
    for (int i = 0; i < 2 * REPLICAS; i++)
        assert_text(post(cluster_proxy_port(), body), "YES\n");
    ck_assert_int_gt(client_metric(cluster_replica_port(0), OVERLOADED), 0);
    ck_assert_int_gt(client_metric(cluster_replica_port(1), OVERLOADED), 0);

    hogs[2] = fill(2);
    assert_problem(post(cluster_proxy_port(), body), 503, "overloaded");
    assert_text(post(cluster_proxy_port(), EXAMPLE_TEXT), "YES\n");
    for (int i = 0; i < REPLICAS; i++)
        close(hogs[i]);
}
END_TEST

START_TEST(the_proxy_and_a_replica_have_one_body_limit)
{
    int port = _i ? cluster_proxy_port() : cluster_replica_port(0);
    size_t limit = (size_t)server_defaults().max_body_bytes;
    assert_text(post(port, body_of_size(limit)), "YES\n");
    assert_problem(post(port, body_of_size(limit + 1)), 413, "body_too_large");
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_checked_fixture(tests, cluster_start, cluster_stop);
    tcase_add_test(tests, no_request_fails_while_each_replica_restarts_in_turn);
    tcase_add_test(tests, a_503_is_passed_on_only_when_every_replica_gives_one);
    tcase_add_loop_test(tests, the_proxy_and_a_replica_have_one_body_limit, 0, 2);
}
