//! Hands a file to the program that the system has for it.

use bevy::prelude::*;

use crate::{
    game::shell::{OpenOutside, Step, Toast},
    language::{Phrase, say},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, open.after(Step::Intent).before(Step::Show));
}

fn open(mut requests: MessageReader<OpenOutside>, mut toasts: MessageWriter<Toast>) {
    for OpenOutside(path) in requests.read() {
        if let Err(error) = open::that_detached(path) {
            let words = say!("cannot-open", file = path.as_path(), cause = Phrase::verbatim(error));
            toasts.write(Toast::Refusal(words));
        }
    }
}
