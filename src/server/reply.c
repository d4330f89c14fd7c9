/* An HTTP reply, and the two ways to send one. */
#include "reply.h"

#include "wire/buffer.h"

#include <assert.h>

void reply_set_body(reply *self, int status, const char *type, const void *body, size_t size)
{
    self->status = status;
    self->body = body;
    self->body_size = size;
    reply_add_header(self, "Content-Type", type);
}

void reply_add_header(reply *self, const char *name, const char *value)
{
    assert(self->header_count < REPLY_MAX_HEADERS);
    self->headers[self->header_count].name = name;
    self->headers[self->header_count++].value = value;
}

bool reply_queue(const reply *self, struct MHD_Connection *link)
{
    struct MHD_Response *response = MHD_create_response_from_buffer(
        self->body_size, (void *)self->body, MHD_RESPMEM_PERSISTENT);
    if (!response)
        return false;
    bool whole = true;
    for (int i = 0; i < self->header_count && whole; i++)
        whole = MHD_add_response_header(response, self->headers[i].name, self->headers[i].value);
    bool queued = whole && MHD_queue_response(link, (unsigned)self->status, response);
    MHD_destroy_response(response);
    return queued;
}

void reply_interrupt(const reply *self, struct MHD_Connection *link)
{
    buffer out = {0};
    buffer_printf(&out, "HTTP/1.1 %d %s\r\nContent-Length: %zu\r\n", self->status,
                  MHD_get_reason_phrase_for((unsigned)self->status), self->body_size);
    for (int i = 0; i < self->header_count; i++)
        buffer_printf(&out, "%s: %s\r\n", self->headers[i].name, self->headers[i].value);
    buffer_text(&out, "\r\n");
    buffer_append(&out, self->body, self->body_size);
    int fd = MHD_get_connection_info(link, MHD_CONNECTION_INFO_CONNECTION_FD)->connect_fd;
    if (!out.failed)
        send(fd, out.data, out.size, MSG_NOSIGNAL | MSG_DONTWAIT);
    buffer_free(&out);
}
