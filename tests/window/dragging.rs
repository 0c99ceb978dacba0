//! A file manager hands over what it drags in a property of the window, which `xprop` sets here.

use crate::Desktop;

#[test]
fn a_folder_whose_name_is_not_utf_8_is_refused_aloud_and_one_in_chinese_is_not() {
    let desktop = Desktop::start("", &[], 1.0);
    desktop.expect("screen=menu");
    let drag = |uri: &str| {
        let set = format!("xprop -name Lianliankan -f XdndSelection 8s -set XdndSelection {uri}");
        desktop.display.run(&set);
    };
    // These are the same two characters, in UTF-8 and in GBK.
    drag("file:///%E7%85%A7%E7%89%87");
    desktop.xdotool("windowfocus --sync %1 key --window 0 F2");
    assert!(!desktop.lines_before("screen=lesson").contains("cannot take"));
    drag("file:///%D5%D5%C6%AC");
    assert_eq!(desktop.expect("cannot take the drop of "), "file:///%D5%D5%C6%AC");
}
