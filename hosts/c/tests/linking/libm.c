// A program with maths of its own gets it from the C library, though libthimble.a comes first.
#include <errno.h>
#include <math.h>
#include <stdio.h>

#include "thimble.h"

int main(void) {
    // Volatile, so that the compiler leaves the calls to the linker.
    volatile double cells = 9, minutes = 123, negative = -1;
    uint32_t width = (uint32_t)sqrt(cells);
    uint32_t height = (uint32_t)fmod(minutes, 60);
    if (width != 3 || height != 3 || thimble_puzzle_bytes(width, height, 31) == 0) {
        puts("the maths or the library is wrong");
        return 1;
    }

    // The C library's sqrt sets errno, and Rust's does not.
    errno = 0;
    if (!isnan(sqrt(negative)) || errno != EDOM) {
        puts("sqrt is not the C library's");
        return 1;
    }
    return 0;
}
