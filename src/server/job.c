/* Takes a job through its stages, and keeps account of its memory. */
#include "job.h"

#include "answer.h"

/* A board of this many cells fits in one word, and the solver's worst case there is brief. */
enum { JUDGE_SIZE_CELLS = 64 };

static void free_workings(job *self)
{
    buffer_free(&self->body);
    batch_free(&self->cases);
    buffer_free(&self->gaps);
    buffer_free(&self->partials);
    buffer_free(&self->fillings);
}

void job_free(job *self)
{
    free_workings(self);
    warnings_free(&self->notes);
    buffer_free(&self->reply);
    quota_settle(&self->claim, 0);
}

void job_fail(job *self, const problem *error)
{
    if (!self->error.code)
        self->error = *error;
    self->stage = JOB_DONE;
    job_free(self);
}

void job_refuse(job *self, problem_code code, const char *detail)
{
    problem error;
    problem_set(&error, code, NOWHERE, "%s", detail);
    job_fail(self, &error);
}

static bool claim(job *self, size_t bytes, quota_use use)
{
    if (quota_grow(&self->claim, bytes, use))
        return true;
    if (self->claim.bytes + bytes > quota_ceiling(self->claim.shared->limit_bytes, use))
        job_refuse(self, PROBLEM_BODY_TOO_LARGE,
                   "the request needs more memory than this server gives to one; split it");
    else
        job_refuse(self, PROBLEM_OVERLOADED, "the server has no room for the request now; retry");
    return false;
}

static bool check_allocations(job *self)
{
    if (self->body.failed || self->notes.failed || self->reply.failed || self->gaps.failed ||
        self->partials.failed || self->fillings.failed)
        job_refuse(self, PROBLEM_OUT_OF_MEMORY, "the server ran out of memory; retry");
    return self->stage != JOB_DONE;
}

void job_upload(job *self, const char *bytes, size_t size)
{
    if (self->stage == JOB_UPLOADING && claim(self, size, QUOTA_UPLOAD)) {
        buffer_append(&self->body, bytes, size);
        check_allocations(self);
    }
}

/* What decoding needs beyond the job's claim. */
static size_t decode_shortfall(const job *self)
{
    size_t peak_bytes = self->body.size + batch_decode_peak_bytes(self->body.size, &self->input);
    return peak_bytes - self->claim.bytes;
}

bool job_claim_spare_room(job *self)
{
    return quota_grow(&self->claim, decode_shortfall(self), QUOTA_SPARE);
}

static void decode(job *self)
{
    size_t shortfall = decode_shortfall(self);
    if (shortfall > 0 && !claim(self, shortfall, QUOTA_WORK))
        return;
    problem error;
    const char *body = self->body.data ? self->body.data : "";
    if (!batch_decode(&self->cases, body, self->body.size, &self->input, &self->notes, &error)) {
        job_fail(self, &error);
        return;
    }
    buffer_free(&self->body);
    quota_settle(&self->claim, batch_bytes(&self->cases) + output_frame_bound(&self->notes));
    self->output.single = self->cases.single;
    self->stage = JOB_DECODED;
}

/* Ends the job if nobody is left to read its reply. */
static bool check_wanted(job *self)
{
    if (self->signal != JOB_CLIENT_GONE)
        return true;
    self->stage = JOB_DONE;
    job_free(self);
    return false;
}

/* Room for each case's result is claimed here, so that no job is refused after a long search. */
static void survey(job *self, tempter_solver *solver)
{
    output_begin(&self->reply, &self->output);
    for (size_t index = 0; index < self->cases.count; index++) {
        if (index > 0)
            output_between(&self->reply, &self->output);
        size_t most_bytes = answer_survey(self, solver, index);
        if (self->stage == JOB_DONE || !check_wanted(self) || !claim(self, most_bytes, QUOTA_WORK))
            return;
    }
    if (check_allocations(self))
        self->stage = JOB_SEARCHING;
}

static void finish(job *self)
{
    answer_fill_gaps(self);
    if (!check_allocations(self))
        return;
    output_end(&self->reply, &self->output, &self->notes, self->solve_ns);
    if (!check_allocations(self))
        return;
    free_workings(self);
    quota_settle(&self->claim, self->reply.size);
    self->stage = JOB_DONE;
}

void job_prepare(job *self)
{
    if (self->stage == JOB_UPLOADING)
        decode(self);
    if (self->stage == JOB_DECODED && !self->lengths)
        survey(self, NULL);
    if (self->stage == JOB_SEARCHING && self->open_gaps == 0)
        finish(self);
}

void job_work(job *self, tempter_solver *solver, uint64_t slice_work)
{
    job_prepare(self);
    if (self->stage == JOB_DECODED)
        survey(self, solver);
    if (self->stage == JOB_SEARCHING && answer_search(self, solver, slice_work) &&
        check_wanted(self))
        finish(self);
}

bool job_is_judge_size(const job *self)
{
    for (size_t index = 0; index < self->cases.count; index++) {
        input_case asked;
        batch_get(&self->cases, index, &asked);
        if (asked.board.rows * asked.board.cols > JUDGE_SIZE_CELLS)
            return false;
    }
    return true;
}
