//! Words a phrase by the text `phrase-TABLE-CODE` of `effects.ftl`, or by a variant of it, whose
//! key has a further ending. A text may use these arguments:
//!
//! | Argument | What it is |
//! |---|---|
//! | `a`, `b` and so on | Each hole that is not a creature, in order |
//! | `a_times`, `a_change`, `a_stages`, `a_all`, `a_bare`, `a_grouped` | The same in another form |
//! | `who`, `whose`, `whom`, `to` | The first creature that the phrase names, in each case |
//! | `other`, `others` | The second, and its possessive |
//! | `it`, `its`; `user`, `users`; `target`, `targets`; `foe`, `foes` | The holder, and the others |
//! | `move`, `moves`, `a_move`, `own_move`, `incoming_move` | The move that is being used |
//! | `not` | The word that denies a test, or nothing |

use golpe_battle::EffectTree;

use super::Teller;
use super::mentions::{Case, Noun};
use crate::codes::code;
use crate::words::t;

pub(super) type Arguments = Vec<(String, String)>;

pub(super) fn code_of(tree: &EffectTree) -> &'static str {
    tree.phrase().map_or("", |(_, code)| code)
}

pub(super) fn key(table: &str, code: &str) -> String {
    format!("phrase-{}-{code}", table.replace(' ', "-"))
}

/// Takes out the spaces and commas that empty parts leave behind.
pub(super) fn tidy(text: &str) -> String {
    let mut tidy = String::new();
    for word in text.split(' ').filter(|word| !word.is_empty()) {
        let is_comma = word == ",";
        if is_comma && tidy.ends_with(',') {
            continue;
        }
        tidy.extend([if is_comma { "" } else { " " }, word]);
    }
    tidy.trim_matches([' ', ',']).to_owned()
}

