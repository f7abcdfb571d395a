//! Adding a name to a written list and taking one out, in the list's own style.

use golpe_text::numbers::is_nothing;
use golpe_text::table::separators;

use crate::origin::MoveList;
use crate::sheets::details::level_and_move;

/// The items of a list, and the first separator that it has with the spaces around that.
fn split<'l>(list: &'l str, separators: &[char], usual: &'l str) -> (Vec<&'l str>, &'l str) {
    let items: Vec<_> =
        list.split(separators).map(str::trim).filter(|item| !item.is_empty()).collect();
    let separator = match items[..] {
        [first, second, ..] => {
            let rest = list.split_once(first).map_or("", |(_, rest)| rest);
            rest.split_once(second).map_or(usual, |(between, _)| between)
        }
        _ => usual,
    };
    (items, separator)
}

/// A table's cell with one more move, unless it has no room.
pub(super) fn cell_with(cell: &str, list: MoveList, name: &str, level: u32) -> Option<String> {
    let listed = if is_nothing(cell.trim()) { "" } else { cell };
    let (mut items, separator) = split(listed, separators(listed), "|");
    let lesson = format!("{level} {name}");
    match list {
        MoveList::ByLevel => {
            let comes_before =
                |item: &&&str| level_and_move(item).is_some_and(|(at, _)| at <= level);
            items.insert(items.iter().take_while(comes_before).count(), &lesson);
        }
        MoveList::Any => items.push(name),
        MoveList::Slot if items.is_empty() => items.push(name),
        MoveList::Slot | MoveList::Closed => return None,
    }
    Some(items.join(separator))
}

/// A table's cell without some moves.
pub(super) fn cell_without(cell: &str, list: MoveList, is_struck: &dyn Fn(&str) -> bool) -> String {
    let (items, separator) = split(cell, separators(cell), "|");
    let is_kept = |item: &&str| match level_and_move(item) {
        Some((_, name)) if list == MoveList::ByLevel => !is_struck(name),
        _ => !is_struck(item),
    };
    let kept: Vec<_> = items.iter().copied().filter(is_kept).collect();
    if kept.len() == items.len() { cell.to_owned() } else { kept.join(separator) }
}

/// What stands before the list of an Essentials line, the list, and what stands after it.
fn parts(line: &str) -> [&str; 3] {
    let end = line.split('#').next().unwrap_or_default().trim_end().len();
    let after_key = line[..end].find('=').map_or(0, |place| place + 1);
    let start = end - line[after_key..end].trim_start().len();
    [&line[..start], &line[start..end], &line[end..]]
}

/// An Essentials line of levels and moves, with one more of each.
pub(super) fn line_with(line: &str, id: &str, level: u32) -> String {
    let [before, list, after] = parts(line);
    let (mut items, separator) = split(list, &[','], ",");
    let is_later = |item: &&str| item.parse::<u32>().is_ok_and(|at| at > level);
    let place = items.iter().position(is_later).unwrap_or(items.len());
    let level = level.to_string();
    items.splice(place..place, [level.as_str(), id]);
    format!("{before}{}{after}", items.join(separator))
}

/// An Essentials line without some names, or their levels. One that would list nothing is empty.
pub(super) fn line_without(line: &str, is_struck: &dyn Fn(&str) -> bool) -> String {
    let [before, list, after] = parts(line);
    let (items, separator) = split(list, &[','], ",");
    let mut kept: Vec<&str> = Vec::new();
    for &item in &items {
        if is_struck(item) {
            kept.pop_if(|last| last.parse::<i32>().is_ok());
        } else {
            kept.push(item);
        }
    }
    match kept.len() {
        count if count == items.len() => line.to_owned(),
        0 => after.trim_start().to_owned(),
        _ => format!("{before}{}{after}", kept.join(separator)),
    }
}
