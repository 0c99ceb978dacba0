use std::collections::BTreeMap;

use rand::seq::IndexedRandom;

use super::*;
use crate::{
    board::{Cell, Kind, Mark, MarkFamily},
    round::{Act, AddedPair, Attack, Item, Played, Standing, tests::assert_leads},
    solver::{Verdict, solve},
};

pub(crate) fn race_mode(bots: &[Bot], has_items: bool) -> Mode {
    let rivals = Lineup::try_from(bots.to_vec()).unwrap();
    Mode::Versus(Versus::new(
        Matchup::Race { rivals, has_items },
        Boards::Dealt(Difficulty::Normal),
    ))
}

fn race(run: &Run) -> &dyn Rules {
    run.rules()
}

/// Makes the next move of a bot, or lands the next attack, unless that is due after `until`.
fn step(driver: &mut Driver, run: &mut Run, until: Duration) -> Option<Played> {
    let next_move = driver.due(run).unwrap_or(Duration::MAX);
    match run
        .next_shuffle(|seat| seat != SeatId::FIRST)
        .filter(|&(due, _)| due <= until.min(next_move))
    {
        Some((due, seat)) => Some(shuffle_at(run, seat, due, driver.next_seed()).unwrap()),
        None => {
            (next_move <= until && run.ending().is_none()).then(|| driver.step(run, until).unwrap())
        }
    }
}

fn shuffle_at(run: &mut Run, seat: SeatId, time: Duration, seed: Seed) -> Option<Played> {
    let shuffle = run.shuffle_search(seat)(seed, &Stop::default());
    let played = run.play_shuffle(shuffle, time.max(run.time_of_last_move()));
    assert!(matches!(played, Ok(_) | Err(NoShuffle::Refused)));
    played.ok()
}

/// The first seat uses an item, makes a link or shuffles, as far as the rules let it.
fn move_at_random(run: &mut Run, time: Duration, rng: &mut impl Rng) {
    let (round, held) = (run.round(), &race(run).racer(SeatId::FIRST).items);
    let made = match held.choose(rng) {
        Some(Item::Hint) => Some(Move::Hint),
        Some(Item::Shuffle) => None,
        Some(Item::Bomb) => round.pair_to_bomb(round.tiles().iter().choose(rng)).map(Move::Bomb),
        Some(Item::Shield) => Some(Move::Shield),
        Some(&Item::Attack(attack)) => Some(Move::Attack(attack)),
        None => round.grid().links(round.rule()).choose(rng).map(Move::Link),
    };
    let _ = match made {
        Some(made) => run.apply(Timed(time, made)),
        None => shuffle_at(run, SeatId::FIRST, time, Seed(rng.random())),
    };
}

fn is_clearable(position: &Position) -> bool {
    match solve(position, &mut Budget::default()) {
        Verdict::Clearable(order) => position.is_cleared_by(&order),
        Verdict::Dead => false,
        Verdict::Unknown => panic!("so small a board is always decided"),
    }
}

fn positions(run: &Run) -> Vec<Position> {
    race(run).boards().map(|seat| run.round_of(seat).position().clone()).collect()
}

