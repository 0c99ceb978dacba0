//! What a system may lack, told in one sentence.

use std::panic;

#[derive(Debug, thiserror::Error)]
pub(crate) enum Trouble {
    #[error(
        "there is no display to open a window on; start the game from a desktop session, or see --help for the commands that need none"
    )]
    NoDisplay,
    #[error(
        "no usable graphics adapter was found; install a Vulkan driver (on Debian or Ubuntu, mesa-vulkan-drivers)"
    )]
    NoAdapter,
    #[error("{0} could not be loaded; install it and try again")]
    NoLibrary(String),
    #[error("the game stopped on the error above")]
    Stopped,
}

/// Bevy reports these only by panicking, so they are known by the panic's words.
pub(super) fn explain_missing_devices(give_up: fn(Trouble) -> !) {
    let report_bug = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        let words = panic.payload_as_str().unwrap_or_default();
        let trouble = if ["could not be loaded", "LibraryOpenError", "NoWaylandLib"]
            .iter()
            .any(|sign| words.contains(sign))
        {
            let mut names =
                words.split(|letter: char| !letter.is_alphanumeric() && !"-_.".contains(letter));
            let library = names.find(|name| name.starts_with("lib") && name.contains(".so"));
            Trouble::NoLibrary(library.unwrap_or("a library of the window system").to_owned())
        } else if words.contains("Failed to build event loop") {
            Trouble::NoDisplay
        } else if words.contains("Unable to find a GPU")
            || words.contains("Failed to create wgpu surface")
        {
            Trouble::NoAdapter
        } else {
            return report_bug(panic);
        };
        give_up(trouble)
    }));
}
