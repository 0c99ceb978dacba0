//! Settings, identities and drafts, none of which shares another's fate.

use super::*;
use crate::{
    formats::{Config, Identities, Identity, Patch, Theme, ThemeChoice},
    protocol::{Secret, ServerId},
    records::PlayerId,
};

const SECRET: &str = "e06914632c23de237a1c8cac32b5fec8b0dc68c698474bbc";

fn load(folder: &TempDir) -> Loaded {
    let mut loaded = Loaded::open(Some(data_dir(folder.path())), None);
    loaded.store.save();
    loaded
}

fn secrets(identities: &Identities) -> Vec<String> {
    let known = identities.candidates(PlayerId::FIRST, &ServerId("any".into()), None);
    known.into_iter().map(|identity| identity.secret.0).collect()
}

/// Checks the identity and the draft of `tests/samples/folder-2`.
#[track_caller]
fn assert_has_the_rest(loaded: &Loaded) {
    assert_eq!(secrets(&loaded.identities), [SECRET]);
    let draft = &loaded.draft.draft;
    assert_eq!((draft.name.to_string().as_str(), draft.grid.tiles().count()), ("My board", 93));
}

fn text_of(folder: &TempDir, name: &str) -> String {
    fs::read_to_string(folder.path().join(name)).unwrap()
}

fn edit(folder: &TempDir, name: &str, from: &str, to: &str) {
    assert!(text_of(folder, name).contains(from), "{}", text_of(folder, name));
    fs::write(folder.path().join(name), text_of(folder, name).replacen(from, to, 1)).unwrap();
}

/// Returns a folder of this version, with a theme and a volume chosen.
fn upgraded() -> TempDir {
    let folder = folder_of_samples("folder-2");
    let mut store = load(&folder).store;
    let choice = Patch::parse(b"(theme: Light, volume: 30)").unwrap();
    store.handle(Request::settings(move |file| file.choose(&choice)));
    store.save();
    folder
}

#[test]
fn a_folder_of_version_2_opens_whole_and_its_secrets_leave_the_settings() {
    let folder = folder_of_samples("folder-2");
    for _ in 0..2 {
        let loaded = load(&folder);
        assert_has_the_rest(&loaded);
        let Loaded { progress, preferences, notices, .. } = loaded;
        assert_eq!(
            (progress.summaries[1].won, progress.shelf.open.len(), progress.shelf.replaced_count),
            (2, 1, 1)
        );
        assert_eq!(
            (preferences.server.unwrap().as_str(), preferences.window.unwrap().width),
            ("http://127.0.0.1:7654", 640)
        );
        assert!(notices.is_empty() && progress.player.name.is_some());
        assert!(!text_of(&folder, "settings.ron").contains(SECRET));
    }
    #[cfg(unix)]
    for name in files(folder.path())
        .into_keys()
        .filter(|name| !name.starts_with("boards") && !name.ends_with("lock"))
    {
        let mode =
            std::os::unix::fs::MetadataExt::mode(&folder.path().join(&name).metadata().unwrap());
        assert_eq!(mode & 0o077, 0, "{name:?}");
    }
}

#[test]
fn a_folder_of_version_3_opens_whole() {
    let folder = folder_of_samples("folder-3");
    let (mut loaded, older) = (load(&folder), load(&folder_of_samples("folder-2")));
    assert!(loaded.notices.is_empty() && loaded.progress == older.progress);
    assert_eq!(loaded.preferences, older.preferences);
    let seat = loaded.identities.seat_of(PlayerId::FIRST, "2026-12-31T06:15:00Z".parse().unwrap());
    assert_eq!(seat.unwrap().room.to_string(), "779KQ");
    let known = loaded.identities.candidates(
        PlayerId::FIRST,
        &ServerId("361bb8a19ab5155d3950ee13".into()),
        None,
    );
    assert!(known[0].secret.0 == SECRET && secrets(&loaded.identities).is_empty());
    let draft = &loaded.draft.draft;
    assert_eq!((draft.name.to_string().as_str(), draft.grid.tiles().count()), ("My board", 93));
    loaded.store.handle(Request::Library(LibraryRequest::Read));
    let Some(News::Library(Library { drafts, boards })) = loaded.store.take_news().pop() else {
        panic!()
    };
    assert_eq!((drafts.len(), boards.len()), (2, 1));
}

