mod evidence;
mod examples;
mod gravity;
pub(crate) mod naive;
pub(crate) mod naive_twists;
mod properties;
pub(crate) mod random;
mod twists;
