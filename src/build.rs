//! Lists the assets for embedding, so that the executable runs from anywhere on its own.

fn main() -> Result<(), Box<dyn std::error::Error>> {
    println!("cargo::rerun-if-changed=src/build.rs");
    #[cfg(feature = "game")]
    embedded::write_list()?;
    Ok(())
}

#[cfg(feature = "game")]
mod embedded {
    use std::{collections::BTreeMap, env, error::Error, fs, path::PathBuf};

    use twemoji_assets::svg::SvgTwemojiAsset;

    /// The folders are watched one by one, as watching `assets` would rebuild on every edit of
    /// `config.ron`.
    const FOLDERS: [&str; 8] =
        ["art", "icons", "journey", "mahjong", "scenes", "shapes", "sounds", "tiles"];

    /// Writes a Rust array of each asset's path and bytes.
    pub fn write_list() -> Result<(), Box<dyn Error>> {
        let mut bytes_by_path = BTreeMap::new();
        for folder in FOLDERS {
            println!("cargo::rerun-if-changed=assets/{folder}");
            for entry in fs::read_dir(format!("assets/{folder}"))? {
                let path = format!("{folder}/{}", entry?.file_name().to_string_lossy());
                if path.ends_with(".tiles.ron") {
                    bytes_by_path.extend(
                        twemoji_of(&path).map_err(|error| format!("assets/{path}: {error}"))?,
                    );
                }
                let bytes = format!(
                    "include_bytes!(concat!(env!(\"CARGO_MANIFEST_DIR\"), \"/assets/\", {path:?}))"
                );
                bytes_by_path.insert(path, bytes);
            }
        }
        let entries: String =
            bytes_by_path.iter().map(|(path, bytes)| format!("({path:?}, {bytes}),\n")).collect();
        Ok(fs::write(
            PathBuf::from(env::var("OUT_DIR")?).join("assets.rs"),
            format!("[{entries}]"),
        )?)
    }

    /// Twemoji has thousands of pictures, so only those that a tile set names are embedded.
    fn twemoji_of(tile_set: &str) -> Result<Vec<(String, String)>, Box<dyn Error>> {
        let paths: Vec<String> = ron::from_str(&fs::read_to_string(format!("assets/{tile_set}"))?)?;
        let mut pictures = Vec::new();
        for path in paths {
            if let Some(emoji) =
                path.strip_prefix("twemoji/").and_then(|name| name.strip_suffix(".svg"))
            {
                let svg: &str =
                    SvgTwemojiAsset::from_emoji(emoji).ok_or(format!("Twemoji has no {emoji}"))?;
                pictures.push((path.clone(), format!("{svg:?}.as_bytes()")));
            }
        }
        Ok(pictures)
    }
}
