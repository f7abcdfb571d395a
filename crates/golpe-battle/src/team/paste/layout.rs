//! Which lines begin a set.
//!
//! To Showdown, the line after a blank one is a heading, and no other is. But forums and chats add and
//! remove blank lines, and people add comments, so here a gap is only evidence. So is a species in
//! brackets, since the nickname before it may look like a comment, a move or a field.

use super::field::Field;
use super::heading::Heading;
use super::line::{Kind, Line};
use crate::{Pack, Set};

/// No set has more lines than this, so nothing further on says anything about a line.
const LOOK_AHEAD: usize = 24;

pub(super) struct Layout<'a> {
    pack: &'a Pack,
    lines: &'a [Line<'a>],
    /// Whether it has moves or fields, and so is more than a list of names.
    has_details: bool,
    /// Whether every line follows a gap, so that a gap tells nothing.
    is_double_spaced: bool,
}

impl<'a> Layout<'a> {
    pub(super) fn new(pack: &'a Pack, lines: &'a [Line<'a>]) -> Self {
        let is_detail =
            |line: &Line| line.kind.is_detail() && !Heading::read(pack, line.text).is_nicknamed();
        let has_details = lines.iter().any(is_detail);
        let is_double_spaced = has_details && lines.iter().all(|line| line.follows_gap);
        Self { pack, lines, has_details, is_double_spaced }
    }

    /// The headings in a line, given the set above it. There are none if it begins no set.
    pub(super) fn headings(&self, index: usize, above: Option<&Set>) -> Vec<Heading<'a>> {
        let line = &self.lines[index];
        let text = if let Kind::Comment(comment) = line.kind { comment } else { line.text };
        let heading = Heading::read(self.pack, text);
        let place = Place { layout: self, line, index, heading, above };
        match line.kind {
            Kind::Other if place.other_is_heading() => {
                let in_paste = self.has_details || (index > 0 && line.follows_gap);
                Heading::read_all(self.pack, text, in_paste)
            }
            Kind::Comment(_) if place.comment_is_heading() => vec![heading],
            Kind::Move(name) if place.move_is_heading(name) => vec![heading],
            Kind::Field(..) if place.field_is_heading() => vec![heading],
            _ => Vec::new(),
        }
    }
}

/// A line among its neighbours, and what it would say if it were a heading.
struct Place<'a> {
    layout: &'a Layout<'a>,
    line: &'a Line<'a>,
    index: usize,
    heading: Heading<'a>,
    above: Option<&'a Set>,
}

impl<'a> Place<'a> {
    /// `Level: 5 (Raichu)` is a heading where one is due, and `Ability: Trace (Gardevoir)` is not.
    fn field_is_heading(&self) -> bool {
        let heading = &self.heading;
        match (heading.nickname, self.is_at_break()) {
            (None, _) => false,
            (Some(_), true) => heading.is_nearly_known(self.layout.pack),
            (Some(_), false) => {
                heading.is_known && (heading.has_gender_or_item() || self.is_between_moves())
            }
        }
    }

    /// `-Zappy- (Raichu)` is a heading. Within a set, `- Ice Beam (Garchomp)` is a move with a remark.
    fn move_is_heading(&self, name: &str) -> bool {
        let pack = self.layout.pack;
        if self.heading.nickname.is_none() || pack.get_move(name).is_some() {
            return false;
        }
        let begins_with_move = name.split(['(', '/']).next().and_then(|first| pack.get_move(first));
        if self.is_at_break() {
            return self.heading.is_known
                || (begins_with_move.is_none() && self.heading.is_nearly_known(pack));
        }
        let is_spaced_like_move = self.line.text.chars().nth(1).is_some_and(char::is_whitespace);
        let is_unlike_move = !is_spaced_like_move || self.field_follows();
        self.heading.is_known
            && (self.heading.has_gender_or_item() || (begins_with_move.is_none() && is_unlike_move))
    }

    /// `# 1 Fan (Raichu)` is a heading, unless it stands within a set or introduces another heading.
    fn comment_is_heading(&self) -> bool {
        let heading = &self.heading;
        let follows_gap = self.line.follows_gap;
        match (heading.is_nicknamed(), self.detail_follows()) {
            (true, true) => {
                follows_gap
                    || heading.has_gender_or_item()
                    || (self.has_moves_above() && self.field_follows())
            }
            (true, false) => {
                let is_apart = |next: &Line| {
                    let is_title = self.above.is_none() && self.layout.has_details;
                    let next_species = Heading::read(self.layout.pack, next.text).species;
                    next.follows_gap && !is_title && next_species != heading.species
                };
                follows_gap && self.layout.lines.get(self.index + 1).is_none_or(is_apart)
            }
            (false, true) => {
                let is_due = self.above.is_none() || (follows_gap && self.has_moves_above());
                let is_last_comment = self.layout.lines[self.index + 1].kind.is_detail();
                is_due && is_last_comment && heading.is_nearly_known(self.layout.pack)
            }
            (false, false) => false,
        }
    }

    /// Tells a creature's name, even a misspelt one, from a line to pass over, such as `Ball: Great Ball`.
    fn other_is_heading(&self) -> bool {
        let Layout { pack, lines, has_details, .. } = *self.layout;
        let text = self.line.text;
        let mut listed = text.split(',').map(|piece| Heading::read(pack, piece.trim()));
        let is_certain = if text.contains(':') {
            let is_due = self.above.is_none() || (self.is_at_break() && self.has_moves_above());
            lines.len() == 1
                || listed.next().is_some_and(|first| first.is_known)
                || (is_due && self.detail_follows())
        } else {
            self.line.follows_gap
                || !has_details
                || self.heading.has_gender_or_item()
                || self.is_between_moves()
                || listed.any(|piece| piece.is_known)
        };
        is_certain || self.heading.is_nearly_known(pack)
    }

    fn is_at_break(&self) -> bool {
        self.above.is_none() || (self.line.follows_gap && !self.layout.is_double_spaced)
    }

    fn has_moves_above(&self) -> bool {
        self.above.is_some_and(|set| set.moves.is_some())
    }

    /// Whether the set above has its moves, and others follow before the next heading.
    fn is_between_moves(&self) -> bool {
        let mut details = self.following().take_while(|kind| kind.is_detail());
        self.has_moves_above()
            && details.any(|kind| matches!(kind, Kind::Move(_) | Kind::Field(Field::Moves, _)))
    }

    fn detail_follows(&self) -> bool {
        self.following().next().is_some_and(Kind::is_detail)
    }

    fn field_follows(&self) -> bool {
        matches!(self.following().next(), Some(Kind::Field(..) | Kind::AbilityAndItem(..)))
    }

    /// The lines below, without the comments.
    fn following(&self) -> impl Iterator<Item = Kind<'a>> {
        let below = self.layout.lines[self.index + 1..].iter().take(LOOK_AHEAD);
        below.map(|line| line.kind).filter(|kind| !matches!(kind, Kind::Comment(_)))
    }
}
