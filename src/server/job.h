/* The work of one POST, from its body to the body of its reply. It knows nothing of HTTP.
 *
 * The stages are: decode; survey, which gives each case a bounded look and drafts the reply with a
 * gap for each case left open; search; and finish, which fills the gaps. A job belongs to one
 * thread at a time, except where a field says otherwise. */
#ifndef SERVER_JOB_H
#define SERVER_JOB_H

#include "quota.h"
#include "wire/batch.h"
#include "wire/output.h"

typedef enum job_stage {
    JOB_UPLOADING,
    JOB_DECODED,
    JOB_SEARCHING,
    JOB_DONE /* with a reply or an error, unless its client has gone */
} job_stage;

/* Why a job should end before its deadline. */
typedef enum job_signal { JOB_CARRY_ON, JOB_SHUTDOWN, JOB_CLIENT_GONE } job_signal;

/* What a case came to: a tempter_answer, or one of these for every length at once. */
enum { OUTCOME_COMPLETE = TEMPTER_NO + 1, OUTCOME_INCOMPLETE, OUTCOME_COUNT };

/* Starts zeroed, but for `claim.shared` and what is asked. */
typedef struct job {
    /* What is asked. */
    bool lengths; /* every t at once */
    input_options input;
    output_options output;

    /* The I/O thread may use these two while another has the job. The deadline is then constant. */
    uint64_t deadline_ns;
    _Atomic job_signal signal;

    /* What comes of it. */
    job_stage stage;
    problem error; /* if its code is set, there is no reply */
    warnings notes;
    buffer reply;
    uint64_t solve_ns;
    uint32_t outcomes[OUTCOME_COUNT];

    /* What it works with. */
    quota_claim claim; /* covers every buffer here */
    buffer body;
    batch cases;
    buffer gaps;     /* a record for each case that the survey left open */
    buffer partials; /* for lengths: beside each gap, the best result so far */
    buffer fillings; /* the results for the gaps, in the order found */
    size_t open_gaps, next_gap;
    uint64_t round_work; /* allowed to each open case in this round of the search */
} job;

/* Adds to the body, unless the job has failed. Fails the job if there is no room. */
void job_upload(job *self, const char *bytes, size_t size);

/* Claims the memory to decode the body ahead of time, if there is plenty. */
bool job_claim_spare_room(job *self);

/* Does what needs no solver, in time linear in the body. That is often everything. */
void job_prepare(job *self);

/* Does whatever is left, unless the search needs more than `slice_work`; a later call then carries
 * on. A job that is signalled or past its deadline is finished with what has been decided. */
void job_work(job *self, tempter_solver *solver, uint64_t slice_work);

#define JOB_UNSLICED UINT64_MAX

/* Whether every board of a decoded job is small enough that any search of it is brief. */
bool job_is_judge_size(const job *self);

/* Ends the job with an error, unless it has one already, and frees all that it holds. */
void job_fail(job *self, const problem *error);
void job_refuse(job *self, problem_code code, const char *detail);

void job_free(job *self);

#endif
