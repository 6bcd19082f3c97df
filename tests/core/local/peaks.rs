//! Peaks: the known rates, and that each walk keeps its strategy's rules.

use thimble_core::problems::peaks::{Error, Grid, Square, Stand, Strategy, Trial};
use thimble_core::{Budget, Random};

fn walk(strategy: Strategy, grid: Grid, random: Random) -> (Trial, Vec<Stand>) {
    let mut stands = Vec::new();
    (strategy.run(grid, random, &mut Budget::nodes(21), |stand| stands.push(stand)), stands)
}

fn apart(a: Square, b: Square) -> u8 {
    a.row().abs_diff(b.row()).max(a.column().abs_diff(b.column()))
}

/// The heights of the squares that touch any of `squares`, highest first.
fn heights_around(grid: Grid, squares: &[Square]) -> Vec<u8> {
    let touches = |index: usize, square: &Square| {
        (index / 8).abs_diff(square.row().into()).max((index % 8).abs_diff(square.column().into())) == 1
    };
    let around = (0..64).filter(|&index| squares.iter().any(|square| touches(index, square)));
    let mut heights: Vec<u8> = around.map(|index| grid.heights()[index]).collect();
    heights.sort_unstable_by(|a, b| b.cmp(a));
    heights
}

/// Three standard errors are under 0.9 points.
#[test]
fn the_success_rates_are_the_known_ones() {
    for (strategy, expected) in Strategy::ALL.into_iter().zip([0.418, 0.617, 0.687, 0.385]) {
        let succeeds = |&trial: &u64| {
            let (mut heights, mut random) = ([0; 64], Random::stream(1, trial));
            let grid = Grid::random(&mut heights, &mut random);
            strategy.run(grid, random, &mut Budget::unlimited(), |_| {}).reached_peak
        };
        let rate = (0..30_000).filter(succeeds).count() as f64 / 30_000.0;
        assert!((rate - expected).abs() < 0.009, "{strategy:?}: {rate}");
    }
}

#[test]
fn every_walk_keeps_the_rules() {
    for (seed, strategy) in (0..1200).zip(Strategy::ALL.into_iter().cycle()) {
        let (mut heights, mut random) = ([0; 64], Random::new(seed));
        let grid = Grid::random(&mut heights, &mut random);
        let (trial, stands) = walk(strategy, grid, random);
        assert!(!trial.outcome.is_paused());

        let agents = if strategy == Strategy::Beam { 2 } else { 1 };
        let is_peak = |stand: &Stand| grid.height(stand.square) == grid.peak();
        assert_eq!(trial.reached_peak, stands.iter().any(is_peak));
        assert_eq!(trial.ended_on_peak, stands.iter().rev().take(agents).any(is_peak));
        let starts = stands.iter().filter(|stand| stand.is_start).count();
        assert_eq!(starts, if matches!(strategy, Strategy::Hill | Strategy::Anneal) { 1 } else { 2 });
        assert!(stands.len() - starts <= 20);

        match strategy {
            Strategy::Beam => check_beam(grid, &stands),
            Strategy::Anneal => {
                assert_eq!(stands.len(), 21);
                assert!(stands.windows(2).all(|pair| apart(pair[0].square, pair[1].square) <= 1));
            }
            _ => stands
                .chunk_by(|_, next| !next.is_start)
                .for_each(|climb| check_climb(grid, climb, 20 / starts)),
        }
    }
}

fn check_climb(grid: Grid, climb: &[Stand], steps: usize) {
    for (taken, stand) in climb.iter().enumerate() {
        let best = heights_around(grid, &[stand.square])[0];
        let goes_on = taken < steps && best >= grid.height(stand.square);
        let next =
            climb.get(taken + 1).map(|next| (apart(stand.square, next.square), grid.height(next.square)));
        assert_eq!(next, goes_on.then_some((1, best)));
    }
}

fn check_beam(grid: Grid, stands: &[Stand]) {
    let rounds: Vec<[Square; 2]> = stands.chunks(2).map(|pair| [pair[0].square, pair[1].square]).collect();
    assert_eq!(rounds.len(), 11);
    assert!(rounds.iter().all(|[a, b]| a != b));
    for pair in rounds.windows(2) {
        let [a, b] = pair[1].map(|square| grid.height(square));
        assert_eq!([a.max(b), a.min(b)], heights_around(grid, &pair[0])[..2]);
        assert!(pair[1].iter().all(|&new| pair[0].iter().any(|&old| apart(old, new) == 1)));
    }
}

#[test]
fn heights_are_drawn_with_halving_weights() {
    let (mut counts, mut random) = ([0.0f64; 6], Random::new(1));
    for _ in 0..3100 {
        Grid::random(&mut [0; 64], &mut random)
            .heights()
            .iter()
            .for_each(|&height| counts[usize::from(height)] += 1.0);
    }
    assert_eq!(counts.map(|count| (count / 6400.0).round()), [0.0, 16.0, 8.0, 4.0, 2.0, 1.0]);
}

#[test]
fn odd_grids_are_walked_or_refused() {
    for strategy in Strategy::ALL {
        let (trial, stands) = walk(strategy, Grid::new(&[3], 1).unwrap(), Random::new(1));
        assert!(trial.reached_peak && trial.ended_on_peak && stands.iter().all(|stand| stand.is_start));
    }
    assert_eq!(Grid::new(&[], 3), Err(Error::Empty));
    assert_eq!(Grid::new(&[1], 0), Err(Error::Empty));
    assert_eq!(Grid::new(&[1; 7], 3), Err(Error::Ragged));
    assert_eq!(Grid::new(&[1; 65], 1), Err(Error::TooLarge));
}

#[test]
fn a_strategy_is_read_by_its_name() {
    for strategy in Strategy::ALL {
        assert_eq!(format!(" {strategy} ").to_uppercase().parse(), Ok(strategy));
    }
    assert_eq!("hil".parse::<Strategy>().unwrap_err().message(), "expected hill, restart, beam or anneal");
}
