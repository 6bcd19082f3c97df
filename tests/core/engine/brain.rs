//! The Gomocup brain against a manager with a plain board.

use thimble_core::Random;
use thimble_models::games::brain;

#[test]
fn commands_in_any_order_get_the_models_answers() {
    let mut random = Random::new(1);
    for _ in 0..60 {
        let bytes: Vec<u8> = (0..450).map(|_| random.below(256) as u8).collect();
        brain::check(&bytes);
    }
}

#[test]
fn any_words_leave_it_able_to_play() {
    let words = "START RECTSTART RESTART BEGIN TURN BOARD DONE PLAY TAKEBACK SWAP2BOARD ABOUT INFO|rule \
                 INFO|timeout_turn INFO|time_left INFO|timeout_match INFO|max_memory 1,1,1 2,1,3 \x1b[2J";
    let values = "5 6,7 1,1 255,255 -1 0 4 99999999999999999999999999 1e9 , é \0";
    let [words, values] = [words, values].map(|list| list.split(' ').collect::<Vec<_>>());
    let mut random = Random::new(2);
    let mut pick = |list: &[&str]| list[random.below(list.len() as u32) as usize].replace('|', " ");
    for _ in 0..100 {
        let text: String = (0..60).map(|_| format!("{} {}\n", pick(&words), pick(&values))).collect();
        brain::survives(&text);
    }
}
