//! Packs that come with the crate, in the ordinary format. Each is read once, when first asked for.

macro_rules! files {
    ($name:literal) => {
        files!($name: "pack.toml" "types.csv" "moves.csv" "creatures.csv")
    };
    ($name:literal: $($file:literal)*) => {{
        let mut files = crate::Files::new($name);
        $(files.add($file, include_str!(concat!("../packs/", $name, "/", $file)));)*
        files
    }};
}

#[cfg(any(feature = "classic", feature = "gen9"))]
macro_rules! bundled {
    ($name:literal) => {{
        static PACK: std::sync::LazyLock<golpe_battle::Pack> = std::sync::LazyLock::new(|| {
            let reading = crate::read(&files!($name), &crate::ReadOptions::default());
            reading.pack().cloned().unwrap_or_else(|| panic!("{:?}", reading.problems()))
        });
        PACK.clone()
    }};
}

/// The files of a small pack under standard rules, for a designer to start from.
pub fn starter() -> crate::Files {
    files!("starter")
}

/// Four types, six moves and three creatures, under classic rules.
#[cfg(feature = "classic")]
pub fn classic() -> golpe_battle::Pack {
    bundled!("classic")
}

/// The names and figures of generation 9, under standard rules.
#[cfg(feature = "gen9")]
pub fn gen9() -> golpe_battle::Pack {
    bundled!("gen9")
}