#[test]
fn a_thousand_races_with_items_end_and_replay_and_no_attack_kills_a_board() {
    let rules = [Rule::CLASSIC, Rule::FREE, Rule::turns(1).unwrap(), Rule::turns(3).unwrap()];
    let stony = Grid::from_rows(["1 1 1 1 1", "1 # 1 1 .", "1 1 1 1 1", ". 1 1 # 1", "1 1 1 1 ."]);
    let shapes = [Shape::rectangle(Size::of::<4, 6>()), Shape::of(&stony.unwrap())];
    let (mut on_clearable, mut wins) = (BTreeMap::new(), 0);
    for (seed, &gravity) in (0..1456).zip(Gravity::ALL.iter().cycle()) {
        let mut rng = Seed(seed).rng();
        let shape = shapes.choose(&mut rng).unwrap().clone().unwrap();
        let dealer = Dealer::new(shape, *rules.choose(&mut rng).unwrap()).with_gravity(gravity);
        let marks = MarkFamily::ALL.iter().copied().filter(|_| rng.random_bool(0.25)).collect();
        let dealer = dealer.with_marks(marks).with_sliding(rng.random_bool(0.25));
        let count = rng.random_range(1..=5);
        let bots = Vec::from_iter((0..count).map(|_| *Bot::ALL[..3].choose(&mut rng).unwrap()));
        let mut run = dealt(race_mode(&bots, true), &dealer, seed);
        let (mut driver, mut time) = (Driver::new(Seed(seed), Duration::ZERO), Duration::ZERO);
        while run.ending().is_none() {
            time += at(rng.random_range(0.5..4.0));
            assert!(time < at(600.0), "race {seed} has no end");
            let mut before = positions(&run);
            let mut tiles =
                Vec::from_iter(race(&run).boards().map(|seat| run.round_of(seat).tiles().clone()));
            while let Some(played) = step(&mut driver, &mut run, time) {
                let seat = played.board;
                assert_leads(
                    played.change.as_ref(),
                    &tiles[seat.index()],
                    run.round_of(seat).tiles(),
                );
                tiles[seat.index()] = run.round_of(seat).tiles().clone();
                if let Act::Hit(attack) = played.act
                    && is_clearable(&before[seat.index()])
                {
                    let round = run.round_of(seat);
                    assert!(is_clearable(round.position()), "race {seed}: {attack}");
                    assert!(
                        round
                            .latest_deal()
                            .is_none_or(|it| it.position().is_cleared_by(it.order()))
                    );
                    let changed = usize::from(*round.position() != before[seat.index()]);
                    *on_clearable.entry((gravity as u8, attack)).or_insert(0) += changed;
                }
                before = positions(&run);
            }
            if run.ending().is_none() {
                move_at_random(&mut run, time, &mut rng);
            }
        }
        let text = ron::to_string(&run.tape_at(time)).unwrap();
        let replayed = Run::at_end_of(&ron::from_str(&text).unwrap()).unwrap();
        let outcome = |run: &Run| (race(run).standings(), positions(run), run.ending());
        assert_eq!(outcome(&replayed), outcome(&run), "race {seed}");
        wins += usize::from(run.ending() == Some(Ending::Won));
    }
    assert!((150..1300).contains(&wins), "{wins}");
    assert_eq!(on_clearable.len(), 4 * Gravity::ALL.len());
    for ((_, attack), changed) in on_clearable {
        assert!(changed >= 10 || matches!(attack, Attack::Fog | Attack::Freeze), "{changed}");
    }
}

#[test]
fn the_sample_with_every_item_still_ends_as_it_did() {
    let tape = ron::from_str(include_str!("../../../tests/samples/v2/race.ron")).unwrap();
    let run = Run::at_end_of(&tape).unwrap();
    let left = Vec::from_iter(race(&run).boards().map(|seat| race(&run).racer(seat).pairs_left));
    assert_eq!((left, run.ending()), (vec![5, 44, 0], Some(Ending::Lost)));
}

/// Returns a race on two rows of neighbouring pairs, in which this seat has won these items.
pub(crate) fn holding(seat: SeatId, wanted: &[Item], bots: &[Bot]) -> Run {
    let row = Vec::from_iter((1..=36).map(|kind| format!("{kind} {kind}"))).join(" ");
    let mut run = given(race_mode(bots, true), &[&row, &row]);
    for (tile, item) in race(&run).carriers().clone() {
        if let Some(tile) = run.round_of(seat).tiles().get(tile).filter(|_| wanted.contains(&item))
        {
            let column = tile.cell.column();
            let twin =
                Cell::new(tile.cell.row(), if column % 2 == 1 { column + 1 } else { column - 1 });
            run.apply(Timed(at(0.0), Move::Link([tile.cell, twin]).by(seat))).unwrap();
        }
    }
    assert_eq!(race(&run).racer(seat).items.len(), wanted.len());
    run
}

fn try_at(run: &mut Run, seconds: f32, made: Move) -> Option<Played> {
    run.apply(Timed(at(seconds), made))
}

fn first_link(run: &Run, seat: SeatId) -> Move {
    let round = run.round_of(seat);
    Move::Link(round.grid().links(round.rule()).next().unwrap()).by(seat)
}

#[test]
fn an_attack_is_announced_lands_two_seconds_later_and_is_spent() {
    let mut run = holding(SeatId::SECOND, &[Item::Attack(Attack::Freeze)], &[Bot::Hop]);
    let (attack, hit) =
        (Move::Attack(Attack::Freeze).by(SeatId::SECOND), Move::Hit(Attack::Freeze, vec![]));
    assert_eq!(try_at(&mut run, 1.0, hit.clone()), None);
    assert!(try_at(&mut run, 1.0, attack.clone()).is_some());
    assert_eq!(try_at(&mut run, 1.0, attack), None);
    assert_eq!(race(&run).racer(SeatId::FIRST).incoming[0].lands_at, at(3.0));
    assert_eq!(try_at(&mut run, 2.999, hit.clone()), None);
    assert_eq!(try_at(&mut run, 3.0, Move::Hit(Attack::Fog, vec![])), None);
    assert_eq!(try_at(&mut run, 3.0, hit), Some(Played::new(Act::Hit(Attack::Freeze), None)));
    let link = first_link(&run, SeatId::FIRST);
    assert_eq!(try_at(&mut run, 5.999, link.clone()), None);
    assert!(try_at(&mut run, 6.0, link).is_some());
}

