//! Taking one's identity on a server to a second computer.

use bevy::prelude::*;

use crate::{
    game::{
        art::{Hue, Icon},
        input::{Action, Actions, OnBack, OnlineAction},
        network::{Answer, Caller},
        screens::name::Renamed,
        shell::{OwnProgress, Screen, Step, Toast},
        ui::{self, NodeLayout, Type, column, paragraph, row, text},
    },
    language::{Phrase, say},
    protocol::TransferCode,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Transfer>();
    app.add_systems(Update, follow.in_set(Step::Intent));
    app.add_systems(OnExit(Screen::Online), |mut transfer: ResMut<Transfer>| *transfer = default());
}

/// What the Online page shows in place of a table.
#[derive(Resource, Clone, Copy, Default, PartialEq)]
pub(super) enum Transfer {
    #[default]
    Closed,
    /// A player whom the server does not know yet has no code, and can only enter one.
    Open(Option<TransferCode>),
}

fn follow(
    (mut actions, mut answers): (Actions, MessageReader<Answer>),
    (mut transfer, progress): (ResMut<Transfer>, Res<OwnProgress>),
    (mut caller, mut renamings): (Caller, MessageWriter<Renamed>),
) {
    for action in actions.read() {
        match (action, *transfer) {
            (Action::Online(OnlineAction::ToggleTransfer), Transfer::Closed) => {
                caller.ask_for_a_transfer_code()
            }
            (Action::Online(OnlineAction::ToggleTransfer | OnlineAction::Disconnect), _) => {
                *transfer = Transfer::Closed
            }
            _ => {}
        }
    }
    for answer in answers.read() {
        match answer {
            &Answer::TransferCode(code) => *transfer = Transfer::Open(code),
            Answer::Connected(_) => *transfer = Transfer::Closed,
            Answer::Transferred(name) => {
                *transfer = Transfer::Closed;
                // With any other name here, this computer would rename the player on the server.
                renamings.write(Renamed(progress.player.id, name.clone()));
                caller.tell(Toast::Done(say!("transfer-done", name = Phrase::verbatim(name))));
            }
            Answer::Table(..) | Answer::Replay(_) => {}
        }
    }
}

pub(super) fn fill(middle: &mut ChildSpawnerCommands, code: Option<TransferCode>) {
    let about = |words| paragraph(words, Type::Body, Justify::Center);
    let close = Action::Online(OnlineAction::ToggleTransfer);
    let room = column(12).elastic().fully_centred().padded(48, 0);
    middle.spawn((OnBack(close), room)).with_children(|page| {
        page.spawn(ui::tinted_icon(Icon::Player, 48, Hue::Accent));
        if let Some(code) = code {
            page.spawn(text(Phrase::verbatim(code), Type::Heading));
            let minutes = usize::from(TransferCode::MINUTES);
            page.spawn(about(say!("transfer-about", minutes = minutes)));
        }
        page.spawn(about(say!("transfer-to-here")));
        let done = ui::main_button(say!("back"), close);
        page.spawn((row(0).wide(200), children![(done, ui::TakesFocus)]));
    });
}
