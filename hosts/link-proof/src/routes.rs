//! The searches and problems for routes.

use core::hint::black_box;
use core::mem::MaybeUninit;

use heapless::Vec;
use thimble_core::Budget;
use thimble_core::path::{Beam, QueueingFunction, Storage, general_search};
use thimble_core::plan::{self, Aim, Forward, Method, Planner, Task};
use thimble_core::problems::cachex::{Board, Cell, Colour, Crossing, Heuristic};
use thimble_core::problems::widgets::{
    CLASSIC_MILES, CLASSIC_WIDGETS, Encoding, Job, Objective, Roads, Routing, Tables,
};

pub fn exercise() {
    black_box(cachex());
    black_box(widgets());
    black_box(forward_search());
}

fn cachex() -> Option<()> {
    let mut bytes = [0; 16];
    let mut board = Board::new(black_box(5), black_box(&mut bytes[..])).ok()?;
    board.place(black_box(Cell::new(1, 1)), black_box(Colour::Red)).ok()?;
    black_box((board.stone(black_box(Cell::new(1, 1))), board.stones(black_box(Colour::Red)).last()));
    let mut stones = Vec::<_, 8>::new();
    let crossing = Crossing::new(&board, black_box(Cell::new(0, 0)), black_box(Cell::new(4, 4))).ok()?;
    let crossing =
        crossing.owning(black_box(Colour::Red)).guided_by(Heuristic::OwnColour).surveyed(&mut stones);
    let mut nodes = [MaybeUninit::uninit(); 32];
    let mut queue = [MaybeUninit::uninit(); 32];
    let mut index = [0; 64];
    let storage =
        Storage::in_slices(black_box(&mut nodes[..]), black_box(&mut queue[..]), black_box(&mut index[..]));
    let mut search = general_search(black_box(crossing), black_box(QueueingFunction::AStar)).on(storage);
    black_box((search.run(&mut black_box(Budget::unlimited())), search.path().states_back().last()));
    Some(())
}

fn widgets() -> Option<()> {
    let mut scratch = [0; 50];
    let mut budget = black_box(Budget::unlimited());
    let roads = Roads::new(black_box(5), black_box(&CLASSIC_MILES[..]), black_box(&mut scratch[..])).ok()?;
    let job = Job::new(black_box(&CLASSIC_WIDGETS[..]), black_box(Objective::Miles(roads))).ok()?;
    let tables = Tables::build(job, black_box(2), black_box(10), Vec::<_, 800>::new(), &mut budget).ok()?;
    black_box(tables.states());
    let routing = Routing::<5>::new(&tables).ok()?;
    let mut visits = Vec::<_, 32>::new();
    let mut route = Vec::<_, 32>::new();

    let mut nodes = [MaybeUninit::uninit(); 32];
    let mut queue = [MaybeUninit::uninit(); 32];
    let mut index = [0; 64];
    let storage =
        Storage::in_slices(black_box(&mut nodes[..]), black_box(&mut queue[..]), black_box(&mut index[..]));
    let mut search = general_search(routing, black_box(QueueingFunction::AStar)).on(storage);
    black_box((search.run(&mut budget), search.path().actions_into(&mut visits).is_ok()));
    let storage =
        Storage::in_slices(black_box(&mut nodes[..]), black_box(&mut queue[..]), black_box(&mut index[..]));
    black_box(Beam::new(routing, black_box(2), storage).run(&mut budget));
    black_box((job.route_into(&visits, &mut route).is_ok(), job.cost(&route), job.deliveries(&route).last()));

    let encoding = Encoding::new(job);
    let task = black_box(Task::new(0, &[], &[], &[]));
    let mut storage =
        plan::Storage::new(Vec::<_, 256>::new(), Vec::new(), Vec::<_, 16>::new()).limited_to(black_box(4096));
    let mut planner = Planner::new(if black_box(true) { &encoding } else { &task }, storage.by_ref()).ok()?;
    black_box((planner.run(black_box(Aim::Cheapest), &mut budget), planner.level(black_box(1))));
    black_box(encoding.visits_into(&mut planner, &mut visits).ok())?;
    black_box(planner.into_storage());
    Some(())
}

fn forward_search() -> Option<()> {
    let task = black_box(Task::new(0, &[], &[], &[]));
    let method = black_box(Method::Bfs);
    let mut block = [MaybeUninit::uninit(); 1024];
    let mut search = Forward::new(&task, method, black_box(&mut block[..])).ok()?;
    black_box((search.run(&mut black_box(Budget::unlimited())), search.estimate()));
    let mut plan = Vec::<_, 8>::new();
    black_box(search.plan_into(&mut plan).ok())
}
