// Jobs for a Cortex-M0, which faults on a state that is not aligned. The linker picks one as `job`, and
// drops the others. The program checks its answer, and prints its peak stack.
#include "../../examples/microbit.h"

enum { MEMORY_BYTES = 6144, PAINT = 0xcc };

static _Alignas(THIMBLE_ALIGN) unsigned char memory[MEMORY_BYTES];
static const thimble_budget UNLIMITED = {.nodes = THIMBLE_UNLIMITED};

static void check(bool claim) {
    must(claim ? THIMBLE_OK : THIMBLE_ERROR_NOT_SOLVED);
}

void job_puzzle(void) {
    static const uint8_t tiles[] = {8, 6, 7, 2, 5, 4, 3, 0, 1};
    thimble_puzzle *job;
    thimble_report report;
    must(thimble_puzzle_begin(memory, sizeof memory, 3, 3, tiles, NULL, &job));
    must(thimble_puzzle_run(job, &UNLIMITED, &report));
    check(report.cost == 31);
}

// From 1 to 100 by adding one and by doubling, which takes 8 steps.
static void add_or_double(void *context, const void *state, thimble_successors *list) {
    (void)context;
    const uint64_t number = *(const uint64_t *)state;
    for (uint64_t next = number + 1, action = 0; action < 2 && next <= 100; next = 2 * number, action++) {
        thimble_add_successor(list, (uint32_t)action, &next, 1);
    }
}

static bool is_hundred(void *context, const void *state) {
    (void)context;
    return *(const uint64_t *)state == 100;
}

static const uint64_t ONE = 1, TWENTY = 20;
static const thimble_path_problem DOUBLING = {sizeof DOUBLING, 8, 2, .start = &ONE, .successors = add_or_double, .is_goal = is_hundred};

static void check_doubling(thimble_path *job) {
    thimble_report report;
    uint64_t states[9];
    size_t length;
    must(thimble_path_run(job, &UNLIMITED, &report));
    must(thimble_path_states(job, states, 9, &length));
    check(report.cost == 8 && length == 9 && states[7] == 50);
}

void job_own_path(void) {
    thimble_path *job;
    must(thimble_path_begin(memory, sizeof memory, &DOUBLING, THIMBLE_ASTAR, &job));
    check_doubling(job);
}

void job_own_path_ida(void) {
    thimble_path *job;
    must(thimble_path_begin_ida(memory, sizeof memory, &DOUBLING, &job));
    check_doubling(job);
}

static void check_grid(thimble_grid *job, double least, double most) {
    static const thimble_grid_cell start = {0, 0}, goal = {2, 0};
    thimble_grid_report report;
    must(thimble_grid_query(job, &start, &goal, 1));
    must(thimble_grid_run(job, &UNLIMITED, &report));
    // Positive doubles are ordered as their bits are, and comparing those needs no library.
    const union { double value; uint64_t bits; } cost = {report.cost}, low = {least}, high = {most};
    check(low.bits <= cost.bits && cost.bits <= high.bits);
}

void job_grid(void) {
    static const thimble_grid_map map = {sizeof map, 3, 2, 8, .weights = "\1\11\1\1\2\1"};
    thimble_grid *job;
    must(thimble_grid_begin(memory, sizeof memory, &map, &job));
    check_grid(job, 4.242, 4.243);
}

void job_maze(void) {
    static const thimble_grid_map map = {sizeof map, 3, 2, .weights = "\1\0\1\1\1\1"};
    thimble_grid *job;
    must(thimble_maze_begin(memory, sizeof memory, &map, &job));
    check_grid(job, 4, 4);
}

// Nim, in which taking 3 of 20 wins.
static void takes(void *context, const void *pile, uint32_t turn, thimble_moves *list) {
    (void)context, (void)turn;
    for (uint32_t take = 1; take <= 3 && take <= *(const uint64_t *)pile; take++) {
        thimble_add_move(list, take);
    }
}

static void take(void *context, void *pile, uint32_t turn, uint32_t move) {
    (void)context, (void)turn;
    *(uint64_t *)pile -= move;
}

static uint32_t last_one_loses(void *context, const void *pile, uint32_t turn) {
    (void)context;
    return *(const uint64_t *)pile == 0 ? turn : THIMBLE_UNFINISHED;
}

#define NIM_TO_DEPTH(plies) \
    {sizeof(thimble_game_rules), 8, 3, 20, plies, .start = &TWENTY, .moves = takes, .play = take, .result = last_one_loses}
static const thimble_game_rules NIM = NIM_TO_DEPTH(20), NIM_TO_4 = NIM_TO_DEPTH(4);

static thimble_game *own_game(const thimble_game_rules *rules) {
    thimble_game *job;
    must(thimble_own_game_begin(memory, sizeof memory, rules, &job));
    return job;
}

static void check_level(thimble_game *job, uint32_t level, bool sees_the_win) {
    thimble_choice choice;
    must(thimble_game_choose(job, level, 0, &UNLIMITED, &choice));
    check(choice.proven == sees_the_win && (!sees_the_win || thimble_move_number(choice.name) == 3));
}

void job_own_game_medium(void) {
    check_level(own_game(&NIM), THIMBLE_MEDIUM, false);
}

void job_own_game_hard_to_4(void) {
    check_level(own_game(&NIM_TO_4), THIMBLE_HARD, false);
}

void job_own_game_hard(void) {
    check_level(own_game(&NIM), THIMBLE_HARD, true);
}

void job_own_game_mcts(void) {
    static const thimble_agent agent = {sizeof agent, THIMBLE_MCTS, .rollouts = 500};
    thimble_choice choice;
    must(thimble_own_game_choose(own_game(&NIM), &agent, 1, &UNLIMITED, &choice));
    check(choice.nodes == 500);
}

void job_nim(void) {
    thimble_game *job;
    must(thimble_nim_begin(memory, sizeof memory, 20, &job));
    check_level(job, THIMBLE_HARD, true);
}

// The first side makes three in the bottom row, open at both ends.
void job_connect4(void) {
    thimble_game *job;
    thimble_solution solution;
    must(thimble_connect4_begin(memory, sizeof memory, 7, 6, &job));
    for (const char *column = "4433"; *column; column++) {
        must(thimble_game_play_number(job, (uint32_t)(*column - '0')));
    }
    must(thimble_game_solve(job, &UNLIMITED, &solution));
    check(solution.result == THIMBLE_FIRST && solution.plies == 3);
}

// The stack grows down towards the end of the variables, which the linker script marks.
extern volatile unsigned char stack_limit[];

void job(void);

void reset(void) {
    volatile unsigned char *top, *lowest = stack_limit;
    __asm__ volatile("mov %0, sp" : "=r"(top));
    for (volatile unsigned char *byte = lowest; byte < top; byte++) {
        *byte = PAINT;
    }
    job();
    while (*lowest == PAINT) {
        lowest++;
    }
    check(lowest > stack_limit);

    // This processor cannot divide.
    static const int PLACES[] = {1000, 100, 10, 1};
    int bytes = top - lowest;
    for (int place = 0; place < 4; place++) {
        char digit[2];
        digit[1] = 0;
        for (digit[0] = '0'; bytes >= PLACES[place]; bytes -= PLACES[place]) {
            digit[0]++;
        }
        print(place == 0 && digit[0] == '0' ? " " : digit);
    }
    print(" bytes of stack, ");
    finish(THIMBLE_OK);
}
