//! What lies behind an ending's More: all its figures, and its other ways on.

use bevy::prelude::*;

use super::{Card, rank, result};
use crate::{
    game::{
        art::{Levels, Shapes},
        input::{Action, MainButton},
        play::{Board, LastResult},
        shell::{More, Screen, Step, visible_if},
        ui::{self, Layer, ModeRow, NodeLayout, Type, column, listed, paragraph, row},
    },
    language::{Phrase, say},
};

pub(super) fn plugin(app: &mut App) {
    let has_ended = |screen: Res<State<Screen>>| Screen::ENDINGS.contains(screen.get());
    app.add_systems(OnEnter(More::Open), spawn.run_if(has_ended));
    app.add_systems(Update, make_way.in_set(Step::Show));
}

fn spawn(
    mut commands: Commands,
    (board, last): (Res<Board>, Res<LastResult>),
    (levels, shapes): (Res<Levels>, Res<Shapes>),
) {
    let (run, line) = (board.run(), |words, style| paragraph(words, style, Justify::Center));
    let [game, rules] = result::setting(run, &levels, &shapes);
    let game = run.mode().words().map_or(game, |set| Phrase::verbatim(set.title()));
    let [place, totals] = rank::lines(&last, run);
    let hand = run.rules().hand().held().iter().map(|held| ui::charms::picture(held.token, 32));
    let others = ModeRow::of_game(run, &levels).buttons.into_iter().skip(1);
    let always = [(say!("review"), Action::REVIEW), (say!("records"), Action::RECORDS)];
    let buttons =
        Vec::from_iter(others.chain(always).map(|(name, action)| ui::button(name, action)));
    let content = children![
        line(game, Type::Strong),
        line(rules, Type::Small),
        line(result::remark(run, &last.record), Type::Small),
        listed(row(4).fully_centred(), hand),
        line(place, Type::Strong),
        line(totals, Type::Caption),
        (
            column(0).padded(0, 8),
            children![ui::grid(if buttons.len() == 3 { 3 } else { 2 }, 8, buttons)]
        ),
        (ui::slim_button(say!("back"), Action::ToggleMore), MainButton),
    ];
    let panel = (ui::panel(column(8).padded(24, 16).wide(544)), content);
    commands.spawn((ui::screen("More", Layer::List), DespawnOnExit(More::Open), children![panel]));
}

fn make_way(more: Res<State<More>>, mut card: Single<&mut Visibility, With<Card>>) {
    card.set_if_neq(visible_if(*more.get() == More::Closed));
}
