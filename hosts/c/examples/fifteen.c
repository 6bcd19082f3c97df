// Builds pattern databases, and solves a hard 15-puzzle with them.
//
//     cargo build --release
//     gcc -I include examples/fifteen.c target/release/libthimble.a -o fifteen
#include <stdio.h>
#include <stdlib.h>

#include "thimble.h"

static void must(thimble_status status) {
    if (status != THIMBLE_OK) {
        fprintf(stderr, "thimble: %s\n", thimble_status_text(status));
        exit(1);
    }
}

int main(void) {
    const thimble_budget unlimited = {.nodes = THIMBLE_UNLIMITED};
    thimble_table_needs needs;
    must(thimble_tables_needs(4, 4, NULL, THIMBLE_STANDARD_TABLES, &needs));
    void *image = malloc(needs.image_bytes);
    void *memory = malloc(needs.build_bytes);

    thimble_tables *tables;
    thimble_progress progress;
    must(thimble_tables_begin(memory, needs.build_bytes, 4, 4, NULL, THIMBLE_STANDARD_TABLES, image,
                              needs.image_bytes, &tables));
    must(thimble_tables_run(tables, &unlimited, &progress));

    // The build's memory is free again, and ample for the search.
    const uint8_t tiles[] = {0, 12, 9, 13, 15, 11, 10, 14, 3, 7, 2, 5, 4, 8, 6, 1};
    thimble_puzzle *puzzle;
    thimble_report report;
    char moves[81];
    must(thimble_puzzle_begin_with_tables(memory, needs.build_bytes, 4, 4, tiles, NULL, image,
                                          needs.image_bytes, &puzzle));
    must(thimble_puzzle_run(puzzle, &unlimited, &report));
    must(thimble_puzzle_moves(puzzle, moves, sizeof moves));
    printf("%u moves: %s\n", (unsigned)report.cost, moves);
    free(memory);
    free(image);
    return 0;
}
