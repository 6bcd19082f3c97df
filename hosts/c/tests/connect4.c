// Connect Four: random games and their endings against a naive model.
#include "check.h"

typedef struct {
    int width, height, tokens;
    uint8_t cells[63];
} board;

static uint8_t at(const board *b, int x, int y) {
    return x >= 0 && x < b->width && y >= 0 && y < b->height ? b->cells[y * b->width + x] : THIMBLE_EMPTY;
}

// Drops the next token into a column that has room, and says whether that wins.
static bool drop(board *b, int x) {
    const uint8_t side = b->tokens++ % 2 ? THIMBLE_SECOND : THIMBLE_FIRST;
    int y = 0;
    while (at(b, x, y)) {
        y++;
    }
    b->cells[y * b->width + x] = side;
    static const int WAYS[4][2] = {{1, 0}, {0, 1}, {1, 1}, {1, -1}};
    for (int way = 0; way < 4; way++) {
        for (int step = -3, run = 0; step <= 3; step++) {
            run = at(b, x + step * WAYS[way][0], y + step * WAYS[way][1]) == side ? run + 1 : 0;
            if (run == 4) {
                return true;
            }
        }
    }
    return false;
}

static int value(const board *b);

// For the side that makes the move: 100 less the plies to its win, the negative for a loss, or 0.
static int value_of_move(board b, int x) {
    const int rest = drop(&b, x) ? 100 : -value(&b);
    return rest - (rest > 0) + (rest < 0);
}

static int value(const board *b) {
    int best = b->tokens == b->width * b->height ? 0 : -100;
    for (int x = 0; x < b->width; x++) {
        const int score = at(b, x, b->height - 1) ? -100 : value_of_move(*b, x);
        best = score > best ? score : best;
    }
    return best;
}

static void check_ending(const board *b, thimble_game *game, uint32_t turn) {
    const int truth = value(b);
    thimble_solution solution;
    thimble_choice choice;
    OK(thimble_game_solve(game, &UNLIMITED, &solution));
    IS(solution.result, truth > 0 ? turn : truth < 0 ? 3 - turn : THIMBLE_DRAW);
    IS(solution.plies, truth ? 100 - abs(truth) : 0);
    IS(value_of_move(*b, (int)thimble_move_number(solution.name) - 1), truth);
    OK(thimble_game_choose(game, THIMBLE_HARD, 0, &UNLIMITED, &choice));
    TRUE(choice.proven && value_of_move(*b, (int)thimble_move_number(choice.name) - 1) == truth);
}

// Wins are mostly passed over, so that the board fills up. Returns whether it came to an ending to check.
static bool test_random_game(void *memory, size_t bytes, uint32_t width, uint32_t height) {
    board b = {.width = (int)width, .height = (int)height};
    thimble_game *game;
    OK(thimble_connect4_begin(memory, bytes, width, height, &game));
    for (bool has_won = false;;) {
        thimble_game_state state;
        uint8_t cells[63];
        const int left = b.width * b.height - b.tokens;
        OK(thimble_game_get_state(game, &state));
        OK(thimble_game_get_cells(game, cells, width * height));
        TRUE(!memcmp(cells, b.cells, width * height));
        IS(state.result, has_won ? 3 - state.turn : THIMBLE_UNFINISHED);
        if (has_won || left == 7) {
            if (!has_won) {
                check_ending(&b, game, state.turn);
            }
            return !has_won;
        }
        const int x = (int)below(width + 2) - 1;
        board next = b;
        if (x < 0 || x == b.width || at(&b, x, b.height - 1)) {
            IS(thimble_game_play_number(game, (uint32_t)(x + 1)), THIMBLE_ERROR_ILLEGAL_MOVE);
        } else if (!drop(&next, x) || below(30) == 0) {
            OK(thimble_game_play_number(game, (uint32_t)(x + 1)));
            has_won = drop(&b, x);
        }
    }
}

void test_connect4(void) {
    const size_t bytes = thimble_game_bytes(1 << 12);
    void *memory = malloc(bytes);
    int endings = 0;
    for (int round = 0; round < 100; round++) {
        endings += round % 2 ? test_random_game(memory, bytes, 7, 6) : test_random_game(memory, bytes, 4 + below(6), 4 + below(4));
    }
    TRUE(endings >= 20);

    thimble_game *game;
    thimble_solution solution;
    OK(thimble_connect4_begin(memory, bytes, 4, 4, &game));
    OK(thimble_game_solve(game, &UNLIMITED, &solution));
    IS(solution.result, THIMBLE_DRAW);
    IS(thimble_game_play_number(game, 256 + 1), THIMBLE_ERROR_ILLEGAL_MOVE);
    IS(thimble_connect4_begin(memory, bytes, 3, 6, &game), THIMBLE_ERROR_RANGE);
    IS(thimble_connect4_begin(memory, bytes, 7, 8, &game), THIMBLE_ERROR_RANGE);
    IS(thimble_connect4_begin(memory, bytes, 256 + 7, 6, &game), THIMBLE_ERROR_RANGE);
    IS(thimble_move_number("3,4"), THIMBLE_NO_NUMBER);
    IS(thimble_move_number(""), THIMBLE_NO_NUMBER);
    IS(thimble_move_number(NULL), THIMBLE_NO_NUMBER);
    free(memory);
}
