//! Whole runs of Rush: their offers, their seeds, and their tapes.

use std::collections::BTreeSet;

use strum::VariantArray;

use super::{rush::points, *};
use crate::{
    board::MarkFamily,
    formats::Stored,
    round::{Boss, Charm, Choice, StageTwist, Terms, Token},
};

/// Makes the first link each second, and the choice that `choose` gives, until `is_done`.
pub(crate) fn play_until(
    run: &mut Run,
    choose: impl Fn(&Offer) -> Choice,
    is_done: impl Fn(&Run) -> bool,
) {
    let mut now = run.time_of_last_move();
    while !is_done(run) && run.ending().is_none() {
        match run.rules().offer() {
            Some(offer) => drop(run.play(Move::Choose(choose(&offer)), now).unwrap()),
            None => {
                now += at(1.0);
                link_first(run, now);
            }
        }
        if !is_done(run) {
            meet_need(run, now, 0);
        }
    }
}

pub(crate) fn first(offer: &Offer) -> Choice {
    offer.choices[0]
}

pub(crate) fn last(offer: &Offer) -> Choice {
    offer.choices[offer.choices.len() - 1]
}

pub(crate) fn asks(wanted: fn(Question) -> bool) -> impl Fn(&Run) -> bool {
    move |run| run.rules().offer().is_some_and(|offer| wanted(offer.question))
}

fn choices_of(run: &Run) -> Vec<Choice> {
    let choice =
        |Timed(_, made): &Timed| if let &Move::Choose(it) = made { Some(it) } else { None };
    run.tape().moves.iter().filter_map(choice).collect()
}

/// Plays with random choices and pace, and loads the game from its text after every move.
fn check_a_random_run(seed: u64) -> Run {
    let (mut run, mut now, mut rng) = (rush(seed), Moment::ZERO, Seed(seed).rng());
    let (slowest, mut checked) = (rng.random_range(3.0..9.0), 0);
    let state = |run: &Run| {
        let rules = run.rules();
        (points(run), rules.offer(), rules.hand().clone(), rules.time_limit(), run.ending())
    };
    while run.ending().is_none() {
        now += at(rng.random_range(0.0..slowest));
        match run.rules().offer() {
            Some(offer) => {
                let choice = offer.with_the_pass().choose(&mut rng).unwrap();
                run.play(Move::Choose(choice), now).unwrap();
            }
            None if run.rules().next_stage().is_some() || run.round().is_stuck() => {
                meet_need(&mut run, now, rng.random());
                // A shuffle and a stage each come with the order that clears them.
                let is_proved = run.round().position().is_cleared_by(run.round().known_order());
                assert!(is_proved || run.ending().is_some(), "{seed}");
            }
            None => drop(link_any(&mut run, now, &mut rng)),
        }
        let text = run.saved(now, noon_and(0)).to_text();
        let loaded = Run::resumed(&Saved::from_bytes(text.as_bytes()).unwrap()).unwrap();
        assert_eq!(state(&loaded), state(&run), "{seed}");
        checked += 1;
    }
    assert!(checked >= run.tape().moves.len());
    run
}

#[test]
fn a_run_with_random_choices_is_the_same_when_loaded_after_any_move() {
    assert!((0..2).map(check_a_random_run).any(|run| run.stage() >= 3));
}

#[test]
#[ignore = "takes minutes in a release build"]
fn a_thousand_runs_with_random_choices_are_the_same_when_loaded_after_any_move() {
    let halves = [0..500, 500..1000].map(|seeds| {
        std::thread::spawn(|| {
            Vec::from_iter(seeds.map(|seed| check_a_random_run(seed).stages_cleared()))
        })
    });
    let cleared = Vec::from_iter(halves.into_iter().flat_map(|half| half.join().unwrap()));
    let count = |least| cleared.iter().filter(|&&stages| stages >= least).count();
    println!("{} runs were won, and {} went further", count(9), count(10));
    assert!(count(10) > 0 && count(9) < 1000);
}

/// Stored runs and codes rely on these.
#[test]
fn a_seed_and_the_choices_give_the_same_boards_offers_and_score_in_every_version() {
    let played = |seed, choose: fn(&Offer) -> Choice| {
        let mut run = rush(seed);
        play_until(&mut run, choose, |run| run.stage() == 6);
        run
    };
    let run = played(7, last);
    let names = Vec::from_iter(choices_of(&run).iter().map(Choice::to_string)).join(" ");
    let bosses = [2, 5, 8].map(|stage| run.rules().boss_of(stage).unwrap());
    assert_eq!(
        format!("{names} {bosses:?} {}", points(&run)),
        "scales shape bamboo ice kite locks incense whirl dragon one-turn drum dragon ice \
 [Monkey, Taotie, Snake] 135780"
    );
    assert_eq!(run.tape(), played(7, last).tape());
    assert_ne!(run.tape().start, played(8, last).tape().start);
    assert_eq!(RunSeed::Day(TODAY).of_board(3, 0), RunSeed::Number(20261225).of_board(3, 0));
}

