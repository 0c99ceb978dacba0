use super::*;

fn board_of(day: Date) -> Run {
    let mode = Mode::daily(day, TODAY);
    let deal = dealer_of(day).deal(mode.seed().unwrap()).unwrap();
    assert!(deal.position().is_cleared_by(deal.order()));
    Run::new(mode, Round::dealt(deal))
}

/// If this fails, the dealer has changed, and players of two releases would get different boards.
#[test]
fn the_boards_of_a_week_are_the_same_for_everyone() {
    let week = TODAY.series(jiff::Span::new().days(1)).take(7).map(board_of);
    let sums = week.map(|run| {
        assert_eq!(run.round().rule(), Rule::CLASSIC);
        format!(
            "{:08x}",
            crc32fast::hash(
                String::from_iter(run.round().grid().rows().map(|row| row + "\n")).as_bytes()
            )
        )
    });
    assert_eq!(
        Vec::from_iter(sums).join(" "),
        "d991ee6d 57b78394 170f4a20 8d87c3f1 d61960c3 289c38c2 5b2b9538"
    );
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
