// Path problems of the caller's own: random graphs against Bellman-Ford, and the 8-puzzle's known answers.
#include "check.h"

enum { MOST_NODES = 10, MOST_EDGES = 4, MOST_BYTES = 128, IDA = 0 };
static const uint32_t NONE = THIMBLE_NO_COST;

// A state has its node in the byte at `place`. With `has_padding` the others differ from copy to copy.
typedef struct {
    uint32_t nodes, degree[MOST_NODES], to[MOST_NODES][MOST_EDGES], cost[MOST_NODES][MOST_EDGES];
    uint32_t estimate[MOST_NODES];
    bool is_goal[MOST_NODES];
    uint32_t state_bytes, place;
    bool has_padding, is_in_callback;
    uint8_t padding;
} graph;

static uint32_t node_of(const graph *g, const void *state) {
    TRUE(is_aligned(state, g->state_bytes) && !g->is_in_callback);
    return ((const uint8_t *)state)[g->place];
}

static void write_state(graph *g, uint8_t *state, uint32_t node) {
    memset(state, g->has_padding ? g->padding++ : 7, g->state_bytes);
    state[g->place] = (uint8_t)node;
}

// The action is the edge's number from the top of the range, so that all 32 bits must come back.
static void successors(void *context, const void *state, thimble_successors *list) {
    graph *g = context;
    const uint32_t node = node_of(g, state);
    uint8_t unaligned[MOST_BYTES + 1];
    g->is_in_callback = true;
    for (uint32_t edge = 0; edge < g->degree[node]; edge++) {
        write_state(g, unaligned + 1, g->to[node][edge]);
        TRUE(thimble_add_successor(list, ~edge, unaligned + 1, g->cost[node][edge]));
    }
    g->is_in_callback = false;
}

static bool is_goal(void *context, const void *state) {
    return ((graph *)context)->is_goal[node_of(context, state)];
}

static uint32_t estimate(void *context, const void *state) {
    return ((graph *)context)->estimate[node_of(context, state)];
}

static bool equal(void *context, const void *state, const void *other) {
    return node_of(context, state) == node_of(context, other);
}

static uint32_t poor_hash(void *context, const void *state) {
    return node_of(context, state) % 3;
}

// The least cost, or the fewest steps, from each node to a goal.
static void bellman_ford(const graph *g, bool counts_steps, uint32_t *least) {
    for (uint32_t node = 0; node < g->nodes; node++) {
        least[node] = g->is_goal[node] ? 0 : NONE;
    }
    for (uint32_t round = 0; round < g->nodes; round++) {
        for (uint32_t node = 0; node < g->nodes; node++) {
            for (uint32_t edge = 0; edge < g->degree[node]; edge++) {
                const uint32_t rest = least[g->to[node][edge]], step = counts_steps ? 1 : g->cost[node][edge];
                if (rest != NONE && g->cost[node][edge] != NONE && rest + step < least[node]) {
                    least[node] = rest + step;
                }
            }
        }
    }
}

// Its estimates are never too high, and seldom consistent.
static graph random_graph(void) {
    static const uint32_t SIZES[] = {1, 2, 3, 4, 7, 8, 12, 16, 32, 64, 100, MOST_BYTES};
    graph g = {.nodes = 1 + below(MOST_NODES), .state_bytes = SIZES[below(12)], .has_padding = below(3) == 0};
    g.place = below(g.state_bytes);
    for (uint32_t node = 0; node < g.nodes; node++) {
        g.is_goal[node] = node + 1 == g.nodes || below(20) == 0;
        g.degree[node] = 1 + below(MOST_EDGES);
        for (uint32_t edge = 0; edge < g.degree[node]; edge++) {
            g.to[node][edge] = below(g.nodes);
            g.cost[node][edge] = below(12) == 0 ? NONE : below(10);
        }
    }
    bellman_ford(&g, false, g.estimate);
    for (uint32_t node = 0; node < g.nodes; node++) {
        const uint32_t truth = g.estimate[node];
        g.estimate[node] = truth == NONE ? (below(2) ? NONE : below(9)) : below(truth + 1);
    }
    return g;
}

