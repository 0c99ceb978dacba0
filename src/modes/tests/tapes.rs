use super::*;
use crate::{board::Cell, records::Replay, round::Standing};

/// All of a game that a player could tell apart, and the moves that undo and redo lead through.
fn state(run: &Run, now: Moment) -> impl PartialEq + std::fmt::Debug + use<> {
    let mut walked = run.round().clone();
    let mut positions = vec![walked.position().clone()];
    while walked.apply(&Move::Undo(1)).is_some() {
        positions.push(walked.position().clone());
    }
    while walked.apply(&Move::Redo).is_some() {
        positions.push(walked.position().clone());
    }
    (positions, run.round().helps(), counts(run), run.time(now), run.ending())
}

/// Returns all that the mode's rules have counted.
fn counts(run: &Run) -> impl PartialEq + std::fmt::Debug + use<> {
    let rules = run.rules();
    let stocks = [Allowance::Hint, Allowance::Shuffle].map(|allowance| rules.stock(allowance));
    (
        stocks,
        rules.score(Duration::ZERO),
        rules.combo(),
        rules.time_limit(),
        (rules.stage(), rules.offer(), rules.hand().clone()),
    )
}

fn games() -> impl Iterator<Item = Run> {
    let twisted = |(seed, &gravity)| {
        let dealer = relaxed(gravity, seed).dealer().unwrap().with_sliding(seed % 2 == 0);
        let dealer = dealer.with_marks("ice,locks,steps,hidden".parse().unwrap());
        dealt(Mode::Relaxed(dealer.difficulty), &dealer, seed)
    };
    let plain = (0..).zip(Gravity::ALL).map(|(seed, &gravity)| relaxed(gravity, seed));
    plain.chain([rush(1), rush(2), plain_rush(1)]).chain((0..).zip(Gravity::ALL).map(twisted))
}

#[test]
fn a_game_saved_after_any_move_comes_back_the_same() {
    for (seed, mut run) in (0..).zip(games()) {
        let (mut rng, mut now) = (Seed(seed).rng(), Moment::ZERO);
        for _ in 0..60 {
            now += Duration::from_micros(rng.random_range(0..4_000_000));
            do_anything(&mut run, now, &mut rng);
            let back = Run::resumed(&run.saved(now, noon_and(0))).unwrap();
            assert_eq!(state(&back, now + at(99.0)), state(&run, now));
            assert!(
                run.round().standing() != Standing::Clearable
                    || back.round().standing() == Standing::Clearable
            );
        }
        assert!(run.tape().moves.len() >= 10);
    }
}

#[test]
fn a_resumed_clock_goes_on_from_where_it_was_unless_it_had_not_started() {
    let mut run = relaxed(Gravity::Off, 1);
    let resumed = |run: &Run| {
        let mut back = Run::resumed(&run.saved(at(17.0), noon_and(0))).unwrap();
        back.resume(at(100.0));
        back.time(at(102.0))
    };
    assert_eq!(resumed(&run), at(0.0));
    link_first(&mut run, at(10.0));
    assert_eq!(resumed(&run), at(9.0));
}

#[test]
fn a_replay_makes_each_move_at_its_time_and_ends_as_the_game_did() {
    for (seed, mut run) in (0..).zip(games()) {
        let (mut rng, mut now) = (Seed(seed).rng(), Moment::ZERO);
        while run.ending().is_none() {
            now += at(rng.random_range(0.0..5.0));
            do_anything(&mut run, now, &mut rng);
        }
        let (mut replay, mut shown) = Replay::begin(run.tape_at(now), at(0.0));
        for Timed(time, _) in &run.tape().moves {
            let due = replay.due(&shown).unwrap();
            assert!(replay.step(&mut shown, due - at(0.001)).is_none());
            assert_eq!(replay.time(due), *time);
            assert!(replay.step(&mut shown, due).is_some());
        }
        assert!(replay.is_over(&shown, at(1e6)));
        assert_eq!(
            (shown.round().position(), counts(&shown)),
            (run.round().position(), counts(&run))
        );
    }
}

#[test]
fn a_replay_can_be_paused_and_hurried() {
    let (mut replay, _) =
        Replay::begin(cleared_in(Mode::Given, 60.0, false).tape_at(at(60.0)), at(0.0));
    replay.toggle_pause(at(10.8));
    replay.change_speed(at(20.0));
    assert_eq!(replay.time(at(30.0)), at(10.0));
    replay.toggle_pause(at(30.0));
    assert_eq!([35.0, 99.0].map(|now| replay.time(at(now))), [at(20.0), at(60.0)]);
}

#[test]
fn moves_that_the_rules_forbid_are_refused() {
    let link = |a, b| Move::Link([Cell::new(1, a), Cell::new(1, b)]);
    let grid = |row| Box::new(Grid::from_rows([row]).unwrap());
    let forbidden = [
        link(1, 2),
        link(3, 3),
        link(3, 200),
        Move::Undo(2),
        Move::Redo,
        Move::Shuffle(grid(". . 1 1 #")),
        Move::Shuffle(grid("# . 2 2 .")),
        Move::Stage(grid("1 1")),
    ];
    for made in forbidden {
        let mut run = given(Mode::Given, &["1 1 2 2 #"]);
        link_first(&mut run, at(0.0));
        let mut saved = run.saved(at(1.0), noon_and(0));
        saved.tape.moves.push(Timed(at(1.0), made.clone()));
        assert_eq!(Run::resumed(&saved).err(), Some(InvalidTape::Move(2)), "{made:?}");
        let before = state(&run, at(1.0));
        assert_eq!((run.play(made, at(1.0)), state(&run, at(1.0))), (None, before));
    }
    let mut run = rush(1);
    link_first(&mut run, at(0.0));
    let mut saved = run.saved(at(1.0), noon_and(0));
    saved.tape.time = at(1000.0);
    assert_eq!(Run::resumed(&saved).err(), Some(InvalidTape::Clock));
    saved.tape.moves.extend(vec![Timed(at(1.0), Move::Hint); 4]);
    assert_eq!(Run::resumed(&saved).err(), Some(InvalidTape::Move(5)));
}

#[test]
fn a_resumed_game_deals_again_as_it_was_dealt() {
    let stony =
        Shape::of(&Grid::from_rows(["1 1 1 # 1", ". 1 . 1 .", "1 1 1 . 1"]).unwrap()).unwrap();
    for kinds in [None, crate::board::Kind::new(2), crate::board::Kind::new(99)] {
        let dealer =
            Dealer::new(stony.clone(), Rule::FREE).with_gravity(Gravity::Down).with_kinds(kinds);
        let dealer = dealer.with_difficulty(Difficulty::Hard);
        let run = dealt(Mode::Relaxed(Difficulty::Hard), &dealer, 1);
        assert_eq!(run.dealer().unwrap().deal(Seed(2)), dealer.deal(Seed(2)));
    }
}
