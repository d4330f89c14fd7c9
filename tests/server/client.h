/* A small blocking HTTP client for loopback, shared by the server's tests and benchmarks. */
#ifndef SERVER_CLIENT_H
#define SERVER_CLIENT_H

#include <stdbool.h>
#include <stddef.h>

/* The strings are valid until this thread's next response. */
typedef struct response {
    int status; /* 0 if the connection ended before a whole response */
    const char *head, *body;
    size_t body_size;
} response;

int client_connect(int port); /* -1 if refused */
void client_reset(int fd);    /* closes it with a TCP reset */

bool client_send_bytes(int fd, const char *bytes, size_t size);
bool client_send_text(int fd, const char *text);

/* `line` is such as "POST /solve", and each of `headers` ends in CR LF. `body` may be NULL. */
bool client_send(int fd, const char *line, const char *headers, const char *body);

response client_receive(int fd);
response client_receive_head(int fd); /* for a response that has no body */

/* One request on a connection of its own. */
response client_ask(int port, const char *line, const char *headers, const char *body);

/* Waits for the server to close the connection, and returns the bytes that came first. */
size_t client_await_close(int fd);

/* The header's value, or "" if it is absent. Valid until this thread's next call. */
const char *response_header(response given, const char *name);

/* The value of a sample such as `tempter_queue_depth{lane="search"}`, or -1 if it is absent. */
long client_metric(int port, const char *sample);

/* Frees this thread's last response. Any thread but the first calls it before it ends. */
void client_leave(void);

#endif
