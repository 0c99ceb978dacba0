//! A person's name in a row. The number that tells equal names apart is never cut off.

use bevy::prelude::*;

use super::{NodeLayout, Type, row, text};
use crate::{language::Phrase, modes::Name};

/// Returns the part of a name that may be cut off, and the part that may not.
pub(crate) fn name_parts(name: Phrase) -> [Phrase; 2] {
    let Phrase::Verbatim(whole) = &name else { return [name, Phrase::NOTHING] };
    <[&str; 2]>::from(Name::split_number(whole)).map(Phrase::verbatim)
}

pub(crate) fn person(name: Phrase, style: Type) -> impl Bundle {
    of_parts(row(0).equal_share(), name_parts(name).map(|part| text(part, style)))
}

/// Returns an empty name whose two parts have marks, by which they are filled in later.
pub(crate) fn marked_person(node: Node, style: Type, marks: [impl Bundle; 2]) -> impl Bundle {
    of_parts(node, marks.map(|mark| (mark, text(Phrase::NOTHING, style))))
}

fn of_parts(node: Node, [start, number]: [impl Bundle; 2]) -> impl Bundle {
    let clip = Node { overflow: Overflow::clip_x(), min_width: px(0), ..row(0) };
    (node, children![(clip, children![start]), (number, row(0).rigid())])
}
