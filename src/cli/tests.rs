#[test]
fn the_metadata_has_a_release_of_this_version() {
    let metadata = include_str!("../../assets/desktop/games.lianliankan.Lianliankan.metainfo.xml");
    assert!(metadata.contains(concat!("<release version=\"", env!("CARGO_PKG_VERSION"), '"')));
}
