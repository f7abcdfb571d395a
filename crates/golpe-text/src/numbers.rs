//! Numbers as people and spreadsheets write them.

/// A number with a decimal point or comma, or a fraction such as `1/2` or `½`.
pub fn decimal(text: &str) -> Option<f64> {
    let text = text.trim().replace(',', ".").replace(['−', '–'], "-").replace('⁄', "/");
    let plain = |text: &str| text.trim().parse::<f64>().ok().filter(|number| number.is_finite());
    let vulgar =
        [('½', 0.5), ('¼', 0.25), ('¾', 0.75), ('⅛', 0.125), ('⅓', 1.0 / 3.0), ('⅔', 2.0 / 3.0)];
    if let Some((whole, part)) =
        vulgar.iter().find_map(|(sign, part)| Some((text.strip_suffix(*sign)?, part)))
    {
        return if whole.is_empty() { Some(*part) } else { Some(plain(whole)? + part) };
    }
    match text.split_once('/') {
        Some((above, below)) => Some(plain(above)? / plain(below).filter(|&below| below != 0.0)?),
        None => plain(&text),
    }
}

/// A whole number, perhaps with zero decimals (`40.0`) or grouped thousands (`1,200`).
///
/// `1.000` could be either, and is not read.
pub fn whole(text: &str) -> Option<i64> {
    if let Ok(number) = text.parse() {
        return Some(number);
    }
    let groups: Vec<_> = text.split([',', '.', ' ', '\'', '’', '\u{a0}', '\u{202f}']).collect();
    match groups[..] {
        [_, "000"] if text.contains([',', '.']) => None,
        [first, ref rest @ ..]
            if first.len() <= 3 && !rest.is_empty() && rest.iter().all(|it| it.len() == 3) =>
        {
            groups.concat().parse().ok().filter(|_| !first.starts_with('0') && !first.is_empty())
        }
        _ if text.contains('/') => None,
        _ => decimal(text).filter(|it| it.fract() == 0.0 && it.abs() < 1e15).map(|it| it as i64),
    }
}

/// Whether a cell says that it holds nothing.
pub fn is_nothing(text: &str) -> bool {
    let says = |word: &str| text.eq_ignore_ascii_case(word);
    text.chars().all(|letter| matches!(letter, '-' | '–' | '—' | '−'))
        || ["n/a", "#n/a", "na", "nan", "null", "none", "ninguno"].into_iter().any(says)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_half_in_every_spelling() {
        for text in ["0.5", "0,5", ".5", "½", "1/2", " 1 / 2 ", "5E-1"] {
            assert_eq!(decimal(text), Some(0.5), "{text}");
        }
        assert_eq!(["1/0", "inf", "NaN", ""].map(decimal), [None; 4]);
    }

    #[test]
    fn whole_numbers_are_never_guessed() {
        let read = ["040", "+1", "−1", "40.0", "40,00", "1,200", "1 000"].map(whole);
        assert_eq!(read, [40, 1, -1, 40, 40, 1200, 1000].map(Some));
        assert_eq!(["1.000", "40.5", "0.125", "4/2", "4o"].map(whole), [None; 5]);
    }
}
