// Games whose sizes or functions are wrong, or that never end.
#include "check.h"

// The state counts the plies of a game without end, which goes wrong after two.
typedef struct {
    enum { NOTHING, TOO_MANY, NO_MOVE, LARGE_MOVE, BAD_RESULT, COMES_BACK_IN } fault;
    thimble_game *game;
    uint32_t deepest, calls;
} counting;

static void moves(void *context, const void *state, uint32_t turn, thimble_moves *list) {
    counting *c = context;
    const int fault = *(const uint32_t *)state == 2 ? (int)c->fault : NOTHING;
    thimble_game_state ignored;
    if (fault != NO_MOVE) {
        TRUE(thimble_add_move(list, 0));
        IS(thimble_add_move(list, fault == LARGE_MOVE ? 65536 : 1), fault != LARGE_MOVE);
    }
    for (uint32_t more = 0; fault == TOO_MANY && more < 100; more++) {
        TRUE(!thimble_add_move(list, turn + more));
    }
    if (fault == COMES_BACK_IN) {
        IS(thimble_game_get_state(c->game, &ignored), THIMBLE_ERROR_HANDLE);
        IS(thimble_game_undo(c->game), THIMBLE_ERROR_HANDLE);
    }
}

static void play(void *context, void *state, uint32_t turn, uint32_t move) {
    (void)turn, (void)move;
    counting *c = context;
    const uint32_t plies = ++*(uint32_t *)state;
    c->deepest = plies > c->deepest ? plies : c->deepest;
}

static uint32_t result(void *context, const void *state, uint32_t turn) {
    return ((counting *)context)->fault == BAD_RESULT && *(const uint32_t *)state == 2 ? 256 + turn : THIMBLE_UNFINISHED;
}

static int32_t extreme(void *context, const void *state, uint32_t turn) {
    (void)context, (void)state;
    return turn == THIMBLE_FIRST ? INT32_MAX : INT32_MIN;
}

static thimble_game_rules rules_of(counting *context) {
    static const uint32_t start = 0;
    return (thimble_game_rules){sizeof(thimble_game_rules), 4, 2, 20, 6, 0, &start, context, moves, play, result, extreme, NULL};
}

static thimble_status choose(thimble_game *game, uint32_t kind, uint32_t depth, uint64_t nodes) {
    const thimble_agent agent = {sizeof agent, kind, depth, .breadth = 2, .rollouts = 2};
    thimble_choice choice;
    return thimble_own_game_choose(game, &agent, 0, &(thimble_budget){.nodes = nodes}, &choice);
}

static void test_fault(void *memory, size_t bytes, counting c) {
    const thimble_game_rules rules = rules_of(&c);
    const thimble_status error = c.fault == COMES_BACK_IN ? THIMBLE_OK : THIMBLE_ERROR_CALLBACK;
    thimble_choice choice;
    thimble_solution solution;
    thimble_game_state state;
    OK(thimble_own_game_begin(memory, bytes, &rules, &c.game));
    IS(thimble_game_choose(c.game, THIMBLE_HARD, 0, &UNLIMITED, &choice), error);
    IS(thimble_game_solve(c.game, &UNLIMITED, &solution), error ? error : THIMBLE_OUT_OF_STORAGE);
    for (uint32_t kind = THIMBLE_MINIMAX; kind <= THIMBLE_MCTS; kind++) {
        IS(choose(c.game, kind, 3, THIMBLE_UNLIMITED), error);
    }
    OK(choose(c.game, THIMBLE_MINIMAX, 1, THIMBLE_UNLIMITED));

    // The move that meets the fault is not made.
    const uint32_t sound_moves = c.fault == BAD_RESULT ? 1 : 2;
    for (uint32_t move = 0; move < sound_moves; move++) {
        OK(thimble_game_play_number(c.game, 0));
    }
    for (uint32_t attempt = 1; attempt <= 2; attempt++) {
        IS(thimble_game_play_number(c.game, 0), error);
        OK(thimble_game_get_state(c.game, &state));
        TRUE(state.result == THIMBLE_UNFINISHED && state.moves == sound_moves + (error ? 0 : attempt));
    }
    OK(thimble_game_undo(c.game));
}

static bool stop_at_third_poll(void *context) {
    return ++((counting *)context)->calls == 3;
}

