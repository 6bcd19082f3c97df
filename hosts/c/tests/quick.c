#include "check.h"

// A random walk of the blank, away from the usual goal.
static void scramble(uint32_t width, uint32_t cells, uint8_t *goal, uint8_t *tiles) {
    for (uint32_t cell = 0; cell < cells; cell++) {
        goal[cell] = tiles[cell] = (uint8_t)((cell + 1) % cells);
    }
    uint32_t blank = cells - 1;
    for (int step = 0; step < 5000; step++) {
        uint32_t to = blank + (uint32_t[]){1, -1u, width, -width}[below(4)];
        if (to < cells && (to / width == blank / width || to % width == blank % width)) {
            tiles[blank] = tiles[to];
            tiles[blank = to] = 0;
        }
    }
}

static thimble_report solve(uint32_t width, uint32_t height, uint32_t beam, uint64_t nodes) {
    uint8_t goal[100], tiles[100];
    scramble(width, width * height, goal, tiles);
    size_t bytes = thimble_puzzle_quick_bytes(width, height, beam);
    void *memory = malloc(bytes);
    const thimble_budget budget = {.nodes = nodes};
    thimble_report report;
#define QUICK(bytes, moves, capacity) thimble_puzzle_quick(memory, bytes, width, height, tiles, NULL, beam, &budget, &report, moves, capacity)
    char none;
    IS(QUICK(64, &none, 1), THIMBLE_ERROR_SHORT_BUFFER);
    IS(QUICK(bytes, NULL, 1), THIMBLE_ERROR_NULL);
    IS(QUICK(bytes, &none, 1), THIMBLE_ERROR_SHORT_BUFFER);
    size_t capacity = report.cost + 1;
    char *moves = malloc(capacity);
    OK(QUICK(bytes, moves, capacity));
    TRUE(strlen(moves) == report.cost && leads_to(width, width * height, tiles, moves, goal));
    free(moves);
    free(memory);
    return report;
}

void test_quick(void) {
    thimble_report easy = solve(3, 3, 10, THIMBLE_UNLIMITED);
    IS(easy.cost, easy.lower_bound);
    thimble_report hard = solve(5, 5, 30, THIMBLE_UNLIMITED);
    TRUE(hard.cost > hard.lower_bound);
    solve(7, 6, 0, 0);
    solve(2, 10, 10, 100);
    IS(thimble_puzzle_quick_bytes(11, 3, 10), 0);
}