#[test]
fn a_shield_stops_what_lands_within_six_seconds() {
    for (lands, is_blocked) in [(6.999, true), (7.0, false)] {
        let mut run = holding(SeatId::FIRST, &[Item::Attack(Attack::Mirror)], &[Bot::Hop]);
        let shielded = holding(SeatId::SECOND, &[Item::Shield], &[Bot::Hop]);
        shielded.tape().moves.iter().for_each(|made| _ = run.apply(made.clone()).unwrap());
        let before = run.round_of(SeatId::SECOND).position().clone();
        try_at(&mut run, 1.0, Move::Shield.by(SeatId::SECOND)).unwrap();
        try_at(&mut run, lands - 2.0, Move::Attack(Attack::Mirror)).unwrap();
        try_at(&mut run, lands, Move::Hit(Attack::Mirror, vec![]).by(SeatId::SECOND)).unwrap();
        let wanted = if is_blocked { before } else { before.mirrored(before.mirror().unwrap()) };
        assert_eq!(run.round_of(SeatId::SECOND).position(), &wanted);
    }
}

#[test]
fn an_attack_goes_to_the_racer_just_ahead_and_the_leaders_to_the_second() {
    let seats = Vec::from_iter(SeatId::all(4));
    for (links, target) in [([0, 9, 5, 0], 2), ([9, 2, 5, 0], 2), ([3, 9, 0, 20], 1)] {
        let mut run = holding(SeatId::FIRST, &[Item::Attack(Attack::Fog)], &Bot::ALL[..3]);
        for (&seat, _) in
            seats.iter().zip(links).flat_map(|(seat, links)| (0..links).map(move |it| (seat, it)))
        {
            let link = first_link(&run, seat);
            try_at(&mut run, 1.0, link).unwrap();
        }
        let played = try_at(&mut run, 1.0, Move::Attack(Attack::Fog));
        assert_eq!(
            played,
            Some(Played::new(Act::Attacked(Attack::Fog, seats[target]), None)),
            "{links:?}"
        );
    }
}

#[test]
fn added_pairs_must_link_at_once_stay_put_and_fit_within_the_deal() {
    let grid = Grid::from_rows([". . . .", "1 1 2 .", "3 3 2 ."]).unwrap();
    let mut round = Round::new(Position::new(grid, Rule::turns(0).unwrap(), Gravity::Down));
    let pair = |kind, [a, b]: [(u8, u8); 2]| {
        AddedPair(Kind::new(kind).unwrap(), [a, b].map(|(row, column)| Cell::new(row, column)))
    };
    assert_eq!(round.add(&[pair(1, [(1, 1), (1, 2)])]), None);
    round.apply(&Move::Link([Cell::new(2, 1), Cell::new(2, 2)])).unwrap();
    let before = round.position().clone();
    let unfair = [
        pair(1, [(1, 1), (1, 2)]),
        pair(1, [(2, 1), (3, 4)]),
        pair(1, [(2, 1), (2, 1)]),
        pair(1, [(2, 2), (2, 3)]),
        pair(1, [(2, 1), (2, 0)]),
        pair(9, [(2, 1), (2, 2)]),
    ];
    for pair in unfair {
        assert_eq!((round.add(&[pair]), round.position()), (None, &before), "{pair:?}");
    }
    assert_eq!(round.add(&[pair(2, [(3, 4), (2, 4)])]).unwrap().added.len(), 2);
    assert_eq!(round.tiles_left(), 6);
}

#[test]
fn a_known_order_outlives_a_mirror_and_added_pairs() {
    for (seed, &gravity) in (0..).zip(Gravity::ALL) {
        let mut round = relaxed(gravity, seed).round().clone();
        (0..3).for_each(|_| _ = round.apply(&Move::Link(round.safe_link().unwrap())).unwrap());
        round.mirror();
        round.add(&round.pairs_to_add(2, &mut Seed(seed).rng())).unwrap();
        assert_eq!((round.standing(), round.tiles_left()), (Standing::Clearable, 18));
        assert!(round.position().is_cleared_by(round.known_order()));
    }
}

