//! The tests that a rule depends on, with each denial moved onto a single test.

use golpe_battle::EffectTree;

use super::Teller;
use super::phrases::code_of;

#[derive(Clone)]
enum Logic {
    Test { test: EffectTree, is_denied: bool },
    All(Vec<Logic>),
    Any(Vec<Logic>),
}

/// Whether a test holds so seldom that a player takes its denial for granted.
fn is_rare(test: &EffectTree) -> bool {
    let Some(inner) = test.parts().pop() else { return false };
    matches!(
        inner.phrase().unwrap_or_default(),
        ("test of a creature", "Hidden" | "Leaving" | "Ejecting" | "ForcedOut" | "Transformed")
            | ("test of a creature", "Fainted")
            | ("test of a move", "Sheer" | "Delayed" | "Reflected" | "Copied" | "HitsDecoy")
    )
}

impl Logic {
    fn of(tree: &EffectTree) -> Self {
        let parts = tree.parts();
        match (tree.separator(), tree.phrase()) {
            (Some("and"), _) => Self::All(parts.iter().map(Self::of).collect()),
            (Some(_), _) => Self::Any(parts.iter().map(Self::of).collect()),
            (_, Some(("test", "Not"))) => Self::of(&parts[0]).denied(),
            (_, Some(("test", "Brackets"))) => Self::of(&parts[0]),
            _ => Self::Test { test: tree.clone(), is_denied: false },
        }
    }

    fn denied(self) -> Self {
        let each = |parts: Vec<Self>| parts.into_iter().map(Self::denied).collect();
        match self {
            Self::Test { test, is_denied } => Self::Test { test, is_denied: !is_denied },
            Self::All(parts) => Self::Any(each(parts)),
            Self::Any(parts) => Self::All(each(parts)),
        }
    }

    /// What is left once the tests that `is_given` picks are taken to hold, unless nothing is.
    fn without(self, is_given: &impl Fn(&EffectTree, bool) -> bool) -> Option<Self> {
        let mut kept = Vec::new();
        let join = match self {
            Self::Test { ref test, is_denied } => {
                return (!is_given(test, is_denied)).then_some(self);
            }
            Self::All(parts) => {
                for part in parts.into_iter().filter_map(|part| part.without(is_given)) {
                    kept.extend(if let Self::All(inner) = part { inner } else { vec![part] });
                }
                Self::All
            }
            Self::Any(parts) => {
                for part in parts {
                    let part = part.without(is_given)?;
                    kept.extend(if let Self::Any(inner) = part { inner } else { vec![part] });
                }
                Self::Any
            }
        };
        if kept.len() > 1 { Some(join(kept)) } else { kept.pop() }
    }
}

impl Teller<'_> {
    pub(super) fn guard(self, guard: &EffectTree) -> String {
        let logic = Logic::of(guard).without(&|_, _| false);
        logic.map(|logic| self.logic(&logic)).unwrap_or_default()
    }

    /// Words a proviso, leaving out the tests that are already said.
    pub(super) fn proviso(self, proviso: &EffectTree, is_said: fn(&EffectTree) -> bool) -> String {
        let Some(guard) = proviso.parts().pop() else { return String::new() };
        let is_unless = code_of(proviso) == "Unless";
        let turned = |logic: Logic| if is_unless { logic.denied() } else { logic };
        let is_given =
            |test: &EffectTree, is_denied| if is_denied { is_rare(test) } else { is_said(test) };
        let Some(needed) = turned(Logic::of(&guard)).without(&is_given) else {
            return String::new();
        };
        let key = if is_unless { "phrase-proviso-Unless" } else { "phrase-proviso-If" };
        self.say(key, &[("a", self.logic(&turned(needed)))])
    }

    /// The moments and the proviso of a reaction. `when hit if touched` is said as one moment.
    pub(super) fn occasion(self, moments: &EffectTree, proviso: &EffectTree) -> (String, String) {
        let is_hit = matches!(&moments.parts()[..], [only] if code_of(only) == "Hit");
        let alternatives = proviso.parts().first().map(EffectTree::parts).unwrap_or_default();
        let needs_contact = code_of(proviso) == "If"
            && matches!(&alternatives[..], [only] if only.parts().iter().any(is_contact));
        if is_hit && needs_contact {
            (self.say("phrase-moment-Touched", &[]), self.proviso(proviso, is_contact))
        } else {
            (self.tell(moments), self.tell(proviso))
        }
    }

    fn logic(self, logic: &Logic) -> String {
        let (parts, joint) = match logic {
            Logic::Test { test, is_denied } => {
                return Self { is_denied: *is_denied, subject: self.holder, ..self }.tell(test);
            }
            Logic::All(parts) => (parts, "and"),
            Logic::Any(parts) => (parts, "or"),
        };
        let entry = |part: &Logic| match part {
            Logic::Test { .. } => self.logic(part),
            _ => format!("({})", self.logic(part)),
        };
        self.list(parts.iter().map(entry).collect(), joint)
    }
}

fn is_contact(test: &EffectTree) -> bool {
    let is_flag = |check: &EffectTree| {
        let names = check.parts().pop();
        matches!(names.as_ref().and_then(EffectTree::names), Some(("flags", [it])) if it == "contact")
    };
    code_of(test) == "Touched" || (code_of(test) == "Move" && test.parts().iter().any(is_flag))
}
