//! Puzzles that are made of a player's games, and how an attempt at one is graded.

use super::*;
use crate::{
    modes::{
        Goal, Grade,
        tests::{ask, given, noon_and},
    },
    records::{GameId, PuzzleResult, PuzzleSources},
    round::Standing,
    seat::{Advice, Event, HelpRequest},
};

fn graded(run: &mut Run, budget: &Budget) -> Grade {
    while let Some(question) = run.round().question() {
        run.learn(question.answer(&mut budget.clone()));
    }
    run.mode().goal().unwrap().grade(run.round())
}

fn careless_games() -> PuzzleSources {
    let mut rng = Seed(2).rng();
    let games = (0..12).map(|seed| played_carelessly(classic(Gravity::Down, seed), &mut rng));
    let saved = games.map(|game| game.saved(Moment::ZERO, noon_and(0)));
    PuzzleSources { games: (0..).map(GameId).zip(saved).collect(), results: [].into() }
}

#[test]
fn a_solved_puzzle_stays_away_and_a_missed_one_comes_back_first() {
    let mut sources = careless_games();
    let ids = |sources: &PuzzleSources| {
        Vec::from_iter(Exercise::all_of(sources, &mut Budget::default()).iter().map(Exercise::id))
    };
    let before = ids(&sources);
    sources.results = [(before[0], PuzzleResult::Solved), (before[9], PuzzleResult::Missed)].into();
    let after = ids(&sources);
    assert!(after[0] == before[9] && after[1..9] == before[1..9] && !after.contains(&before[0]));
}

#[test]
fn a_puzzle_that_asks_for_any_link_gives_its_hint_in_a_dead_position() {
    let mut run = given(Mode::Practice(Goal::FindALink, None), &["1 2 3 3", "2 1 . ."]);
    let hint = ask(&mut run, HelpRequest::Hint, Moment::ZERO);
    assert!(matches!(hint, Some(Event::Advised(Advice::Hint(_), _))), "{hint:?}");
    assert_eq!(run.round().standing(), Standing::Dead);
}

#[test]
fn lost_and_stalled_positions_come_back_and_only_safe_links_solve_a_lost_one() {
    let saved = careless_games();
    let (puzzles, budget) = (Exercise::all_of(&saved, &mut Budget::default()), Budget::default());
    let goals = Vec::from_iter(puzzles.iter().filter_map(|puzzle| puzzle.run.mode().goal()));
    assert!(
        goals.len() == 10
            && goals.contains(&Goal::FindALink)
            && goals.contains(&Goal::StayClearable)
    );
    for (Exercise { mut run, answer, source, .. }, goal) in puzzles.into_iter().zip(goals) {
        assert!(
            source.is_some()
                && !Exercise::has_helped(&run)
                && graded(&mut run, &budget) == Grade::Open
        );
        let mut first_try = run.clone();
        make(&mut first_try, Move::Link(answer[0].0.ends()), 1.0);
        assert_eq!(Exercise::has_helped(&first_try), goal == Goal::StayClearable);
        if goal == Goal::FindALink {
            assert_eq!(graded(&mut first_try, &budget), Grade::Reached);
            continue;
        }
        assert_eq!((answer[0].1, graded(&mut first_try, &budget)), (Light::Fatal, Grade::Missed));
        while graded(&mut run, &budget) == Grade::Open {
            let safe = run.round().safe_link().unwrap();
            make(&mut run, Move::Link(safe), 1.0);
        }
        assert_eq!(graded(&mut run, &budget), Grade::Reached);
        assert!(run.round().pairs_taken() == Goal::SAFE_LINKS || run.round().is_won());
    }
}

#[test]
fn links_that_the_solver_cannot_judge_are_not_graded_as_a_miss() {
    let start = classic(Gravity::Down, 1).round().start().clone();
    let mut run = Run::new(Mode::Practice(Goal::StayClearable, None), Round::new(start));
    for _ in 0..Goal::SAFE_LINKS {
        assert_eq!(graded(&mut run, &Budget::nodes(0)), Grade::Open);
        let link = run.round().grid().links(Rule::CLASSIC).next().unwrap();
        make(&mut run, Move::Link(link), 1.0);
    }
    assert_eq!(
        (graded(&mut run, &Budget::nodes(0)), run.round().standing()),
        (Grade::Undecided, Standing::Undecided)
    );
}

#[test]
fn practice_from_any_position_of_a_won_game_knows_an_order_that_clears_it() {
    let mut rng = Seed(3).rng();
    let mut games = (0..).map(|seed| played_carelessly(classic(Gravity::Down, seed), &mut rng));
    let game = games.find(|game| game.round().is_won()).unwrap();
    let (review, timeline) = (review(&game), Timeline::of(&game));
    for step in (0..timeline.last().0).map(StepIndex) {
        let practice = review.play_on(step, &timeline.run_at(step)).run;
        assert!(practice.round().position().is_cleared_by(practice.round().known_order()));
    }
}
