// All that a program needs of a micro:bit under QEMU, with no C library: it prints and exits through the debugger.
#include "thimble.h"

static inline void semihost(uint32_t operation, const void *argument) {
    register uint32_t r0 __asm__("r0") = operation;
    register const void *r1 __asm__("r1") = argument;
    __asm__ volatile("bkpt 0xab" : "+r"(r0) : "r"(r1) : "memory");
}

static inline void print(const char *text) {
    semihost(0x04, text);
}

static inline void print_line(const char *text) {
    print(text);
    print("\n");
}

static inline _Noreturn void finish(thimble_status status) {
    print_line(thimble_status_text(status));
    for (;;) {
        semihost(0x18, (const void *)(status == THIMBLE_OK ? 0x20026 : 0x20023));
    }
}

static inline void must(thimble_status status) {
    if (status != THIMBLE_OK) {
        finish(status);
    }
}