#[test]
fn settings_of_version_2_with_a_slip_of_the_hand_keep_their_secret_and_their_draft() {
    for (from, to) in [
        ("width: 640", "width: 800"),
        ("width: 640,", "width 640"),
        ("shape: None,", "shape: None"),
    ] {
        let folder = folder_of_samples("folder-2");
        edit(&folder, "settings.ron", from, to);
        assert_has_the_rest(&load(&folder));
        assert_has_the_rest(&load(&folder));
    }
}

#[test]
fn an_edit_by_hand_holds_and_what_cannot_be_read_costs_nothing_else_and_is_written_back() {
    let folder = upgraded();
    edit(&folder, "settings.ron", r#""30""#, r#""55", "music": "Soft""#);
    edit(
        &folder,
        "settings.ron",
        "  server:",
        "  charms: [Lantern(2)],\n  scene: Some(Scene(Mars)),\n  server:",
    );
    let Loaded { preferences, notices, mut store, .. } = load(&folder);
    let config = preferences.over(Config::default());
    assert_eq!(
        (config.theme, config.volume.0, preferences.server.is_some()),
        (ThemeChoice::Always(Theme::Light), 55, true)
    );
    assert!(
        matches!(&notices[..], [Notice::PassedOver(_, parts)] if parts.len() == 3),
        "{notices:?}"
    );
    store.handle(Request::settings(|file| file.was_lesson_offered = true));
    store.save();
    let written = text_of(&folder, "settings.ron");
    assert!(
        ["Lantern(2)", "Scene(Mars)", "Soft", "was_lesson_offered"]
            .iter()
            .all(|it| written.contains(it)),
        "{written}"
    );
}

#[test]
fn a_file_that_is_ruined_or_saved_by_notepad_loses_nothing() {
    let utf16 = |text: String| {
        format!("\u{feff}{text}")
            .replace('\n', "\r\n")
            .encode_utf16()
            .flat_map(u16::to_le_bytes)
            .collect()
    };
    let changes: [(fn(String) -> Vec<u8>, usize); 4] = [
        (|_| Vec::new(), 1),
        (|text| text[..text.len() / 2].into(), 1),
        (|text| text.replacen(',', "", 2).into(), 1),
        (utf16, 0),
    ];
    for (name, (change, notices)) in
        ["settings.ron", "identities.ron"].into_iter().flat_map(|name| changes.map(|it| (name, it)))
    {
        let folder = upgraded();
        let (expected, changed) = (load(&folder).preferences, change(text_of(&folder, name)));
        fs::write(folder.path().join(name), &changed).unwrap();
        let loaded = load(&folder);
        assert_has_the_rest(&loaded);
        assert_eq!((loaded.preferences, loaded.notices.len()), (expected, notices));
        let aside = fs::read(folder.path().join(format!("{name}.damaged-1"))).ok();
        assert_eq!(aside, (notices > 0).then_some(changed));
        assert!(load(&folder).notices.is_empty());
    }
}

#[test]
fn one_failed_read_stops_no_later_save() {
    let folder = upgraded();
    let (file, away) = (folder.path().join("settings.ron"), folder.path().join("away"));
    fs::rename(&file, &away).unwrap();
    fs::create_dir(&file).unwrap();
    let Loaded { preferences, notices, mut store, .. } = load(&folder);
    assert!(matches!(notices[..], [Notice::Unreadable(..)]) && preferences.server.is_some());
    store.handle(Request::settings(|file| file.was_lesson_offered = true));
    assert!(store.save());
    fs::remove_dir(&file).unwrap();
    fs::rename(away, file).unwrap();
    assert!(!store.save());
    let preferences = load(&folder).preferences;
    assert!(preferences.was_lesson_offered && preferences.server.is_some());
}

#[test]
fn a_player_with_no_name_who_has_only_played_online_is_not_removed() {
    let folder = TempDir::new().unwrap();
    let (mut store, player) = (load(&folder).store, PlayerId(7));
    store.handle(Request::ChoosePlayer(player));
    store.handle(Request::Identity(Identity {
        player,
        secret: Secret::random(),
        issuer: None,
        old_address: None,
    }));
    [PlayerId(8), PlayerId::FIRST]
        .into_iter()
        .for_each(|id| store.handle(Request::ChoosePlayer(id)));
    assert!(
        store.read_progress().unwrap().players.iter().map(|it| it.id).eq([PlayerId::FIRST, player])
    );
}
