//! Packs that come with the crate, in the ordinary format. Each is read once, when first asked for.

#[cfg(any(feature = "classic", feature = "gen9"))]
use std::sync::LazyLock;

#[cfg(any(feature = "classic", feature = "gen9"))]
use golpe_battle::Pack;

use crate::Files;

macro_rules! files {
    ($folder:literal: $($file:literal)*) => {{
        let mut files = Files::new($folder);
        $(files.add($file, include_str!(concat!("../packs/", $folder, "/", $file)));)*
        files
    }};
}

/// Both packs of generation 9 read this table. As a static, it is in the program only once.
#[cfg(feature = "gen9")]
static GEN9_CREATURES: &str = include_str!("../packs/gen9/creatures.csv");
/// The core pack takes only the items of its forms from this one.
#[cfg(feature = "gen9")]
static GEN9_DETAILS: (&str, &str) =
    ("creature-details.csv", include_str!("../packs/gen9-full/creature-details.csv"));

/// The files of a small pack under standard rules, for a designer to start from.
pub fn starter() -> Files {
    files!("starter": "pack.toml" "types.csv" "moves.csv" "creatures.csv")
}

/// Four types, six moves and three creatures, under classic rules.
#[cfg(feature = "classic")]
pub fn classic() -> Pack {
    static PACK: LazyLock<Pack> = LazyLock::new(|| {
        read(&files!("classic": "pack.toml" "types.csv" "moves.csv" "creatures.csv"), None)
    });
    PACK.clone()
}

/// The names and figures of generation 9, under standard rules without abilities, items or Tera.
#[cfg(feature = "gen9")]
pub fn gen9() -> Pack {
    static PACK: LazyLock<Pack> = LazyLock::new(|| {
        let mut files = files!("gen9": "pack.toml" "types.csv" "moves.csv");
        files.add("creatures.csv", GEN9_CREATURES);
        read(&files, Some(GEN9_DETAILS))
    });
    PACK.clone()
}

/// The whole of generation 9, under [the full rules](Pack::is_full).
#[cfg(feature = "gen9")]
pub fn gen9_full() -> Pack {
    static PACK: LazyLock<Pack> = LazyLock::new(|| {
        let mut files = files!("gen9-full":
            "pack.toml" "types.csv" "moves.csv" "abilities.csv" "items.csv" "conditions.csv");
        files.add("creatures.csv", GEN9_CREATURES);
        read(&files, Some(GEN9_DETAILS))
    });
    PACK.clone()
}

/// Reads a bundled pack. An error in one is a bug, which every test of it shows.
#[cfg(any(feature = "classic", feature = "gen9"))]
fn read(files: &Files, details: Option<(&str, &str)>) -> Pack {
    let details = details.map(|(label, text)| {
        let sheets = golpe_text::table::read(text.as_bytes());
        let mut sheets = sheets.unwrap_or_else(|error| panic!("{label}: {error}"));
        crate::sheets::Source { label: label.to_owned(), sheet: sheets.remove(0) }
    });
    let reading = crate::sheets::read(files, &crate::ReadOptions::default(), details.as_ref());
    reading.pack().cloned().unwrap_or_else(|| {
        let errors = reading.problems().iter().filter(|it| it.level() == crate::Level::Error);
        let lines = errors
            .map(|error| format!("\n{}:{}: {error}", error.file(), error.line().unwrap_or(0)));
        panic!("the bundled pack {} has errors:{}", files.name(), lines.collect::<String>())
    })
}
