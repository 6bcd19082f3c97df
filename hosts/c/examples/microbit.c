// A whole program for a micro:bit: it finds its way through a maze that lies in flash, and draws it.
#include "microbit.h"

enum { WIDTH = 15, HEIGHT = 9, LONGEST_PATH = 64 };

// 0 is a wall.
static const uint8_t CELLS[HEIGHT][WIDTH] = {
    {0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0},
    {1, 1, 1, 1, 0, 1, 1, 1, 1, 1, 0, 1, 1, 1, 0},
    {0, 1, 0, 1, 0, 1, 0, 0, 0, 1, 0, 1, 0, 1, 0},
    {0, 1, 0, 1, 1, 1, 0, 1, 1, 1, 0, 1, 0, 1, 0},
    {0, 1, 0, 0, 0, 0, 0, 1, 0, 0, 0, 1, 0, 1, 0},
    {0, 1, 1, 1, 1, 1, 0, 1, 1, 1, 1, 1, 0, 1, 0},
    {0, 1, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0, 1, 0},
    {0, 1, 1, 1, 0, 1, 1, 1, 0, 1, 1, 1, 0, 1, 1},
    {0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0},
};
static const thimble_grid_map MAP = {.struct_bytes = sizeof MAP, .width = WIDTH, .height = HEIGHT, .weights = CELLS};
static const thimble_grid_cell ENTRANCE = {0, 1}, EXIT = {14, 7};

static _Alignas(THIMBLE_ALIGN) unsigned char memory[512];

static void draw(const thimble_grid_cell *path, size_t length) {
    for (int y = 0; y < HEIGHT; y++) {
        char line[WIDTH + 1];
        for (int x = 0; x < WIDTH; x++) {
            line[x] = CELLS[y][x] ? ' ' : '#';
        }
        for (size_t at = 0; at < length; at++) {
            if (path[at].y == y) {
                line[path[at].x] = '*';
            }
        }
        line[WIDTH] = 0;
        print_line(line);
    }
}

void reset(void) {
    thimble_grid *maze;
    must(thimble_maze_begin(memory, sizeof memory, &MAP, &maze));
    must(thimble_grid_query(maze, &ENTRANCE, &EXIT, 1));

    static const thimble_budget slice = {.nodes = 10};
    thimble_grid_report report;
    thimble_status status;
    while ((status = thimble_grid_run(maze, &slice, &report)) == THIMBLE_OUT_OF_BUDGET) {
        // The rest of the main loop goes here.
    }
    must(status);

    thimble_grid_cell path[LONGEST_PATH];
    size_t length;
    must(thimble_grid_path(maze, path, LONGEST_PATH, &length));
    draw(path, length);
    finish(THIMBLE_OK);
}
