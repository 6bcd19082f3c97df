#include "check.h"

#define SETUP(...) (thimble_game_setup){.struct_bytes = sizeof(thimble_game_setup), __VA_ARGS__}

static thimble_game_state state_of(thimble_game *game) {
    thimble_game_state state;
    OK(thimble_game_get_state(game, &state));
    return state;
}

static void play_all(thimble_game *game, const char *const *names) {
    for (; *names; names++) {
        OK(thimble_game_play(game, *names));
    }
}

// Plays to the end on empty budgets, and takes every move back.
static void there_and_back(thimble_game *game) {
    const thimble_game_state start = state_of(game);
    thimble_choice choice;
    while (state_of(game).result == THIMBLE_UNFINISHED) {
        OK(thimble_game_choose(game, THIMBLE_EASY + below(5), below(9), &(thimble_budget){.nodes = 0}, &choice));
        OK(thimble_game_play(game, choice.name));
    }
    IS(thimble_game_play(game, choice.name), THIMBLE_ERROR_GAME_OVER);
    IS(thimble_game_choose(game, THIMBLE_EASY, 0, &UNLIMITED, &choice), THIMBLE_ERROR_GAME_OVER);
    for (uint32_t moves = state_of(game).moves; moves > 0; moves--) {
        OK(thimble_game_undo(game));
    }
    IS(thimble_game_undo(game), THIMBLE_ERROR_ILLEGAL_MOVE);
    const thimble_game_state end = state_of(game);
    uint8_t cells[361] = {0};
    OK(thimble_game_get_cells(game, cells, start.width * start.height));
    TRUE(!memcmp(&start, &end, sizeof start) && !memcmp(cells, (uint8_t[361]){0}, sizeof cells));
}

static void test_gomoku(void *memory, size_t bytes) {
    thimble_game *game;
    thimble_choice choice;
    uint8_t cells[49];
    OK(thimble_gomoku_begin(memory, bytes, 7, 7, 5, &game));
    there_and_back(game);
    play_all(game, (const char *[]){"1,3", "0,0", "2,3", "0,1", "3,3", "6,6", NULL});
    IS(thimble_game_play(game, "3,3"), THIMBLE_ERROR_ILLEGAL_MOVE);
    IS(thimble_game_play(game, "7,0"), THIMBLE_ERROR_ILLEGAL_MOVE);
    IS(thimble_game_play(game, ""), THIMBLE_ERROR_MALFORMED_MOVE);
    IS(thimble_game_play(game, "\xff,1"), THIMBLE_ERROR_MALFORMED_MOVE);
    IS(state_of(game).moves, 6);
    IS(thimble_game_get_cells(game, cells, 48), THIMBLE_ERROR_SHORT_BUFFER);
    OK(thimble_game_get_cells(game, cells, 49));
    TRUE(cells[3 * 7 + 1] == THIMBLE_FIRST && cells[1 * 7 + 0] == THIMBLE_SECOND && cells[1] == THIMBLE_EMPTY);
    OK(thimble_game_choose(game, THIMBLE_MEDIUM, 0, &UNLIMITED, &choice));
    TRUE(!strcmp(choice.name, "4,3") && choice.proven && choice.score > 20000 && !choice.stopped);
    IS(thimble_game_choose(game, 0, 0, &UNLIMITED, &choice), THIMBLE_ERROR_RANGE);

    OK(thimble_gomoku_begin(memory, bytes, 3, 3, 3, &game));
    OK(thimble_game_choose(game, THIMBLE_HARD, 0, &UNLIMITED, &choice));
    TRUE(choice.proven && choice.score == 0);
    OK(thimble_gomoku_begin(memory, bytes, 19, 19, 19, &game));
    OK(thimble_game_choose(game, THIMBLE_HARD, 0, &(thimble_budget){.nodes = 500}, &choice));
    TRUE(choice.stopped && choice.nodes == 500);
    there_and_back(game);
    IS(thimble_gomoku_begin(memory, bytes, 20, 7, 5, &game), THIMBLE_ERROR_RANGE);
    IS(thimble_gomoku_begin(memory, bytes, 7, 7, 8, &game), THIMBLE_ERROR_RANGE);
    IS(thimble_gomoku_begin(memory, bytes, 256 + 7, 7, 5, &game), THIMBLE_ERROR_RANGE);
}

static void test_spin(void *memory, size_t bytes) {
    thimble_game *game;
    uint8_t cells[40];
    OK(thimble_spin_begin(memory, bytes, &game));
    there_and_back(game);
    OK(thimble_game_play(game, "a-2-2"));
    OK(thimble_game_get_cells(game, cells, sizeof cells));
    TRUE(cells[1] == THIMBLE_EMPTY && cells[7 * 5 + 1] == THIMBLE_FIRST);
    IS(thimble_game_play(game, "h-2-n"), THIMBLE_ERROR_ILLEGAL_MOVE);
    IS(thimble_game_play(game, "a-1-6"), THIMBLE_ERROR_ILLEGAL_MOVE);
    IS(thimble_game_play(game, "a-1"), THIMBLE_ERROR_MALFORMED_MOVE);
    play_all(game, (const char *[]){"a-1-n", "c-1-n", "a-2-n", "e-1-n", "a-3-n", "g-5-n", "a-4-n", NULL});
    IS(state_of(game).result, THIMBLE_SECOND);
}

