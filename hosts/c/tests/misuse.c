#include "check.h"

static const uint8_t TILES[] = {1, 2, 3, 4, 0, 6, 7, 5, 8}, CELLS[9] = {0};
static const thimble_hex_board BOARD = {3, CELLS, {0, 0}, {2, 2}, THIMBLE_RED};

static const thimble_grid_map MAP = {.struct_bytes = sizeof MAP, .width = 3, .height = 1, .weights = "\1\1\1"};

// A count from 0 to 3, as a path and as a game.
static void count_on(void *context, const void *state, thimble_successors *list) {
    (void)context;
    thimble_add_successor(list, 0, &(uint8_t){(uint8_t)(*(const uint8_t *)state + 1)}, 1);
}

static bool is_three(void *context, const void *state) {
    (void)context;
    return *(const uint8_t *)state == 3;
}

static void one_move(void *context, const void *state, uint32_t turn, thimble_moves *list) {
    (void)context, (void)state, (void)turn;
    thimble_add_move(list, 1);
}

static void add_one(void *context, void *state, uint32_t turn, uint32_t move) {
    (void)context, (void)turn, (void)move;
    ++*(uint8_t *)state;
}

static uint32_t won_at_three(void *context, const void *state, uint32_t turn) {
    return is_three(context, state) ? turn : THIMBLE_UNFINISHED;
}

static const thimble_path_problem PROBLEM = {sizeof PROBLEM, 1, 1, .start = CELLS, .successors = count_on, .is_goal = is_three};
static const thimble_game_rules RULES = {sizeof RULES, 1, 1, 3, .start = CELLS, .moves = one_move, .play = add_one, .result = won_at_three};
static const thimble_agent AGENT = {.struct_bytes = sizeof AGENT, .kind = THIMBLE_RANDOM};

enum { PUZZLE, HEX, GRID, MAZE, PATH, IDA, GOMOKU, CONNECT4, SPIN, OWN_GAME, NIM, KINDS };

static size_t least_bytes(int kind) {
    switch (kind) {
    case PUZZLE: return thimble_puzzle_bytes(3, 3, 0);
    case HEX: return thimble_hex_bytes(3, 0);
    case GRID: return thimble_grid_bytes(&MAP, 0);
    case MAZE: return thimble_maze_bytes(&MAP);
    case PATH: return thimble_path_bytes(&PROBLEM, 0);
    case IDA: return thimble_path_bytes_ida(&PROBLEM, 0);
    case OWN_GAME: return thimble_own_game_bytes(&RULES, 0);
    default: return thimble_game_bytes(0);
    }
}

static thimble_status begin(int kind, void *memory, size_t bytes, void *handle) {
    switch (kind) {
    case PUZZLE: return thimble_puzzle_begin(memory, bytes, 3, 3, TILES, NULL, handle);
    case HEX: return thimble_hex_begin(memory, bytes, &BOARD, handle);
    case GRID: return thimble_grid_begin(memory, bytes, &MAP, handle);
    case MAZE: return thimble_maze_begin(memory, bytes, &MAP, handle);
    case PATH: return thimble_path_begin(memory, bytes, &PROBLEM, THIMBLE_ASTAR, handle);
    case IDA: return thimble_path_begin_ida(memory, bytes, &PROBLEM, handle);
    case OWN_GAME: return thimble_own_game_begin(memory, bytes, &RULES, handle);
    case CONNECT4: return thimble_connect4_begin(memory, bytes, 9, 7, handle);
    case GOMOKU: return thimble_gomoku_begin(memory, bytes, 9, 9, 5, handle);
    case SPIN: return thimble_spin_begin(memory, bytes, handle);
    default: return thimble_nim_begin(memory, bytes, 21, handle);
    }
}

