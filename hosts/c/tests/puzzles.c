#include "check.h"

// Solves in the least memory that is promised to do, and returns the nodes expanded.
static uint64_t solve(uint32_t width, uint32_t height, const uint8_t *tiles, const uint8_t *goal, uint32_t length, uint64_t slice) {
    size_t bytes = thimble_puzzle_bytes(width, height, length);
    void *memory = malloc(bytes);
    char *moves = malloc(length + 1);
    thimble_puzzle *puzzle;
    thimble_report report;
    thimble_status status;
    OK(thimble_puzzle_begin(memory, bytes, width, height, tiles, goal, &puzzle));
    while ((status = thimble_puzzle_run(puzzle, &(thimble_budget){.nodes = slice}, &report)) == THIMBLE_OUT_OF_BUDGET) {
        TRUE(report.cost == THIMBLE_NO_COST && report.lower_bound <= length);
        IS(thimble_puzzle_moves(puzzle, moves, length + 1), THIMBLE_ERROR_NOT_SOLVED);
    }
    OK(status);
    IS(report.cost, length);
    IS(thimble_puzzle_moves(puzzle, moves, length), THIMBLE_ERROR_SHORT_BUFFER);
    OK(thimble_puzzle_moves(puzzle, moves, length + 1));
    IS(strlen(moves), length);
    TRUE(leads_to(width, width * height, tiles, moves, goal));
    free(moves);
    free(memory);
    return report.expanded;
}

static bool stop_at_third_poll(void *polls) {
    return ++*(int *)polls == 3;
}

void test_puzzles(void) {
    const uint8_t hardest[] = {8, 6, 7, 2, 5, 4, 3, 0, 1}, eight[] = {1, 2, 3, 4, 5, 6, 7, 8, 0};
    IS(solve(3, 3, hardest, eight, 31, 7), solve(3, 3, hardest, eight, 31, THIMBLE_UNLIMITED));
    solve(3, 3, eight, hardest, 31, 1000);
    solve(3, 3, eight, eight, 0, 1);
    solve(2, 4, (uint8_t[]){4, 6, 2, 5, 0, 1, 7, 3}, (uint8_t[]){1, 2, 3, 4, 5, 6, 7, 0}, 18, 10);
    solve(4, 4, (uint8_t[]){5, 1, 2, 3, 9, 6, 7, 4, 13, 10, 11, 8, 0, 14, 15, 12},
          (uint8_t[]){1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 0}, 9, 1);

    size_t bytes = thimble_puzzle_bytes(3, 3, 10);
    void *memory = malloc(bytes);
    thimble_puzzle *puzzle;
    thimble_report report;
    OK(thimble_puzzle_begin(memory, bytes, 3, 3, hardest, NULL, &puzzle));
    int polls = 0;
    thimble_budget stopped = {THIMBLE_UNLIMITED, stop_at_third_poll, &polls, 2};
    IS(thimble_puzzle_run(puzzle, &stopped, &report), THIMBLE_OUT_OF_BUDGET);
    IS(report.expanded, 4);
    IS(thimble_puzzle_run(puzzle, &UNLIMITED, &report), THIMBLE_OUT_OF_STORAGE);
    TRUE(report.lower_bound > 10 && report.lower_bound <= 31);

#define BEGIN(width, height, ...) thimble_puzzle_begin(memory, bytes, width, height, (uint8_t[]){__VA_ARGS__}, NULL, &puzzle)
    IS(BEGIN(3, 3, 1, 2, 3, 4, 5, 6, 8, 7, 0), THIMBLE_NO_SOLUTION);
    TRUE(puzzle == NULL);
    IS(BEGIN(3, 3, 1, 2, 3, 4, 5, 6, 7, 7, 0), THIMBLE_ERROR_BOARD);
    IS(BEGIN(3, 3, 1, 2, 3, 4, 5, 6, 7, 9, 0), THIMBLE_ERROR_BOARD);
    IS(BEGIN(1, 3, 1, 2, 0), THIMBLE_ERROR_RANGE);
    IS(BEGIN(256 + 3, 3, 0), THIMBLE_ERROR_RANGE);
    IS(thimble_puzzle_bytes(11, 3, 10), 0);
    IS(thimble_puzzle_bytes(10, 10, UINT32_MAX), thimble_puzzle_bytes(10, 10, 65534));
    free(memory);
}
