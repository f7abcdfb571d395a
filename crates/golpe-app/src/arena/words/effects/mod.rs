//! What a row of a pack does, in sentences, from the syntax tree of its effect.

mod amounts;
mod guards;
mod mentions;
mod names;
mod phrases;
#[cfg(test)]
mod tests;

use golpe_battle::{Ability, Condition, EffectTree, Item, Move, Pack, Target};

use self::mentions::Noun;
use self::phrases::code_of;
use crate::words::{Words, t};

/// A row of a pack that has an effect.
pub trait Row {
    fn cell(&self) -> &str;

    /// What to call the creature that has it.
    fn holder(&self) -> Noun {
        Noun::Holder
    }

    /// What to call the target of the move that is being used.
    fn target(&self) -> Noun {
        Noun::Target
    }
}

impl Row for Move {
    fn cell(&self) -> &str {
        self.effect()
    }

    fn holder(&self) -> Noun {
        Noun::User
    }

    fn target(&self) -> Noun {
        match self.target() {
            Some(Target::User | Target::UserSide | Target::Field) => Noun::User,
            Some(Target::Ally) => Noun::Ally,
            _ => Noun::Target,
        }
    }
}

impl Row for Ability {
    fn cell(&self) -> &str {
        self.effect()
    }
}

impl Row for Item {
    fn cell(&self) -> &str {
        self.effect()
    }
}

impl Row for Condition {
    fn cell(&self) -> &str {
        self.effect()
    }

    fn holder(&self) -> Noun {
        Noun::Creature
    }
}

/// Words the parts of one row's effect.
#[derive(Clone, Copy)]
struct Teller<'p> {
    words: Words,
    pack: &'p Pack,
    holder: Noun,
    target: Noun,
    /// Whom a phrase is about if it names nobody.
    subject: Noun,
    /// What to call the move that is being used.
    used: Noun,
    /// Whether the test at hand is said not to hold.
    is_denied: bool,
    /// Whether the clause changes a number, which is then what `amount` means.
    is_modifying: bool,
}

impl Words {
    /// What a move, an ability, an item or a condition of `pack` does, in whole sentences. It is
    /// empty if there is nothing to say.
    pub fn effect(self, pack: &Pack, row: &impl Row) -> String {
        let teller = Teller::new(self, pack, row);
        let clauses = clauses(row);
        let mut sentences = teller.sentences(&clauses);
        // That Taunt starts Taunt tells a player nothing, so the condition is told too.
        let actions = clauses.iter().flat_map(within);
        let starts =
            actions.filter(|part| matches!(part.phrase(), Some(("action", "Start" | "StartBy"))));
        let mut told = Vec::new();
        for part in starts.flat_map(|start| start.parts()) {
            if let Some(started) = part.names().and_then(|(_, names)| pack.get_condition(&names[0]))
                && !told.contains(&started)
            {
                told.push(started);
                sentences.extend(self.about(pack, started));
            }
        }
        sentences.join(" ")
    }

    /// A condition in brief: without the counts that it keeps, unless it does nothing else.
    fn about(self, pack: &Pack, condition: &Condition) -> Option<String> {
        let is_bookkeeping = |part: &EffectTree| {
            matches!(
                code_of(part),
                "Count" | "SetCount" | "TurnsLeft" | "RememberMove" | "RememberLastMove"
            )
        };
        let teller = Teller::new(self, pack, condition);
        let whole = clauses(condition);
        let brief = whole.iter().filter(|clause| !within(clause).iter().any(is_bookkeeping));
        let mut tellings = [brief.cloned().collect(), whole].into_iter();
        let effect = tellings.find_map(|clauses: Vec<_>| {
            Some(teller.sentences(&clauses).join(" ")).filter(|effect| !effect.is_empty())
        })?;
        let (key, turns) = match condition.duration().map(|turns| turns.into_inner()) {
            None => ("phrase-about", String::new()),
            Some((1, 1)) => ("phrase-about-turn", String::new()),
            Some((least, most)) if least == most => ("phrase-about-turns", most.to_string()),
            Some((least, most)) => ("phrase-about-turns", format!("{least}-{most}")),
        };
        Some(t!(self, key, name = self.name(condition.name()), turns = turns, a = effect))
    }
}

fn clauses(row: &impl Row) -> Vec<EffectTree> {
    EffectTree::read(row.cell()).expect("a row holds only an effect that can be read")
}

/// A part of an effect, and all that is in it.
fn within(tree: &EffectTree) -> Vec<EffectTree> {
    [tree.clone()].into_iter().chain(tree.parts().iter().flat_map(within)).collect()
}

impl<'p> Teller<'p> {
    fn new(words: Words, pack: &'p Pack, row: &impl Row) -> Self {
        let holder = row.holder();
        let target = row.target();
        Self {
            words,
            pack,
            holder,
            target,
            subject: holder,
            used: Noun::Move,
            is_denied: false,
            is_modifying: false,
        }
    }

    fn is_of_move(self) -> bool {
        self.holder == Noun::User
    }

    fn sentences(self, clauses: &[EffectTree]) -> Vec<String> {
        let mut texts: Vec<_> = clauses.iter().map(|clause| self.clause(clause)).collect();
        texts.retain(|text| !text.is_empty());
        texts.dedup();
        // A move's description stands beside its name, so it can begin with "it".
        let mut is_about_move = self.is_of_move();
        let sentence = |marked: String| {
            let text = mentions::resolve(self.words, &marked, self.holder, is_about_move);
            is_about_move = self.is_of_move() && mentions::begins_with_move(&marked);
            let text = phrases::tidy(&text).replace("( ", "(");
            // An abbreviation's full stop ends the sentence too.
            let mut letters = text.strip_suffix('.').unwrap_or(&text).chars();
            let initial = letters.next().into_iter().flat_map(char::to_uppercase);
            t!(self.words, "phrase-sentence", a = initial.chain(letters).collect::<String>())
        };
        texts.into_iter().map(sentence).collect()
    }
}