// Every function that takes a handle of this kind must refuse `handle`.
static void is_refused(int kind, void *handle, thimble_status error) {
    uint64_t out[16];
    void *to = out;
    size_t length;
    if (kind == PUZZLE) {
        IS(thimble_puzzle_run(handle, &UNLIMITED, to), error);
        IS(thimble_puzzle_moves(handle, to, 9), error);
    } else if (kind == HEX) {
        IS(thimble_hex_run(handle, &UNLIMITED, to), error);
        IS(thimble_hex_path(handle, to, 9, &length), error);
    } else if (kind == GRID || kind == MAZE) {
        IS(thimble_grid_query(handle, &(thimble_grid_cell){0, 0}, &(thimble_grid_cell){2, 0}, 1), error);
        IS(thimble_grid_run(handle, &UNLIMITED, to), error);
        IS(thimble_grid_path(handle, to, 9, &length), error);
    } else if (kind == PATH || kind == IDA) {
        IS(thimble_path_run(handle, &UNLIMITED, to), error);
        IS(thimble_path_actions(handle, to, 9, &length), error);
        IS(thimble_path_states(handle, to, 9, &length), error);
    } else {
        IS(thimble_game_play(handle, "1"), error);
        IS(thimble_game_play_number(handle, 1), error);
        IS(thimble_own_game_choose(handle, &AGENT, 0, &UNLIMITED, to), error);
        IS(thimble_own_game_get_position(handle, to, 1), error);
        IS(thimble_game_undo(handle), error);
        IS(thimble_game_solve(handle, &UNLIMITED, to), error);
        IS(thimble_game_choose(handle, THIMBLE_EASY, 0, &UNLIMITED, to), error);
        IS(thimble_game_get_state(handle, to), error);
        IS(thimble_game_get_cells(handle, to, 81), error);
    }
}

static void test_memory(int kind, size_t least) {
    void *handle;
    for (size_t bytes = 1; bytes < least + 200; bytes++) {
        void *memory = malloc(bytes);
        IS(begin(kind, memory, bytes, &handle), bytes < least ? THIMBLE_ERROR_SHORT_BUFFER : THIMBLE_OK);
        IS(handle == NULL, bytes < least);
        free(memory);
    }
    char *memory = calloc(least + 8, 1), *copy = malloc(least);
    IS(begin(kind, NULL, least, &handle), THIMBLE_ERROR_NULL);
    IS(begin(kind, memory, least, NULL), THIMBLE_ERROR_NULL);
    IS(begin(kind, memory, 0, &handle), THIMBLE_ERROR_SHORT_BUFFER);
    IS(begin(kind, memory, least, copy + 1), THIMBLE_ERROR_MISALIGNED);
    for (int offset = 1; offset < THIMBLE_ALIGN; offset++) {
        IS(begin(kind, memory + offset, least, &handle), THIMBLE_ERROR_MISALIGNED);
    }
    is_refused(kind, NULL, THIMBLE_ERROR_NULL);
    is_refused(kind, memory + 1, THIMBLE_ERROR_MISALIGNED);
    is_refused(kind, memory, THIMBLE_ERROR_HANDLE);

    OK(begin(kind, memory, least, &handle));
    for (const int *other = (const int[]){PUZZLE, HEX, GRID, PATH, GOMOKU, KINDS}; *other < KINDS; other++) {
        if (kind < other[0] || kind >= other[1]) {
            is_refused(*other, handle, THIMBLE_ERROR_HANDLE);
        }
    }
    is_refused(kind, memcpy(copy, memory, least), THIMBLE_ERROR_HANDLE);
    void *earlier = handle;
    IS(begin(kind, memory, least - 1, &handle), THIMBLE_ERROR_SHORT_BUFFER);
    is_refused(kind, earlier, THIMBLE_ERROR_HANDLE);
    free(copy);
    free(memory);
}

