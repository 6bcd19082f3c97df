// Games of the caller's own: random ones against naive minimax, and Nim's known values.
#include "check.h"

enum { MOST_NODES = 14, MOST_MOVES = 3, MOST_BYTES = 128, WIN = 30000 };

// Moves lead to higher nodes, so the game ends, and either side may come to a node by ways of any length.
// A state has its node in the byte at `place`. With `has_padding` the others differ from copy to copy.
typedef struct {
    uint32_t nodes, degree[MOST_NODES], to[MOST_NODES][MOST_MOVES], result[MOST_NODES];
    int32_t worth[MOST_NODES];
    uint32_t state_bytes, place;
    bool has_padding;
    uint8_t padding;
} graph;

// The numbers of moves are 65,535 and far apart, so that all 16 bits must come back.
static uint32_t number_of(uint32_t edge) {
    return 65535 - 32767 * edge;
}

static uint32_t edge_of(const graph *g, uint32_t node, uint32_t number) {
    const uint32_t edge = (65535 - number) / 32767;
    TRUE(!g->result[node] && edge < g->degree[node] && number_of(edge) == number);
    return edge;
}

static uint32_t node_of(const graph *g, const void *state) {
    TRUE(is_aligned(state, g->state_bytes));
    return ((const uint8_t *)state)[g->place];
}

static void moves(void *context, const void *state, uint32_t turn, thimble_moves *list) {
    const graph *g = context;
    TRUE(!g->result[node_of(g, state)] && (turn == THIMBLE_FIRST || turn == THIMBLE_SECOND));
    for (uint32_t edge = 0; edge < g->degree[node_of(g, state)]; edge++) {
        TRUE(thimble_add_move(list, number_of(edge)));
    }
}

static void play(void *context, void *state, uint32_t turn, uint32_t move) {
    (void)turn;
    graph *g = context;
    const uint32_t node = node_of(g, state);
    memset(state, g->has_padding ? g->padding++ : 0, g->state_bytes);
    ((uint8_t *)state)[g->place] = (uint8_t)g->to[node][edge_of(g, node, move)];
}

static uint32_t result(void *context, const void *state, uint32_t turn) {
    (void)turn;
    return ((graph *)context)->result[node_of(context, state)];
}

static int32_t worth_for(const graph *g, uint32_t node, uint32_t turn) {
    return turn == THIMBLE_FIRST ? g->worth[node] : -g->worth[node];
}

static int32_t evaluate(void *context, const void *state, uint32_t turn) {
    return worth_for(context, node_of(context, state), turn);
}

static uint64_t key(void *context, const void *state) {
    return node_of(context, state);
}

static int32_t minimax(const graph *g, uint32_t node, uint32_t turn, uint32_t depth, int32_t ply) {
    if (g->result[node]) {
        return g->result[node] == THIMBLE_DRAW ? 0 : g->result[node] == turn ? WIN - ply : ply - WIN;
    }
    int32_t best = depth == 0 ? worth_for(g, node, turn) : -WIN;
    for (uint32_t edge = 0; edge < g->degree[node] && depth > 0; edge++) {
        const int32_t score = -minimax(g, g->to[node][edge], 3 - turn, depth - 1, ply + 1);
        best = score > best ? score : best;
    }
    return best;
}

static int32_t score_of(const graph *g, uint32_t node, uint32_t turn, uint32_t depth, const char *name) {
    return -minimax(g, g->to[node][edge_of(g, node, thimble_move_number(name))], 3 - turn, depth - 1, 1);
}

static graph random_graph(void) {
    static const uint32_t SIZES[] = {1, 2, 3, 4, 7, 8, 12, 16, 32, 64, 100, MOST_BYTES};
    graph g = {.nodes = 2 + below(MOST_NODES - 1), .state_bytes = SIZES[below(12)], .has_padding = below(3) == 0};
    g.place = below(g.state_bytes);
    for (uint32_t node = 0; node < g.nodes; node++) {
        const uint32_t later = g.nodes - node - 1;
        g.result[node] = later == 0 || (node > 0 && below(later < 4 ? 2 : 8) == 0) ? 1 + below(3) : THIMBLE_UNFINISHED;
        g.worth[node] = (int32_t)below(201) - 100;
        g.degree[node] = g.result[node] ? 0 : 1 + below(MOST_MOVES);
        for (uint32_t edge = 0; edge < g.degree[node]; edge++) {
            g.to[node][edge] = node + 1 + below(later < 4 ? later : 4);
        }
    }
    return g;
}

