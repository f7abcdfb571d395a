//! An effect's syntax tree, for those who put it into other words.

use super::vocabulary::Clause;
use super::{Effect, Part, Syntax};
use crate::{PackError, Stat};

const UNSUPPORTED: (&str, &str) = ("clause", "Unsupported");

/// A clause of an effect, or a part of one: a phrase, a list, a number, a stat, stages or names.
///
/// A phrase is known by its table and its code. They follow the grammar, which may be rearranged, so
/// the tree is internal to Golpe.
///
/// ```
/// use golpe_battle::EffectTree;
///
/// let clauses = EffectTree::read("drain 50%")?;
/// let figure = &clauses[0].parts()[0];
/// assert_eq!(figure.phrase(), Some(("figure", "Drain")));
/// assert_eq!(figure.parts()[0].fraction(), Some((50, 100)));
/// # Ok::<(), golpe_battle::PackError>(())
/// ```
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct EffectTree(Syntax);

impl EffectTree {
    /// The clauses of an effect. One that says `unsupported` has only the clause `Unsupported`.
    ///
    /// # Errors
    /// A clause that is not in the vocabulary is refused, with the nearest that is.
    pub fn read(words: &str) -> Result<Vec<Self>, PackError> {
        let effect = Effect::read(words)?;
        if effect.is_unsupported {
            let (table, code) = UNSUPPORTED;
            return Ok(vec![Self(Syntax::Phrase { table, code, parts: Vec::new() })]);
        }
        Ok(effect.clauses.into_iter().map(Self).collect())
    }

    /// The table and the code of every phrase of this release.
    pub fn all_phrases() -> Vec<(&'static str, &'static str)> {
        let tables = Clause::kind().tables().into_iter();
        let phrases = tables.flat_map(|table| table.phrases.iter().map(|it| (table.name, it.code)));
        phrases.chain([UNSUPPORTED]).collect()
    }

    /// Its table and its code, if it is a phrase.
    pub fn phrase(&self) -> Option<(&'static str, &'static str)> {
        self.0.phrase()
    }

    /// The word between its entries, such as `or`, if it is a list. The word may be empty.
    pub fn separator(&self) -> Option<&'static str> {
        if let Syntax::List { separator, .. } = self.0 { Some(separator) } else { None }
    }

    /// What fills a phrase's holes, in order, or a list's entries.
    pub fn parts(&self) -> Vec<Self> {
        self.0.parts().iter().cloned().map(Self).collect()
    }

    /// Its value, if it is a whole number.
    pub fn number(&self) -> Option<i32> {
        if let Syntax::Number(number) = self.0 { Some(number) } else { None }
    }

    /// Its numerator and its denominator, if it is a fraction, a percentage or a factor.
    pub fn fraction(&self) -> Option<(i32, i32)> {
        let Syntax::Fraction(fraction) = self.0 else { return None };
        Some((fraction.numerator, fraction.denominator))
    }

    /// The stat, if it is one.
    pub fn stat(&self) -> Option<Stat> {
        if let Syntax::Stat(stat) = self.0 { Some(stat) } else { None }
    }

    /// Each stat that changes and by how much, if it is a change of stages.
    pub fn stages(&self) -> Option<Vec<(Stat, i8)>> {
        let Syntax::Stages(stages) = self.0 else { return None };
        let changes = Stat::STAGED.iter().map(|&stat| (stat, stages.0[stat as usize]));
        Some(changes.filter(|&(_, change)| change != 0).collect())
    }

    /// What they are names of, such as `type` or `conditions`, and the names, if it is names.
    pub fn names(&self) -> Option<(&'static str, &[String])> {
        if let Syntax::Names { of, names } = &self.0 { Some((of, names)) } else { None }
    }
}
