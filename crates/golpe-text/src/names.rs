use std::borrow::Cow;

use unicode_normalization::UnicodeNormalization;

const SHORTLIST: usize = 60;

/// What is left of a name without its case, accents, spaces, hyphens and light punctuation.
///
/// Two names are the same name when their keys are equal. The scorebook stores keys, so a change here
/// needs a migration.
pub fn key(name: &str) -> String {
    let mut key = String::with_capacity(name.len());
    let mut keep = |letter: char| match letter {
        'a'..='z' | '0'..='9' => key.push(letter),
        'A'..='Z' => key.push(letter.to_ascii_lowercase()),
        '-' | '_' | '.' | ':' | '\'' | '‘' | '’' | '`' | '\u{2010}'..='\u{2015}' => {}
        '\u{300}'..='\u{36f}' | '\u{200b}' | '\u{feff}' => {}
        '♀' => key.push('f'),
        '♂' => key.push('m'),
        _ if letter.is_whitespace() => {}
        _ => key.extend(letter.to_lowercase()),
    };
    if name.is_ascii() {
        name.chars().for_each(&mut keep);
    } else {
        name.nfkd().for_each(&mut keep);
    }
    key
}

/// A number for a name that is the same on every machine and in every version: FNV-1a of its key.
pub fn fingerprint(name: &str) -> u64 {
    key(name).bytes().fold(0xcbf2_9ce4_8422_2325, |hash, byte| {
        (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3)
    })
}

/// A bit for each letter of a key and for each pair of neighbours. Like keys share most of them.
fn sketch(key: &str) -> u128 {
    let bytes = key.as_bytes();
    let letters = bytes.iter().map(|&byte| u32::from(byte) % 32);
    let pairs =
        bytes.windows(2).map(|pair| 32 + (u32::from(pair[0]) * 37 + u32::from(pair[1])) % 96);
    letters.chain(pairs).fold(0, |sketch, bit| sketch | 1 << bit)
}

/// The up to three candidates most like `name`, the likeliest first, joined by commas.
pub fn nearest<'a>(name: &str, candidates: impl IntoIterator<Item = &'a str>) -> String {
    let wanted: String = key(name).chars().take(40).collect();
    let likeness = |candidate: &str| {
        let candidate = key(candidate);
        strsim::jaro_winkler(&wanted, &candidate)
            + strsim::normalized_damerau_levenshtein(&wanted, &candidate)
            + 0.4 * f64::from(wanted.len() > 3 && candidate.starts_with(&wanted))
    };
    // Edit distances are slow, so only the candidates with the likest sketches get one.
    let own = sketch(&wanted);
    let distance =
        |other: u128| 1000 * (own ^ other).count_ones() / (own | other).count_ones().max(1);
    let mut shortlist: Vec<_> = candidates
        .into_iter()
        .enumerate()
        .map(|(index, name)| (distance(sketch(&key(name))), index, name))
        .collect();
    if shortlist.len() > SHORTLIST {
        shortlist.select_nth_unstable(SHORTLIST);
        shortlist.truncate(SHORTLIST);
    }
    shortlist.sort_by_key(|&(_, index, _)| index);
    let mut ranked: Vec<_> =
        shortlist.into_iter().map(|(.., name)| (likeness(name), name)).collect();
    ranked.sort_by(|a, b| b.0.total_cmp(&a.0));
    let best = ranked.first().map_or(0.0, |first| first.0);
    let close = ranked.iter().take(3).filter(|(likeness, _)| *likeness >= best - 0.25);
    close.map(|(_, name)| *name).collect::<Vec<_>>().join(", ")
}

/// Whether `name` could be a misspelling of a candidate: at most one letter in four differs.
pub fn resembles_any<'a>(name: &str, candidates: impl IntoIterator<Item = &'a str>) -> bool {
    let wanted = key(name);
    candidates.into_iter().map(key).any(|candidate| {
        candidate.len().abs_diff(wanted.len()) <= candidate.len() / 3
            && strsim::normalized_damerau_levenshtein(&wanted, &candidate) >= 0.75
    })
}

/// Whether a character is a control, or one that reorders the text around it.
pub fn steers_terminal(letter: char) -> bool {
    letter.is_control() || matches!(letter, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// The text with each character that could steer a terminal replaced by a visible one.
pub fn printable(text: &str) -> Cow<'_, str> {
    let visible = |letter: char| match letter {
        '\t' => ' ',
        '\0'..='\x1f' => char::from_u32(0x2400 + u32::from(letter)).unwrap_or('\u{fffd}'),
        _ if steers_terminal(letter) => '\u{fffd}',
        _ => letter,
    };
    if !text.contains(steers_terminal) {
        Cow::Borrowed(text)
    } else {
        Cow::Owned(text.chars().map(visible).collect())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn spellings_of_one_name_share_a_key() {
        for (a, b) in [
            ("Will-O-Wisp", "will o wisp"),
            ("Flabébé", "FLABEBE"),
            ("Farfetch’d", "farfetch'd"),
            ("Nidoran♀", "Nidoran-F"),
        ] {
            assert_eq!(key(a), key(b));
        }
    }

    #[test]
    fn different_names_keep_different_keys() {
        for (a, b) in [("Slash", "Slash+"), ("カメ", "ガメ"), ("???", "")] {
            assert_ne!(key(a), key(b));
        }
    }

    #[test]
    fn a_misspelling_finds_its_name() {
        assert_eq!(nearest("mudkipp", ["Fuecoco", "Mudkip", "Rowlet"]), "Mudkip");
        let crowd: Vec<_> =
            (0..5000).map(|number| format!("Mud {number}")).chain(["Mudkip".into()]).collect();
        assert!(nearest("mdukip", crowd.iter().map(String::as_str)).starts_with("Mudkip"));
    }

    #[test]
    fn escapes_become_visible() {
        assert_eq!(printable("a\x1b[2Jb\u{9b}"), "a␛[2Jb\u{fffd}");
    }
}
