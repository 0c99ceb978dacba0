//! Keeps the [`Layout`] fitted to the board and the window, and as far zoomed as the player wants.

use std::cell::LazyCell;

use bevy::{prelude::*, window::PrimaryWindow};

use super::{Board, Outcome, board::Role, cursor::Cursor, sheet, view::View};
use crate::{
    board::Cell,
    game::{
        Step,
        input::{Action, Actions, Device},
        layout::Layout,
        settings::Settings,
        states::Phase,
        theme,
    },
    round::{Advice, Event},
};

pub(super) fn plugin(app: &mut App) {
    let size = app.world().resource::<Board>().round().grid().size();
    app.insert_resource(Layout::fit(size, Rect::default(), 1.0)).init_resource::<View>();
    app.add_systems(Update, fit.in_set(Step::Fit));
}

fn fit(
    mut actions: Actions,
    mut outcomes: MessageReader<Outcome>,
    window: Single<&Window, With<PrimaryWindow>>,
    (interface, settings, time): (Res<UiScale>, Res<Settings>, Res<Time<Real>>),
    (board, device, phase): (Res<Board>, Res<Device>, Option<Res<State<Phase>>>),
    (mut view, mut layout, mut cursor): (ResMut<View>, ResMut<Layout>, ResMut<Cursor>),
) {
    /// Two tiles should not fill a screen.
    const TALLEST_CELL: f32 = 128.0;
    let (pixels, scale) = (window.physical_size().as_vec2(), window.scale_factor() * interface.0);
    let top = (board.head_height() * scale).min(pixels.y);
    let bottom = (pixels.y - board.foot_height(&settings) * scale).max(top);
    let area = Rect::new(0.0, top, pixels.x, bottom);
    let whole = Layout::fit(board.round().grid().size(), area, TALLEST_CELL * scale);

    let outcomes = Vec::from_iter(outcomes.read());
    let is_new = outcomes.iter().any(|outcome| outcome.lays_a_board());
    if is_new || board.lesson().is_some() || whole.size() != layout.size() {
        *view = default();
    }
    // It takes a pass over every tile, which a drag need not pay for.
    let tallest = LazyCell::new(|| sheet::tallest_cell(&board).min(TALLEST_CELL * scale));
    if layout.is_zoomed() && area != layout.area() {
        view.limit(&whole, *tallest);
    }
    // Nothing would hide the tiles that slid under the lesson's words.
    let can_look =
        board.lesson().is_none() && phase.is_some_and(|phase| *phase.get() == Phase::Running);
    for &action in actions.read().filter(|_| can_look) {
        match action {
            Action::Look(look) => {
                let in_use = device.has_a_cursor().then_some(cursor.cell);
                view.obey(look, &whole, || *tallest, in_use, time.elapsed());
                cursor.cell = view.of(&whole).nearest_in_sight(cursor.cell);
            }
            Action::MoveCursor(_) => view.bring_into_sight(&[cursor.cell], &whole),
            _ => {}
        }
    }
    for cells in outcomes.into_iter().filter_map(|outcome| pointed_out(outcome, &board)) {
        view.bring_into_sight(&cells, &whole);
        cursor.cell = view.of(&whole).nearest_in_sight(cursor.cell);
    }
    layout.set_if_neq(view.of(&whole));
}

/// The cells of a hint, or of a link that the player did not make.
fn pointed_out(outcome: &Outcome, board: &Board) -> Option<Vec<Cell>> {
    let round = board.round();
    if let Outcome::Round(Event::Advised(Advice::Hint(_) | Advice::Rewound(..))) = outcome {
        let marked = round.marked()?;
        let first = round.tiles().get(marked.tiles[0])?.cell;
        return Some(marked.route.as_ref().map_or(vec![first], |route| route.points().to_vec()));
    }
    let route = outcome.link().filter(|_| round.is_showing() || board.playback().is_some())?;
    Some(route.points().to_vec())
}

impl Board {
    /// The height of what stands over the table, before the interface is scaled.
    fn head_height(&self) -> f32 {
        match (&self.role, self.run.rush()) {
            (Role::Lesson(_), _) => theme::LESSON_HEIGHT,
            (_, Some(_)) => theme::BAR_HEIGHT + theme::GAUGE_HEIGHT,
            (_, None) => theme::BAR_HEIGHT,
        }
    }

    /// And of the strip under it.
    pub(in crate::game) fn foot_height(&self, settings: &Settings) -> f32 {
        let has_foot = matches!(self.role, Role::Lesson(_) | Role::Watch(_));
        if has_foot || self.replays_searches(settings) { theme::BAR_HEIGHT } else { 0.0 }
    }
}
