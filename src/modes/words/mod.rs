//! Games on a pair list, in which each kind is a row with two faces, such as `cat` and `猫`.

mod answers;
mod list;
mod parts;
mod sent;
mod set;

pub(crate) use answers::{Answer, Answers};
pub(crate) use list::{ListId, PairList, Row};
pub(crate) use parts::{Parting, Room};
pub(crate) use sent::{Jpeg, Pictures, SentWords};
pub(crate) use set::{PartNumber, PictureSource, WordSet};