static void test_other_pointers(void *memory, size_t bytes, void *bad, thimble_status error) {
    void *handle;
    thimble_report report;
    thimble_choice choice;
    thimble_hex_cell path[9];
    size_t length;
    OK(begin(PUZZLE, memory, bytes, &handle));
    IS(thimble_puzzle_run(handle, bad, &report), error);
    IS(thimble_puzzle_run(handle, &UNLIMITED, bad), error);
    OK(thimble_puzzle_run(handle, &UNLIMITED, &report));
    IS(thimble_puzzle_moves(handle, NULL, 9), THIMBLE_ERROR_NULL);
    IS(thimble_puzzle_begin(memory, bytes, 3, 3, NULL, TILES, (thimble_puzzle **)&handle), THIMBLE_ERROR_NULL);

    IS(thimble_hex_begin(memory, bytes, bad, (thimble_hex **)&handle), error);
    OK(begin(HEX, memory, bytes, &handle));
    IS(thimble_hex_run(handle, bad, &report), error);
    IS(thimble_hex_run(handle, &UNLIMITED, bad), error);
    OK(thimble_hex_run(handle, &UNLIMITED, &report));
    IS(thimble_hex_path(handle, bad, 9, &length), error);
    IS(thimble_hex_path(handle, path, 9, bad), error);

    thimble_grid_report grid_report;
    const thimble_grid_cell cell = {0, 0};
    IS(thimble_grid_begin(memory, bytes, bad, (thimble_grid **)&handle), error);
    IS(thimble_maze_begin(memory, bytes, bad, (thimble_grid **)&handle), error);
    OK(begin(MAZE, memory, bytes, &handle));
    IS(thimble_grid_query(handle, bad, &cell, 1), error);
    IS(thimble_grid_query(handle, &cell, bad, 1), error);
    OK(thimble_grid_query(handle, &cell, &cell, 1));
    IS(thimble_grid_run(handle, bad, &grid_report), error);
    IS(thimble_grid_run(handle, &UNLIMITED, bad), error);
    OK(thimble_grid_run(handle, &UNLIMITED, &grid_report));
    IS(thimble_grid_path(handle, bad, 9, &length), error);
    IS(thimble_grid_path(handle, (void *)path, 9, bad), error);

    IS(thimble_path_begin(memory, bytes, bad, THIMBLE_ASTAR, (thimble_path **)&handle), error);
    IS(thimble_path_begin_ida(memory, bytes, bad, (thimble_path **)&handle), error);
    OK(begin(PATH, memory, bytes, &handle));
    IS(thimble_path_run(handle, bad, &report), error);
    IS(thimble_path_run(handle, &UNLIMITED, bad), error);
    OK(thimble_path_run(handle, &UNLIMITED, &report));
    IS(thimble_path_actions(handle, bad, 9, &length), error);
    IS(thimble_path_actions(handle, (void *)path, 9, bad), error);
    IS(thimble_path_states(handle, NULL, 9, &length), THIMBLE_ERROR_NULL);
    IS(thimble_path_states(handle, path, 9, bad), error);

    IS(thimble_own_game_begin(memory, bytes, bad, (thimble_game **)&handle), error);
    OK(begin(OWN_GAME, memory, bytes, &handle));
    IS(thimble_own_game_choose(handle, bad, 0, &UNLIMITED, &choice), error);
    IS(thimble_own_game_choose(handle, &AGENT, 0, bad, &choice), error);
    IS(thimble_own_game_choose(handle, &AGENT, 0, &UNLIMITED, bad), error);
    IS(thimble_own_game_get_position(handle, NULL, 1), THIMBLE_ERROR_NULL);
    TRUE(!thimble_add_move(bad, 1) && !thimble_add_successor(bad, 0, CELLS, 1));
    TRUE(!thimble_grid_bytes(bad, 1) && !thimble_maze_bytes(bad) && !thimble_own_game_bytes(bad, 1));
    TRUE(!thimble_path_bytes(bad, 1) && !thimble_path_bytes_ida(bad, 1));

    OK(begin(SPIN, memory, bytes, &handle));
    IS(thimble_own_game_choose(handle, &AGENT, 0, &UNLIMITED, &choice), THIMBLE_ERROR_HANDLE);
    IS(thimble_own_game_get_position(handle, path, 1), THIMBLE_ERROR_HANDLE);
    IS(thimble_game_choose(handle, THIMBLE_EASY, 0, bad, &choice), error);
    IS(thimble_game_choose(handle, THIMBLE_EASY, 0, &UNLIMITED, bad), error);
    IS(thimble_game_get_state(handle, bad), error);
    IS(thimble_game_get_cells(handle, NULL, 40), THIMBLE_ERROR_NULL);
    IS(thimble_game_play(handle, NULL), THIMBLE_ERROR_NULL);
}

