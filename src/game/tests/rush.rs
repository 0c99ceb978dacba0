//! Rush's questions, charms and seeds, as a player meets them.

use std::time::Duration;

use bevy::{input::keyboard::Key, prelude::*};
use tempfile::TempDir;

use super::harness::{Clipboard, Game, command, launch, letter};
use crate::{
    game::{
        input::{Action, MenuAction},
        shell::{Phase, Screen},
    },
    modes::{
        Family, Mode, Moment, Question, Run, RunSeed, Scene,
        tests::{
            TODAY,
            runs::{asks, first, play_until},
            rush,
        },
    },
    round::{Charm, Choice},
};

const SECOND: Duration = Duration::from_secs(1);

fn question(game: &Game) -> Option<Question> {
    game.run().rules().offer().map(|offer| offer.question)
}

/// Returns a run that has taken every first choice, up to this question.
pub(super) fn run_at(seed: u64, wanted: fn(Question) -> bool) -> Run {
    let mut run = rush(seed);
    play_until(&mut run, first, asks(wanted));
    run
}

fn at(run: Run) -> Game {
    let mut game = Game::start(launch("").with(|launch| launch.opening = Some(run)));
    game.settle();
    game
}

#[test]
fn a_stage_ends_with_a_charm_and_a_way_which_cost_no_time_and_a_kill_keeps_the_offer() {
    let folder = TempDir::new().unwrap();
    let mut game = Game::start_in(folder.path(), launch(""));
    game.open_page(Family::Rush);
    game.press_button(Action::NewDeal);
    game.clear_board(SECOND);
    // The 24 links score 10, 20 and so on up to 80, and each fills the bar again.
    game.assert_says(["Stage 1 cleared!", "+1640", "+600", "2240"]);
    let (offer, time) = (game.run().rules().offer().unwrap(), game.run().time(Duration::MAX));
    assert_eq!(game.sleep(), None);
    drop(game);

    let mut game = Game::start_in(folder.path(), launch(""));
    game.key(Key::Enter);
    assert_eq!(game.phase(), Some(Phase::Paused));
    game.key(Key::Enter);
    assert!(offer.choices.iter().all(|&choice| game.has_button(Action::Choose(choice))));
    game.key(letter("2"));
    assert_eq!(Choice::Take(game.run().rules().hand().held()[0].token), offer.choices[1]);
    game.assert_says(["Stage 2", "Tiles fall down", "Stage 3 · "]);
    assert_eq!((game.run().stage(), game.backdrop().0.scene), (0, Some(Scene::River)));
    game.after(600 * SECOND);
    game.pad(GamepadButton::South);
    game.repeat_until(|game| game.run().stage() == 1, Game::settle);
    assert_eq!(game.run().time(Duration::MAX), time);
}

#[test]
fn one_press_too_many_neither_chooses_twice_nor_starts_the_next_stage() {
    let mut game = at(run_at(1, |_| true));
    for left in [Some(Question::Way), None] {
        (0..3).for_each(|_| game.key(Key::Space));
        assert_eq!(question(&game), left);
        game.settle();
    }
    game.settle();
    assert_eq!(
        (game.run().stage(), game.selected(), game.run().is_clock_running()),
        (1, None, false)
    );
}

#[test]
fn a_full_hand_gives_one_up_or_keeps_all_and_the_pause_says_what_each_does() {
    let run = run_at(1, |question| matches!(question, Question::Discard(_)));
    let charms =
        |run: &Run| Vec::from_iter(run.rules().hand().held().iter().map(|it| it.token.charm));
    let (before, Question::Discard(new)) = (charms(&run), run.rules().offer().unwrap().question)
    else {
        panic!()
    };
    for (key, after) in [("1", [&before[1..], &[new.charm]].concat()), ("6", before.clone())] {
        let mut game = at(run.clone());
        game.key(letter(key));
        assert_eq!((charms(game.run()), question(&game)), (after, Some(Question::Way)));
        game.key(Key::Escape);
        assert!(game.says(&crate::language::Phrase::of_family("asks", before[1]).to_string()));
    }
}

#[test]
fn a_charm_shows_what_it_has_added_to_a_link() {
    let offers_it = |run: &Run| run.rules().offer().unwrap().choices[0].to_string() == "arrow";
    let mut run = (0..).map(|seed| run_at(seed, |_| true)).find(offers_it).unwrap();
    play_until(&mut run, first, |run| run.stage() == 1);
    assert_eq!(run.rules().hand().held()[0].token.charm, Charm::Arrow);
    let mut game = at(run);
    for (gain, points) in [("+30 points", "+40"), ("+60 points", "+140")] {
        let straight = game.round().position().routes().find(|route| route.points().len() == 2);
        game.click(straight.unwrap().ends().map(|cell| (cell.row(), cell.column())));
        game.frames(3);
        assert!(game.shows("Straight") && game.shows(gain) && game.shows(points), "{gain}");
        game.after(SECOND);
    }
}

#[test]
fn an_endless_run_ends_as_a_win_when_its_bar_runs_out() {
    let mut game = at(run_at(1, |question| question == Question::GoOn));
    game.assert_says(["The run is won!"]);
    ["1", "4", "1"].into_iter().for_each(|key| game.key(letter(key)));
    game.repeat_until(|game| game.says("Endless, stage 10"), Game::settle);
    game.link_any();
    game.frames(2);
    game.after(99 * SECOND);
    game.repeat_until(|game| game.screen() != Screen::Play, Game::settle);
    assert_eq!(game.screen(), Screen::Win);
    game.assert_says(["Victory!"]);
    game.assert_details(["9 of 9 stages", "Played 1 · won 1"]);
}

#[test]
fn the_run_of_the_day_is_everyones_and_its_code_gives_a_friend_the_same_run() {
    let mut game = Game::start(launch(""));
    game.open_page(Family::Rush);
    game.press_button(Action::Menu(MenuAction::PlayRunOfTheDay));
    assert_eq!(game.run().mode(), &Mode::Rush(RunSeed::Day(TODAY)));
    let start = game.round().start().clone();
    game.clear_board(SECOND);
    let offer = game.run().rules().offer();
    game.chord(&[command(), letter("c")]);
    game.frames(2);
    let code = game.world().resource::<Clipboard>().0.clone();
    assert!(code.len() < 32, "{code}");

    let mut friend = Game::start(launch("").with(|launch| launch.seed.0 = 99));
    friend.world().resource_mut::<Clipboard>().0 = format!("Try this: {code}!");
    friend.chord(&[command(), letter("v")]);
    friend.settle();
    assert_eq!(friend.round().start(), &start);
    friend.clear_board(SECOND);
    assert_eq!(friend.run().rules().offer(), offer);

    // The button goes on with the day's run, and a new run has another seed.
    game.key(letter("p"));
    game.open_page(Family::Rush);
    game.press_button(Action::Menu(MenuAction::PlayRunOfTheDay));
    assert_eq!(game.run().rules().offer(), offer);
    assert!(game.run().time(Moment::ZERO) > SECOND);
    game.chord(&[command(), letter("n")]);
    game.settle();
    assert_ne!(game.round().start(), &start);
}
