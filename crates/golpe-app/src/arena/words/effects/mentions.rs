//! Creatures and moves in a sentence. Each is written first as a mark, because only the finished
//! sentence shows which of them can be a pronoun.

use crate::words::{Words, t};

/// The first mark, in a plane of Unicode that is for private use.
const FIRST_MARK: u32 = 0x10_FF00;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Noun {
    Holder,
    Creature,
    User,
    Attacker,
    Target,
    Ally,
    Foe,
    Source,
    Setter,
    Move,
    AnyMove,
    OwnMove,
    IncomingMove,
}

const NOUNS: [(Noun, &str); 13] = [
    (Noun::Holder, "holder"),
    (Noun::Creature, "creature"),
    (Noun::User, "user"),
    (Noun::Attacker, "attacker"),
    (Noun::Target, "target"),
    (Noun::Ally, "ally"),
    (Noun::Foe, "foe"),
    (Noun::Source, "source"),
    (Noun::Setter, "setter"),
    (Noun::Move, "move"),
    (Noun::AnyMove, "a-move"),
    (Noun::OwnMove, "own-move"),
    (Noun::IncomingMove, "incoming-move"),
];

#[derive(Debug, Clone, Copy)]
pub(super) enum Case {
    Subject,
    Possessive,
    Object,
    Recipient,
}

/// For each case, the ending of a noun's key, and the key of its pronoun.
const CASES: [(&str, &str); 4] = [
    ("", "phrase-again-who"),
    ("-whose", "phrase-again-whose"),
    ("", "phrase-again-whom"),
    ("-to", "phrase-again-to"),
];

impl Noun {
    pub(super) fn mark(self, case: Case) -> String {
        let index = self as usize * CASES.len() + case as usize;
        char::from_u32(FIRST_MARK + index as u32).into_iter().collect()
    }

    /// A sentence speaks of one move, whatever it calls it.
    fn referent(self) -> Self {
        match self {
            Self::AnyMove | Self::OwnMove | Self::IncomingMove => Self::Move,
            other => other,
        }
    }
}

/// The places in `NOUNS` and `CASES` that a mark stands for.
fn read_mark(letter: char) -> Option<(usize, usize)> {
    let index = u32::from(letter).checked_sub(FIRST_MARK)? as usize;
    (index < NOUNS.len() * CASES.len()).then_some((index / CASES.len(), index % CASES.len()))
}

/// A user's text, with nothing in it that could be taken for a mark.
pub(super) fn unmarked(text: &str) -> String {
    text.replace(|letter| read_mark(letter).is_some(), "\u{fffd}")
}

/// Whether the first thing that a text mentions is the move.
pub(super) fn begins_with_move(text: &str) -> bool {
    text.chars().find_map(read_mark).is_some_and(|(noun, _)| NOUNS[noun].0 == Noun::Move)
}

/// Words each mark: as a pronoun where that can only mean the one before, and otherwise in full.
pub(super) fn resolve(words: Words, text: &str, holder: Noun, is_about_move: bool) -> String {
    let holders = t!(words, format!("phrase-noun-{}-whose", NOUNS[holder as usize].1));
    let mut resolved = String::new();
    let mut mentioned = Vec::new();
    let mut obvious = is_about_move.then_some(Noun::Move);
    for letter in text.chars() {
        let Some((noun, case)) = read_mark(letter) else {
            resolved.push(letter);
            continue;
        };
        let ((noun, name), (ending, pronoun)) = (NOUNS[noun], CASES[case]);
        let full = t!(words, format!("phrase-noun-{name}{ending}"), holders = &holders);
        let referent = noun.referent();
        let is_repeated = obvious == Some(referent);
        resolved += &if is_repeated { t!(words, pronoun, full = full) } else { full };

        let is_clear = is_repeated
            || case == Case::Subject as usize
            || referent == Noun::Move
            || mentioned.iter().all(|&other| other == referent);
        obvious = is_clear.then_some(referent);
        mentioned.push(referent);
    }
    resolved
}
