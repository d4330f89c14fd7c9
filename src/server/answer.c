/* Puts a job's cases to the solver, sharing the time fairly, and writes their results.
 *
 * The search goes in rounds. Each open case starts afresh with the same work limit, and the limit
 * grows from round to round, so a hard case cannot use up the time of an easy one after it. Limits
 * never change a result, so starting again costs only work: on average under as much again. */
#include "answer.h"

#include "clock.h"

enum {
    FIRST_ROUND_WORK = 20000, /* about 0.2 ms, which settles nearly any judge-size case */
    ROUND_GROWTH = 4,
    SHORTEST_WALK_WORK = 1, /* asks tempter_lengths for the breadth-first pass alone */
    /* Cases that get their glance however late it is: some 3 ms of the largest boards. */
    ALWAYS_GLANCED_CASES = 32,
};

/* A case that the survey left open. */
typedef struct gap {
    size_t index;        /* of the case */
    size_t reply_offset; /* where its result belongs */
    size_t filling_offset,
        filling_size;    /* of that result in `fillings`; the size is 0 while open */
    uint64_t elapsed_ns; /* over all its attempts */
} gap;

/* One call of the solver. */
typedef struct attempt {
    input_case asked;
    uint64_t elapsed_ns;
    uint64_t work;
    bool decided;
    union {
        tempter_result one;
        tempter_lengths_result all;
    } result;
} attempt;

static size_t count_gaps(const job *self)
{
    return self->gaps.size / sizeof(gap);
}

static gap *gap_at(const job *self, size_t position)
{
    return (gap *)(void *)self->gaps.data + position;
}

static tempter_lengths_result *partial_at(const job *self, size_t position)
{
    return (tempter_lengths_result *)(void *)self->partials.data + position;
}

static bool must_stop(void *context)
{
    const job *self = context;
    return self->signal != JOB_CARRY_ON || clock_now_ns() >= self->deadline_ns;
}

/* Without a solver, this is a glance. Returns false if it failed the job. */
static bool try_case(job *self, tempter_solver *solver, size_t index, uint64_t work, attempt *tried)
{
    batch_get(&self->cases, index, &tried->asked);
    const tempter_board *board = &tried->asked.board;
    const tempter_limits limits = {work, must_stop, self};
    uint64_t start_ns = clock_now_ns();
    tempter_status status;
    if (self->lengths) {
        status = tempter_lengths(solver, board, &limits, &tried->result.all);
        tried->decided = tried->result.all.reason == TEMPTER_REASON_NONE;
        tried->work = tried->result.all.work;
    } else {
        tempter_result *result = &tried->result.one;
        status = solver ? tempter_solve(solver, board, tried->asked.steps, &limits, result)
                        : tempter_glance(board, tried->asked.steps, result);
        tried->decided = result->answer != TEMPTER_UNKNOWN;
        tried->work = result->work;
    }
    tried->elapsed_ns = clock_now_ns() - start_ns;
    self->solve_ns += tried->elapsed_ns;
    if (status != TEMPTER_OK) {
        problem error;
        problem_set(&error, PROBLEM_INTERNAL_ERROR, (place){.case_number = index + 1},
                    "the solver failed its own check; please report this case");
        job_fail(self, &error);
    }
    return status == TEMPTER_OK;
}

static void write_result(job *self, buffer *out, const attempt *tried, uint64_t elapsed_ns)
{
    output_run run = {elapsed_ns, self->signal == JOB_SHUTDOWN ? "shutdown" : "time_limit"};
    if (self->lengths) {
        output_lengths(out, &self->output, &tried->asked, &tried->result.all, run);
        self->outcomes[tried->decided ? OUTCOME_COMPLETE : OUTCOME_INCOMPLETE]++;
    } else {
        output_answer(out, &self->output, &tried->asked, &tried->result.one, run);
        self->outcomes[tried->result.one.answer]++;
    }
}

static void skip_case(const job *self, size_t index, attempt *skipped)
{
    batch_get(&self->cases, index, &skipped->asked);
    skipped->elapsed_ns = 0;
    skipped->decided = false;
    skipped->result.one.answer = TEMPTER_UNKNOWN;
}

