//! OpenGL where Vulkan is missing or fails, and advice where nothing works.

use std::fs;

use crate::{
    Desktop,
    display::{Display, wait_until},
    drawing::{looks_like, still_picture},
    lacking::assert_refuses,
};

/// A Vulkan function, and the error status that it is made to return.
type Fault = (&'static str, i32);
const REFUSED_DEVICE: Fault = ("vkCreateDevice", -2);
const NO_FORMAT: Fault = ("vkGetPhysicalDeviceSurfaceFormatsKHR", -1_000_000_000);
const LOST_DEVICE: Fault = ("vkQueueSubmit", -4);
const OUT_OF_DATE: Fault = ("vkQueuePresentKHR", -1_000_001_004);

fn with_faulty_vulkan() -> Desktop {
    let mut desktop = Desktop::on(Display::managed(1400, 900), "");
    fs::write(desktop.path("driver.c"), include_str!("faulty-driver.c")).unwrap();
    desktop.display.run("cc -shared -fPIC -Wall -Werror -o driver.so driver.c");
    let manifest = r#"{"file_format_version": "1.0.0", "ICD": {"library_path": "./driver.so", "api_version": "1.1.0"}}"#;
    fs::write(desktop.path("driver.json"), manifest).unwrap();
    let manifest = desktop.path("driver.json");
    desktop.set("VK_ICD_FILENAMES", manifest);
    desktop
}

fn choose_fault(desktop: &mut Desktop, (function, status): Fault) {
    desktop.set("FAULTY_FUNCTION", function).set("FAULTY_STATUS", status.to_string());
}

#[test]
fn without_vulkan_a_board_looks_the_same_under_opengl_and_is_won() {
    let mut desktop = Desktop::on(Display::managed(1400, 900), "");
    desktop.restart(&[]);
    assert!(desktop.expect("graphics=").starts_with("vulkan"));
    desktop.open_small_board();
    let under_vulkan = still_picture(&desktop);

    desktop.close();
    desktop.set("VK_ICD_FILENAMES", "none.json").restart(&[]);
    assert!(desktop.expect("graphics=").starts_with("gl"));
    // The oldest that the game supports.
    desktop.set("MESA_GL_VERSION_OVERRIDE", "3.3").set("MESA_GLES_VERSION_OVERRIDE", "3.0");
    let (deal, layout) = desktop.open_small_board();
    wait_until("it looks the same", || looks_like(&desktop, &under_vulkan));
    desktop.clear(&deal, &layout);
}

#[test]
fn a_vulkan_driver_that_fails_at_the_start_gives_way_to_opengl() {
    let mut desktop = with_faulty_vulkan();
    fs::write(desktop.path("fault"), "").unwrap();
    for fault in [REFUSED_DEVICE, NO_FORMAT, LOST_DEVICE] {
        choose_fault(&mut desktop, fault);
        desktop.restart(&["--rows", "2", "--columns", "2"]);
        desktop.expect("graphics=gl");
        desktop.expect("settled");
    }
}

#[test]
fn a_vulkan_driver_that_fails_with_no_opengl_beside_it_is_named_as_the_cause() {
    let mut desktop = with_faulty_vulkan();
    fs::write(desktop.path("fault"), "").unwrap();
    for (fault, cause) in
        [(REFUSED_DEVICE, "could not be opened"), (NO_FORMAT, "cannot draw in a window")]
    {
        choose_fault(&mut desktop, fault);
        assert_refuses(&desktop, ("WGPU_BACKEND", "vulkan"), cause);
    }
}

#[test]
fn a_device_that_is_lost_in_play_ends_the_game_with_advice_and_loses_nothing() {
    let mut desktop = with_faulty_vulkan();
    choose_fault(&mut desktop, LOST_DEVICE);
    let (deal, layout) = desktop.open_small_board();
    desktop.link(deal.order()[0], &layout);
    fs::write(desktop.path("fault"), "").unwrap();
    assert!(desktop.expect("lianliankan: ").starts_with("the graphics adapter stopped working"));
    assert_eq!(desktop.exit_status().code(), Some(2));

    fs::remove_file(desktop.path("fault")).unwrap();
    desktop.restart(&[]);
    desktop.expect("screen=menu");
    desktop.xdotool("windowfocus --sync %1 key --window 0 Return");
    assert_eq!(desktop.expect("tiles="), "22");
}

#[test]
fn a_picture_that_the_driver_refuses_is_sent_again() {
    let mut desktop = with_faulty_vulkan();
    fs::write(desktop.path("config.ron"), "(reduce_motion: true)").unwrap();
    choose_fault(&mut desktop, OUT_OF_DATE);
    desktop.restart(&[]);
    desktop.expect("screen=menu");
    let toggle_settings = || {
        desktop.xdotool("windowfocus --sync %1 key --window 0 F3 sleep 1");
        still_picture(&desktop)
    };
    let [settings, home] = [toggle_settings(), toggle_settings()];
    fs::write(desktop.path("one-fault"), "").unwrap();
    toggle_settings();
    assert!(
        settings != home && !desktop.path("one-fault").exists() && looks_like(&desktop, &settings)
    );
}
