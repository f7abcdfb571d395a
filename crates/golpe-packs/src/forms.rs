//! What an alternative form is called.

/// The words of a form's name that only say that it is one.
#[rustfmt::skip]
const FILLERS: [&str; 15] = [
    "form", "forme", "forma", "mode", "standard", "style", "type", "size", "face", "mask", "breed", "cloak",
    "plumage", "rider", "drive",
];
const REGIONS: [(&str, &str); 4] =
    [("Alolan", "Alola"), ("Galarian", "Galar"), ("Hisuian", "Hisui"), ("Paldean", "Paldea")];

/// The name of a species' form, as players write it: `Mega Charizard X` is `Charizard-Mega-X`.
pub(crate) fn name(species: &str, form: &str) -> String {
    let without_species = form.replace(species, " ");
    let words = without_species.split([' ', '-', '(', ')', ':']).filter(|word| !word.is_empty());
    let telling = words.filter(|word| !FILLERS.contains(&word.to_lowercase().as_str()));
    let shortened = |word| {
        REGIONS.iter().find(|(adjective, _)| *adjective == word).map_or(word, |(_, region)| *region)
    };
    match telling.map(shortened).collect::<Vec<_>>().join("-") {
        suffix if suffix.is_empty() => format!("{species}-{form}"),
        suffix => format!("{species}-{suffix}"),
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_form_is_named_after_its_species() {
        for (form, name) in [
            ("Mega Mott X", "Mott-Mega-X"),
            ("Winter Coat", "Mott-Winter-Coat"),
            ("Galarian Zen Mode", "Mott-Galar-Zen"),
            ("Type: Fire", "Mott-Fire"),
            ("Standard", "Mott-Standard"),
        ] {
            assert_eq!(super::name("Mott", form), name);
        }
    }
}
