#include "check.h"

static const uint8_t TILES[] = {1, 2, 3, 4, 0, 6, 7, 5, 8}, CELLS[9] = {0};
static const thimble_hex_board BOARD = {3, CELLS, {0, 0}, {2, 2}, THIMBLE_RED};

enum { PUZZLE, HEX, GOMOKU, SPIN, NIM, KINDS };

static thimble_status begin(int kind, void *memory, size_t bytes, void *handle) {
    switch (kind) {
    case PUZZLE: return thimble_puzzle_begin(memory, bytes, 3, 3, TILES, NULL, handle);
    case HEX: return thimble_hex_begin(memory, bytes, &BOARD, handle);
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
    } else {
        IS(thimble_game_play(handle, "1"), error);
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
    is_refused(kind == PUZZLE ? HEX : kind == HEX ? NIM : PUZZLE, handle, THIMBLE_ERROR_HANDLE);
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

    OK(begin(SPIN, memory, bytes, &handle));
    IS(thimble_game_choose(handle, THIMBLE_EASY, 0, bad, &choice), error);
    IS(thimble_game_choose(handle, THIMBLE_EASY, 0, &UNLIMITED, bad), error);
    IS(thimble_game_get_state(handle, bad), error);
    IS(thimble_game_get_cells(handle, NULL, 40), THIMBLE_ERROR_NULL);
    IS(thimble_game_play(handle, NULL), THIMBLE_ERROR_NULL);
}

static bool come_back_in(void *game) {
    is_refused(NIM, game, THIMBLE_ERROR_HANDLE);
    return true;
}

void test_misuse(void) {
    for (int kind = 0; kind < KINDS; kind++) {
        test_memory(kind, kind == PUZZLE ? thimble_puzzle_bytes(3, 3, 0) : kind == HEX ? thimble_hex_bytes(3, 0) : thimble_game_bytes(0));
    }

    size_t bytes = 4096;
    char *memory = malloc(bytes), *other = calloc(64, 1);
    test_other_pointers(memory, bytes, NULL, THIMBLE_ERROR_NULL);
    test_other_pointers(memory, bytes, other + 1, THIMBLE_ERROR_MISALIGNED);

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

    for (thimble_status status = THIMBLE_ERROR_TABLES; status <= THIMBLE_OUT_OF_STORAGE; status++) {
        TRUE(strcmp(thimble_status_text(status), thimble_status_text(INT32_MIN)));
    }
}
