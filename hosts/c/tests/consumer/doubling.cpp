// From C++, with lambdas: the fewest steps from 1 to 100, by adding one and by doubling.
#include <cstdio>

#include <thimble.h>

int main() {
    const int start = 1;
    int target = 100;
    thimble_path_problem problem{};
    problem.struct_bytes = sizeof problem;
    problem.state_bytes = sizeof start;
    problem.max_successors = 2;
    problem.start = &start;
    problem.context = &target;
    problem.successors = [](void *, const void *state, thimble_successors *list) {
        const int number = *static_cast<const int *>(state);
        const int next[] = {number + 1, number * 2};
        thimble_add_successor(list, '+', &next[0], 1);
        thimble_add_successor(list, '*', &next[1], 1);
    };
    problem.is_goal = [](void *context, const void *state) {
        return *static_cast<const int *>(state) == *static_cast<const int *>(context);
    };

    alignas(THIMBLE_ALIGN) static unsigned char memory[16384];
    thimble_budget budget{};
    budget.nodes = THIMBLE_UNLIMITED;
    thimble_path *path;
    thimble_report report;
    if (thimble_path_begin(memory, sizeof memory, &problem, THIMBLE_BFS, &path) != THIMBLE_OK ||
        thimble_path_run(path, &budget, &report) != THIMBLE_OK) {
        return 1;
    }
    std::printf("%u steps\n", static_cast<unsigned>(report.cost));
}
