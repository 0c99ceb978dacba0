//! The lobby: the invitation, who is there, and what to do next.

use bevy::prelude::*;

use super::{invitation, options, show};
use crate::{
    client::Invitation,
    game::{
        art::{Hue, Icon, Portrait, Shapes},
        input::{Action, RoomAction, RoomView},
        screens::menu::frame,
        ui::{self, AccessibleName, Chosen, Ground, NodeLayout, Type, cell, column, row},
    },
    language::{Phrase, say},
    protocol::{Lobby, Member, USUAL_SEATS},
};

pub(super) fn fill(
    card: &mut ChildSpawnerCommands,
    lobby: &Lobby,
    invitation: &Invitation,
    shapes: &Shapes,
) {
    card.spawn(row(16).elastic()).with_children(|middle| {
        middle.spawn(invitation::small(invitation));
        middle.spawn(column(4).equal_share()).with_children(|side| {
            side.spawn((
                row(0).rigid(),
                children![ui::wrapped_text(options::summary(lobby, shapes), Type::Small)],
            ));
            if lobby.is_own() {
                controls(side, lobby);
            }
            people(side, lobby);
        });
    });
    let (remark, main, other) = next_step(lobby);
    card.spawn(frame::foot_line(remark)).with_children(|line| {
        other
            .into_iter()
            .for_each(|(label, action)| _ = line.spawn(ui::slim_button(label, action)));
        line.spawn(ui::wide_main_button(208, main.0, main.1));
    });
}

fn controls(side: &mut ChildSpawnerCommands, lobby: &Lobby) {
    side.spawn(row(0).centred().spread().rigid()).with_children(|line| {
        if lobby.may_choose() {
            line.spawn(ui::slim_button(say!("change-race"), show(RoomView::Options)));
            line.spawn(ui::switch_button(say!("only-present"), RoomAction::TogglePresenting))
                .insert(Chosen(lobby.is_presented));
        }
        line.spawn(ui::switch_button(say!("lock-room"), RoomAction::ToggleLock))
            .insert(Chosen(lobby.is_locked));
    });
    if lobby.may_choose() && !lobby.setup.fits_a_phone() {
        side.spawn(options::phone_advice());
    }
}

fn people(side: &mut ChildSpawnerCommands, lobby: &Lobby) {
    const LINES: usize = 11;
    let count = lobby.members.len() + lobby.setup.bots.len();
    let is_roomy = count <= 2 * USUAL_SEATS;
    let lines = if is_roomy { USUAL_SEATS } else { LINES };
    let cells = || row(4).full_width().centred().padded(if is_roomy { 8 } else { 2 }, 0);
    let style = if is_roomy { Type::Body } else { Type::Small };
    let tick = |is_ready| {
        let (icon, hue, name) = match is_ready {
            true => (Icon::Checked, Hue::Accent, say!("member-ready")),
            false => (Icon::Unchecked, Hue::QuietText, say!("member-waiting")),
        };
        (ui::tinted_icon(icon, 16, hue), AccessibleName(name))
    };
    side.spawn(Node { column_gap: px(2), ..ui::down_columns(lines) }).with_children(|grid| {
        for (index, Member { name, is_ready, is_away, wins }) in lobby.members.iter().enumerate() {
            let mut seat = match lobby.is_own() && index > 0 {
                true => grid.spawn(ui::tight_option(show(RoomView::AskToRemove(index)), false)),
                false => grid.spawn(seat(if index == lobby.you { Hue::Chosen } else { Hue::Bar })),
            };
            seat.with_children(|seat| {
                let mut line =
                    seat.spawn((cells(), children![ui::person(Phrase::verbatim(name), style)]));
                let facts = [
                    (index == 0).then(|| say!("member-host")),
                    (*wins > 0 && is_roomy).then(|| say!("wins", count = *wins)),
                    (*is_ready && is_roomy && !is_away).then(|| say!("member-ready")),
                    is_away.then(|| say!("member-away")),
                ];
                let facts = facts.into_iter().flatten().rev().take(if is_roomy { 2 } else { 1 });
                line.with_child(cell(0, Phrase::series(facts), Type::Caption));
                if !is_away && (index > 0 || !lobby.is_presented) {
                    line.with_child(tick(*is_ready));
                }
            });
        }
        for &bot in &lobby.setup.bots {
            let portrait = ui::portrait(Some(Portrait::Bot(bot)), if is_roomy { 24 } else { 16 });
            let line = (cells(), children![portrait, ui::person(bot.name(), style), tick(true)]);
            grid.spawn((seat(Hue::Bar), children![line]));
        }
    });
}

fn seat(ground: Hue) -> impl Bundle {
    (Node { min_width: px(0), min_height: px(0), ..row(0).centred().rounded(10) }, Ground(ground))
}

type Button = (Phrase, Action);

/// Returns what the lobby says, its main button, and perhaps another.
fn next_step(lobby: &Lobby) -> (Phrase, Button, Option<Button>) {
    let (ready, all, bots) = (lobby.ready_count(), lobby.seated().len(), lobby.setup.bots.len());
    let counts = say!("so-many-ready", count = ready, all = all);
    let toggle = match lobby.is_ready() {
        true => (say!("wait-for-me"), RoomAction::SetReady(false).into()),
        false => (say!("get-ready"), RoomAction::SetReady(true).into()),
    };
    let (start, presents) =
        ((say!("start-the-race"), RoomAction::Start.into()), lobby.is_own() && lobby.is_presented);
    let can_start = lobby.is_own() && ready > 0 && ready + bots >= 2;
    let with_counts = |words| Phrase::sentences([counts.clone(), words]);
    if lobby.is_racing {
        (
            say!("room-racing"),
            (say!("watch"), show(RoomView::Race)),
            Some(toggle).filter(|_| !presents),
        )
    } else if all + bots < 2 || all == 0 {
        (say!("room-alone"), if presents { start } else { toggle }, None)
    } else if presents || can_start && lobby.is_ready() {
        let remark = if ready < all { with_counts(say!("room-idle-watch")) } else { counts };
        (remark, start, Some(toggle).filter(|_| !presents))
    } else if lobby.is_ready() {
        (
            with_counts(if lobby.is_presented {
                say!("room-host-starts")
            } else {
                say!("room-waiting")
            }),
            toggle,
            None,
        )
    } else {
        (with_counts(say!("room-get-ready")), toggle, None)
    }
}
