use crate::support::thimble;

/// It changes when a search does. Change it only along with the commit that means to.
const SIGNATURE: u64 = 1_491_836;

#[test]
fn the_signature_is_the_pinned_one_on_any_threads() {
    for threads in [1, 3] {
        assert_eq!(thimble(&format!("bench --json --threads {threads}")).record()["signature"], SIGNATURE);
    }
}

#[test]
fn a_stopped_run_has_no_signature() {
    let stopped = thimble("bench --json --node-limit 1000");
    assert!(stopped.code == 3 && stopped.records()[0]["signature"].is_null());
}
