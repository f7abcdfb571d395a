//! The names in an effect: rows in the reader's language, and the words that stand for several.

use golpe_battle::{Condition, EffectTree, Name, Scope};

use super::Teller;
use super::mentions::unmarked;
use crate::words::t;

impl<'p> Teller<'p> {
    pub(super) fn names(self, tree: &EffectTree, joint: &str) -> String {
        let Some((of, names)) = tree.names() else { return String::new() };
        let mut entries: Vec<_> = names.iter().map(|name| unmarked(&self.name(of, name))).collect();
        entries.dedup();
        self.list(entries, joint)
    }

    fn name(self, of: &str, written: &str) -> String {
        let tables: &[_] = match of {
            "type" | "types" => &["types"],
            "move" | "moves" | "flag" | "flags" => &["moves"],
            "ability" | "abilities" => &["abilities"],
            "items" => &["items"],
            "condition" | "conditions" => &["conditions"],
            "form" | "forms" | "species" => &["species"],
            _ => &["causes", "conditions", "items", "abilities", "moves"],
        };
        let is_flag = matches!(of, "flag" | "flags");
        let word = || {
            let keys = tables
                .iter()
                .map(|table| format!("phrase-word-{table}-{}", written.to_lowercase()));
            keys.into_iter().find(|key| self.has_text(key)).map(|key| t!(self.words, key))
        };
        let row = || {
            let mut rows = tables.iter().filter_map(|table| self.row(table, written));
            rows.next().filter(|_| !is_flag).map(|name| self.words.name(name))
        };
        // A word in lower case is a flag before it is a row, as it is for the engine.
        let is_word = is_flag || written.starts_with(char::is_lowercase);
        let known = if is_word { word().or_else(row) } else { row().or_else(word) };
        known.unwrap_or_else(|| match format!("phrase-word-{}", tables[0]) {
            key if is_word && self.has_text(&key) => t!(self.words, key, a = written),
            // A saved battle holds only the rows that it needs.
            _ => golpe_text::printable(written).into_owned(),
        })
    }

    fn row(self, table: &str, name: &str) -> Option<&'p Name> {
        match table {
            "types" => self.pack.get_type(name).map(|row| row.name()),
            "moves" => self.pack.get_move(name).map(|row| row.name()),
            "abilities" => self.pack.get_ability(name).map(|row| row.name()),
            "items" => self.pack.get_item(name).map(|row| row.name()),
            "conditions" => self.pack.get_condition(name).map(|row| row.name()),
            "species" => self.pack.get_species(name).map(|row| row.name()),
            _ => None,
        }
    }

    /// `side` or `field`, if these are names of conditions that all belong there.
    pub(super) fn scope_of(self, tree: &EffectTree) -> Option<&'static str> {
        let (_, names) = tree.names().filter(|(of, _)| of.starts_with("condition"))?;
        let scopes = |name: &String| -> Vec<Scope> {
            let is_meant = |row: &&Condition| row.group() == Some(name) || row.has_flag(name);
            let flagged = self.pack.conditions().iter().filter(is_meant);
            flagged.chain(self.pack.get_condition(name)).map(Condition::scope).collect()
        };
        let scopes: Vec<_> = names.iter().map(scopes).collect();
        let all_are = |wanted| {
            scopes.iter().all(|some| !some.is_empty() && some.iter().all(|&scope| scope == wanted))
        };
        let shared = [(Scope::Side, "side"), (Scope::Field, "field")];
        shared.into_iter().find(|&(scope, _)| all_are(scope)).map(|(_, word)| word)
    }
}