#[test]
fn only_what_is_offered_can_be_chosen_and_no_stage_begins_before_its_way_is() {
    let mut run = rush(1);
    assert_eq!(run.play(Move::Choose(Choice::Pass), at(0.0)), None);
    play_until(&mut run, first, asks(|_| true));
    let offer = run.rules().offer().unwrap();
    let Choice::Take(token) = first(&offer) else { panic!("{offer:?}") };
    let take = |&charm| Choice::Take(Token { charm, is_golden: false });
    let other = Charm::VARIANTS.iter().map(take).find(|it| !offer.choices.contains(it)).unwrap();
    let golden = Choice::Take(Token { is_golden: true, ..token });
    let refused = [other, golden, Choice::Finish, Choice::GoOn, Choice::Enter(Terms::default())];
    let board = Stage::plain(1).dealer().deal(Seed(1)).unwrap().position().grid().clone();
    for made in refused.map(Move::Choose).into_iter().chain([Move::Stage(board.clone().into())]) {
        assert_eq!(run.play(made.clone(), at(99.0)), None, "{made:?}");
    }
    assert_eq!((offer.choices.len(), run.ending()), (3, None));

    run.play(Move::Choose(Choice::Pass), at(99.0)).unwrap();
    assert_eq!(run.play(Move::Choose(Choice::Pass), at(99.0)), None);
    run.play(Move::Choose(Choice::Enter(Terms::default())), at(99.0)).unwrap();
    let mut iced = board.clone();
    iced.set_mark(crate::board::Cell::new(1, 1), Some(crate::board::Mark::Ice));
    assert_eq!(run.play(Move::Stage(iced.into()), at(99.0)), None);
    assert!(run.play(Move::Stage(board.into()), at(99.0)).is_some());
    assert!(run.rules().hand().held().is_empty());
}

#[test]
fn the_harder_way_has_its_twist_and_earns_golden_charms_and_a_sixth_charm_replaces_one() {
    let (mut run, mut twists) = (rush(3), BTreeSet::new());
    for index in 1..Stage::TO_WIN {
        play_until(&mut run, last, |run| run.stage() == index);
        let (Terms { twist, boss }, start) =
            (run.rules().stage().unwrap().terms, run.round().start());
        let marks = start.grid().marks().families();
        let seen = [
            marks.has(MarkFamily::Ice),
            marks.has(MarkFamily::Locks),
            start.gravity().is_whirl(),
            run.round().tiles_left() < start.grid().size().area(),
            start.rule() == Rule::ONE_TURN,
        ];
        assert!(StageTwist::VARIANTS.iter().map(|&it| Some(it) == twist).eq(seen), "{twist:?}");
        assert_eq!(boss.is_some(), [2, 5, 8].contains(&index));
        assert_eq!(marks.has(MarkFamily::Hidden), boss == Some(Boss::Owl));
        let held = run.rules().hand().held();
        assert_eq!((held.len(), held[held.len() - 1].token.is_golden), (index.min(5), index > 1));
        twists.insert(twist.unwrap() as u8);
    }
    assert_eq!(twists.len(), StageTwist::VARIANTS.len());
}

#[test]
fn the_monkey_halves_the_combos_time_and_taotie_the_refill_of_a_link_round_the_outside() {
    let under = |boss| {
        let mut run = (0..).map(rush).find(|run| run.rules().boss_of(2) == Some(boss)).unwrap();
        let no_charm =
            |offer: &Offer| if offer.can_be_passed() { Choice::Pass } else { first(offer) };
        play_until(&mut run, no_charm, |run| run.stage() == 2);
        let (position, began) = (run.round().position(), run.time_of_last_move());
        let size = position.grid().size();
        let outside = position.routes().find(|it| it.points().iter().any(|&at| !size.contains(at)));
        let before = run.rules().time_limit().unwrap().runs_out_at;
        run.apply(Timed(began + at(9.0), Move::Link(outside.unwrap().ends()))).unwrap();
        (
            run.rules().combo().unwrap().window,
            run.rules().time_limit().unwrap().runs_out_at - before,
        )
    };
    assert_eq!([Boss::Monkey, Boss::Taotie].map(under), [(at(1.25), at(2.9)), (at(2.5), at(1.45))]);
}

#[test]
fn a_run_is_won_after_nine_stages_and_stays_won_when_it_goes_on_ever_faster() {
    let mut run = rush(2);
    play_until(&mut run, first, asks(|question| question == Question::GoOn));
    assert_eq!((run.stages_cleared(), run.ending()), (9, None));
    let mut finished = run.clone();
    finished.play(Move::Choose(Choice::Finish), at(9999.0)).unwrap();
    assert!(record_of(&finished, 0).is_won);

    let bars = [9, 10].map(|index| {
        play_until(&mut run, first, |run| run.stage() == index);
        run.rules().time_limit().unwrap().full
    });
    assert_eq!(bars, [at(39.6), at(35.64)]);
    play_until(&mut run, first, |_| false);
    let loaded = Run::at_end_of(&run.tape_at(Moment::ZERO)).unwrap();
    assert!(
        record_of(&loaded, 0).is_won && !run.round().is_won() && points(&run) > points(&finished)
    );
}
