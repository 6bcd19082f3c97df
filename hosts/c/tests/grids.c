// Grids and mazes: random maps against Bellman-Ford.
#include "check.h"

enum { MOST_CELLS = 400, MOST_GOALS = 10 };
static const double FAR = 1e30, ROOT_OF_2 = 1.4142135623730951;

typedef struct {
    thimble_grid_map map;
    uint32_t weights[MOST_CELLS];
} ground;

typedef struct {
    thimble_grid_cell start, goals[MOST_GOALS];
    size_t count;
    double least;
} query;

static uint32_t weight(const ground *g, int x, int y) {
    const bool is_on = x >= 0 && y >= 0 && x < (int)g->map.width && y < (int)g->map.height;
    return is_on ? g->weights[y * (int)g->map.width + x] : 0;
}

static double step_cost(const ground *g, int x, int y, int dx, int dy) {
    if (abs(dx) > 1 || abs(dy) > 1 || (!dx && !dy) || !weight(g, x + dx, y + dy)) {
        return FAR;
    }
    if (!dx || !dy) {
        return weight(g, x + dx, y + dy);
    }
    const bool is_open = g->map.cut_corners || (weight(g, x + dx, y) && weight(g, x, y + dy));
    return g->map.ways == 8 && is_open ? ROOT_OF_2 * weight(g, x + dx, y + dy) : FAR;
}

static double bellman_ford(const ground *g, const query *q) {
    const int width = (int)g->map.width, cells = width * (int)g->map.height;
    double costs[MOST_CELLS], least = FAR;
    for (int cell = 0; cell < cells; cell++) {
        costs[cell] = cell == q->start.y * width + q->start.x ? 0 : FAR;
    }
    for (bool has_changed = true; has_changed;) {
        has_changed = false;
        for (int cell = 0; cell < cells; cell++) {
            for (int way = 0; way < 9 && costs[cell] < FAR; way++) {
                const int dx = way % 3 - 1, dy = way / 3 - 1;
                const double cost = costs[cell] + step_cost(g, cell % width, cell / width, dx, dy);
                if (cost < FAR && cost < costs[cell + dy * width + dx]) {
                    costs[cell + dy * width + dx] = cost;
                    has_changed = true;
                }
            }
        }
    }
    for (size_t goal = 0; goal < q->count; goal++) {
        const double cost = costs[q->goals[goal].y * width + q->goals[goal].x];
        least = cost < least ? cost : least;
    }
    return least;
}

static bool is_near(double a, double b) {
    return a <= b * (1 + 1e-8) && b <= a * (1 + 1e-8);
}

static thimble_grid_cell free_cell(const ground *g) {
    for (;;) {
        const thimble_grid_cell cell = {(uint16_t)below(g->map.width), (uint16_t)below(g->map.height)};
        if (weight(g, cell.x, cell.y)) {
            return cell;
        }
    }
}

static void check_path(const ground *g, const query *q, thimble_grid *grid) {
    size_t length;
    IS(thimble_grid_path(grid, &(thimble_grid_cell){0}, 0, &length), THIMBLE_ERROR_SHORT_BUFFER);
    thimble_grid_cell *path = malloc(length * sizeof *path);
    IS(thimble_grid_path(grid, path, length - 1, &length), THIMBLE_ERROR_SHORT_BUFFER);
    OK(thimble_grid_path(grid, path, length, &length));
    double cost = 0;
    for (size_t at = 1; at < length; at++) {
        cost += step_cost(g, path[at - 1].x, path[at - 1].y, path[at].x - path[at - 1].x, path[at].y - path[at - 1].y);
    }
    bool ends_in_goal = false;
    for (size_t goal = 0; goal < q->count; goal++) {
        ends_in_goal |= !memcmp(&q->goals[goal], &path[length - 1], sizeof *path);
    }
    TRUE(is_near(cost, q->least) && !memcmp(path, &q->start, sizeof *path) && ends_in_goal);
    free(path);
}

// Returns the nodes expanded, or -1 if the memory was full.
static long long answer(const ground *g, const query *q, thimble_grid *grid, uint64_t slice) {
    thimble_grid_report report;
    thimble_status status;
    size_t length;
    OK(thimble_grid_query(grid, &q->start, q->goals, q->count));
    do {
        status = thimble_grid_run(grid, &(thimble_budget){.nodes = slice}, &report);
        TRUE(report.lower_bound <= q->least * (1 + 1e-8));
        if (status != THIMBLE_OK) {
            TRUE(report.cost == -1);
            IS(thimble_grid_path(grid, &(thimble_grid_cell){0}, 1, &length), THIMBLE_ERROR_NOT_SOLVED);
        }
    } while (status == THIMBLE_OUT_OF_BUDGET);
    if (status == THIMBLE_OUT_OF_STORAGE) {
        return -1;
    }
    IS(status, q->least < FAR ? THIMBLE_OK : THIMBLE_NO_SOLUTION);
    if (status == THIMBLE_OK) {
        TRUE(is_near(report.cost, q->least) && report.lower_bound == report.cost);
        check_path(g, q, grid);
    }
    return (long long)report.expanded;
}

