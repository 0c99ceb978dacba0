//! What a game against others has around its board.

mod countdown;
mod duel;
mod field;
mod items;
mod rivals;
mod status;
mod weather;

use bevy::prelude::*;

use crate::game::{
    play::Margins,
    shell::{Phase, Step},
    ui::{NodeLayout, column, row},
    view::Draw,
};

pub(super) use rivals::width as rivals_width;

pub(super) fn plugin(app: &mut App) {
    let steps = (Hud::Build, Hud::Follow).chain().in_set(Step::Show).after(Draw::Feed);
    app.configure_sets(Update, steps.run_if(in_state(Phase::Running)));
    app.add_plugins((
        countdown::plugin,
        duel::plugin,
        field::plugin,
        rivals::plugin,
        status::plugin,
        weather::plugin,
    ));
}

#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Hud {
    /// Parts are built here, since a new game can start without a change of screen.
    Build,
    Follow,
}

/// The top, right and bottom margins of the board, which a part has been built for.
#[derive(Clone, Copy, PartialEq)]
struct Area([f32; 3]);

impl Area {
    fn of(margins: &Margins) -> Self {
        Self([margins.top, margins.right, margins.bottom])
    }

    fn over_the_board(self) -> Node {
        let [top, right, bottom] = self.0.map(px);
        Node { top, right, bottom, left: px(0), ..row(0).floating() }
    }

    fn width_beside(self) -> f32 {
        self.0[1]
    }

    fn beside_the_board(self, gap: u8) -> Node {
        let ([top, width, bottom], justify_content) = (self.0.map(px), JustifyContent::Center);
        Node {
            top,
            bottom,
            right: px(0),
            width,
            justify_content,
            ..column(gap).floating().padded(8, 4)
        }
    }
}
