//! The messages that a player can copy after a win: a challenge, and Daily's result.

use bevy::{prelude::*, text::EditableText};

use crate::{
    formats::code,
    game::{
        input::{Action, Actions},
        play::{Board, LastResult},
        shell::{Clip, Launch, Locale, OwnProgress, Screen, Step},
        ui::words,
    },
    language::{Phrase, say},
    modes::{Name, Run, Timing},
    records::{PaceMark, Record},
};

pub(super) fn plugin(app: &mut App) {
    let has_result = in_state(Screen::Win).and_then(resource_exists::<LastResult>);
    app.add_systems(Update, copy.in_set(Step::Intent).run_if(has_result));
}

fn copy(
    mut actions: Actions,
    (board, last, progress): (Res<Board>, Res<LastResult>, Res<OwnProgress>),
    (locale, launch): (Res<Locale>, Res<Launch>),
    name_field: Option<Single<&EditableText>>,
    mut clips: MessageWriter<Clip>,
) {
    for action in actions.read() {
        let message = match action {
            Action::CopyChallenge => {
                // The store has not heard yet of a name that has just been typed.
                let typed = name_field.as_ref().map(|field| field.value().to_string().into());
                let name = typed.or(progress.player.name.clone()).unwrap_or_default();
                challenge(board.run(), &last.record, name).zip(Some(say!("challenge-copied")))
            }
            Action::CopyResult => {
                let streak = progress.days.streak(launch.today());
                daily_result(board.run(), &last.record, streak).zip(Some(say!("result-copied")))
            }
            _ => None,
        };
        if let Some((message, confirmation)) = message {
            clips.write(Clip::Copy { text: locale.language.say(&message), confirmation });
        }
    }
}

fn challenge(run: &Run, record: &Record, name: Name) -> Option<Phrase> {
    let code = Phrase::Verbatim(code::challenge_of(run, name)?);
    let size = Phrase::verbatim(run.round().grid().size());
    Some(say!("challenge-message", size = size, time = words::score(record.score), code = code))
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
