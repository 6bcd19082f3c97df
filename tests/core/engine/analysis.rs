//! Analyses, reviews and search trees, against minimax over a session.

use thimble_core::Random;
use thimble_core::engine::game::{Agent, Session, TreeError, TreeNode, Worth, games, open};
use thimble_core::engine::{Limit, Limits};
use thimble_core::game::{MoveName, Outcome, Setup};

fn legal(session: &dyn Session) -> Vec<MoveName> {
    let mut names = Vec::new();
    session.legal_moves(&mut |name| names.push(name));
    names
}

fn after(session: &dyn Session, choice: MoveName) -> Box<dyn Session> {
    let mut next = session.duplicate();
    next.play(choice.as_str()).unwrap();
    next
}

/// The value and the plies to the end, with the soonest win and the latest loss.
fn truth(session: &dyn Session) -> (Outcome, u32) {
    if let Some(outcome) = session.outcome() {
        return (outcome, 0);
    }
    let results = legal(session).into_iter().map(|choice| truth_of_move(session, choice));
    let rank = |&(value, plies): &_| (value, if value == Outcome::Win { u32::MAX - plies } else { plies });
    results.max_by_key(rank).unwrap()
}

fn truth_of_move(session: &dyn Session, choice: MoveName) -> (Outcome, u32) {
    let (value, plies) = truth(&*after(session, choice));
    (value.reversed(), plies + 1)
}

/// After `plies` random moves, or as many as leave the game unfinished.
fn wander(mut session: Box<dyn Session>, plies: u32, random: &mut Random) -> Box<dyn Session> {
    for _ in 0..plies {
        let moves = legal(&*session);
        let next = after(&*session, moves[random.below(moves.len() as u32) as usize]);
        if next.outcome().is_none() {
            session = next;
        }
    }
    session
}

fn gomoku(side: u8, run: u8) -> Box<dyn Session> {
    let mut setup = Setup::default();
    setup.size = Some((side, side));
    setup.run = Some(run);
    open("gomoku", &setup).unwrap()
}

fn nim(pile: u16) -> Box<dyn Session> {
    let mut setup = Setup::default();
    setup.pile = Some(pile);
    open("nim", &setup).unwrap()
}

fn score_at(session: &dyn Session, agent: &str) -> i32 {
    session.think(&agent.parse().unwrap(), &mut Random::new(0), Limits::default()).thought.score
}

#[test]
fn every_move_gets_its_true_value_and_distance() {
    let mut random = Random::new(1);
    for trial in 0..24 {
        let has_distances = trial % 4 > 0;
        let session = wander(if has_distances { gomoku(3, 3) } else { nim(14) }, 3 + trial % 3, &mut random);
        let moves = session.analyse(Limits::default().nodes(10_000_000), 1 + trial as usize % 2);
        let mut analysed: Vec<_> = moves.iter().map(|analysed| analysed.choice).collect();
        analysed.sort_by(|one, other| one.as_str().cmp(other.as_str()));
        assert_eq!(analysed, legal(&*session));
        for analysed in &moves {
            let Worth::Proven { value, plies, .. } = analysed.worth else { panic!("{analysed:?}") };
            let (true_value, true_plies) = truth_of_move(&*session, analysed.choice);
            assert_eq!(value, true_value);
            assert_eq!(plies, (has_distances && value != Outcome::Draw).then_some(true_plies));
        }
        assert_eq!(truth_of_move(&*session, moves[0].choice).0, truth(&*session).0);
    }
}

#[test]
fn a_table_that_is_kept_changes_no_value_of_connect_four() {
    let mut setup = Setup::default();
    setup.size = Some((5, 4));
    let mut random = Random::new(5);
    let afresh = |session: &dyn Session| session.solve(Limits::default().nodes(100_000)).value;
    for _ in 0..4 {
        let mut game = wander(open("connect4", &setup).unwrap(), 12, &mut random);
        for analysed in game.analyse(Limits::default().nodes(10_000_000), 1) {
            let Worth::Proven { value, plies, .. } = analysed.worth else { panic!("{analysed:?}") };
            let (true_value, true_plies) = truth_of_move(&*game, analysed.choice);
            assert_eq!((value, plies), (true_value, (value != Outcome::Draw).then_some(true_plies)));
        }
        for reviewed in game.review(Limits::default().nodes(10_000_000), 1).iter().rev().take(6) {
            game.undo();
            assert!(reviewed.before.is_some() && reviewed.before == afresh(&*game).value);
        }
    }
}

