// A game of your own: tic-tac-toe is proven a draw, and then the strongest level plays Monte-Carlo search.
#include <stdio.h>
#include <stdlib.h>

#include "thimble.h"

// THIMBLE_EMPTY, THIMBLE_FIRST or THIMBLE_SECOND. A move is the number of a cell.
typedef struct {
    uint8_t cells[9];
} board;

static void moves(void *context, const void *state, uint32_t turn, thimble_moves *list) {
    (void)context, (void)turn;
    for (uint32_t cell = 0; cell < 9; cell++) {
        if (((const board *)state)->cells[cell] == THIMBLE_EMPTY) {
            thimble_add_move(list, cell);
        }
    }
}

static void play(void *context, void *state, uint32_t turn, uint32_t move) {
    (void)context;
    ((board *)state)->cells[move] = (uint8_t)turn;
}

static uint32_t result(void *context, const void *state, uint32_t turn) {
    (void)context, (void)turn;
    static const uint8_t LINES[8][3] = {{0, 1, 2}, {3, 4, 5}, {6, 7, 8}, {0, 3, 6},
                                        {1, 4, 7}, {2, 5, 8}, {0, 4, 8}, {2, 4, 6}};
    const uint8_t *cells = ((const board *)state)->cells;
    for (int line = 0; line < 8; line++) {
        const uint8_t side = cells[LINES[line][0]];
        if (side != THIMBLE_EMPTY && side == cells[LINES[line][1]] && side == cells[LINES[line][2]]) {
            return side;
        }
    }
    for (int cell = 0; cell < 9; cell++) {
        if (cells[cell] == THIMBLE_EMPTY) {
            return THIMBLE_UNFINISHED;
        }
    }
    return THIMBLE_DRAW;
}

static void must(thimble_status status) {
    if (status != THIMBLE_OK) {
        fprintf(stderr, "thimble: %s\n", thimble_status_text(status));
        exit(1);
    }
}

int main(void) {
    static _Alignas(THIMBLE_ALIGN) unsigned char memory[16384];
    static const char *const RESULTS[] = {"unfinished", "a win for X", "a win for O", "a draw"};
    const thimble_game_rules rules = {
        .struct_bytes = sizeof rules,
        .state_bytes = sizeof(board),
        .max_moves = 9,
        .max_plies = 9,
        .start = &(board){{0}},
        .moves = moves,
        .play = play,
        .result = result,
    };
    const thimble_budget unlimited = {.nodes = THIMBLE_UNLIMITED};
    thimble_game *game;
    thimble_solution solution;
    must(thimble_own_game_begin(memory, sizeof memory, &rules, &game));
    must(thimble_game_solve(game, &unlimited, &solution));
    printf("best play ends in %s\n", RESULTS[solution.result]);

    const thimble_agent mcts = {.struct_bytes = sizeof mcts, .kind = THIMBLE_MCTS, .rollouts = 2000};
    thimble_game_state state;
    for (must(thimble_game_get_state(game, &state)); state.result == THIMBLE_UNFINISHED;) {
        thimble_choice choice;
        if (state.turn == THIMBLE_FIRST) {
            must(thimble_game_choose(game, THIMBLE_HARD, 0, &unlimited, &choice));
        } else {
            must(thimble_own_game_choose(game, &mcts, 1, &unlimited, &choice));
        }
        must(thimble_game_play(game, choice.name));
        must(thimble_game_get_state(game, &state));
        printf("%s ", choice.name);
    }
    printf("is %s\n", RESULTS[state.result]);
    return 0;
}
