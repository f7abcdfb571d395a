//! Which uploaded picture is whose.

use std::collections::HashMap;

use golpe_battle::Species;
use golpe_text::key;

/// The pictures that came with a pack. An upload knows each by its file's name alone.
#[derive(Default)]
pub struct Pictures {
    /// By the name in lower case.
    by_name: HashMap<String, String>,
    /// By the key of the name without its extension.
    by_stem: HashMap<String, String>,
}

impl Pictures {
    pub fn new(files: Vec<String>) -> Self {
        let stem = |file: &String| key(file.rsplit_once('.').map_or(file, |(stem, _)| stem));
        Self {
            by_stem: files.iter().map(|file| (stem(file), file.clone())).collect(),
            by_name: files.into_iter().map(|file| (file.to_lowercase(), file)).collect(),
        }
    }

    /// The file that a path in a table means.
    pub fn at(&self, path: &str) -> Option<&str> {
        self.by_name.get(&path.rsplit('/').next()?.to_lowercase()).map(String::as_str)
    }

    /// The picture that a species names or else one that is called after it, as an Essentials game's
    /// are by their ids. A form that has neither has its species'.
    pub fn of(&self, species: &Species) -> Option<&str> {
        let name = species.name();
        let mut names = [name.as_str()].into_iter().chain(name.aliases()).chain(species.form_of());
        let named = species.picture().and_then(|path| self.at(path));
        named.or_else(|| names.find_map(|name| self.by_stem.get(&key(name))).map(String::as_str))
    }
}

#[cfg(test)]
mod tests {
    use golpe_battle::Name;

    use super::*;

    #[test]
    fn a_picture_is_found_by_its_path_or_by_an_id_in_any_case() {
        let pictures =
            Pictures::new(["reed.png", "NEWT.png", "NEWT_1.png"].map(String::from).to_vec());
        let species = |name: Name| Species::new(name, ["Water"], 50);
        assert_eq!(pictures.at("art/Reed.PNG"), Some("reed.png"));
        assert_eq!(pictures.of(&species("Newt".into())), Some("NEWT.png"));
        assert_eq!(
            pictures.of(&species(Name::new("Newt-Dry").with_alias("NEWT_1"))),
            Some("NEWT_1.png")
        );
        assert_eq!(pictures.of(&species("Newt-Wet".into()).with_form_of("Newt")), Some("NEWT.png"));
        assert_eq!(pictures.of(&species("Toad".into())), None);
    }
}
