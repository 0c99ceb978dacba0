use super::{tape::Timed, *};
use crate::{
    board::Cell,
    round::{Move, Standing},
};

/// All of a game that a player could tell apart, and the moves that undo and redo lead through.
fn state(run: &Run, now: Moment) -> impl PartialEq + std::fmt::Debug + use<> {
    let mut walked = run.round().clone();
    let mut positions = vec![walked.position().clone()];
    while walked.undo().is_some() {
        positions.push(walked.position().clone());
    }
    while walked.redo().is_some() {
        positions.push(walked.position().clone());
    }
    (positions, run.round().helps(), run.rush().cloned(), run.time(now), run.ending())
}

fn games() -> impl Iterator<Item = Run> {
    (0..).zip(Gravity::ALL).map(|(seed, &gravity)| relaxed(gravity, seed)).chain([rush(1), rush(2)])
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
        assert!(run.moves_made() >= 10);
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
fn a_playback_makes_each_move_at_its_time_and_ends_as_the_game_did() {
    for (seed, mut run) in (0..).zip(games()) {
        let (mut rng, mut now) = (Seed(seed).rng(), Moment::ZERO);
        while run.ending().is_none() {
            now += at(rng.random_range(0.0..5.0));
            do_anything(&mut run, now, &mut rng);
        }
        let (mut playback, mut shown) = Playback::begin(record_of(&run, 0), at(0.0));
        for Timed(time, _) in &playback.record().tape.moves.clone() {
            let due = playback.due(&shown).unwrap();
            assert!(playback.step(&mut shown, due - at(0.001)).is_none());
            assert_eq!(playback.time(due), *time);
            assert!(playback.step(&mut shown, due).is_some());
        }
        assert!(playback.is_over(&shown, at(1e6)));
        assert_eq!((shown.round().position(), shown.rush()), (run.round().position(), run.rush()));
    }
}

#[test]
fn a_playback_can_be_paused_and_hurried() {
    let (mut playback, _) =
        Playback::begin(record_of(&cleared_in(Mode::Given, 60.0, false), 0), at(0.0));
    playback.toggle_pause(at(10.8));
    playback.change_speed(at(20.0));
    assert_eq!(playback.time(at(30.0)), at(10.0));
    playback.toggle_pause(at(30.0));
    assert_eq!([35.0, 99.0].map(|now| playback.time(at(now))), [at(20.0), at(60.0)]);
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
        assert_eq!(Run::resumed(&saved).err(), Some(Broken::Move(2)), "{made:?}");
    }
    let mut run = rush(1);
    link_first(&mut run, at(0.0));
    let mut saved = run.saved(at(1.0), noon_and(0));
    saved.tape.time = at(1000.0);
    assert_eq!(Run::resumed(&saved).err(), Some(Broken::Clock));
    saved.tape.moves.extend(vec![Timed(at(1.0), Move::Hint); 4]);
    assert_eq!(Run::resumed(&saved).err(), Some(Broken::Move(5)));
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
