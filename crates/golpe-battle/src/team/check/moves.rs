//! A set's moves.

use super::Checker;
use crate::team::set::Written;
use crate::team::{MAX_MOVES, STANDARD_MOVES, Set, TeamFault, TeamWarning, moveset};
use crate::{Creature, Move, Pack, Rules, Species};

impl<'a> Checker<'a> {
    /// The moves that the creature plays with. It may know whatever one of `learners` can learn.
    pub(super) fn moves(
        &mut self,
        set: &Set,
        creature: &Creature,
        learners: [&Species; 2],
    ) -> Vec<&'a Move> {
        let species = creature.species();
        let line = set.species.line;
        let fixed: Vec<_> = species.moveset().map(|name| Written::new(name, line)).collect();
        let moves = match &set.moves {
            Some(names) => self.listed_moves(names, learners),
            None if fixed.is_empty() => {
                let chosen = moveset::default(self.pack, creature, &mut self.report.warnings);
                self.report.accept(chosen, line).unwrap_or_default()
            }
            None => self.listed_moves(&fixed, learners),
        };
        if moves.is_empty() {
            let creature = species.name().to_string();
            self.report.warn(match self.pack.rules() {
                Rules::Classic => TeamWarning::OnlyPass { creature },
                Rules::Standard => TeamWarning::OnlyStruggle { creature },
            });
        }
        moves
    }

    /// Checks all that can be checked of the moves of an unknown species.
    pub(super) fn check_move_names(&mut self, set: &Set) {
        for written in set.moves.iter().flatten() {
            self.playable_move(&set.species.text, written);
        }
    }

    fn listed_moves(&mut self, names: &[Written], learners: [&Species; 2]) -> Vec<&'a Move> {
        let is_classic = self.pack.rules() == Rules::Classic;
        let most = if is_classic { MAX_MOVES } else { STANDARD_MOVES };
        let owner = learners[0].name().as_str();
        let mut moves = Vec::new();
        for written in names {
            let Some(found) = self.playable_move(owner, written) else { continue };
            let creature = owner.to_owned();
            let name = found.name().to_string();
            if moves.contains(&found) {
                self.report.refuse(TeamFault::RepeatedMove { creature, name }, written.line);
                continue;
            }
            moves.push(found);
            if !self.options.any_move && !learners.iter().any(|species| species.can_learn(found)) {
                self.report.refuse(TeamFault::CannotLearn { creature, name }, written.line);
            }
            if moves.len() == most + 1 {
                let creature = owner.to_owned();
                self.report.refuse(TeamFault::TooManyMoves { creature, most }, written.line);
            }
        }
        moves.truncate(most);
        moves
    }

    /// The move, or `None` once it has been refused or dropped.
    fn playable_move(&mut self, owner: &str, written: &Written) -> Option<&'a Move> {
        if self.report.has_enough_faults() {
            return None;
        }
        let Written { text, line } = written;
        let creature = owner.to_owned();
        let drops = self.options.drop_unsupported;
        if let Some(found) = self.pack.get_move(text) {
            let name = found.name().to_string();
            match (found.is_supported(), drops) {
                (true, _) => return Some(found),
                (false, true) => self.report.warn(TeamWarning::Dropped { creature, name }),
                (false, false) => {
                    self.report.refuse(TeamFault::Unsupported { creature, names: name }, *line);
                }
            }
            return None;
        }
        match past_move(self.pack, text).map(str::to_owned) {
            Some(name) if drops => {
                self.report.warn(TeamWarning::PastMoveDropped { creature, name })
            }
            Some(name) => self.report.refuse(TeamFault::PastMove { creature, name }, *line),
            None => return self.report.accept(self.pack.find_move(text), *line),
        }
        None
    }
}

/// The move of an earlier generation that `text` names. A type may follow its name, in any brackets or
/// none, as in `Hidden Power [Fire]`.
fn past_move<'p>(pack: &'p Pack, text: &str) -> Option<&'p str> {
    let plain = |name: &str| golpe_text::key(&name.replace(['[', ']', '(', ')', ','], ""));
    let wanted = plain(text);
    pack.past_moves().find(|past| {
        let rest = wanted.strip_prefix(&plain(past));
        rest.is_some_and(|rest| rest.is_empty() || pack.get_type(rest).is_some())
    })
}
