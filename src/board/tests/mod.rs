mod evidence;
mod examples;
mod gravity;
pub(crate) mod naive;
mod properties;
pub(crate) mod random;
