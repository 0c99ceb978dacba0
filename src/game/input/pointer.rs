//! Where the mouse or a finger is, and what a click, a drag or the wheel means there.

use bevy::{
    ecs::system::SystemParam,
    input::mouse::{MouseButtonInput, MouseScrollUnit, MouseWheel},
    prelude::*,
    ui::UiStack,
    window::PrimaryWindow,
};

use super::{Action, BoardInput, Look, Stroke};
use crate::game::shell::Pace;

/// A UI node that hides the board from the pointer. Buttons do so without it.
#[derive(Component, Default)]
pub(crate) struct Solid;

/// A UI node that the wheel scrolls. A drag moves it too, even one that begins on a button in it.
#[derive(Component, Default)]
#[require(Solid)]
pub(crate) struct Scrollable;

/// A UI node that is told where it is pressed, and where the press is dragged to.
#[derive(Component)]
#[require(Solid)]
pub(crate) struct Track;

/// A UI node that is zoomed and panned as the board is.
#[derive(Component)]
pub(crate) struct Zoomable;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) enum Target {
    #[default]
    Nothing,
    /// Over the board, at this physical pixel.
    Board(Vec2),
    Button(Entity),
}

#[derive(Resource, Default)]
pub(crate) struct Pointer {
    pixel: Option<Vec2>,
    pub(crate) over: Target,
    /// The press that is still held began on this button.
    pub(crate) held: Option<Entity>,
    /// Whether a press on the board may begin a drag, as it does on a zoomed board.
    pub(crate) can_drag: bool,
    /// Whether a drag on a board that is not zoomed pushes tiles.
    pub(crate) can_push: bool,
    grip: Option<Grip>,
}

impl Pointer {
    /// Returns where a push began and where it has got to, while the pointer drags one.
    pub(crate) fn pull(&self) -> Option<[Vec2; 2]> {
        if let Some(Grip::Pushing(from)) = self.grip { Some([from, self.pixel?]) } else { None }
    }

    /// Returns the physical pixel under the pointer, if the pointer is over the board.
    pub(crate) fn on_board(&self) -> Option<Vec2> {
        if let Target::Board(pixel) = self.over { Some(pixel) } else { None }
    }
}

/// A press on the board, a track or something that scrolls, that is still held.
#[derive(Clone, Copy)]
enum Grip {
    /// The press began at this pixel, and may yet be a click or a drag.
    Undecided(Vec2),
    /// The same, on something that scrolls.
    OnScrollable(Vec2),
    /// What it drags has followed it to this pixel.
    Dragging(Vec2),
    /// The press at this pixel has picked a tile, and may go on to push it.
    Picked(Vec2),
    /// It pushes the tile that stood at this pixel.
    Pushing(Vec2),
    OnTrack(Entity),
}

#[derive(SystemParam)]
pub(super) struct Pointing<'w, 's> {
    pointer: ResMut<'w, Pointer>,
    window: Single<'w, 's, &'static Window, With<PrimaryWindow>>,
    stack: Res<'w, UiStack>,
    parents: Query<'w, 's, &'static ChildOf>,
    scrollables: Query<'w, 's, (), With<Scrollable>>,
    tracks: Query<'w, 's, (), With<Track>>,
    zoomables: Query<'w, 's, (), With<Zoomable>>,
    nodes: Query<
        'w,
        's,
        (&'static ComputedNode, &'static UiGlobalTransform, Option<&'static Action>),
        Or<(With<Solid>, With<Action>)>,
    >,
}

/// The frame's layout may have moved a button under a pointer at rest, or away from it.
pub(super) fn notice_the_layout(mut pace: Pace, mut pointing: Pointing) {
    let before = pointing.pointer.over;
    pointing.look();
    if pointing.pointer.over != before {
        pace.stay_awake();
    }
}

impl Pointing<'_, '_> {
    fn place(&mut self, logical: Vec2) -> Vec2 {
        // Bevy divided by the scale factor. Its rounding must not push a pixel over a cell's edge.
        const ROUNDING: f32 = 0.01;
        let pixel = *self.pointer.pixel.insert(logical * self.window.scale_factor() + ROUNDING);
        self.look();
        pixel
    }

    pub(super) fn move_to(&mut self, logical: Vec2) -> Option<Action> {
        /// A quick hand may slip this many logical pixels within a click.
        const SLIP: f32 = 12.0;
        let pixel = self.place(logical);
        let is_a_drag = |from: Vec2| from.distance(pixel) > SLIP * self.window.scale_factor();
        let from = match self.pointer.grip? {
            Grip::Picked(from) | Grip::Undecided(from) if !self.pointer.can_drag => {
                if self.pointer.can_push && is_a_drag(from) {
                    self.pointer.grip = Some(Grip::Pushing(from));
                }
                return None;
            }
            Grip::Picked(_) | Grip::Pushing(_) => return None,
            Grip::Undecided(from) => is_a_drag(from).then_some(from)?,
            Grip::OnScrollable(from) => is_a_drag(from).then_some(from)?,
            Grip::Dragging(from) => from,
            Grip::OnTrack(_) => return self.point(Stroke::GoesOn),
        };
        (self.pointer.grip, self.pointer.held) = (Some(Grip::Dragging(pixel)), None);
        Some(Action::look(Look::Drag(pixel - from)))
    }

    pub(super) fn leave(&mut self) {
        self.pointer.pixel = None;
        self.look();
    }

    pub(super) fn let_go(&mut self) {
        (self.pointer.grip, self.pointer.held) = (None, None);
    }

    fn look(&mut self) {
        self.pointer.over =
            self.pointer.pixel.map_or(Target::Nothing, |pixel| self.target_at(pixel));
    }

