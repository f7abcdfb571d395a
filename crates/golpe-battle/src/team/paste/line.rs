//! What a line looks like on its own.

use super::field::Field;
use super::heading::Heading;
use super::packed;
use crate::Pack;

const BULLETS: [char; 7] = ['-', '–', '—', '−', '~', '•', '*'];

pub(super) struct Line<'t> {
    /// From 1.
    pub number: usize,
    pub text: &'t str,
    /// Whether it comes first, or after a blank line, a rule or a title.
    pub follows_gap: bool,
    pub kind: Kind<'t>,
}

#[derive(Clone, Copy)]
pub(super) enum Kind<'t> {
    /// The text after its `# ` or `//`.
    Comment(&'t str),
    /// The name, which is empty for an empty slot.
    Move(&'t str),
    Field(Field, &'t str),
    /// The newer export's `[Ability] @ Item`. Either may be empty.
    AbilityAndItem(&'t str, &'t str),
    /// The sets of a packed team.
    Packed(&'t str),
    /// A heading, a list of names or a line that is not understood.
    Other,
}

impl Kind<'_> {
    /// Whether it adds to the set above it.
    pub(super) fn is_detail(self) -> bool {
        matches!(self, Self::Move(_) | Self::Field(..) | Self::AbilityAndItem(..))
    }
}

/// The lines that say anything.
pub(super) fn classify<'t>(pack: &Pack, numbered: Vec<(usize, &'t str)>) -> Vec<Line<'t>> {
    let mut lines = Vec::new();
    let mut follows_gap = true;
    for (number, text) in numbered {
        if !is_gap(text) {
            lines.push(Line { number, text, follows_gap, kind: kind_of(pack, text, follows_gap) });
        }
        follows_gap = is_gap(text);
    }
    lines
}

fn kind_of<'t>(pack: &Pack, text: &'t str, follows_gap: bool) -> Kind<'t> {
    if let Some(sets) = packed::sets_in(text) {
        return Kind::Packed(sets);
    }
    if let Some(comment) = comment_in(text) {
        return Kind::Comment(comment);
    }
    if let Some(name) = text.strip_prefix(BULLETS) {
        return Kind::Move(name.trim());
    }
    let heading = Heading::read(pack, text);
    if heading.is_known && heading.nickname.is_none() {
        return Kind::Other;
    }
    if let Some((ability, item)) = ability_and_item(text).filter(|_| !heading.is_known) {
        return Kind::AbilityAndItem(ability, item);
    }
    if let Some((field, value)) = Field::read(text, heading.is_known) {
        return Kind::Field(field, value);
    }
    // After a gap, a line with no mark of what it is can only be a heading.
    match Field::read_unmarked(text) {
        _ if follows_gap => Kind::Other,
        Some((field, value)) => Kind::Field(field, value),
        None if pack.get_move(text).is_some() => Kind::Move(text),
        None => Kind::Other,
    }
}

fn ability_and_item(text: &str) -> Option<(&str, &str)> {
    let (before, item) = text.split_once('@').unwrap_or((text, ""));
    let ability = match before.trim_end() {
        "" => "",
        bracketed => bracketed.strip_prefix('[')?.strip_suffix(']')?,
    };
    Some((ability.trim(), item.trim()))
}

fn comment_in(text: &str) -> Option<&str> {
    let after_hashes = || text.strip_prefix('#')?.trim_start_matches('#').strip_prefix(' ');
    text.strip_prefix("//").or_else(after_hashes).map(str::trim)
}

pub(super) fn is_title(text: &str) -> bool {
    text.starts_with("===")
}

/// Whether it is blank, a title, a rule or the fence of a chat's code block. A lone `-` is an empty move.
fn is_gap(text: &str) -> bool {
    let is_rule = text != "-" && text.chars().all(|letter| matches!(letter, '-' | '`' | '_'));
    is_rule || is_title(text) || text.starts_with("```")
}

/// Whether it is more than a gap, a comment or an empty move.
pub(super) fn has_content(text: &str) -> bool {
    !is_gap(text) && text != "-" && comment_in(text).is_none()
}
