//! Lists the assets for embedding, so that the executable runs from anywhere on its own, and gives
//! it its resources on Windows.

fn main() -> Result<(), Box<dyn std::error::Error>> {
    println!("cargo::rerun-if-changed=src/build.rs");
    #[cfg(feature = "game")]
    embedded::write_list()?;
    #[cfg(feature = "server")]
    embedded::write_web_pictures()?;
    if std::env::var_os("CARGO_CFG_WINDOWS").is_some() {
        add_windows_resources()?;
    }
    Ok(())
}

/// The version is the package's.
fn add_windows_resources() -> std::io::Result<()> {
    println!("cargo::rerun-if-changed=assets/desktop");
    winresource::WindowsResource::new()
        .set_icon("assets/desktop/lianliankan.ico")
        .set_manifest_file("assets/desktop/lianliankan.manifest")
        .set("ProductName", "Lianliankan")
        .set("FileDescription", "Lianliankan")
        .set("OriginalFilename", "lianliankan.exe")
        .set("LegalCopyright", "The Lianliankan developers")
        .compile()
}

#[cfg(feature = "server")]
mod embedded {
    use std::{collections::BTreeMap, env, error::Error, fs, path::PathBuf};

    #[cfg(feature = "game")]
    use twemoji_assets::svg::SvgTwemojiAsset;

    /// The folders are watched one by one, as watching `assets` would rebuild on every edit of
    /// `config.ron`.
    #[cfg(feature = "game")]
    const FOLDERS: [&str; 9] =
        ["art", "icons", "jiangnan", "journey", "mahjong", "scenes", "shapes", "sounds", "tiles"];

    /// Writes a Rust array of each asset's path and bytes.
    #[cfg(feature = "game")]
    pub fn write_list() -> Result<(), Box<dyn Error>> {
        let mut bytes_by_path = BTreeMap::new();
        for folder in FOLDERS {
            println!("cargo::rerun-if-changed=assets/{folder}");
            for entry in fs::read_dir(format!("assets/{folder}"))? {
                let path = format!("{folder}/{}", entry?.file_name().to_string_lossy());
                if path.ends_with(".tiles.ron") {
                    let pictures =
                        twemoji_of(&path).map_err(|error| format!("assets/{path}: {error}"))?;
                    for (path, svg) in pictures {
                        bytes_by_path.insert(path, format!("{svg:?}.as_bytes()"));
                    }
                }
                let bytes = format!(
                    "include_bytes!(concat!(env!(\"CARGO_MANIFEST_DIR\"), \"/assets/\", {path:?}))"
                );
                bytes_by_path.insert(path, bytes);
            }
        }
        let items = bytes_by_path.iter().map(|(path, bytes)| format!("({path:?}, {bytes})"));
        write_array("assets.rs", items)
    }

    /// Writes a Rust array of the name and the text of each drawing that the web page shows.
    pub fn write_web_pictures() -> Result<(), Box<dyn Error>> {
        const ART: [&str; 8] =
            ["stone", "hidden", "held", "ice", "key", "lock", "step", "weather-freeze"];
        const ITEMS: [&str; 8] =
            ["hint", "shuffle", "bomb", "shield", "mirror", "fog", "freeze", "pairs"];
        let set: Vec<String> =
            ron::from_str(&fs::read_to_string("assets/tiles/jiangnan.tiles.ron")?)?;
        let mut paths =
            BTreeMap::from_iter((1..).zip(set).map(|(kind, path)| (format!("kind-{kind}"), path)));
        paths.extend(ART.map(|name| (name.to_owned(), format!("art/{name}.svg"))));
        paths.extend(ITEMS.map(|name| (format!("item-{name}"), format!("icons/{name}.svg"))));
        for entry in fs::read_dir("assets/icons")? {
            let file = entry?.file_name().to_string_lossy().into_owned();
            let name = file.strip_suffix(".svg").filter(|name| name.starts_with("gravity-"));
            paths.extend(name.map(|name| (name.to_owned(), format!("icons/{file}"))));
        }
        println!("cargo::rerun-if-changed=assets/tiles");
        let item = |(name, path)| {
            format!(
                "({name:?}, include_str!(concat!(env!(\"CARGO_MANIFEST_DIR\"), \"/assets/\", {path:?})))"
            )
        };
        write_array("pictures.rs", paths.iter().map(item))
    }

    fn write_array(file: &str, items: impl Iterator<Item = String>) -> Result<(), Box<dyn Error>> {
        let array = format!("[{}]", Vec::from_iter(items).join(",\n"));
        Ok(fs::write(PathBuf::from(env::var("OUT_DIR")?).join(file), array)?)
    }

    /// Twemoji has thousands of pictures, so only those that a tile set names are embedded.
    #[cfg(feature = "game")]
    fn twemoji_of(tile_set: &str) -> Result<Vec<(String, String)>, Box<dyn Error>> {
        let paths: Vec<String> = ron::from_str(&fs::read_to_string(format!("assets/{tile_set}"))?)?;
        let mut pictures = Vec::new();
        for path in paths {
            if let Some(emoji) =
                path.strip_prefix("twemoji/").and_then(|name| name.strip_suffix(".svg"))
            {
                let svg: &str =
                    SvgTwemojiAsset::from_emoji(emoji).ok_or(format!("Twemoji has no {emoji}"))?;
                pictures.push((path.clone(), svg.to_owned()));
            }
        }
        Ok(pictures)
    }
}