// Hands over the struct `original` as a header would that gives it `bytes`, with `added` in each further one.
static thimble_status with_struct_of(const void *original, uint32_t bytes, int added, void *memory, size_t memory_bytes) {
    const uint32_t known = *(const uint32_t *)original;
    const size_t room = bytes < 4 || bytes > 256 ? 4 : bytes;
    void *given = memset(malloc(room), added, room);
    memcpy(given, original, known < room ? known : room);
    memcpy(given, &bytes, 4);
    void *handle;
    thimble_choice choice;
    OK(begin(OWN_GAME, memory, memory_bytes, &handle));
    const thimble_status status = original == &AGENT ? thimble_own_game_choose(handle, given, 0, &UNLIMITED, &choice)
        : original == &RULES   ? thimble_own_game_begin(memory, memory_bytes, given, (void *)&handle)
        : original == &PROBLEM ? thimble_path_begin_ida(memory, memory_bytes, given, (void *)&handle)
                               : thimble_maze_begin(memory, memory_bytes, given, (void *)&handle);
    free(given);
    return status;
}

static void test_structs_that_may_grow(void *memory, size_t bytes) {
    for (const void *const *original = (const void *[]){&MAP, &PROBLEM, &RULES, &AGENT, NULL}; *original; original++) {
        const uint32_t known = *(const uint32_t *)*original;
        for (uint32_t shorter = 0; shorter < known; shorter++) {
            IS(with_struct_of(*original, shorter, 0, memory, bytes), THIMBLE_ERROR_STRUCT_BYTES);
        }
        OK(with_struct_of(*original, known + 8, 0, memory, bytes));
        IS(with_struct_of(*original, known + 8, 1, memory, bytes), THIMBLE_ERROR_STRUCT_BYTES);
        IS(with_struct_of(*original, 0xcccccccc, 0, memory, bytes), THIMBLE_ERROR_STRUCT_BYTES);
    }
}

static bool come_back_in(void *game) {
    is_refused(NIM, game, THIMBLE_ERROR_HANDLE);
    return true;
}

void test_misuse(void) {
    for (int kind = 0; kind < KINDS; kind++) {
        test_memory(kind, least_bytes(kind));
    }

    size_t bytes = 4096;
    char *memory = malloc(bytes), *other = calloc(64, 1);
    test_other_pointers(memory, bytes, NULL, THIMBLE_ERROR_NULL);
    test_other_pointers(memory, bytes, other + 1, THIMBLE_ERROR_MISALIGNED);
    test_structs_that_may_grow(memory, bytes);

    thimble_game *game;
    thimble_choice choice;
    OK(thimble_nim_begin(memory, bytes, 21, &game));
    OK(thimble_game_choose(game, THIMBLE_HARD, 0, &(thimble_budget){THIMBLE_UNLIMITED, come_back_in, game, 0}, &choice));
    TRUE(choice.stopped);
    // Text without an end is not followed past 64 bytes.
    IS(thimble_game_play(game, memset(other, ' ', 64)), THIMBLE_ERROR_MALFORMED_MOVE);
    OK(thimble_game_play(game, "1"));
    free(other);
    free(memory);

    for (thimble_status status = THIMBLE_ERROR_STRUCT_BYTES; status <= THIMBLE_OUT_OF_STORAGE; status++) {
        TRUE(strcmp(thimble_status_text(status), thimble_status_text(INT32_MIN)));
    }
}