static void test_random_map(void) {
    ground g = {.map = {sizeof g.map, 1 + below(below(4) ? 16 : 80), 0, 4u << below(2), below(2), 1u << below(3), NULL, MOST_GOALS}};
    g.map.height = 1 + below(g.map.width > 16 ? 5 : 16);
    const uint32_t cells = g.map.width * g.map.height, walls_in_ten = below(5);
    const uint32_t heaviest = below(2) ? 1 : below(2) ? 9 : g.map.weight_bytes == 4 ? 1u << 30 : (1u << 8 * g.map.weight_bytes) - 1;
    uint8_t *weights = malloc(cells * g.map.weight_bytes);
    for (uint32_t cell = 0; cell < cells; cell++) {
        g.weights[cell] = cell > 0 && below(10) < walls_in_ten ? 0 : 1 + below(heaviest);
        switch (g.map.weight_bytes) {
        case 1: weights[cell] = (uint8_t)g.weights[cell]; break;
        case 2: ((uint16_t *)weights)[cell] = (uint16_t)g.weights[cell]; break;
        default: ((uint32_t *)weights)[cell] = g.weights[cell];
        }
    }
    g.map.weights = weights;

    enum { AMPLE, SCARCE, MAZE };
    const size_t bytes[] = {thimble_grid_bytes(&g.map, cells), thimble_grid_bytes(&g.map, below(cells / 4 + 1)), thimble_maze_bytes(&g.map)};
    const int kinds = heaviest == 1 && g.map.ways == 4 ? 3 : 2;
    void *memory[3];
    thimble_grid *grids[3];
    for (int kind = 0; kind < kinds; kind++) {
        memory[kind] = malloc(bytes[kind]);
        OK((kind == MAZE ? thimble_maze_begin : thimble_grid_begin)(memory[kind], bytes[kind], &g.map, &grids[kind]));
    }
    for (int round = 0; round < 3; round++) {
        query q = {.start = free_cell(&g), .count = below(2) ? 1 : 1 + below(MOST_GOALS)};
        for (size_t goal = 0; goal < q.count; goal++) {
            q.goals[goal] = free_cell(&g);
        }
        q.least = bellman_ford(&g, &q);
        for (int kind = 0; kind < kinds; kind++) {
            const long long expanded = answer(&g, &q, grids[kind], THIMBLE_UNLIMITED);
            TRUE(expanded >= 0 || kind == SCARCE);
            IS(answer(&g, &q, grids[kind], 1 + below(5)), expanded);
        }
    }
    for (int kind = 0; kind < kinds; kind++) {
        free(memory[kind]);
    }
    free(weights);
}

static const uint8_t WEIGHTS[] = {1, 0, 1, 1, 1, 1};
static const thimble_grid_map MAP = {.struct_bytes = sizeof MAP, .width = 3, .height = 2, .weights = WEIGHTS};

#define REFUSED(change, error)                        \
    do {                                              \
        thimble_grid_map map = MAP;                   \
        map.change;                                   \
        IS(begin(memory, bytes, &map, &grid), error); \
    } while (0)

static void test_refusals(bool is_maze) {
    thimble_status (*begin)(void *, size_t, const thimble_grid_map *, thimble_grid **) = is_maze ? thimble_maze_begin : thimble_grid_begin;
    const size_t bytes = 8192;
    char *memory = malloc(bytes);
    thimble_grid *grid;
    REFUSED(width = 0, THIMBLE_ERROR_RANGE);
    REFUSED(height = 16385, THIMBLE_ERROR_RANGE);
    REFUSED(width = 65536 + 3, THIMBLE_ERROR_RANGE);
    REFUSED(ways = 6, THIMBLE_ERROR_RANGE);
    REFUSED(ways = 8, is_maze ? THIMBLE_ERROR_RANGE : THIMBLE_OK);
    REFUSED(weight_bytes = 3, THIMBLE_ERROR_RANGE);
    REFUSED(weight_bytes = 2; map.weights = memory + 1, THIMBLE_ERROR_MISALIGNED);
    REFUSED(weights = NULL, THIMBLE_ERROR_NULL);
    REFUSED(weights = "\1\1\1\1\1\2", is_maze ? THIMBLE_ERROR_BOARD : THIMBLE_OK);
    REFUSED(max_goals = SIZE_MAX, THIMBLE_ERROR_SHORT_BUFFER);

    const thimble_grid_cell start = {0, 0}, goals[] = {{2, 0}, {1, 0}, {3, 0}};
    thimble_grid_report report;
    size_t length;
    OK(begin(memory, bytes, &MAP, &grid));
    IS(thimble_grid_run(grid, &UNLIMITED, &report), THIMBLE_ERROR_HANDLE);
    OK(thimble_grid_query(grid, &start, goals, 1));
    OK(thimble_grid_run(grid, &UNLIMITED, &report));
    TRUE(report.cost == 4);
    IS(thimble_grid_query(grid, &start, goals, 0), THIMBLE_ERROR_RANGE);
    IS(thimble_grid_path(grid, &(thimble_grid_cell){0}, 1, &length), THIMBLE_ERROR_NOT_SOLVED);
    IS(thimble_grid_query(grid, &start, goals, 2), THIMBLE_ERROR_RANGE);
    for (int bad = 1; bad < 3; bad++) {
        IS(thimble_grid_query(grid, &start, &goals[bad], 1), THIMBLE_ERROR_BOARD);
        IS(thimble_grid_query(grid, &goals[bad], &start, 1), THIMBLE_ERROR_BOARD);
    }
    IS(thimble_grid_run(grid, &UNLIMITED, &report), THIMBLE_ERROR_HANDLE);
    free(memory);
}

void test_grids(void) {
    for (int round = 0; round < 150; round++) {
        test_random_map();
    }
    test_refusals(false);
    test_refusals(true);
}
