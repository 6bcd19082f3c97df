// A whole program for a micro:bit under QEMU, with no C library: it solves the hardest 8-puzzle and
// plays a move of Nim. .ci/c shows how to build and run it.
#include "thimble.h"

static _Alignas(THIMBLE_ALIGN) unsigned char memory[2048];

static void semihost(uint32_t operation, const void *argument) {
    register uint32_t r0 __asm__("r0") = operation;
    register const void *r1 __asm__("r1") = argument;
    __asm__ volatile("bkpt 0xab" : "+r"(r0) : "r"(r1) : "memory");
}

static void print_line(const char *text) {
    semihost(0x04, text);
    semihost(0x04, "\n");
}

static _Noreturn void finish(thimble_status status) {
    print_line(thimble_status_text(status));
    for (;;) {
        semihost(0x18, (const void *)(status == THIMBLE_OK ? 0x20026 : 0x20023));
    }
}

static void must(thimble_status status) {
    if (status != THIMBLE_OK) {
        finish(status);
    }
}

void reset(void) {
    static const uint8_t tiles[] = {8, 6, 7, 2, 5, 4, 3, 0, 1};
    static const thimble_budget unlimited = {.nodes = THIMBLE_UNLIMITED};
    thimble_puzzle *puzzle;
    thimble_report report;
    char moves[32];
    must(thimble_puzzle_begin(memory, sizeof memory, 3, 3, tiles, NULL, &puzzle));
    must(thimble_puzzle_run(puzzle, &unlimited, &report));
    must(thimble_puzzle_moves(puzzle, moves, sizeof moves));
    print_line(moves);

    thimble_game *game;
    thimble_choice choice;
    must(thimble_nim_begin(memory, sizeof memory, 11, &game));
    must(thimble_game_choose(game, THIMBLE_HARD, 0, &unlimited, &choice));
    print_line(choice.name);
    finish(THIMBLE_OK);
}
