use std::collections::BTreeMap;

use crate::formats::{Config, Patch, Preferences};

fn config(text: &str) -> Config {
    Config::parse(text.as_bytes()).unwrap()
}

/// Returns the config in effect when the file is edited between a choice and the next start.
fn after(file: &str, chosen: &str, edited: &str) -> (Config, bool) {
    let mut preferences = Preferences::default();
    preferences.notice_edits("config.ron", &Patch::parse(file.as_bytes()).unwrap());
    preferences.choose(&Patch::between(&config(file), &config(chosen)));
    preferences.shape = Some("heart".to_owned());
    preferences.notice_edits("config.ron", &Patch::parse(edited.as_bytes()).unwrap());
    (preferences.over(config(edited)), preferences.shape.is_some())
}

#[test]
fn a_choice_beats_the_file_until_its_field_is_edited() {
    let (file, chosen) =
        ("(rule: Free, gravity: Up)", "(rule: Classic, gravity: Down, show_clock: false)");
    assert_eq!(
        after(file, chosen, "(GRAVITY: up, /* reworded */ rule: free)"),
        (config(chosen), true)
    );
    assert_eq!(
        after(file, chosen, "(rule: Free, gravity: Left, kinds: 5)").0,
        config("(rule: Classic, gravity: Left, kinds: 5, show_clock: false)")
    );
}

#[test]
fn writing_a_default_in_or_taking_a_field_out_is_an_edit_too() {
    assert_eq!(after("", "(rule: Classic)", "(rule: Free)").0, config(""));
    assert_eq!(after("(rule: Turns(1))", "(rule: Classic)", "").0, config(""));
}

#[test]
fn rows_columns_and_the_shape_go_together() {
    let file = "(rows: 8, columns: 12)";
    assert_eq!(
        after(file, "(rows: 6, columns: 8)", "(rows: 4, columns: 12)"),
        (config("(rows: 4)"), false)
    );
    assert_eq!(
        after(file, "(rows: 8, columns: 18)", "(rows: 3, columns: 12)"),
        (config("(rows: 3)"), false)
    );
}

#[test]
fn a_file_that_gives_one_field_is_known_to_give_that_one() {
    let older = include_str!("../../../tests/samples/v2/config.ron");
    let full = older.replacen('(', "(sliding: true, marks: [Ice, Steps], music: 5,", 1);
    let full = Patch::parse(full.as_bytes()).unwrap();
    let fields = |patch| BTreeMap::<String, String>::from(patch);
    assert_eq!(fields(full.clone()).len(), Patch::default().to_string().lines().count() - 2);
    assert_eq!(Patch::try_from(fields(full.clone())), Ok(full.clone()));
    for (name, value) in fields(full) {
        let file = Patch::parse(format!("({name}: {value})").as_bytes()).unwrap();
        assert_eq!(Vec::from_iter(fields(file)), [(name, value)]);
    }
}

#[test]
fn an_edit_about_the_tiles_sets_a_dropped_folder_and_a_chosen_set_aside() {
    let file = |text: &str| Patch::parse(text.as_bytes()).unwrap();
    let chosen = config("(tiles: Food, use_pictures: false)");
    for (edited, is_kept) in
        [("(theme: Light)", true), ("(pictures: \"cats\")", false), ("(tiles: Medley)", false)]
    {
        let mut preferences = Preferences::default();
        preferences.notice_no_file("config.ron");
        preferences.choose(&Patch::between(&config(""), &chosen));
        preferences.pictures = Some("dogs".to_owned());
        preferences.notice_edits("config.ron", &file(edited));
        let kept = (preferences.over(config("")) == chosen, preferences.pictures.is_some());
        assert_eq!(kept, (is_kept, is_kept), "{edited}");
    }
}

#[test]
fn a_start_with_another_file_or_with_none_forgets_no_choice() {
    let file = |text: &str| Patch::parse(text.as_bytes()).unwrap();
    let (shipped, light) = (file("(theme: Dark, rows: 8)"), config("(theme: Light, rows: 8)"));
    let mut preferences = Preferences::default();
    preferences.notice_edits("shipped.ron", &shipped);
    preferences.choose(&Patch::between(&shipped.config(), &light));
    preferences.notice_edits("other.ron", &file("(theme: HighContrast)"));
    preferences.notice_no_file("home.ron");
    preferences.notice_edits("shipped.ron", &shipped);
    assert_eq!(preferences.over(shipped.config()), light);

    preferences.notice_edits("other.ron", &file("(theme: Dark)"));
    assert_eq!(preferences.over(shipped.config()), shipped.config());
}

#[test]
fn an_upgrade_of_the_shipped_file_forgets_neither_the_chosen_theme_nor_the_tiles() {
    let (shipped, chosen) =
        (include_str!("../../../assets/config.ron"), "(tiles: Food, theme: Light)");
    let edited = shipped.replace("tiles: Jiangnan", "tiles: Medley");
    let old = edited.replace("theme: System", "theme: Dark");
    assert_eq!(after(&old, chosen, shipped).0, config(chosen));
    assert_eq!(after(&old, chosen, &edited).0, config("(tiles: Food)"));
}