// If `is_deep`, searches can see the whole game. Otherwise they may give up, and what they claim must hold.
static void check_proofs(const graph *g, thimble_game *game, uint32_t node, uint32_t turn, bool is_deep) {
    const int32_t truth = minimax(g, node, turn, MOST_NODES, 0);
    thimble_solution solution;
    thimble_choice choice;
    const thimble_budget few = {.nodes = below(20)};
    for (const thimble_budget *const *budget = (const thimble_budget *[]){&few, &UNLIMITED, NULL}; *budget; budget++) {
        const thimble_status status = thimble_game_solve(game, *budget, &solution);
        TRUE(solution.nodes <= (*budget)->nodes);
        if (status == THIMBLE_OK) {
            IS(solution.result, truth > 0 ? turn : truth < 0 ? 3 - turn : THIMBLE_DRAW);
            IS(solution.plies, truth ? WIN - abs(truth) : 0);
            IS(score_of(g, node, turn, MOST_NODES, solution.name), truth);
        } else {
            TRUE(status == THIMBLE_OUT_OF_BUDGET ? *budget == &few : status == THIMBLE_OUT_OF_STORAGE && !is_deep);
            IS(solution.result, THIMBLE_UNFINISHED);
        }
        OK(thimble_game_choose(game, THIMBLE_HARD, 0, *budget, &choice));
        const int32_t score = score_of(g, node, turn, MOST_NODES, choice.name);
        TRUE(!choice.proven || ((score > 0) == (truth > 0) && (score < 0) == (truth < 0)));
        TRUE(*budget == &few || (!choice.stopped && (!is_deep || (choice.proven && score == truth))));
    }
}

static void check_agents(graph *g, thimble_game *game, uint32_t node, uint32_t turn, uint32_t max_depth) {
    thimble_choice choice, again;
    for (uint32_t kind = THIMBLE_MINIMAX; kind <= THIMBLE_ALPHABETA; kind++) {
        const thimble_agent agent = {.struct_bytes = sizeof agent, .kind = kind, .depth = 1 + below(max_depth)};
        OK(thimble_own_game_choose(game, &agent, 0, &UNLIMITED, &choice));
        IS(choice.score, minimax(g, node, turn, agent.depth, 0));
        IS(choice.score, score_of(g, node, turn, agent.depth, choice.name));
    }
    OK(thimble_game_choose(game, THIMBLE_MEDIUM, 0, &UNLIMITED, &choice));
    IS(choice.score, minimax(g, node, turn, 3, 0));

    static const uint32_t OTHERS[] = {THIMBLE_BEGINNER, THIMBLE_EASY, THIMBLE_STRONG, THIMBLE_RANDOM, THIMBLE_STOCHASTIC, THIMBLE_MCTS};
    const bool wins_at_once = minimax(g, node, turn, 1, 0) == WIN - 1;
    for (int other = 0; other < 6; other++) {
        const thimble_agent agent = {sizeof agent, OTHERS[other], .breadth = 3, .rollouts = 100};
        const uint64_t seed = below(1000);
        g->padding = 0;
        OK(thimble_own_game_choose(game, &agent, seed, &UNLIMITED, &choice));
        g->padding = 0;
        OK(other < 3 ? thimble_game_choose(game, agent.kind, seed, &UNLIMITED, &again)
                     : thimble_own_game_choose(game, &agent, seed, &UNLIMITED, &again));
        TRUE(!strcmp(choice.name, again.name) && choice.nodes == again.nodes && !choice.stopped);
        TRUE(score_of(g, node, turn, 1, choice.name) == WIN - 1 || !wins_at_once || agent.kind == THIMBLE_RANDOM);
    }
}

