//! The words for how a game has ended.

use std::time::Duration;

use crate::{
    game::{art::Levels, ui::words},
    language::{Phrase, say},
    modes::{Mode, Past, Run, Stars},
    records::Record,
    round::HelpCounts,
};

pub(super) fn heading(run: &Run, record: &Record, levels: &Levels) -> Phrase {
    match run.mode() {
        _ if record.is_demonstration() => say!("demonstration"),
        Mode::Rush if record.is_won => say!("victory"),
        Mode::Rush => say!("time-up"),
        Mode::Journey { level, .. } => say!("cleared", what = words::level(level, levels)),
        Mode::Daily { day, .. } => say!("cleared", what = words::day(*day)),
        Mode::Relaxed(_) | Mode::Given => say!("board-cleared"),
    }
}

pub(super) fn summary(run: &Run, record: &Record) -> Phrase {
    let round = run.round();
    if let Some((all, stage)) = run.rules().stages() {
        let cleared = stage + usize::from(record.is_won);
        return Phrase::series([
            say!("stages-cleared", count = cleared, all = all.len()),
            words::clock(run.time(Duration::ZERO)),
        ]);
    }
    let pairs = say!("pairs", count = round.start().grid().tiles().count() / 2);
    Phrase::series([Phrase::verbatim(round.grid().size()), words::rule_name(round.rule()), pairs])
}

pub(super) fn remark(run: &Run, record: &Record) -> Phrase {
    let aim = match (run.to_beat(), record.stars(), run.mode()) {
        _ if record.is_demonstration() => None,
        (Some(rival), ..) if record.score.beats(rival) => {
            Some(say!("aim-beaten", score = words::score(rival)))
        }
        (Some(rival), ..) => Some(say!("aim-stands", score = words::score(rival))),
        (_, Some(Stars::One), _) => Some(say!("aim-two-stars")),
        (_, Some(Stars::Two), Mode::Journey { par, .. }) => {
            Some(say!("aim-three-stars", par = words::clock(*par)))
        }
        _ => None,
    };
    let retry = record.past.is_retry.then(|| say!("second-try"));
    Phrase::series(
        retry.into_iter().chain(helps_taken(run.round().helps(), record.past)).chain(aim),
    )
}

fn helps_taken(
    HelpCounts { hints, undos, shuffles, shown }: HelpCounts,
    past: Past,
) -> Vec<Phrase> {
    let counts = [
        (hints, say!("hints", count = hints)),
        (undos, say!("undos", count = undos)),
        (shuffles, say!("shuffles", count = shuffles)),
        (shown, say!("shown-links", count = shown)),
    ];
    let taken = counts.into_iter().filter(|&(count, _)| count > 0);
    let earlier = past.was_helped.then(|| say!("helped-before"));
    let taken = Vec::from_iter(taken.map(|(_, words)| words).chain(earlier));
    if taken.is_empty() { vec![say!("no-help-taken")] } else { taken }
}