static void test_endless_game(void *memory, size_t bytes) {
    counting c = {NOTHING};
    thimble_game_rules rules = rules_of(&c);
    thimble_choice choice;
    OK(thimble_own_game_begin(memory, bytes, &rules, &c.game));
    OK(thimble_game_choose(c.game, THIMBLE_HARD, 0, &UNLIMITED, &choice));
    TRUE(!choice.proven && !choice.stopped && choice.score == 20000 && choice.depth >= rules.max_depth);
    TRUE(c.deepest <= rules.max_depth + 2);
    OK(thimble_game_choose(c.game, THIMBLE_HARD, 0, &(thimble_budget){THIMBLE_UNLIMITED, stop_at_third_poll, &c, 5}, &choice));
    TRUE(choice.stopped && choice.nodes == 10 && c.calls == 3);

    IS(choose(c.game, THIMBLE_MINIMAX, 8, THIMBLE_UNLIMITED), THIMBLE_OUT_OF_STORAGE);
    IS(choose(c.game, THIMBLE_MINIMAX, 3, 5), THIMBLE_OUT_OF_BUDGET);
    IS(choose(c.game, THIMBLE_MINIMAX, 4001, 5), THIMBLE_ERROR_RANGE);
    IS(choose(c.game, 0, 0, 5), THIMBLE_ERROR_RANGE);
    IS(choose(c.game, THIMBLE_MCTS + 1, 0, 5), THIMBLE_ERROR_RANGE);
    IS(thimble_game_play(c.game, "one"), THIMBLE_ERROR_MALFORMED_MOVE);
    for (uint32_t ply = 0; ply < rules.max_plies; ply++) {
        OK(thimble_game_play(c.game, "1"));
    }
    IS(thimble_game_play(c.game, "1"), THIMBLE_OUT_OF_STORAGE);

    // Every agent does with the least depth, and all but Monte-Carlo search with no table.
    rules.max_depth = 1;
    rules.max_moves = 200;
    OK(thimble_own_game_begin(memory, thimble_own_game_bytes(&rules, 0), &rules, &c.game));
    for (uint32_t kind = THIMBLE_RANDOM; kind <= THIMBLE_STOCHASTIC; kind++) {
        OK(choose(c.game, kind, 4, THIMBLE_UNLIMITED));
    }
    IS(choose(c.game, THIMBLE_MCTS, 0, THIMBLE_UNLIMITED), THIMBLE_OUT_OF_STORAGE);
    OK(thimble_own_game_begin(memory, thimble_own_game_bytes(&rules, 8), &rules, &c.game));
    OK(choose(c.game, THIMBLE_MCTS, 0, THIMBLE_UNLIMITED));
}

static void eight_moves(void *context, const void *state, uint32_t turn, thimble_moves *list) {
    (void)context, (void)state, (void)turn;
    for (uint32_t move = 0; move < 8; move++) {
        thimble_add_move(list, move);
    }
}

static void scramble(void *context, void *state, uint32_t turn, uint32_t move) {
    (void)context, (void)turn;
    *(uint32_t *)state = (*(uint32_t *)state + move + 1) * 2654435761u;
}

// The end of the record is not the end of the game, and must not make play weaker.
static void test_depth_near_max_plies(void *memory, size_t bytes) {
    counting c = {NOTHING};
    thimble_game_rules rules = rules_of(&c);
    rules.max_moves = 8;
    rules.moves = eight_moves;
    rules.play = scramble;
    OK(thimble_own_game_begin(memory, bytes, &rules, &c.game));
    for (uint32_t ply = 0; ply < rules.max_plies; ply++) {
        thimble_choice choice;
        OK(thimble_game_choose(c.game, THIMBLE_HARD, 0, &UNLIMITED, &choice));
        TRUE(!choice.proven && choice.depth >= rules.max_depth);
        OK(thimble_game_play(c.game, choice.name));
    }
}

#define REFUSED(change, error)                                             \
    do {                                                                   \
        thimble_game_rules rules = rules_of(&c);                           \
        rules.change;                                                      \
        IS(thimble_own_game_begin(memory, bytes, &rules, &c.game), error); \
    } while (0)

static void test_setups(void *memory, size_t bytes) {
    counting c = {.fault = BAD_RESULT};
    REFUSED(start = NULL, THIMBLE_ERROR_NULL);
    REFUSED(moves = NULL, THIMBLE_ERROR_NULL);
    REFUSED(play = NULL, THIMBLE_ERROR_NULL);
    REFUSED(result = NULL, THIMBLE_ERROR_NULL);
    REFUSED(state_bytes = 0, THIMBLE_ERROR_RANGE);
    REFUSED(max_moves = 0, THIMBLE_ERROR_RANGE);
    REFUSED(max_moves = 65536, THIMBLE_ERROR_RANGE);
    REFUSED(max_plies = 0, THIMBLE_ERROR_RANGE);
    REFUSED(max_plies = 65536, THIMBLE_ERROR_RANGE);
    REFUSED(max_depth = 65536, THIMBLE_ERROR_RANGE);
    REFUSED(turn = THIMBLE_DRAW, THIMBLE_ERROR_RANGE);
    REFUSED(max_moves = 65535, THIMBLE_ERROR_SHORT_BUFFER);
    REFUSED(start = &rules.max_moves, THIMBLE_ERROR_CALLBACK);
    const thimble_game_rules rules = rules_of(&c);
    IS(thimble_own_game_bytes(&rules, 100) - thimble_own_game_bytes(&rules, 0), 100 * 16);
}

void test_own_game_misuse(void) {
    const size_t bytes = 8192;
    void *memory = malloc(bytes);
    for (int fault = TOO_MANY; fault <= COMES_BACK_IN; fault++) {
        test_fault(memory, bytes, (counting){.fault = fault});
    }
    test_endless_game(memory, bytes);
    test_depth_near_max_plies(memory, bytes);
    test_setups(memory, bytes);
    free(memory);
}