static void check_position(const graph *g, thimble_game *game, uint32_t node, uint32_t turn, uint32_t played) {
    thimble_game_state state;
    uint8_t *position = malloc(g->state_bytes);
    OK(thimble_game_get_state(game, &state));
    TRUE(state.turn == turn && state.result == g->result[node] && state.moves == played);
    IS(thimble_own_game_get_position(game, position, g->state_bytes - 1), THIMBLE_ERROR_SHORT_BUFFER);
    OK(thimble_own_game_get_position(game, position, g->state_bytes));
    IS(position[g->place], node);
    free(position);
}

static void test_random_game(void) {
    graph g = random_graph();
    const uint8_t start[MOST_BYTES + 1] = {0};
    const bool is_deep = below(3) > 0;
    const thimble_game_rules rules = {
        sizeof rules, g.state_bytes, MOST_MOVES, below(4) ? g.nodes - 1 : 5000, is_deep ? g.nodes - 1 : 4, 1 + below(2),
        start + 1, &g, moves, play, result, evaluate, below(2) ? key : NULL,
    };
    const size_t bytes = thimble_own_game_bytes(&rules, 10 + below(100));
    void *memory = malloc(bytes);
    thimble_game *game;
    OK(thimble_own_game_begin(memory, bytes, &rules, &game));
    uint32_t line[MOST_NODES] = {0}, played = 0, turn = rules.turn;
    for (; !g.result[line[played]]; played++, turn = 3 - turn) {
        const uint32_t node = line[played], edge = below(g.degree[node]);
        check_proofs(&g, game, node, turn, is_deep);
        check_agents(&g, game, node, turn, rules.max_depth);
        IS(thimble_game_play_number(game, 7), THIMBLE_ERROR_ILLEGAL_MOVE);
        IS(thimble_game_play_number(game, 65536 + number_of(edge)), THIMBLE_ERROR_ILLEGAL_MOVE);
        check_position(&g, game, node, turn, played);
        OK(thimble_game_play_number(game, number_of(edge)));
        line[played + 1] = g.to[node][edge];
    }
    IS(thimble_game_play(game, "65535"), THIMBLE_ERROR_GAME_OVER);
    for (; played > 0; played--, turn = 3 - turn) {
        check_position(&g, game, line[played], turn, played);
        OK(thimble_game_undo(game));
    }
    check_position(&g, game, 0, turn, 0);
    IS(thimble_game_undo(game), THIMBLE_ERROR_ILLEGAL_MOVE);
    free(memory);
}

static void takes(void *context, const void *pile, uint32_t turn, thimble_moves *list) {
    (void)context, (void)turn;
    for (uint32_t take = 1; take <= 3 && take <= *(const uint32_t *)pile; take++) {
        thimble_add_move(list, take);
    }
}

static void take(void *context, void *pile, uint32_t turn, uint32_t move) {
    (void)context, (void)turn;
    *(uint32_t *)pile -= move;
}

static uint32_t last_one_loses(void *context, const void *pile, uint32_t turn) {
    (void)context;
    return *(const uint32_t *)pile == 0 ? turn : THIMBLE_UNFINISHED;
}

static void test_nim(uint32_t pile) {
    const thimble_game_rules rules = {sizeof rules, 4, 3, pile, .start = &pile, .moves = takes, .play = take, .result = last_one_loses};
    const size_t bytes = thimble_own_game_bytes(&rules, 2000);
    void *memory = malloc(bytes);
    thimble_game *game;
    thimble_solution solution;
    OK(thimble_own_game_begin(memory, bytes, &rules, &game));
    OK(thimble_game_solve(game, &UNLIMITED, &solution));
    IS(solution.result, pile % 4 == 1 ? THIMBLE_SECOND : THIMBLE_FIRST);
    TRUE(pile % 4 == 1 || thimble_move_number(solution.name) == (pile - 1) % 4);
    free(memory);
}

void test_own_games(void) {
    for (int round = 0; round < 150; round++) {
        test_random_game();
    }
    for (uint32_t pile = 1; pile <= 101; pile += pile < 13 ? 1 : 11) {
        test_nim(pile);
    }
}
