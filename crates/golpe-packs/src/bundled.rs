//! Packs that come with the crate, in the ordinary format. Each is read once, when first asked for.

#[cfg(any(feature = "classic", feature = "gen9"))]
use std::sync::LazyLock;

#[cfg(any(feature = "classic", feature = "gen9"))]
use golpe_battle::Pack;

use crate::Files;

/// The name and the text of some files of one folder.
macro_rules! texts {
    ($folder:literal: $($file:literal)*) => {
        [$(($file, include_str!(concat!("../packs/", $folder, "/", $file)))),*]
    };
}

/// The files of a small pack under standard rules, for a designer to start from.
pub fn starter() -> Files {
    let mut files = Files::new("starter");
    for (name, text) in texts!("starter": "pack.toml" "types.csv" "moves.csv" "creatures.csv") {
        files.add(name, text);
    }
    files
}

/// Four types, six moves and three creatures, under classic rules.
#[cfg(feature = "classic")]
pub fn classic() -> Pack {
    static PACK: LazyLock<Pack> = LazyLock::new(|| {
        read(&texts!("classic": "pack.toml" "types.csv" "moves.csv" "creatures.csv"), None)
    });
    PACK.clone()
}

/// The names and figures of generation 9, under standard rules without abilities, items or Tera.
#[cfg(feature = "gen9")]
pub fn gen9() -> Pack {
    static PACK: LazyLock<Pack> =
        LazyLock::new(|| read_gen9("gen9", &["pack.toml", "types.csv", "moves.csv"]));
    PACK.clone()
}

/// The whole of generation 9, under [the full rules](Pack::is_full).
#[cfg(feature = "gen9")]
pub fn gen9_full() -> Pack {
    static PACK: LazyLock<Pack> = LazyLock::new(|| {
        let names =
            ["pack.toml", "types.csv", "moves.csv", "abilities.csv", "items.csv", "conditions.csv"];
        read_gen9("gen9-full", &names)
    });
    PACK.clone()
}

/// Both packs of generation 9 have one table of creatures. The core pack takes only the items of its
/// forms from their details.
#[cfg(feature = "gen9")]
fn read_gen9(folder: &str, names: &[&str]) -> Pack {
    use crate::gen9_files::text;

    let own = names.iter().map(|&name| (name, text(&format!("{folder}/{name}"))));
    let files: Vec<_> = own.chain([("creatures.csv", text("gen9/creatures.csv"))]).collect();
    let texts: Vec<_> = files.iter().map(|(name, text)| (*name, text.as_ref())).collect();
    read(&texts, Some(&text("gen9-full/creature-details.csv")))
}

/// Reads a bundled pack. An error in one is a bug, which every test of it shows.
#[cfg(any(feature = "classic", feature = "gen9"))]
fn read(texts: &[(&str, &str)], details: Option<&str>) -> Pack {
    let reading = crate::sheets::read_bundled(texts, details);
    reading.pack().cloned().unwrap_or_else(|| {
        let errors =
            reading.problems().iter().filter(|problem| problem.level() == crate::Level::Error);
        let lines = errors
            .map(|error| format!("\n{}:{}: {error}", error.file(), error.line().unwrap_or(0)));
        panic!("a bundled pack has errors:{}", lines.collect::<String>())
    })
}
