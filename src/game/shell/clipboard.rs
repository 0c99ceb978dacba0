//! What the game asks of the system's clipboard. Only a real desktop has one to answer.

use bevy::{clipboard::Clipboard, prelude::*};

use super::{Step, Toast};
use crate::language::{Phrase, say};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Clip>().add_message::<Pasted>();
}

pub(crate) fn desktop_plugin(app: &mut App) {
    app.add_systems(Update, answer.after(Step::Intent).before(Step::Show));
}

#[derive(Message)]
pub(crate) enum Clip {
    Copy { text: String, confirmation: Phrase },
    Paste,
}

/// The text is empty if the clipboard holds none.
#[derive(Message)]
pub(crate) struct Pasted(pub(crate) String);

fn answer(
    mut clips: MessageReader<Clip>,
    mut clipboard: ResMut<Clipboard>,
    mut pasted: MessageWriter<Pasted>,
    mut toasts: MessageWriter<Toast>,
) {
    for clip in clips.read() {
        match clip {
            Clip::Copy { text, confirmation } => {
                toasts.write(match clipboard.set_text(text) {
                    Ok(()) => Toast::Done(confirmation.clone()),
                    Err(error) => {
                        Toast::Refusal(say!("cannot-copy", cause = Phrase::verbatim(error)))
                    }
                });
            }
            Clip::Paste => {
                let text = clipboard.fetch_text().poll_result().and_then(Result::ok);
                pasted.write(Pasted(text.unwrap_or_default()));
            }
        }
    }
}