    fn node_at(&self, pixel: Vec2) -> Option<(Entity, Option<&Action>)> {
        self.stack.uinodes.iter().rev().find_map(|&entity| {
            let (node, transform, action) = self.nodes.get(entity).ok()?;
            node.contains_point(*transform, pixel).then_some((entity, action))
        })
    }

    fn target_at(&self, pixel: Vec2) -> Target {
        match self.node_at(pixel) {
            Some((button, Some(_))) => Target::Button(button),
            Some((_, None)) => Target::Nothing,
            None => Target::Board(pixel),
        }
    }

    fn on_zoomable(&self) -> Option<Vec2> {
        let is_over_one = |&pixel: &Vec2| {
            self.node_at(pixel).is_some_and(|(node, _)| self.zoomables.contains(node))
        };
        self.pointer.on_board().or_else(|| self.pointer.pixel.filter(is_over_one))
    }

    fn on_scrollable(&self) -> Option<Vec2> {
        let (node, _) = self.node_at(self.pointer.pixel?)?;
        let mut holders = [node].into_iter().chain(self.parents.iter_ancestors(node));
        self.pointer.pixel.filter(|_| holders.any(|holder| self.scrollables.contains(holder)))
    }

    pub(super) fn click(&mut self, click: &MouseButtonInput) -> Option<Action> {
        self.look();
        match (click.button, click.state.is_pressed(), self.pointer.on_board()) {
            // A tile is picked on the press, which feels instant, unless the press may begin a
            // drag.
            (MouseButton::Left, true, Some(pixel)) if !self.pointer.can_drag => {
                self.pointer.grip = Some(Grip::Picked(pixel));
                return Some(Action::Board(BoardInput::PressAt(pixel)));
            }
            (MouseButton::Left, true, _) => return self.hold(),
            (MouseButton::Left, false, _) => return self.release(),
            (MouseButton::Right, true, pixel) => {
                return pixel.map(BoardInput::TwinsAt).map(Action::Board);
            }
            (MouseButton::Middle, true, _) => {
                self.pointer.grip = self.on_zoomable().map(Grip::Dragging)
            }
            (MouseButton::Middle, false, _) => self.pointer.grip = None,
            _ => {}
        }
        None
    }

    /// A first finger picks nothing yet, as a second may follow.
    pub(super) fn touch(&mut self, logical: Vec2) -> Option<Action> {
        self.place(logical);
        self.hold()
    }

    /// Another finger has come or gone, so this is no tap.
    pub(super) fn regrip(&mut self, logical: Vec2) {
        let pixel = self.place(logical);
        (self.pointer.grip, self.pointer.held) = (Some(Grip::Dragging(pixel)), None);
    }

    fn hold(&mut self) -> Option<Action> {
        if let Some(pixel) = self.on_scrollable() {
            self.pointer.grip = Some(Grip::OnScrollable(pixel));
        }
        match self.pointer.over {
            Target::Board(pixel) => self.pointer.grip = Some(Grip::Undecided(pixel)),
            Target::Button(button) => self.pointer.held = Some(button),
            Target::Nothing => {}
        }
        let under = self.pointer.pixel.and_then(|pixel| self.node_at(pixel));
        if let Some((track, _)) = under.filter(|&(node, _)| self.tracks.contains(node)) {
            self.pointer.grip = Some(Grip::OnTrack(track));
        }
        self.point(Stroke::Begins)
    }

    fn point(&self, stroke: Stroke) -> Option<Action> {
        let Grip::OnTrack(track) = self.pointer.grip? else { return None };
        let (node, place, _) = self.nodes.get(track).ok()?;
        let share = node.normalize_point(*place, self.pointer.pixel?)? + 0.5;
        Some(Action::PointAt(share, stroke))
    }

    /// A button acts on the release, so that the player can still slide off it.
    pub(super) fn release(&mut self) -> Option<Action> {
        if let Some(pull) = self.pointer.pull() {
            self.let_go();
            return Some(Action::Board(BoardInput::Push(pull)));
        }
        let (grip, held) = (self.pointer.grip.take(), self.pointer.held.take());
        if let Some(Grip::Undecided(pixel)) = grip {
            return Some(Action::Board(BoardInput::PressAt(pixel)));
        }
        let button = held.filter(|&held| self.pointer.over == Target::Button(held))?;
        self.nodes.get(button).ok()?.2.copied()
    }

    /// On a board a wheel zooms. A touchpad, which scrolls by pixels, drags unless the command key is held.
    pub(super) fn scroll(&self, wheel: &MouseWheel, has_command: bool) -> Option<Action> {
        const A_NOTCH: f32 = 1.25;
        const PIXELS_PER_NOTCH: f32 = 50.0;
        match wheel.unit {
            MouseScrollUnit::Line if self.on_scrollable().is_some() => {
                Some(Action::Scroll(wheel.x + wheel.y))
            }
            MouseScrollUnit::Pixel if self.on_scrollable().is_some() => {
                Some(Action::look(Look::Drag(Vec2::X * (wheel.x + wheel.y))))
            }
            MouseScrollUnit::Line => self.zoom(A_NOTCH.powf(wheel.y)),
            MouseScrollUnit::Pixel if has_command => {
                self.zoom(A_NOTCH.powf(wheel.y / PIXELS_PER_NOTCH))
            }
            MouseScrollUnit::Pixel => Some(Action::look(Look::Drag(Vec2::new(wheel.x, wheel.y)))),
        }
    }

    pub(super) fn zoom(&self, factor: f32) -> Option<Action> {
        let pixel = self.on_zoomable()?;
        factor.is_finite().then_some(Action::look(Look::Zoom(factor, pixel)))
    }
}
