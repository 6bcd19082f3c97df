// What the tests share. They run under valgrind and take all memory from malloc, at its exact size,
// so that a byte touched out of bounds or read before it was written fails them.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "thimble.h"

#define IS(actual, expected) is((long long)(actual), (long long)(expected), #actual, __FILE__, __LINE__)
#define OK(call) IS(call, THIMBLE_OK)
#define TRUE(claim) IS(!!(claim), 1)

static inline void is(long long actual, long long expected, const char *text, const char *file, int line) {
    if (actual != expected) {
        fprintf(stderr, "%s:%d: %s is %lld, not %lld\n", file, line, text, actual, expected);
        exit(1);
    }
}

static const thimble_budget UNLIMITED = {.nodes = THIMBLE_UNLIMITED};

// A number below `bound`, the same in every run.
static inline uint32_t below(uint32_t bound) {
    static uint64_t state = 1;
    state = state * 6364136223846793005u + 1442695040888963407u;
    return (uint32_t)(state >> 33) % bound;
}

// Whether `state` is aligned for any type of `bytes`, up to 64.
static inline bool is_aligned(const void *state, uint32_t bytes) {
    return (uintptr_t)state % ((bytes | 64) & -(bytes | 64)) == 0;
}

// Replays `moves` and compares the result with `goal`.
static inline bool leads_to(uint32_t width, uint32_t cells, const uint8_t *tiles, const char *moves, const uint8_t *goal) {
    uint8_t board[100];
    memcpy(board, tiles, cells);
    uint32_t blank = (uint32_t)((uint8_t *)memchr(board, 0, cells) - board);
    for (; *moves; moves++) {
        uint32_t to = *moves == 'U' ? blank - width : *moves == 'D' ? blank + width : *moves == 'L' ? blank - 1 : blank + 1;
        TRUE(to < cells && (to / width == blank / width || to % width == blank % width));
        board[blank] = board[to];
        board[blank = to] = 0;
    }
    return memcmp(board, goal, cells) == 0;
}

void test_puzzles(void);
void test_tables(void);
void test_quick(void);
void test_hex(void);
void test_grids(void);
void test_paths(void);
void test_path_misuse(void);
void test_games(void);
void test_connect4(void);
void test_own_games(void);
void test_own_game_misuse(void);
void test_misuse(void);