#[test]
fn a_race_has_no_help_but_its_items_and_a_stuck_board_waits_for_its_shuffle() {
    let mut run = given(race_mode(&[Bot::Hop], false), &["3 3", "1 2", "2 1"]);
    run.resume(at(0.0));
    let link = first_link(&run, SeatId::FIRST);
    assert_eq!((run.starts_in(at(1.0)), run.play(link.clone(), at(2.9))), (Some(at(2.0)), None));
    assert_eq!(shuffle_at(&mut run, SeatId::FIRST, at(9.0), Seed(1)), None);
    run.play(link, at(4.0)).unwrap();
    let bomb = Move::Bomb([Cell::new(2, 1), Cell::new(3, 2)]);
    let by_nobody = Move::Hint.by(SeatId::all(3).last().unwrap());
    for made in [Move::Undo(1), Move::Hint, bomb, Move::Shield, by_nobody] {
        assert_eq!(run.play(made, at(4.0)), None);
    }
    assert_eq!(run.shuffle_due(SeatId::FIRST).and_then(|due| run.moment_of(due)), Some(at(7.0)));
    assert_eq!(shuffle_at(&mut run, SeatId::FIRST, at(3.999), Seed(1)), None);
    assert_eq!(shuffle_at(&mut run, SeatId::FIRST, at(4.0), Seed(1)).unwrap().act, Act::Shuffled);
}

#[test]
fn a_series_counts_each_race_that_has_ended_and_nothing_moves_after_the_end() {
    let mut run = given(race_mode(&[Bot::Hop], false), &["1 1"]);
    for seat in [SeatId::SECOND, SeatId::FIRST, SeatId::SECOND] {
        run = run.restarted(TODAY);
        let [link, late] = [seat, SeatId::FIRST].map(|seat| first_link(&run, seat));
        try_at(&mut run, 1.0, link).unwrap();
        assert_eq!(try_at(&mut run, 2.0, late), None);
        assert_eq!(record_of(&run, 0).is_won, seat == SeatId::FIRST);
    }
    let series = run.restarted(TODAY).restarted(TODAY);
    assert_eq!([SeatId::FIRST, SeatId::SECOND].map(|seat| series.wins(seat)), [1, 2]);
}

/// Returns the ended race of these bots on Classic 8×18.
fn classic_race(bots: &[Bot], seed: u64) -> Run {
    let dealer = Dealer::new(Shape::rectangle(Size::of::<8, 18>()).unwrap(), Rule::CLASSIC);
    let mut run = dealt(race_mode(bots, false), &dealer, seed);
    let mut driver = Driver::new(Seed(seed), Duration::ZERO);
    while step(&mut driver, &mut run, Duration::MAX).is_some() {}
    assert_eq!(run.ending(), Some(Ending::Lost));
    run
}

/// Holds each bot to its stated pace, and to beating the one below it.
fn check_the_bots(races: u64) {
    for (index, bot) in Bot::ALL.into_iter().enumerate() {
        let alone = Vec::from_iter((0..races).map(|seed| classic_race(&[bot], seed)));
        let time: Duration = alone.iter().map(|run| run.time(at(0.0))).sum();
        let pace = time / (72 * races as u32);
        let is_shuffle = |Timed(_, made): &Timed| matches!(made.split().1, Move::Shuffle(_));
        let stuck = alone.iter().filter(|run| run.tape().moves.iter().any(is_shuffle)).count();
        let wins = index.checked_sub(1).map(|below| {
            let winners =
                (0..races).map(|seed| classic_race(&[bot, Bot::ALL[below]], seed).rules().winner());
            winners.filter(|&winner| winner == Some(SeatId::SECOND)).count() as u64
        });
        let share = pace.div_duration_f32(bot.pace());
        println!(
            "{bot}: {pace:.2?} a pair ({share:.2}×), stuck in {stuck}, wins {wins:?} of {races}"
        );
        assert!((0.85..=1.15).contains(&share), "{bot}: {share}");
        assert!(stuck > 0 && wins.is_none_or(|wins| 4 * wins >= 3 * races), "{bot}");
    }
}

#[test]
fn each_bot_keeps_its_pace_can_get_stuck_and_beats_the_one_below() {
    check_the_bots(24);
}

#[test]
#[ignore = "a benchmark; docs/develop/performance.md has its figures"]
fn measure_the_bots() {
    check_the_bots(400);
}

