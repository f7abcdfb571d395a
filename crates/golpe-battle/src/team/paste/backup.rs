//! Finds one team in a backup of Showdown's team builder.
//!
//! A backup puts each team under a title, `=== [gen9ou] Sand ===`, or packs each into a line of its own.

use std::ops::Range;

use super::heading::Heading;
use super::{line, packed};
use crate::{Pack, TeamError, TeamFault};

/// A full team of six takes under 2 KiB. A backup may be of any size.
const MAX_BYTES: usize = 64 * 1024;

/// The trimmed lines, with their numbers in the whole text, of its only team or of team `number`.
pub(super) fn lines_of_team<'t>(
    pack: &Pack,
    text: &'t str,
    number: Option<usize>,
) -> Result<Vec<(usize, &'t str)>, TeamError> {
    let wanted = match number {
        Some(number) => {
            let section = number.checked_sub(1).and_then(|index| sections(pack, text).nth(index));
            let missing = || TeamFault::NoSuchTeam { number, count: sections(pack, text).count() };
            section.ok_or_else(|| missing().at(None))?.lines
        }
        None => match sections(pack, text).filter(|section| section.has_sets).nth(1) {
            Some(second) => return Err(TeamFault::SeveralTeams.at(Some(second.lines.start))),
            None if text.len() > MAX_BYTES => return Err(TeamFault::TooLong.at(None)),
            None => 1..usize::MAX,
        },
    };
    let lines = || numbered_lines(text).skip(wanted.start - 1).take(wanted.len());
    let line_ends = lines().count().saturating_sub(1);
    if lines().map(|(_, line)| line.len()).sum::<usize>() + line_ends > MAX_BYTES {
        return Err(TeamFault::TooLong.at(None));
    }
    Ok(lines().collect())
}

/// The lines of a long paste without its titles, in stretches that are each as short as a few teams.
/// One ends only at a gap that follows a move, where a set is over.
pub(super) fn stretches(text: &str) -> Vec<Vec<(usize, &str)>> {
    const LINES: usize = 100;
    let mut stretches = vec![Vec::new()];
    let mut lines = numbered_lines(text).filter(|(_, text)| !line::is_title(text)).peekable();
    let mut follows_move = false;
    while let Some((number, text)) = lines.next() {
        let last = stretches.len() - 1;
        stretches[last].push((number, text));
        let has_more_moves =
            lines.peek().is_some_and(|(_, next)| next.is_empty() || next.starts_with('-'));
        let ends_set =
            (text.is_empty() && follows_move && !has_more_moves) || packed::sets_in(text).is_some();
        if ends_set && (stretches[last].len() > LINES || !text.is_empty()) {
            stretches.push(Vec::new());
        }
        follows_move = text.starts_with('-') || (follows_move && text.is_empty());
    }
    stretches
}

fn numbered_lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let is_padding = |letter: char| letter.is_whitespace() || letter == '\u{feff}';
    let lines = text.lines().flat_map(|line| line.split('\r'));
    (1..).zip(lines.map(move |line| line.trim_matches(is_padding)))
}

/// The lines from one title or packed team to the next.
struct Section {
    lines: Range<usize>,
    has_name: bool,
    has_sets: bool,
}

/// Each team in turn. One that has a name counts even if it is empty, as it does in the team builder.
fn sections(pack: &Pack, text: &str) -> impl Iterator<Item = Section> {
    let mut lines = numbered_lines(text).peekable();
    let all = std::iter::from_fn(move || {
        let &(start, first) = lines.peek()?;
        let is_titled = line::is_title(first);
        let has_name = is_titled && first.contains(char::is_alphanumeric);
        let mut section = Section { lines: start..start, has_name, has_sets: false };
        let mut is_packed = false;
        let mut bytes = 0;
        while let Some(&(number, text)) = lines.peek() {
            let packed = packed::sets_in(text);
            let is_taken = section.has_sets || is_packed;
            if number > start && (line::is_title(text) || (packed.is_some() && is_taken)) {
                break;
            }
            lines.next();
            section.lines.end = number + 1;
            bytes += text.len();
            if let Some(sets) = packed {
                is_packed = true;
                section.has_name = true;
                section.has_sets = !sets.is_empty();
            } else if !section.has_sets && line::has_content(text) {
                // What comes before the first title is only a preface, unless it names a creature.
                section.has_sets = is_titled || bytes > MAX_BYTES || names_creature(pack, text);
            }
        }
        Some(section)
    });
    all.filter(|section| section.has_name || section.has_sets)
}

fn names_creature(pack: &Pack, text: &str) -> bool {
    let first = text.split(',').next().unwrap_or(text);
    [text, first].into_iter().any(|text| Heading::read(pack, text).is_known)
}
