//! Fingers work the pointer: one taps and drags, and two pinch about the point between them.

use bevy::{input::touch::TouchPhase, prelude::*};

use super::{Action, pointer::Pointing};

/// Each finger that is down, and where it is in logical pixels.
#[derive(Default)]
pub(super) struct Fingers(Vec<(u64, Vec2)>);

impl Fingers {
    pub(super) fn are_down(&self) -> bool {
        !self.0.is_empty()
    }

    /// Returns the middle of the first two fingers, and the distance between them.
    fn grip(&self) -> Option<(Vec2, Option<f32>)> {
        match self.0[..] {
            [] => None,
            [(_, only)] => Some((only, None)),
            [(_, first), (_, second), ..] => {
                Some((first.midpoint(second), Some(first.distance(second).max(1.0))))
            }
        }
    }

    /// Returns what the touch asks for, and the zoom that goes with it.
    pub(super) fn follow(
        &mut self,
        touch: &TouchInput,
        pointing: &mut Pointing,
    ) -> (Option<Action>, Option<Action>) {
        let (before, known) = (self.grip(), self.0.iter().position(|&(id, _)| id == touch.id));
        match (touch.phase, known) {
            (TouchPhase::Started, None) => self.0.push((touch.id, touch.position)),
            (TouchPhase::Started | TouchPhase::Moved, Some(index)) => {
                self.0[index].1 = touch.position
            }
            (TouchPhase::Ended | TouchPhase::Canceled, Some(index)) => drop(self.0.remove(index)),
            (_, None) => return (None, None),
        }
        match (touch.phase, before, self.grip()) {
            (TouchPhase::Moved, Some((_, was_apart)), Some((middle, apart))) => {
                let drag = pointing.move_to(middle);
                return (drag, was_apart.zip(apart).and_then(|(was, is)| pointing.zoom(is / was)));
            }
            (_, None, Some((finger, _))) => return (pointing.touch(finger), None),
            (_, Some(_), Some((middle, _))) => pointing.regrip(middle),
            (phase, _, None) => {
                let tap = pointing.release().filter(|_| phase == TouchPhase::Ended);
                pointing.leave();
                return (tap, None);
            }
        }
        (None, None)
    }
}
