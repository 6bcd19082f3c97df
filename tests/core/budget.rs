//! Time limits, and budgets that threads share.

use std::thread;
use std::time::{Duration, Instant};

use thimble_core::{Budget, SharedBudget};

const HOUR: Duration = Duration::from_secs(3600);

fn drain(budget: &mut Budget) -> u64 {
    (0..).take_while(|_| budget.spend()).count() as u64
}

#[test]
fn a_time_limit_ends_a_budget_and_its_loans() {
    let began = Instant::now();
    let mut budget = Budget::time(Duration::from_millis(20));
    budget.lend(u64::MAX, drain);
    assert!(began.elapsed() >= Duration::from_millis(20));
    assert_eq!(budget.remaining(), 0);
}

#[test]
fn the_earliest_limit_holds() {
    assert_eq!(drain(&mut Budget::time(Duration::ZERO).stop_after(HOUR)), 0);
    assert_eq!(drain(&mut Budget::time(HOUR).stop_at(Instant::now())), 0);
    assert_eq!(drain(&mut Budget::nodes(5000).stop_after(Duration::MAX)), 5000);
    assert_eq!(SharedBudget::time(Duration::ZERO).stop_after(HOUR).lend(drain), 0);
    assert_eq!(SharedBudget::time(HOUR).stop_at(Instant::now()).lend(drain), 0);
}

#[test]
fn threads_together_spend_exactly_the_shared_limit() {
    for limit in [0, 1, 1023, 1025, 300_000] {
        let shared = SharedBudget::nodes(limit);
        let spent: u64 = thread::scope(|scope| {
            let threads = [(); 4].map(|()| scope.spawn(|| drain(&mut shared.budget())));
            threads.into_iter().map(|thread| thread.join().unwrap()).sum()
        });
        assert_eq!([spent, shared.spent()], [limit; 2]);
    }
}

#[test]
fn a_loan_gives_back_what_it_did_not_spend() {
    let shared = SharedBudget::nodes(5000);
    shared.lend(|budget| {
        assert!(budget.spend());
        assert!(budget.lend(2000, Budget::spend));
        assert!(budget.spend());
        budget.set_poll_interval(7);
        assert!(budget.spend());
    });
    assert_eq!(shared.spent(), 4);
    assert_eq!(shared.lend(drain), 4996);
}

#[test]
fn cancelling_stops_another_thread() {
    let shared = SharedBudget::unlimited();
    thread::scope(|scope| {
        let worker = scope.spawn(|| shared.lend(drain));
        while shared.spent() == 0 {
            thread::yield_now();
        }
        shared.cancel();
        assert_eq!(worker.join().unwrap(), shared.spent());
    });
    assert!(shared.is_cancelled());
    assert_eq!(shared.lend(drain), 0);
}
