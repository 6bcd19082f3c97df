#include "check.h"

int main(void) {
    test_puzzles();
    test_tables();
    test_quick();
    test_hex();
    test_grids();
    test_paths();
    test_path_misuse();
    test_games();
    test_connect4();
    test_own_games();
    test_own_game_misuse();
    test_misuse();
    puts("The tests of the C interface passed.");
    return 0;
}