size_t answer_survey(job *self, tempter_solver *solver, size_t index)
{
    /* Lengths promise the shortest walk even after the deadline. */
    bool too_late = !self->lengths && index >= ALWAYS_GLANCED_CASES && must_stop(self);
    attempt tried;
    if (too_late)
        skip_case(self, index, &tried);
    else if (!try_case(self, solver, index, SHORTEST_WALK_WORK, &tried))
        return 0;
    if (tried.decided || too_late) {
        size_t size_before = self->reply.size;
        write_result(self, &self->reply, &tried, tried.elapsed_ns);
        return self->reply.size - size_before;
    }
    gap left = {.index = index, .reply_offset = self->reply.size, .elapsed_ns = tried.elapsed_ns};
    buffer_append(&self->gaps, &left, sizeof left);
    self->open_gaps++;
    self->round_work = FIRST_ROUND_WORK;
    /* The result will be held twice: as a filling, and in the reply. */
    if (!self->lengths)
        return sizeof left + 2 * output_answer_bound(&self->output, &tried.asked);
    buffer_append(&self->partials, &tried.result.all, sizeof tried.result.all);
    return sizeof left + sizeof tried.result.all +
           2 * output_lengths_bound(&self->output, &tried.asked);
}

static void write_filling(job *self, gap *open, const attempt *tried)
{
    open->filling_offset = self->fillings.size;
    write_result(self, &self->fillings, tried, open->elapsed_ns);
    open->filling_size = self->fillings.size - open->filling_offset;
    self->open_gaps--;
}

static void record(job *self, size_t position, const attempt *tried)
{
    gap *open = gap_at(self, position);
    open->elapsed_ns += tried->elapsed_ns;
    if (tried->decided)
        write_filling(self, open, tried);
    else if (self->lengths && tried->work > partial_at(self, position)->work)
        *partial_at(self, position) = tried->result.all; /* every run takes the same course */
}

/* Moves to the next open gap, of which there must be one. */
static void find_open_gap(job *self)
{
    for (;; self->next_gap++) {
        if (self->next_gap == count_gaps(self)) {
            self->next_gap = 0;
            self->round_work *= ROUND_GROWTH;
        }
        if (gap_at(self, self->next_gap)->filling_size == 0)
            return;
    }
}

bool answer_search(job *self, tempter_solver *solver, uint64_t slice_work)
{
    while (self->open_gaps > 0 && !self->fillings.failed && !must_stop(self)) {
        if (slice_work == 0)
            return false;
        find_open_gap(self);
        /* The last open case has nobody to share with. */
        bool whole_slice = self->open_gaps == 1 || slice_work < self->round_work;
        uint64_t work = whole_slice ? slice_work : self->round_work;
        attempt tried;
        if (!try_case(self, solver, gap_at(self, self->next_gap)->index, work, &tried))
            return false;
        record(self, self->next_gap, &tried);
        if (whole_slice && !tried.decided) {
            slice_work = 0; /* it has not had its turn, and goes first next time */
        } else {
            slice_work -= tried.work < slice_work ? tried.work : slice_work;
            self->next_gap++;
        }
    }
    return true;
}

static void give_up(job *self, size_t position)
{
    attempt undecided;
    skip_case(self, gap_at(self, position)->index, &undecided);
    if (self->lengths)
        undecided.result.all = *partial_at(self, position);
    write_filling(self, gap_at(self, position), &undecided);
}

void answer_fill_gaps(job *self)
{
    for (size_t position = 0; position < count_gaps(self); position++)
        if (gap_at(self, position)->filling_size == 0)
            give_up(self, position);
    if (self->fillings.failed || !buffer_reserve(&self->reply, self->fillings.size))
        return;

    /* From the back, so that each byte of the draft moves once, straight to its place. */
    char *reply = self->reply.data;
    size_t draft_end = self->reply.size;
    self->reply.size += self->fillings.size;
    size_t placed = self->reply.size;
    for (size_t position = count_gaps(self); position-- > 0;) {
        const gap *filled = gap_at(self, position);
        placed -= draft_end - filled->reply_offset;
        memmove(reply + placed, reply + filled->reply_offset, draft_end - filled->reply_offset);
        placed -= filled->filling_size;
        memcpy(reply + placed, self->fillings.data + filled->filling_offset, filled->filling_size);
        draft_end = filled->reply_offset;
    }
}