impl Teller<'_> {
    pub(super) fn clause(self, clause: &EffectTree) -> String {
        let parts = clause.parts();
        let used = match code_of(clause) {
            "IncomingShape" => Noun::IncomingMove,
            "Shape" if !self.is_of_move() => Noun::OwnMove,
            _ => self.used,
        };
        let teller = Self { used, is_modifying: code_of(clause) == "Modifier", ..self };
        match (code_of(clause), &parts[..]) {
            // Bookkeeping is left out together with its proviso.
            ("Shape" | "IncomingShape", [shape, _]) if teller.tell(shape).is_empty() => {
                String::new()
            }
            ("Reaction", [moments, _, proviso, steps]) => {
                // A thrown item acts on whoever it hits.
                let is_thrown = moments.parts().iter().all(|moment| code_of(moment) == "Thrown");
                let holder = if is_thrown { Noun::Creature } else { self.holder };
                let teller = Self { holder, subject: holder, ..self };
                let (moments, proviso) = teller.occasion(moments, proviso);
                let parts = [("a", moments), ("c", proviso), ("d", teller.tell(steps))];
                self.say("phrase-clause-Reaction", &parts)
            }
            _ => teller.tell(clause),
        }
    }

    pub(super) fn tell(self, tree: &EffectTree) -> String {
        let Some((table, code)) = tree.phrase() else { return self.tell_terminal(tree) };
        let parts = tree.parts();
        match (table, code, &parts[..]) {
            ("steps", _, [first, rest]) => self.steps(first, &rest.parts()),
            ("proviso", _, _) => self.proviso(tree, |_| false),
            ("chance", _, [part]) if part.fraction() == Some((100, 100)) => String::new(),
            ("sum", ..) => self.formula(tree).unwrap_or_else(|| self.phrase(tree)),
            ("modifier", "FoeChain" | "FoeAdd" | "FoeSet", _) => {
                Self { subject: Noun::Foe, ..self }.phrase(tree)
            }
            ("test", "Compare", [left, comparison, right]) => {
                self.weighs(left, comparison, right).unwrap_or_else(|| self.phrase(tree))
            }
            _ => self.phrase(tree),
        }
    }

    fn tell_terminal(self, tree: &EffectTree) -> String {
        if let Some(separator) = tree.separator() {
            let is_guard = tree.parts().iter().any(|part| part.separator().is_some());
            if is_guard {
                return self.guard(tree);
            }
            let entries = tree.parts().iter().map(|part| self.tell(part)).collect();
            return self.list(entries, separator);
        }
        let stat = || tree.stat().map(|stat| t!(self.words, format!("stat-{}", code(stat))));
        (tree.number().map(|number| number.to_string()))
            .or_else(|| tree.fraction().map(|fraction| self.part(fraction)))
            .or_else(stat)
            .or_else(|| tree.stages().map(|stages| self.stages(&stages)))
            .unwrap_or_else(|| self.names(tree, if self.is_denied { "nor" } else { "or" }))
    }

    /// Entries with commas between them, and `and`, `or` or `nor` before the last.
    pub(super) fn list(self, mut entries: Vec<String>, joint: &str) -> String {
        if entries.len() < 2 || joint.is_empty() {
            return entries.join(" ");
        }
        let last = entries.pop().unwrap_or_default();
        t!(self.words, format!("phrase-list-{joint}"), a = entries.join(", "), b = last)
    }

    fn steps(self, first: &EffectTree, rest: &[EffectTree]) -> String {
        let mut text = self.tell(first);
        for (index, next) in rest.iter().enumerate() {
            let ending = match (code_of(next), rest.get(index + 1).map(code_of)) {
                ("Also", Some("Also")) => "-more",
                ("Then", _) if index == 0 && code_of(&first.parts()[0]) == "Once" => "-once",
                _ => "",
            };
            let step = self.tell(&next.parts()[0]);
            let key = key("next step", code_of(next)) + ending;
            text = self.say(&key, &[("before", text), ("a", step)]);
        }
        text
    }

    fn phrase(self, tree: &EffectTree) -> String {
        let is_role = |part: &EffectTree| matches!(part.phrase(), Some(("who" | "where", _)));
        let (roles, holes): (Vec<_>, Vec<_>) = tree.parts().into_iter().partition(is_role);
        let is_suffered = matches!(tree.phrase(), Some(("action", "Inflict" | "ConfuseFor")));
        let nouns: Vec<_> = roles.iter().map(|role| self.role(role, is_suffered)).collect();
        let teller = Self { subject: nouns.first().copied().unwrap_or(self.subject), ..self };

        let mut arguments = Arguments::new();
        if let Some(other) = nouns.get(1) {
            arguments.push(("other".to_owned(), other.mark(Case::Subject)));
            arguments.push(("others".to_owned(), other.mark(Case::Possessive)));
        }
        for (letter, hole) in ('a'..).zip(&holes) {
            let text = teller.tell(hole);
            for (form, text) in teller.other_forms(hole, &text) {
                arguments.push((format!("{letter}_{form}"), text));
            }
            arguments.push((letter.to_string(), text));
        }
        teller.say_with(&self.variant(tree, &holes), arguments)
    }

    /// The key of the most fitting text that this language has for a phrase.
    fn variant(self, tree: &EffectTree, holes: &[EffectTree]) -> String {
        let (table, code) = tree.phrase().unwrap_or_default();
        let key = key(table, code);
        let first = holes.first();
        let is_full = first
            .is_some_and(|comparison| matches!(code_of(comparison), "Equal" | "AtLeast"))
            && holes.get(1).and_then(EffectTree::fraction).is_some_and(|(part, all)| part == all);
        let word = match first.and_then(EffectTree::names) {
            Some((_, [only])) => Some(format!("of-{only}")),
            _ => None,
        };
        let endings = [
            self.is_of_move().then_some("move"),
            self.is_modifying.then_some("modifying"),
            is_full.then_some("full"),
            word.as_deref(),
            first.and_then(|names| self.scope_of(names)),
            first.map(|hole| code_of(&super::amounts::lone_term(hole).unwrap_or(hole.clone()))),
        ];
        let mut variants = endings.into_iter().flatten().map(|ending| format!("{key}-{ending}"));
        let variant = variants.find(|variant| self.has_text(variant)).unwrap_or(key);
        let denial = format!("{variant}-not");
        if self.is_denied && self.has_text(&denial) { denial } else { variant }
    }

    /// Who is meant. In a move's cell, what is suffered goes to the target unless another is named.
    pub(super) fn role(self, role: &EffectTree, is_suffered: bool) -> Noun {
        match role.phrase().unwrap_or_default() {
            ("where", "Named") => self.role(&role.parts()[0], true),
            (table, "Implied") if self.is_of_move() && (is_suffered || table == "where") => {
                self.target
            }
            (_, "User") if !self.is_of_move() => Noun::Attacker,
            (_, "Target") => self.target,
            (_, "Foe") => Noun::Foe,
            (_, "Source") => Noun::Source,
            (_, "Setter") => Noun::Setter,
            _ => self.holder,
        }
    }

    pub(super) fn has_text(self, key: &str) -> bool {
        self.words.bundle().has_message(key)
    }

    pub(super) fn say(self, key: &str, arguments: &[(&str, String)]) -> String {
        let owned = arguments.iter().map(|(name, text)| ((*name).to_owned(), text.clone()));
        self.say_with(key, owned.collect())
    }

    fn say_with(self, key: &str, own: Arguments) -> String {
        use Case::{Object, Possessive, Recipient, Subject};
        let user = if self.is_of_move() { Noun::User } else { Noun::Attacker };
        let mentions = [
            ("who", self.subject, Subject),
            ("whose", self.subject, Possessive),
            ("whom", self.subject, Object),
            ("to", self.subject, Recipient),
            ("it", self.holder, Subject),
            ("its", self.holder, Possessive),
            ("user", if self.used == Noun::OwnMove { self.holder } else { user }, Subject),
            ("users", if self.used == Noun::OwnMove { self.holder } else { user }, Possessive),
            ("target", self.target, Subject),
            ("targets", self.target, Possessive),
            ("foe", Noun::Foe, Subject),
            ("foes", Noun::Foe, Possessive),
            ("move", self.used, Subject),
            ("moves", self.used, Possessive),
            ("a_move", Noun::AnyMove, Object),
            ("own_move", if self.is_of_move() { Noun::Move } else { Noun::OwnMove }, Subject),
            ("incoming_move", Noun::IncomingMove, Subject),
        ];
        let not = if self.is_denied { t!(self.words, "phrase-not") } else { String::new() };
        let mentions = mentions.into_iter().map(|(name, noun, case)| (name, noun.mark(case)));
        let own = own.iter().map(|(name, text)| (name.as_str(), text.clone()));
        let arguments = mentions.chain([("not", not)]).chain(own);
        tidy(&self.words.text(key, arguments.map(|(name, text)| (name, text.into())).collect()))
    }
}
