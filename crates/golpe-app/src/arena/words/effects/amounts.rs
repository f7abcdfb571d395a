//! Numbers, fractions and stages in an effect.

use golpe_battle::{EffectTree, Stat};

use super::Teller;
use super::phrases::{code_of, key};
use crate::codes::code;
use crate::words::t;

/// A longer sum is told only by what it depends on.
const MOST_TERMS: usize = 4;
/// A fraction with a larger denominator is told as a percentage.
const MOST_DENOMINATOR: i32 = 32;

/// The quantities in a sum, with those within brackets.
fn terms(tree: &EffectTree) -> Vec<EffectTree> {
    match tree.phrase() {
        Some(("quantity", code)) if code != "Brackets" => vec![tree.clone()],
        _ => tree.parts().iter().flat_map(terms).collect(),
    }
}

/// The quantity of a sum that has only one.
pub(super) fn lone_term(sum: &EffectTree) -> Option<EffectTree> {
    sum.phrase().filter(|&(table, _)| table == "sum")?;
    <[_; 1]>::try_from(terms(sum)).ok().map(|[term]| term)
}

impl Teller<'_> {
    /// A part of a whole.
    pub(super) fn part(self, (numerator, denominator): (i32, i32)) -> String {
        if numerator == denominator {
            t!(self.words, "phrase-whole")
        } else if denominator <= MOST_DENOMINATOR {
            t!(self.words, "phrase-fraction", a = numerator, b = denominator)
        } else {
            let percent = 100.0 * f64::from(numerator) / f64::from(denominator);
            let percent = if percent < 10.0 { percent } else { percent.round() };
            t!(self.words, "phrase-percentage", a = self.rounded(percent))
        }
    }

    /// Two decimals hide the 4096ths in which the games keep a factor such as 1.3.
    fn rounded(self, number: f64) -> String {
        self.words.short(if number.abs() < 0.2 { number } else { (number * 100.0).round() / 100.0 })
    }

    /// The other ways in which a text may ask for what fills a hole.
    pub(super) fn other_forms(self, hole: &EffectTree, text: &str) -> Vec<(&'static str, String)> {
        if let Some((numerator, denominator)) = hole.fraction() {
            return vec![("times", self.rounded(f64::from(numerator) / f64::from(denominator)))];
        }
        if let Some(number) = hole.number() {
            let change = if number < 0 { "phrase-goes-down" } else { "phrase-goes-up" };
            let change = t!(self.words, change, a = number.unsigned_abs());
            return vec![("change", change), ("stages", self.stage_change(number))];
        }
        match hole.phrase() {
            Some(("comparison", code)) => {
                let ending = if self.is_denied { "-bare-not" } else { "-bare" };
                vec![("bare", t!(self.words, key("comparison", code) + ending))]
            }
            Some(("sum", _)) if lone_term(hole).is_some() => vec![("grouped", text.to_owned())],
            Some(("sum", _)) => vec![("grouped", format!("({text})"))],
            _ if hole.names().is_some() => vec![("all", self.names(hole, "and"))],
            _ => Vec::new(),
        }
    }

    fn stage_change(self, change: i32) -> String {
        let verb = if change < 0 { "loses" } else { "gains" };
        let plural = if change.abs() == 1 { "" } else { "s" };
        t!(self.words, format!("phrase-{verb}-stage{plural}"), a = change.unsigned_abs())
    }

    /// Changes of stage, with the stats that change alike told together.
    pub(super) fn stages(self, stages: &[(Stat, i8)]) -> String {
        let mut changes: Vec<_> = stages.iter().map(|&(_, change)| change).collect();
        changes.sort_unstable_by(|first, second| second.cmp(first));
        changes.dedup();
        if changes.is_empty() {
            return self.stage_change(0);
        }
        let group = |change: i8| {
            let alike = stages.iter().filter(|&&(_, other)| other == change);
            let stats = alike.map(|&(stat, _)| t!(self.words, format!("stat-{}", code(stat))));
            let stats = self.list(stats.collect(), "and");
            t!(self.words, "phrase-stages-of", a = self.stage_change(change.into()), b = stats)
        };
        self.list(changes.into_iter().map(group).collect(), "and")
    }

    /// What a sum depends on, if it is too long to read.
    pub(super) fn formula(self, sum: &EffectTree) -> Option<String> {
        let terms = Some(terms(sum)).filter(|terms| terms.len() > MOST_TERMS)?;
        let mut quantities = Vec::new();
        for term in terms.iter().filter(|term| code_of(term) != "Number") {
            let text = self.tell(term);
            if !quantities.contains(&text) {
                quantities.push(text);
            }
        }
        let quantities = Some(self.list(quantities, "and")).filter(|text| !text.is_empty())?;
        Some(t!(self.words, "phrase-formula", a = quantities))
    }

    /// A comparison of a weight with a number, which is in tenths of a kilogram.
    pub(super) fn weighs(
        self,
        left: &EffectTree,
        comparison: &EffectTree,
        right: &EffectTree,
    ) -> Option<String> {
        let weight = lone_term(left).filter(|term| code_of(term) == "Weight")?;
        let tenths = lone_term(right)?.parts().first()?.number()?;
        let kilograms = self.words.short(f64::from(tenths) / 10.0);
        let teller = Self { subject: self.role(&weight.parts()[0], false), ..self };
        Some(teller.say("phrase-weighs", &[("a", self.tell(comparison)), ("b", kilograms)]))
    }
}