static void test_nim(void *memory, size_t bytes) {
    thimble_game *game;
    thimble_choice choice;
    for (uint32_t pile = 1; pile <= 12; pile++) {
        OK(thimble_nim_begin(memory, bytes, pile, &game));
        OK(thimble_game_choose(game, THIMBLE_HARD, 0, &UNLIMITED, &choice));
        TRUE(choice.proven && (pile % 4 == 1 ? choice.score < 0 : (uint32_t)atoi(choice.name) == (pile - 1) % 4));
    }
    IS(thimble_game_play(game, "4"), THIMBLE_ERROR_ILLEGAL_MOVE);
    OK(thimble_game_play(game, "3"));
    TRUE(state_of(game).pile == 9 && state_of(game).turn == THIMBLE_SECOND);
    OK(thimble_nim_begin(memory, bytes, 255, &game));
    there_and_back(game);
    IS(thimble_nim_begin(memory, bytes, 0, &game), THIMBLE_ERROR_RANGE);
    IS(thimble_nim_begin(memory, bytes, 256, &game), THIMBLE_ERROR_RANGE);
}

static void test_by_name(void *memory, size_t bytes) {
    thimble_game *game;
    for (const char *const *name = (const char *[]){"gomoku", "connect4", "spin", "nim", NULL}; *name; name++) {
        OK(thimble_game_begin(memory, bytes, *name, NULL, &game));
        there_and_back(game);
    }
    IS(thimble_game_begin(memory, bytes, "gomoku", &SETUP(.rule = "renju"), &game), THIMBLE_ERROR_RANGE);
    OK(thimble_game_begin(memory, bytes, "gomoku", &SETUP(.width = 15, .height = 9), &game));
    TRUE(state_of(game).width == 15 && state_of(game).height == 9);
    IS(thimble_game_begin(memory, bytes, "spin", &SETUP(.pile = 5), &game), THIMBLE_ERROR_RANGE);
    IS(thimble_game_begin(memory, bytes, "nim", &(thimble_game_setup){.pile = 5}, &game), THIMBLE_ERROR_STRUCT_BYTES);
    IS(thimble_game_begin(memory, bytes, "chess", NULL, &game), THIMBLE_ERROR_RANGE);
    IS(thimble_game_begin(memory, bytes, NULL, NULL, &game), THIMBLE_ERROR_NULL);
}

static void test_standard_rule_on_the_largest_board(void) {
    size_t bytes = thimble_game_bytes(8);
    void *memory = malloc(bytes);
    thimble_game *game;
    const thimble_game_setup exactly_two = SETUP(.width = 20, .height = 20, .run = 2, .rule = "standard");
    OK(thimble_game_begin(memory, bytes, "gomoku", &exactly_two, &game));
    for (const char *const *cell = (const char *[]){"r20", "a1", "t20", "a3", "s20", NULL}; *cell; cell++) {
        OK(thimble_game_play(game, *cell));
    }
    IS(state_of(game).result, THIMBLE_UNFINISHED);
    free(memory);
}

static void test_proofs(void) {
    size_t bytes = thimble_game_bytes(1 << 16);
    void *memory = malloc(bytes);
    const thimble_budget ample = {.nodes = 10000000};
    thimble_game *game;
    thimble_solution solution;
    thimble_choice choice;
    OK(thimble_gomoku_begin(memory, bytes, 7, 7, 5, &game));
    IS(thimble_game_solve(game, &(thimble_budget){.nodes = 10}, &solution), THIMBLE_OUT_OF_BUDGET);
    TRUE(solution.result == THIMBLE_UNFINISHED && solution.name[0] == 0);
    OK(thimble_game_solve(game, &ample, &solution));
    IS(solution.result, THIMBLE_DRAW);
    OK(thimble_game_choose(game, THIMBLE_HARD, 0, &ample, &choice));
    TRUE(choice.proven && choice.score == 0);

    OK(thimble_spin_begin(memory, bytes, &game));
    OK(thimble_game_play(game, "d-3-n"));
    OK(thimble_game_solve(game, &ample, &solution));
    TRUE(solution.result == THIMBLE_FIRST && solution.plies == 6);
    OK(thimble_nim_begin(memory, bytes, 1, &game));
    OK(thimble_game_play(game, "1"));
    IS(thimble_game_solve(game, &ample, &solution), THIMBLE_ERROR_GAME_OVER);
    free(memory);
}

// Only the strong player sees this win by fours at once.
static void test_strong_player(void) {
    size_t bytes = thimble_game_bytes(20000);
    void *memory = malloc(bytes);
    thimble_game *game;
    thimble_choice choice;
    OK(thimble_gomoku_begin(memory, bytes, 15, 15, 5, &game));
    play_all(game, (const char *[]){"5,7", "4,7", "6,7", "0,0", "7,7", "14,0", "8,8", "0,14", "8,9", "14,14", NULL});
    OK(thimble_game_choose(game, THIMBLE_HARD, 0, &(thimble_budget){.nodes = 0}, &choice));
    TRUE(!strcmp(choice.name, "8,7") && choice.proven && choice.score > 20000);
    free(memory);
}

void test_games(void) {
    test_strong_player();
    test_proofs();
    test_standard_rule_on_the_largest_board();
    for (uint32_t entries = 0; entries <= 1000; entries += 1000) {
        size_t bytes = thimble_game_bytes(entries);
        void *memory = malloc(bytes);
        test_gomoku(memory, bytes);
        test_spin(memory, bytes);
        test_nim(memory, bytes);
        test_by_name(memory, bytes);
        free(memory);
    }
}
