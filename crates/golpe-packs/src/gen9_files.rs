//! The texts of the bundled files of generation 9.
//!
//! They are part of the program, except in Golpe's site, whose first visit is too short to fetch them.

#[cfg(all(feature = "fetched", target_family = "wasm"))]
pub use source::fetch_gen9_with;
pub(crate) use source::text;

#[cfg(not(all(feature = "fetched", target_family = "wasm")))]
mod source {
    use std::borrow::Cow;

    macro_rules! embedded {
        ($($path:literal)*) => {
            &[$(($path, include_str!(concat!("../packs/", $path)))),*]
        };
    }

    static FILES: &[(&str, &str)] = embedded!(
        "gen9/pack.toml" "gen9/types.csv" "gen9/moves.csv" "gen9/creatures.csv"
        "gen9-full/pack.toml" "gen9-full/types.csv" "gen9-full/moves.csv" "gen9-full/abilities.csv"
        "gen9-full/items.csv" "gen9-full/conditions.csv" "gen9-full/creature-details.csv"
        "gen9-full/sample-teams.csv"
    );

    /// The file at this path under `packs`.
    pub(crate) fn text(path: &str) -> Cow<'static, str> {
        let file = FILES.iter().find(|(name, _)| *name == path);
        file.expect("only bundled files are asked for").1.into()
    }
}

#[cfg(all(feature = "fetched", target_family = "wasm"))]
mod source {
    use std::borrow::Cow;
    use std::sync::OnceLock;

    static FETCH: OnceLock<fn(&str) -> String> = OnceLock::new();

    /// **Internal to Golpe.** Says how to get a file by its path under `packs`. The first call holds.
    pub fn fetch_gen9_with(fetch: fn(&str) -> String) {
        FETCH.get_or_init(|| fetch);
    }

    pub(crate) fn text(path: &str) -> Cow<'static, str> {
        FETCH.get().expect("the site says how to fetch before it asks for a pack")(path).into()
    }
}
