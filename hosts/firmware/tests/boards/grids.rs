//! Types maps into the images for grids, and holds their paths against the desktop's exact search.

#[path = "../../../../tests/src/grid/shapes.rs"]
mod shapes;

use thimble_core::problems::grid::{self, BitMap, Cell, Ways};

use crate::machine::Machine;

pub fn four_ways(machine: &mut Machine) {
    hardest_maps(machine, Ways::Four, 1.0);
    let said = enter(machine, &["S#G", "..."].map(String::from));
    assert!(said.contains("\nS#G\n***\nSteps: 4 straight, 0 diagonal"), "{said}");
}

pub fn eight_ways(machine: &mut Machine) {
    hardest_maps(machine, Ways::Eight, 1.002);
    machine.say("S..");
    machine.expect("..", "not as long as the first");
    machine.expect(".x.", "Only # . S and G");
    machine.expect("S.G", "one S and one G");
    machine.expect(&".".repeat(65), "too long");
    machine.expect("", "needs an S and a G");
}

fn enter(machine: &mut Machine, rows: &[String]) -> String {
    for row in rows {
        assert_eq!(machine.say(row), format!("{row}\nrow> "));
    }
    machine.say("")
}

/// No path may cost more than `ratio` times the least.
fn hardest_maps(machine: &mut Machine, ways: Ways, ratio: f64) {
    for (name, shape) in shapes::SHAPES {
        let [across, inwards, _] = shapes::queries(shape);
        let [start, goal] = if name == "spiral" { inwards } else { across }.map(|(x, y)| Cell::new(x, y));
        let map = BitMap::from_fn(64, 64, |cell| shape(cell.x(), cell.y())).unwrap();
        let sign = |cell| match cell {
            _ if cell == start => 'S',
            _ if cell == goal => 'G',
            _ if map.is_free(cell) => '.',
            _ => '#',
        };
        let rows: Vec<String> = (0..64).map(|y| (0..64).map(|x| sign(Cell::new(x, y))).collect()).collect();
        let said = enter(machine, &rows);
        let Some(cheapest) = grid::find(&map, start, goal, ways).unwrap() else {
            assert!(said.contains("There is no path"), "{name}: {said}");
            continue;
        };
        let (drawing, steps) = said.split_once("Steps: ").expect(name);
        let words: Vec<&str> = steps.split(' ').collect();
        let [straight, diagonal]: [f64; 2] = [words[0], words[2]].map(|count| count.parse().unwrap());
        let cost = straight + diagonal * std::f64::consts::SQRT_2;
        assert!((cheapest.cost..=ratio * cheapest.cost).contains(&cost), "{name}: {cost}");
        assert_eq!(drawing.matches('*').count() as f64, straight + diagonal - 1.0, "{name}");
        assert_eq!(drawing.trim().replace('*', "."), rows.join("\n"), "{name}");
    }
}
