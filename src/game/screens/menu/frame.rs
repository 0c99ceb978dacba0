//! The parts that the pages of the modes share.

use bevy::{camera::visibility::VisibilitySystems, prelude::*};

use super::Content;
use crate::{
    game::{
        art::{Hue, Icon},
        hud::Note,
        input::{Action, MenuAction},
        shell::visible_if,
        ui::{
            self, AccessibleName, Ground, NodeLayout, Toasts, Type, column, paragraph, row, text,
            words,
        },
    },
    language::{Phrase, say},
    modes::Family,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PostUpdate, make_way_for_a_note.before(VisibilitySystems::VisibilityPropagate));
}

/// Shown where a note would be.
#[derive(Component)]
struct ConfigWarning;

fn make_way_for_a_note(
    mut warning: Single<&mut Visibility, With<ConfigWarning>>,
    notes: Query<(), Or<(With<Note>, With<Toasts>)>>,
) {
    warning.set_if_neq(visible_if(notes.is_empty()));
}

pub(super) fn config_warning(fault: &Phrase) -> impl Bundle + use<> {
    let card = column(0).full_width().padded(16, 8).rounded(10);
    let words = paragraph(words::config_fault(fault), Type::Small, Justify::Left);
    let card = Node { max_width: px(944), flex_shrink: 0.0, ..card };
    (ConfigWarning, card, Ground(Hue::Warning), children![words])
}

/// Returns the way back to Home, and the page's name.
pub(super) fn title(family: Family) -> impl Bundle {
    let home = ui::square_button(Icon::Home, say!("menu"), Action::MENU);
    (row(12).centred(), children![home, text(words::family_name(family), Type::Heading)])
}

/// Returns the title with `end` at the other end of its line.
pub(super) fn heading(family: Family, end: impl Bundle) -> impl Bundle {
    (row(8).centred().spread().rigid(), children![title(family), end])
}

/// Returns a page's last line with its remark. Its buttons are added after that.
pub(in crate::game::screens) fn foot_line(remark: Phrase) -> impl Bundle {
    let remark = children![paragraph(remark, Type::Caption, Justify::Left)];
    let line = row(16).centred().rigid().with_margin(UiRect::top(px(8)));
    (line, children![(column(0).equal_share(), remark)])
}

/// Adds a page's last line: a remark, and the buttons that start its game.
pub(super) fn foot(
    card: &mut ChildSpawnerCommands,
    content: &Content,
    remark: Phrase,
    play: Phrase,
) {
    card.spawn(foot_line(remark)).with_children(|line| {
        let mut buttons = line.spawn(Node { min_width: px(208), flex_shrink: 0.0, ..row(8) });
        match content.page.to_continue(&content.progress.shelf) {
            Some(game) => {
                let detail = words::unfinished(game, &content.levels);
                let resume = ui::main_button_with(say!("continue"), detail, MenuAction::Continue);
                buttons.with_child(ui::button(say!("new-game"), Action::NewDeal)).with_child(resume)
            }
            None => buttons.with_child(ui::main_button(play, Action::NewDeal)),
        };
    });
}

/// Returns the number of a level or a day, with a sign if it has an unfinished game.
pub(super) fn numbered(number: Phrase, style: Type, is_begun: bool) -> impl Bundle {
    let sign = is_begun.then(|| {
        (ui::tinted_icon(Icon::Pause, 14, Hue::Accent), AccessibleName(say!("games-short")))
    });
    (row(2).centred(), Children::spawn((Spawn(text(number, style)), SpawnIter(sign.into_iter()))))
}