typedef struct {
    thimble_status status;
    thimble_report report;
    size_t steps;
    uint32_t actions[MOST_NODES];
} answer;

static size_t bytes_for(const thimble_path_problem *problem, uint32_t algorithm, uint32_t count) {
    return algorithm == IDA ? thimble_path_bytes_ida(problem, count) : thimble_path_bytes(problem, count);
}

static thimble_path *begin(void *memory, size_t bytes, const thimble_path_problem *problem, uint32_t algorithm) {
    thimble_path *path;
    OK(algorithm == IDA ? thimble_path_begin_ida(memory, bytes, problem, &path)
                        : thimble_path_begin(memory, bytes, problem, algorithm, &path));
    return path;
}

// The actions and the states must tell one story, which ends in a goal at the reported cost.
static void check_path(const graph *g, thimble_path *path, answer *found) {
    size_t states;
    IS(thimble_path_states(path, found, 0, &states), THIMBLE_ERROR_SHORT_BUFFER);
    uint8_t *bytes = malloc(states * g->state_bytes);
    IS(thimble_path_states(path, bytes, states - 1, &states), THIMBLE_ERROR_SHORT_BUFFER);
    OK(thimble_path_states(path, bytes, states, &states));
    if (states > 1) {
        IS(thimble_path_actions(path, found->actions, states - 2, &found->steps), THIMBLE_ERROR_SHORT_BUFFER);
    }
    OK(thimble_path_actions(path, found->actions, MOST_NODES, &found->steps));
    IS(found->steps + 1, states);
    uint32_t node = 0, cost = 0;
    IS(bytes[g->place], 0);
    for (size_t step = 0; step < found->steps; step++) {
        const uint32_t edge = ~found->actions[step];
        TRUE(edge < g->degree[node] && g->cost[node][edge] != NONE);
        cost += g->cost[node][edge];
        node = g->to[node][edge];
        IS(bytes[(step + 1) * g->state_bytes + g->place], node);
    }
    TRUE(g->is_goal[node]);
    IS(cost, found->report.cost);
    free(bytes);
}

static answer solve(const thimble_path_problem *problem, uint32_t algorithm, uint32_t count, uint64_t slice, uint32_t least) {
    const size_t bytes = bytes_for(problem, algorithm, count);
    void *memory = malloc(bytes);
    thimble_path *path = begin(memory, bytes, problem, algorithm);
    answer found = {0};
    for (uint64_t spent = 0;; spent += slice) {
        IS(thimble_path_actions(path, found.actions, MOST_NODES, &found.steps), THIMBLE_ERROR_NOT_SOLVED);
        found.status = thimble_path_run(path, &(thimble_budget){.nodes = slice}, &found.report);
        TRUE(found.status >= THIMBLE_OK && found.report.lower_bound <= least);
        if (found.status != THIMBLE_OUT_OF_BUDGET) {
            break;
        }
        IS(found.report.expanded, spent + slice);
    }
    IS(thimble_path_run(path, &UNLIMITED, &found.report), found.status);
    if (found.status == THIMBLE_OK) {
        check_path(problem->context, path, &found);
    } else {
        IS(found.report.cost, THIMBLE_NO_COST);
        IS(thimble_path_states(path, found.actions, 0, &found.steps), THIMBLE_ERROR_NOT_SOLVED);
    }
    free(memory);
    return found;
}

