mod challenge;
mod code;
mod edited;
mod fuzzed;
mod layout;
mod list_codes;
mod pairs;
mod preferences;
mod stored;
mod twists;

use rand::{Rng, RngExt};

/// Returns a copy with one thing done to it that a disk, a crash or a careless hand might do.
fn mangled(whole: &[u8], rng: &mut impl Rng) -> Vec<u8> {
    let (mut bytes, at) = (whole.to_vec(), rng.random_range(0..whole.len()));
    let stretch = at..whole.len().min(at + rng.random_range(1..40));
    match rng.random_range(0..7) {
        0 => bytes.truncate(at),
        1 => bytes[at] ^= 1 << rng.random_range(0..8),
        2 => bytes[at] = rng.random_range(b'0'..=b'9'),
        3 => bytes.insert(at, rng.random()),
        4 => bytes.swap(at, stretch.end - 1),
        5 => bytes[stretch].fill(0),
        _ => drop(bytes.drain(stretch)),
    }
    bytes
}
