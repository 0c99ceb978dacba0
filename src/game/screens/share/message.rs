//! The message that tells of a result: Daily's line, a challenge, or else the game's code.

use crate::{
    formats::code::{self, CodeError},
    game::ui::words,
    language::{Phrase, say},
    modes::{Name, Run, Timing},
    records::{PaceMark, Record},
};

pub(super) struct Message {
    pub(super) text: Phrase,
    /// What the player is told once it is copied.
    pub(super) confirmation: Phrase,
}

impl Message {
    pub(super) fn of(
        run: &Run,
        record: &Record,
        name: Name,
        streak: usize,
    ) -> Result<Self, CodeError> {
        let score = words::score(record.score);
        let (text, confirmation) = if let Some(line) = daily_result(run, record, streak) {
            (line, say!("result-copied"))
        } else if let Some(code) = code::challenge_of(run, name).map(Phrase::Verbatim) {
            let size = Phrase::verbatim(run.round().grid().size());
            let text = say!("challenge-message", size = size, time = score, code = code);
            (text, say!("challenge-copied"))
        } else {
            let code = Phrase::Verbatim(code::of_game(run, None)?);
            (say!("code-message", score = score, code = code), say!("code-copied"))
        };
        Ok(Self { text, confirmation })
    }
}

/// The text says nothing about the board, so it spoils nothing for those who have yet to play.
fn daily_result(run: &Run, record: &Record, streak: usize) -> Option<Phrase> {
    let (day, begun) = record.mode.day()?;
    let marks = PaceMark::all_of(run.tape()).iter().map(PaceMark::to_string).collect();
    let facts = [
        Some(say!("result-title", day = Phrase::verbatim(day))),
        Some(words::score(record.score)),
        Some(Phrase::Verbatim(marks)),
        Some(if record.is_helped() { say!("with-help") } else { say!("without-help") }),
        record.past.is_retry.then(|| say!("second-try")),
        (begun == Timing::OnTheDay && streak > 1).then(|| say!("streak", days = streak)),
    ];
    Some(Phrase::series(facts.into_iter().flatten()))
}