static void test_graph(void) {
    graph g = random_graph();
    uint32_t least[MOST_NODES], fewest[MOST_NODES];
    bellman_ford(&g, false, least);
    bellman_ford(&g, true, fewest);
    uint8_t start[MOST_BYTES + 1];
    write_state(&g, start + 1, 0);
    const thimble_path_problem problem = {
        sizeof problem, g.state_bytes, MOST_EDGES, below(2) ? 0 : 100 + below(300), start + 1, &g, successors, is_goal,
        below(4) ? estimate : NULL, g.has_padding ? equal : NULL, g.has_padding ? poor_hash : NULL,
    };
    for (uint32_t algorithm = IDA; algorithm <= THIMBLE_GREEDY; algorithm++) {
        const uint32_t enough = algorithm == IDA ? g.nodes - 1 : g.nodes;
        const answer whole = solve(&problem, algorithm, enough, THIMBLE_UNLIMITED, least[0]);
        const answer paused = solve(&problem, algorithm, enough, 1 + below(3), least[0]);
        IS(whole.status, least[0] == NONE ? THIMBLE_NO_SOLUTION : THIMBLE_OK);
        TRUE(paused.status == whole.status && !memcmp(&paused.report, &whole.report, sizeof whole.report));
        TRUE(!memcmp(paused.actions, whole.actions, sizeof whole.actions));
        for (uint32_t count = 0; count <= enough; count++) {
            const answer found = solve(&problem, algorithm, count, THIMBLE_UNLIMITED, least[0]);
            TRUE(found.status == whole.status || found.status == THIMBLE_OUT_OF_STORAGE);
            if (found.status != THIMBLE_OK) {
                continue;
            } else if (algorithm == THIMBLE_ASTAR && problem.weight_percent > 100) {
                TRUE(100 * found.report.cost <= problem.weight_percent * least[0]);
            } else if (algorithm <= THIMBLE_UCS) {
                TRUE(found.report.cost == least[0] && found.report.lower_bound == least[0]);
            } else if (algorithm == THIMBLE_BFS) {
                IS(found.steps, fewest[0]);
            }
        }
    }
}

static void slide(void *context, const void *state, thimble_successors *list) {
    (void)context;
    const int blank = (int)((const char *)memchr(state, '0', 9) - (const char *)state);
    const int targets[] = {blank - 3, blank + 3, blank % 3 > 0 ? blank - 1 : -1, blank % 3 < 2 ? blank + 1 : -1};
    for (int way = 0; way < 4; way++) {
        if (targets[way] >= 0 && targets[way] < 9) {
            char next[9];
            memcpy(next, state, 9);
            next[blank] = next[targets[way]];
            next[targets[way]] = '0';
            thimble_add_successor(list, (uint32_t)way, next, 1);
        }
    }
}

static uint32_t manhattan(void *context, const void *state) {
    (void)context;
    int sum = 0;
    for (int cell = 0; cell < 9; cell++) {
        const int home = ((const char *)state)[cell] - '1';
        sum += home < 0 ? 0 : abs(home / 3 - cell / 3) + abs(home % 3 - cell % 3);
    }
    return (uint32_t)sum;
}

static bool is_in_order(void *context, const void *state) {
    return manhattan(context, state) == 0;
}

static thimble_report solve_puzzle(const char *tiles, uint32_t algorithm, uint32_t count, thimble_status expected) {
    const thimble_path_problem problem = {sizeof problem, 9, 4, 0, tiles, NULL, slide, is_in_order, manhattan, NULL, NULL};
    const size_t bytes = bytes_for(&problem, algorithm, count);
    void *memory = malloc(bytes);
    thimble_report report;
    IS(thimble_path_run(begin(memory, bytes, &problem, algorithm), &UNLIMITED, &report), expected);
    free(memory);
    return report;
}

void test_paths(void) {
    for (int round = 0; round < 250; round++) {
        test_graph();
    }
    IS(solve_puzzle("867254301", THIMBLE_ASTAR, 20000, THIMBLE_OK).cost, 31);
    IS(solve_puzzle("867254301", IDA, 31, THIMBLE_OK).cost, 31);
    IS(solve_puzzle("167503482", THIMBLE_BFS, 30000, THIMBLE_OK).cost, 16);
    IS(solve_puzzle("213456780", THIMBLE_BFS, 181440, THIMBLE_NO_SOLUTION).expanded, 181440);
}
