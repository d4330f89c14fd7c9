/* A small blocking HTTP client for loopback. */
#include "client.h"

#include <netinet/in.h>
#include <netinet/tcp.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { HEAD_BYTES = 4096 };

static _Thread_local char last_head[HEAD_BYTES];
static _Thread_local char *last_body;

int client_connect(int port)
{
    int fd = socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0);
    struct sockaddr_in address = {.sin_family = AF_INET,
                                  .sin_port = htons((uint16_t)port),
                                  .sin_addr.s_addr = htonl(INADDR_LOOPBACK)};
    setsockopt(fd, IPPROTO_TCP, TCP_NODELAY, &(int){1}, sizeof(int));
    if (connect(fd, (struct sockaddr *)&address, sizeof address) == 0)
        return fd;
    close(fd);
    return -1;
}

void client_reset(int fd)
{
    setsockopt(fd, SOL_SOCKET, SO_LINGER, &(struct linger){.l_onoff = 1}, sizeof(struct linger));
    close(fd);
}

bool client_send_bytes(int fd, const char *bytes, size_t size)
{
    return send(fd, bytes, size, MSG_NOSIGNAL) == (ssize_t)size;
}

bool client_send_text(int fd, const char *text)
{
    return client_send_bytes(fd, text, strlen(text));
}

bool client_send(int fd, const char *line, const char *headers, const char *body)
{
    size_t body_size = body ? strlen(body) : 0;
    char length[48] = "";
    if (body)
        snprintf(length, sizeof length, "Content-Length: %zu\r\n", body_size);
    char head[HEAD_BYTES];
    snprintf(head, sizeof head, "%s HTTP/1.1\r\nHost: test\r\n%s%s\r\n", line, headers, length);
    struct iovec parts[] = {{head, strlen(head)}, {(void *)body, body_size}};
    struct msghdr message = {.msg_iov = parts, .msg_iovlen = 2};
    return sendmsg(fd, &message, MSG_NOSIGNAL) == (ssize_t)(strlen(head) + body_size);
}

/* Peeks first, so as to take nothing that follows the head. */
response client_receive_head(int fd)
{
    for (size_t size = 0; size < HEAD_BYTES - 1;) {
        ssize_t seen = recv(fd, last_head + size, HEAD_BYTES - 1 - size, MSG_PEEK);
        if (seen <= 0)
            break;
        const char *end = memmem(last_head, size + (size_t)seen, "\r\n\r\n", 4);
        size_t wanted = end ? (size_t)(end + 4 - last_head) - size : (size_t)seen;
        if (recv(fd, last_head + size, wanted, 0) != (ssize_t)wanted)
            break;
        size += wanted;
        last_head[size] = '\0';
        if (end)
            return (response){(int)strtol(last_head + strlen("HTTP/1.1 "), NULL, 10), last_head, "",
                              0};
    }
    return (response){0, "", "", 0};
}

response client_receive(int fd)
{
    response got = client_receive_head(fd);
    size_t size = strtoul(response_header(got, "Content-Length"), NULL, 10);
    free(last_body);
    last_body = calloc(size + 1, 1);
    if (!last_body || (size > 0 && recv(fd, last_body, size, MSG_WAITALL) != (ssize_t)size))
        return (response){0, "", "", 0};
    return (response){got.status, got.head, last_body, size};
}

response client_ask(int port, const char *line, const char *headers, const char *body)
{
    int fd = client_connect(port);
    response got =
        client_send(fd, line, headers, body) ? client_receive(fd) : (response){0, "", "", 0};
    close(fd);
    return got;
}

size_t client_await_close(int fd)
{
    char bytes[HEAD_BYTES];
    size_t total = 0;
    for (ssize_t size; (size = recv(fd, bytes, sizeof bytes, 0)) > 0;)
        total += (size_t)size;
    close(fd);
    return total;
}

const char *response_header(response given, const char *name)
{
    static _Thread_local char value[HEAD_BYTES];
    snprintf(value, sizeof value, "\r\n%s: ", name);
    const char *found = strcasestr(given.head, value);
    found = found ? found + strlen(value) : "";
    snprintf(value, sizeof value, "%.*s", (int)strcspn(found, "\r"), found);
    return value;
}

long client_metric(int port, const char *sample)
{
    char start[256];
    snprintf(start, sizeof start, "\n%s ", sample);
    const char *found = strstr(client_ask(port, "GET /metrics", "", NULL).body, start);
    return found ? strtol(found + strlen(start), NULL, 10) : -1;
}

void client_leave(void)
{
    free(last_body);
    last_body = NULL;
}
