#include "check.h"

static const uint8_t GOAL[] = {1, 2, 3, 4, 5, 6, 7, 8, 0}, HARDEST[] = {8, 6, 7, 2, 5, 4, 3, 0, 1};

static thimble_status begin(void *memory, const uint8_t *goal, const void *image, size_t image_bytes, thimble_puzzle **puzzle) {
    size_t bytes = thimble_puzzle_bytes_with_tables(3, 3, 31);
    return thimble_puzzle_begin_with_tables(memory, bytes, 3, 3, HARDEST, goal, image, image_bytes, puzzle);
}

// A round at a time. Until the last, the image is refused.
static void build(void *image, thimble_table_needs needs, void *search_memory) {
    void *memory = malloc(needs.build_bytes);
    thimble_tables *tables;
    thimble_puzzle *puzzle;
    thimble_progress progress;
#define BEGIN(bytes, image_bytes) thimble_tables_begin(memory, bytes, 3, 3, NULL, THIMBLE_STANDARD_TABLES, image, image_bytes, &tables)
    IS(BEGIN(needs.build_bytes - 1, needs.image_bytes), THIMBLE_ERROR_SHORT_BUFFER);
    IS(BEGIN(needs.build_bytes, needs.image_bytes - 1), THIMBLE_ERROR_SHORT_BUFFER);
    OK(BEGIN(needs.build_bytes, needs.image_bytes));
    IS(thimble_puzzle_run((thimble_puzzle *)tables, &UNLIMITED, &(thimble_report){0}), THIMBLE_ERROR_HANDLE);
    thimble_status status;
    int rounds = 0;
    while ((status = thimble_tables_run(tables, &(thimble_budget){.nodes = 1}, &progress)) == THIMBLE_OUT_OF_BUDGET) {
        IS(begin(search_memory, NULL, image, needs.image_bytes, &puzzle), THIMBLE_ERROR_TABLES);
        rounds++;
    }
    OK(status);
    TRUE(rounds > 10 && progress.done == progress.entries);
    free(memory);
}

void test_tables(void) {
    thimble_table_needs needs;
    IS(thimble_tables_needs(5, 5, NULL, THIMBLE_STANDARD_TABLES, &needs), THIMBLE_ERROR_RANGE);
    IS(thimble_tables_needs(3, 3, NULL, 0, &needs), THIMBLE_ERROR_RANGE);
    IS(thimble_tables_needs(3, 3, NULL, THIMBLE_STANDARD_TABLES, NULL), THIMBLE_ERROR_NULL);
    OK(thimble_tables_needs(3, 3, NULL, THIMBLE_STANDARD_TABLES, &needs));
    char *image = malloc(needs.image_bytes), *odd = malloc(needs.image_bytes + 1);
    void *memory = malloc(thimble_puzzle_bytes_with_tables(3, 3, 31));
    build(image, needs, memory);

    // A copy at an odd address, as in flash.
    memcpy(odd + 1, image, needs.image_bytes);
    thimble_puzzle *puzzle;
    thimble_report guided, plain;
    char moves[32];
    OK(begin(memory, NULL, odd + 1, needs.image_bytes, &puzzle));
    OK(thimble_puzzle_run(puzzle, &UNLIMITED, &guided));
    OK(thimble_puzzle_moves(puzzle, moves, sizeof moves));
    TRUE(guided.cost == 31 && leads_to(3, 9, HARDEST, moves, GOAL));
    OK(thimble_puzzle_begin(memory, thimble_puzzle_bytes(3, 3, 31), 3, 3, HARDEST, NULL, &puzzle));
    OK(thimble_puzzle_run(puzzle, &UNLIMITED, &plain));
    TRUE(guided.expanded * 10 < plain.expanded);

    IS(begin(memory, (uint8_t[]){1, 2, 3, 4, 0, 5, 6, 7, 8}, image, needs.image_bytes, &puzzle), THIMBLE_ERROR_TABLES);
    IS(begin(memory, NULL, image, needs.image_bytes - 1, &puzzle), THIMBLE_ERROR_TABLES);
    IS(begin(memory, NULL, NULL, needs.image_bytes, &puzzle), THIMBLE_ERROR_NULL);
    free(memory);
    free(odd);
    free(image);
}
