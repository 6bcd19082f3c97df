// Path problems whose sizes or functions are wrong.
#include "check.h"

// A chain from 0 to 5, which goes wrong at 3.
typedef struct {
    enum { NOTHING, TOO_MANY, NULL_STATE, COSTS_TOO_MUCH, COMES_BACK_IN, RUNS_ANOTHER } fault;
    thimble_path *path;
    int calls;
} chain;

static thimble_path_problem problem_of(chain *context);

static void successors(void *context, const void *state, thimble_successors *list) {
    chain *c = context;
    const uint32_t at = *(const uint32_t *)state, next = at + 1;
    thimble_report report;
    size_t length;
    c->calls++;
    TRUE(thimble_add_successor(list, 0, &next, c->fault == COSTS_TOO_MUCH ? 1u << 30 : 1));
    if (at == 3 && c->fault == TOO_MANY) {
        TRUE(thimble_add_successor(list, 0, &next, THIMBLE_NO_COST));
        for (int more = 0; more < 1000; more++) {
            TRUE(!thimble_add_successor(list, 0, &next, 1));
        }
    } else if (at == 3 && c->fault == NULL_STATE) {
        TRUE(!thimble_add_successor(list, 0, NULL, 1));
    } else if (at == 3 && c->fault == COMES_BACK_IN) {
        IS(thimble_path_run(c->path, &UNLIMITED, &report), THIMBLE_ERROR_HANDLE);
        IS(thimble_path_states(c->path, &report, 1, &length), THIMBLE_ERROR_HANDLE);
    } else if (at == 3 && c->fault == RUNS_ANOTHER) {
        _Alignas(THIMBLE_ALIGN) char memory[1024];
        chain inner = {NOTHING};
        const thimble_path_problem problem = problem_of(&inner);
        OK(thimble_path_begin(memory, sizeof memory, &problem, THIMBLE_BFS, &inner.path));
        OK(thimble_path_run(inner.path, &UNLIMITED, &report));
    }
}

static bool is_goal(void *context, const void *state) {
    (void)context;
    return *(const uint32_t *)state == 5;
}

static bool equal(void *context, const void *state, const void *other) {
    (void)context;
    return !memcmp(state, other, 4);
}

static thimble_path_problem problem_of(chain *context) {
    static const uint32_t start = 0;
    return (thimble_path_problem){sizeof(thimble_path_problem), 4, 1, 0, &start, context, successors, is_goal, NULL, NULL, NULL};
}

static void test_fault(void *memory, size_t bytes, chain c, thimble_status expected) {
    const thimble_path_problem problem = problem_of(&c);
    for (uint32_t algorithm = 0; algorithm <= THIMBLE_GREEDY; algorithm++) {
        OK(algorithm ? thimble_path_begin(memory, bytes, &problem, algorithm, &c.path)
                     : thimble_path_begin_ida(memory, bytes, &problem, &c.path));
        thimble_report report;
        uint32_t actions[5];
        size_t length;
        IS(thimble_path_run(c.path, &UNLIMITED, &report), expected);
        c.calls = 0;
        IS(thimble_path_run(c.path, &UNLIMITED, &report), expected);
        IS(thimble_path_actions(c.path, actions, 5, &length), expected ? THIMBLE_ERROR_NOT_SOLVED : THIMBLE_OK);
        IS(c.calls, 0);
    }
}

// Both ways to begin must refuse the problem once `change` is made to it.
#define REFUSED(change, error)                                                       \
    do {                                                                             \
        thimble_path_problem problem = problem_of(&c);                               \
        problem.change;                                                              \
        IS(thimble_path_begin(memory, bytes, &problem, THIMBLE_UCS, &c.path), error); \
        IS(thimble_path_begin_ida(memory, bytes, &problem, &c.path), error);         \
    } while (0)

static void test_setups(void *memory, size_t bytes) {
    chain c = {NOTHING};
    REFUSED(start = NULL, THIMBLE_ERROR_NULL);
    REFUSED(successors = NULL, THIMBLE_ERROR_NULL);
    REFUSED(is_goal = NULL, THIMBLE_ERROR_NULL);
    REFUSED(state_bytes = 0, THIMBLE_ERROR_RANGE);
    REFUSED(max_successors = 0, THIMBLE_ERROR_RANGE);
    REFUSED(max_successors = UINT32_MAX, THIMBLE_ERROR_SHORT_BUFFER);

    thimble_path_problem problem = problem_of(&c);
    IS(thimble_path_begin(memory, bytes, &problem, 0, &c.path), THIMBLE_ERROR_RANGE);
    IS(thimble_path_begin(memory, bytes, &problem, THIMBLE_GREEDY + 1, &c.path), THIMBLE_ERROR_RANGE);
    for (const uint32_t *weight = (const uint32_t[]){2, 99, 65536, 0}; (problem.weight_percent = *weight); weight++) {
        IS(thimble_path_begin(memory, bytes, &problem, THIMBLE_ASTAR, &c.path), THIMBLE_ERROR_RANGE);
    }
    problem.equal = equal;
    IS(thimble_path_begin(memory, bytes, &problem, THIMBLE_ASTAR, &c.path), THIMBLE_ERROR_NULL);
    OK(thimble_path_begin_ida(memory, bytes, &problem, &c.path));

    IS(thimble_path_bytes(&problem, 200) - thimble_path_bytes(&problem, 100), 100 * (4 + 38));
    IS(thimble_path_bytes_ida(&problem, 200) - thimble_path_bytes_ida(&problem, 100), 100 * (4 + 22));
    TRUE(!thimble_path_bytes(&problem, UINT32_MAX) && !thimble_path_bytes_ida(&problem, 65001));
    problem.state_bytes = problem.max_successors = UINT32_MAX;
    TRUE(!thimble_path_bytes(&problem, 1) && !thimble_path_bytes_ida(&problem, 1));
}

void test_path_misuse(void) {
    const size_t bytes = 2048;
    void *memory = malloc(bytes);
    test_fault(memory, bytes, (chain){.fault = NOTHING}, THIMBLE_OK);
    test_fault(memory, bytes, (chain){.fault = TOO_MANY}, THIMBLE_ERROR_CALLBACK);
    test_fault(memory, bytes, (chain){.fault = NULL_STATE}, THIMBLE_ERROR_CALLBACK);
    test_fault(memory, bytes, (chain){.fault = COSTS_TOO_MUCH}, THIMBLE_ERROR_OVERFLOW);
    test_fault(memory, bytes, (chain){.fault = COMES_BACK_IN}, THIMBLE_OK);
    test_fault(memory, bytes, (chain){.fault = RUNS_ANOTHER}, THIMBLE_OK);
    test_setups(memory, bytes);
    free(memory);
}
