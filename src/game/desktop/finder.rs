//! macOS passes a double-clicked file to the application's delegate, and winit's takes none.

#![allow(unsafe_code, reason = "no safe library adds a method to winit's delegate")]

use std::sync::OnceLock;

use objc2::{
    declare::ClassBuilder,
    rc::Retained,
    runtime::{AnyObject, Sel},
    sel,
};
use objc2_app_kit::NSApplication;
use objc2_foundation::{MainThreadMarker, NSArray, NSString};

use crate::game::shell::{ToOpen, Waker};

static GAME: OnceLock<(ToOpen, Waker)> = OnceLock::new();

extern "C" fn open_files(
    _: &AnyObject,
    _: Sel,
    _application: &AnyObject,
    files: &NSArray<NSString>,
) {
    if let Some(((to_open, waker), file)) = GAME.get().zip(files.last()) {
        to_open.replace(Some(file.to_string().into()));
        _ = waker.wake();
    }
}

/// Must be called after the event loop is made, and before it runs.
pub(super) fn take_files(to_open: ToOpen, waker: Waker) -> Option<()> {
    GAME.set((to_open, waker)).ok()?;
    let application = NSApplication::sharedApplication(MainThreadMarker::new()?);
    // SAFETY: This is the main thread, and every delegate is an object. The method has the signature
    // that AppKit documents, and the subclass adds no field, so the delegate's layout stays.
    unsafe {
        let typed = application.delegate()?;
        let delegate: Retained<AnyObject> = Retained::cast(application.delegate()?);
        let mut class = ClassBuilder::new("LianliankanDelegate", delegate.class())?;
        class.add_method(sel!(application:openFiles:), open_files as extern "C" fn(_, _, _, _));
        AnyObject::set_class(&delegate, class.register());
        // AppKit may have noted which methods its delegate has.
        application.setDelegate(None);
        application.setDelegate(Some(&typed));
    }
    Some(())
}