#[test]
fn unproven_moves_get_the_scores_of_best_within_the_limit_or_else_their_evaluations() {
    let mut session = gomoku(9, 5);
    for name in ["4,4", "5,5"] {
        session.play(name).unwrap();
    }
    let [glanced, searched] = [0, 60_000].map(|nodes| {
        let moves = session.analyse(Limits::default().nodes(nodes), 2);
        assert!(moves.iter().map(|analysed| analysed.nodes).sum::<u64>() <= nodes);
        let estimates = moves.iter().filter_map(|analysed| match analysed.worth {
            Worth::Estimated { score, depth, .. } => {
                assert_eq!(analysed.stopped_by, Some(Limit::Nodes));
                Some((analysed.choice.to_string(), score, depth))
            }
            _ => None,
        });
        estimates.collect::<Vec<_>>()
    });
    assert_eq!(glanced[0].1, score_at(&*session, "alphabeta:depth=1"));
    assert!(glanced.iter().all(|&(.., depth)| depth == 1) && searched.iter().all(|&(.., depth)| depth > 1));
    let score_of = |wanted: &str| searched.iter().find(|(name, ..)| name == wanted).unwrap().1;
    assert!(score_of("5,3") > score_of("0,8") + 100, "{searched:?}");
}

#[test]
fn a_review_is_true_as_far_as_it_goes() {
    let mut random = Random::new(3);
    let mut mistakes = 0;
    let mut unjudged = 0;
    for trial in 0..12 {
        let start = if trial % 2 == 0 { gomoku(3, 3) } else { nim(12) };
        let mut game = wander(start, 9, &mut random);
        if trial % 3 == 0 {
            game = after(&*game, legal(&*game)[0]);
        }
        let whole = game.review(Limits::default().nodes(10_000_000), 1 + trial % 2);
        let cut_short = game.review(Limits::default().nodes(40), 1);
        assert!(cut_short.iter().map(|reviewed| reviewed.nodes).sum::<u64>() <= 40);
        assert_eq!(whole.len(), game.played());
        for (index, (whole, cut_short)) in whole.iter().zip(cut_short).enumerate().rev() {
            game.undo();
            assert!(whole.side == game.turn() && whole.is_mistake().is_some());
            // The first positions of tic-tac-toe are too large for minimax over a session.
            if trial % 2 == 1 || index > 2 {
                assert_eq!(whole.before, Some(truth(&*game).0));
                assert_eq!(whole.after, Some(truth_of_move(&*game, whole.choice).0));
                let better = whole.better.map(|better| truth_of_move(&*game, better).0);
                assert_eq!(better, whole.before.filter(|_| whole.is_mistake() == Some(true)));
            }
            assert!(cut_short.before.is_none_or(|value| Some(value) == whole.before));
            assert!(cut_short.after.is_none_or(|value| Some(value) == whole.after));
            assert_eq!(cut_short.stopped_by.is_some(), cut_short.is_mistake().is_none());
            mistakes += u32::from(whole.is_mistake() == Some(true));
            unjudged += u32::from(cut_short.is_mistake().is_none());
        }
    }
    assert!(mistakes > 10 && unjudged > 10, "{mistakes} {unjudged}");
}

/// Checks each node's moves and its bound, and counts the nodes.
fn check_node(node: &TreeNode, position: &dyn Session, plies_left: u32, sign: i32) -> u64 {
    if node.children.is_empty() {
        assert!(plies_left == 0 || position.outcome().is_some());
        return 1;
    }
    let searched = node.children.iter().map(|child| child.reached_by.unwrap());
    assert_eq!(searched.chain(node.skipped.iter().copied()).collect::<Vec<_>>(), legal(position));
    let exact = sign * score_at(position, &format!("alphabeta:plain=on,depth={plies_left}"));
    // A forced score counts its plies from where the search began.
    let [exact, value] = [exact, node.value].map(|score| score.clamp(-25_000, 25_000));
    match node {
        _ if node.is_upper_bound() => assert!(exact <= value),
        _ if node.is_lower_bound() => assert!(exact >= value),
        _ => assert!(exact == value && node.skipped.is_empty()),
    }
    let below = |child: &TreeNode| {
        check_node(child, &*after(position, child.reached_by.unwrap()), plies_left - 1, -sign)
    };
    1 + node.children.iter().map(below).sum::<u64>()
}

#[test]
fn the_tree_is_that_of_pruning_alone() {
    let mut random = Random::new(4);
    let mut cases = vec![(nim(7), 9), (nim(9), 4)];
    for plies in 2..7 {
        cases.push((wander(gomoku(3, 3), plies, &mut random), plies + 1));
    }
    for game in games() {
        cases.push((wander(open(game.name, &Setup::default()).unwrap(), 9, &mut random), 2));
    }
    for (session, depth) in cases {
        let tree = session.search_tree(depth, Limits::default()).value.unwrap();
        let agent: Agent = format!("alphabeta:plain=on,depth={depth}").parse().unwrap();
        let thought = session.think(&agent, &mut random, Limits::default()).thought;
        assert_eq!(
            (tree.choice(), tree.root.value, tree.nodes),
            (thought.choice, thought.score, thought.nodes)
        );
        assert_eq!(check_node(&tree.root, &*session, depth, 1), tree.nodes);
    }
}

#[test]
fn a_tree_keeps_to_its_limits() {
    assert_eq!(nim(21).search_tree(0, Limits::default()).value, Err(TreeError::Depth));
    assert_eq!(nim(21).search_tree(9, Limits::default().nodes(5)).value, Err(TreeError::Stopped));
    assert_eq!(gomoku(15, 5).search_tree(4, Limits::default()).value, Err(TreeError::TooLarge));
}
