// A path problem of your own: measure 4 litres with jugs of 3 and 5, and use the least water.
#include <stdio.h>

#include "thimble.h"

typedef struct {
    uint8_t litres[2];
} jugs;

enum { FILL, EMPTY, POUR };
static const uint8_t SIZES[2] = {3, 5};

static void successors(void *context, const void *state, thimble_successors *list) {
    (void)context;
    const jugs now = *(const jugs *)state;
    for (uint32_t jug = 0; jug < 2; jug++) {
        jugs next = now;
        next.litres[jug] = SIZES[jug];
        thimble_add_successor(list, 2 * FILL + jug, &next, (uint32_t)(SIZES[jug] - now.litres[jug]));
        next.litres[jug] = 0;
        thimble_add_successor(list, 2 * EMPTY + jug, &next, 0);
        next = now;
        while (next.litres[jug] > 0 && next.litres[1 - jug] < SIZES[1 - jug]) {
            next.litres[jug]--;
            next.litres[1 - jug]++;
        }
        thimble_add_successor(list, 2 * POUR + jug, &next, 0);
    }
}

static bool is_goal(void *context, const void *state) {
    (void)context;
    return ((const jugs *)state)->litres[1] == 4;
}

int main(void) {
    static _Alignas(THIMBLE_ALIGN) unsigned char memory[2048];
    const thimble_path_problem problem = {
        .struct_bytes = sizeof problem,
        .state_bytes = sizeof(jugs),
        .max_successors = 6,
        .start = &(jugs){{0, 0}},
        .successors = successors,
        .is_goal = is_goal,
    };
    const thimble_budget unlimited = {.nodes = THIMBLE_UNLIMITED};
    thimble_path *path;
    thimble_report report;
    uint32_t actions[16];
    size_t length;

    thimble_status status = thimble_path_begin(memory, sizeof memory, &problem, THIMBLE_ASTAR, &path);
    if (status == THIMBLE_OK) {
        status = thimble_path_run(path, &unlimited, &report);
    }
    if (status == THIMBLE_OK) {
        status = thimble_path_actions(path, actions, 16, &length);
    }
    if (status != THIMBLE_OK) {
        fprintf(stderr, "thimble: %s\n", thimble_status_text(status));
        return 1;
    }

    static const char *const VERBS[] = {"fill", "empty", "pour"};
    printf("%u litres:", (unsigned)report.cost);
    for (size_t at = 0; at < length; at++) {
        printf(" %s %u%c", VERBS[actions[at] / 2], SIZES[actions[at] % 2], at + 1 < length ? ',' : '\n');
    }
    return 0;
}
