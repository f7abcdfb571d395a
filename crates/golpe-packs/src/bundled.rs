//! Packs that come with the crate, in the ordinary format. Each is read once, when first asked for.

#[cfg(any(feature = "classic", feature = "gen9"))]
macro_rules! bundled {
    ($name:literal) => {{
        static PACK: std::sync::LazyLock<golpe_battle::Pack> = std::sync::LazyLock::new(|| {
            let mut files = crate::Files::new($name);
            bundled!(files, $name: "pack.toml" "types.csv" "moves.csv" "creatures.csv");
            let reading = crate::read(&files, &crate::ReadOptions::default());
            reading.pack().cloned().unwrap_or_else(|| panic!("{:?}", reading.problems()))
        });
        PACK.clone()
    }};
    ($files:ident, $name:literal: $($file:literal)*) => {
        $($files.add($file, include_str!(concat!("../packs/", $name, "/", $file)));)*
    };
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
