/// What an image may take of a micro:bit. The stack counts as RAM.
struct Limit {
    image: &'static str,
    flash_kib: u64,
    ram_kib: u64,
}

const LIMITS: [Limit; 7] = [
    Limit { image: "connect4", flash_kib: 32, ram_kib: 16 },
    Limit { image: "eight-puzzle", flash_kib: 8, ram_kib: 1 },
    Limit { image: "gomoku", flash_kib: 12, ram_kib: 2 },
    Limit { image: "grid-4", flash_kib: 8, ram_kib: 3 },
    Limit { image: "grid-8", flash_kib: 8, ram_kib: 12 },
    Limit { image: "robot", flash_kib: 32, ram_kib: 16 },
    Limit { image: "everything", flash_kib: 64, ram_kib: 16 },
];
