use super::*;

fn board_of(day: Date) -> Run {
    let mode = Mode::daily(day, TODAY);
    let deal = dealer_of(day).deal(mode.seed().unwrap()).unwrap();
    assert!(deal.position().is_cleared_by(deal.order()));
    Run::new(mode, Round::dealt(deal))
}

/// If this fails, the dealer has changed, and players of two releases would get different boards.
#[test]
fn the_boards_of_a_year_are_the_same_for_everyone() {
    let mut sum = crc32fast::Hasher::new();
    for day in TODAY.series(jiff::Span::new().days(1)).take(365) {
        let board = board_of(day).round().position().clone();
        sum.update(format!("{} {} {:?}", board.rule(), board.gravity(), board.grid()).as_bytes());
    }
    assert_eq!(format!("{:08x}", sum.finalize()), "1be4a147");
}

#[test]
fn a_streak_takes_only_days_played_on_the_day_and_waits_for_today() {
    let mut cleared = Days::default();
    let mut clear = |day: Date, played_on: Date| {
        let Mode::Daily { begun, .. } = Mode::daily(day, played_on) else { panic!("a Daily game") };
        cleared.mark(day, begun);
        (cleared.streak(date(2027, 1, 2)), cleared.longest_streak())
    };
    let days = [
        date(2026, 12, 29),
        date(2026, 12, 30),
        date(2026, 12, 31),
        date(2027, 1, 1),
        date(2027, 1, 2),
    ];
    assert_eq!(clear(days[0], days[0]), (0, 1));
    assert_eq!(clear(days[1], days[2]), (0, 1));
    assert_eq!(clear(days[2], days[2]), (0, 1));
    assert_eq!(clear(days[3], days[3]), (2, 2));
    assert_eq!(clear(days[4], days[4]), (3, 3));
    assert_eq!(clear(days[3], days[4]), (3, 3));
}