#[test]
fn a_bot_takes_near_and_straight_pairs_first_and_is_slower_among_few_links() {
    let first_moves = |rows: &[&str]| {
        let first = |seed| {
            let mut run = given(race_mode(&[Bot::Hop], false), rows);
            step(&mut Driver::new(Seed(seed), Duration::ZERO), &mut run, Duration::MAX).unwrap();
            run.tape().moves[0].clone()
        };
        Vec::from_iter((0..200).map(first))
    };
    let near = Move::Link([Cell::new(1, 2), Cell::new(1, 3)]).by(SeatId::SECOND);
    let count = first_moves(&["1 2 2 1"]).iter().filter(|timed| timed.1 == near).count();
    assert!((170..200).contains(&count), "{count}");
    let mean = |rows| first_moves(rows).iter().map(|timed| timed.0).sum::<Duration>();
    let (many, few) =
        (mean(&["1 1 2 2", "3 3 4 4", "5 5 6 6"]), mean(&["1 2 3 4", "5 6 6 5", "4 3 2 1"]));
    assert!(few > many.mul_f32(1.4), "{few:?} against {many:?}");
}

#[test]
fn a_bot_plays_the_same_whether_the_player_leads_or_stands_still() {
    let bots_moves = |player_links: u32| {
        let mut run =
            Run::new(race_mode(&[Bot::Hop], false), relaxed(Gravity::Off, 1).round().clone());
        for _ in 0..player_links {
            let safe = run.round().safe_link().unwrap();
            try_at(&mut run, 0.0, Move::Link(safe)).unwrap();
        }
        let mut driver = Driver::new(Seed(1), Duration::ZERO);
        while step(&mut driver, &mut run, Duration::MAX).is_some() {}
        run.tape().moves[player_links as usize..].to_vec()
    };
    assert!(bots_moves(0).len() >= 10);
    assert_eq!(bots_moves(0), bots_moves(9));
}

#[test]
fn the_close_match_is_the_bot_with_the_nearest_pace() {
    let nearest = [0.0, 1.3, 2.9, 3.6, 60.0].map(|seconds| Bot::nearest_to(at(seconds)));
    assert_eq!(nearest, [Bot::Jade, Bot::Stripes, Bot::Hop, Bot::Bao, Bot::Shell]);
}

#[test]
fn a_bot_takes_the_links_that_it_can_see_before_any_with_a_hidden_tile() {
    for seed in 0..20 {
        let mut run =
            given(race_mode(&[Bot::Jade], false), &["1:hidden 1 2 . . . . . 2 3:hidden 3"]);
        Driver::new(Seed(seed), Duration::ZERO).step(&mut run, at(60.0)).unwrap();
        assert_eq!(run.round_of(SeatId::SECOND).grid().marks().of(Mark::Hidden), 2);
    }
}

fn check_the_days(races: u32) {
    for day in TODAY.series(jiff::Span::new().days(1)).take(7) {
        let times = (0..races.into()).map(|seed| {
            let mut run = dealt(race_mode(&[Bot::Hop], false), &dealer_of(day), seed);
            let mut driver = Driver::new(Seed(seed), Duration::ZERO);
            while step(&mut driver, &mut run, Duration::MAX).is_some() {}
            run.time(at(0.0))
        });
        let (mean, stated) = (times.sum::<Duration>() / races, Bot::Hop.time_on(day));
        println!("{}: {mean:.0?}", day.weekday().to_monday_one_offset());
        assert!(
            (0.85..=1.15).contains(&mean.div_duration_f32(stated)),
            "{day}: {mean:?}, {stated:?}"
        );
        let grades = [0.99, 1.01, 9.0].map(|share| Bot::best_beaten(day, stated.mul_f32(share)));
        assert_eq!(grades, [Some(Bot::Hop), Some(Bot::Bao), None]);
    }
}

#[test]
fn a_dailys_grade_uses_times_that_the_bots_really_take_on_each_weekdays_board() {
    check_the_days(8);
}

#[test]
#[ignore = "a benchmark; docs/develop/performance.md has its figures"]
fn measure_the_days() {
    check_the_days(100);
}

#[test]
fn a_bot_gloats_while_its_attack_is_on_its_way() {
    let mut run = holding(SeatId::SECOND, &[Item::Attack(Attack::Fog)], &[Bot::Hop]);
    let (time, moods) = (run.time_of_last_move(), |run: &Run| Mood::of(run, SeatId::SECOND));
    assert_ne!(moods(&run), Some(Mood::Attacking));
    run.apply(Timed(time, Move::Attack(Attack::Fog).by(SeatId::SECOND))).unwrap();
    assert_eq!((moods(&run), Mood::of(&run, SeatId::FIRST)), (Some(Mood::Attacking), None));
}
