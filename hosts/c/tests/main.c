#include "check.h"

int main(void) {
    test_puzzles();
    test_tables();
    test_quick();
    test_hex();
    test_games();
    test_misuse();
    puts("The tests of the C interface passed.");
    return 0;
}
