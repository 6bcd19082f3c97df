// Solves a puzzle in slices, finds a hex path, and lets the computer play the three games.
//
//     cargo build --release
//     gcc -I include examples/tour.c target/release/libthimble.a -o tour
#include <stdio.h>
#include <stdlib.h>

#include "thimble.h"

// One job at a time lives here.
static _Alignas(THIMBLE_ALIGN) unsigned char memory[32768];

static void must(thimble_status status) {
    if (status != THIMBLE_OK) {
        fprintf(stderr, "thimble: %s\n", thimble_status_text(status));
        exit(1);
    }
}

static void solve_a_puzzle(void) {
    const uint8_t tiles[] = {8, 6, 7, 2, 5, 4, 3, 0, 1};
    thimble_puzzle *puzzle;
    must(thimble_puzzle_begin(memory, sizeof memory, 3, 3, tiles, NULL, &puzzle));

    const thimble_budget slice = {.nodes = 1000};
    thimble_report report;
    thimble_status status;
    while ((status = thimble_puzzle_run(puzzle, &slice, &report)) == THIMBLE_OUT_OF_BUDGET) {
        // The rest of the main loop goes here.
    }
    must(status);

    char moves[32];
    must(thimble_puzzle_moves(puzzle, moves, sizeof moves));
    printf("puzzle: %u moves, %s\n", (unsigned)report.cost, moves);
}

static void find_a_hex_path(void) {
    uint8_t cells[5 * 5] = {0};
    cells[1 * 5 + 0] = cells[1 * 5 + 1] = cells[1 * 5 + 3] = cells[3 * 5 + 2] = THIMBLE_BLUE;
    const thimble_hex_board board = {.n = 5, .cells = cells, .start = {4, 2}, .goal = {0, 0}};
    thimble_hex *hex;
    must(thimble_hex_begin(memory, sizeof memory, &board, &hex));

    const thimble_budget unlimited = {.nodes = THIMBLE_UNLIMITED};
    thimble_report report;
    must(thimble_hex_run(hex, &unlimited, &report));

    thimble_hex_cell path[25];
    size_t length;
    must(thimble_hex_path(hex, path, 25, &length));
    printf("hex: %u cells,", (unsigned)report.cost);
    for (size_t at = 0; at < length; at++) {
        printf(" (%u,%u)", (unsigned)path[at].r, (unsigned)path[at].q);
    }
    printf("\n");
}

static void hard_against_easy(const char *title, thimble_game *game) {
    const thimble_budget per_move = {.nodes = 20000};
    thimble_game_state state;
    printf("%s:", title);
    for (;;) {
        must(thimble_game_get_state(game, &state));
        if (state.result != THIMBLE_UNFINISHED) {
            break;
        }
        thimble_choice choice;
        uint32_t level = state.turn == THIMBLE_FIRST ? THIMBLE_HARD : THIMBLE_EASY;
        must(thimble_game_choose(game, level, 1, &per_move, &choice));
        must(thimble_game_play(game, choice.name));
        printf(" %s", choice.name);
    }
    puts(state.result == THIMBLE_DRAW ? "; a draw" : state.result == THIMBLE_FIRST ? "; hard wins" : "; easy wins");
}

int main(void) {
    solve_a_puzzle();
    find_a_hex_path();

    thimble_game *game;
    must(thimble_gomoku_begin(memory, sizeof memory, 7, 7, 5, &game));
    hard_against_easy("gomoku", game);
    must(thimble_spin_begin(memory, sizeof memory, &game));
    hard_against_easy("spin", game);
    must(thimble_nim_begin(memory, sizeof memory, 20, &game));
    hard_against_easy("nim", game);
    return 0;
}
