//! The words for creatures.

use crate::effect::grammar::phrases;
use crate::effect::{Kind, Part, Syntax};
use crate::rulebook::Linker;
use crate::{PackError, RowKind};

phrases! {
    /// A creature, by its part in what is happening.
    #[derive(Copy, PartialEq, Eq)]
    enum Role as "who" {
        /// The holder of the rule.
        Holder = "holder|holder's";
        /// The user of the move.
        User = "user|user's|attacker|attacker's";
        /// The target of the move.
        Target = "target|target's";
        /// The creature that faces the holder.
        Foe = "foe|foe's|opponent|opponent's";
        /// The creature that brought about what is happening.
        Source = "source|source's";
        /// The creature in the place of the one that started this condition.
        Setter = "setter|setter's";
        /// If nobody is named, it is the holder. A move's ailments and conditions go to its target.
        Implied = "";
    }
}

phrases! {
    /// Where a condition starts or ends.
    #[derive(Copy)]
    enum Place as "where" {
        /// On that creature, or on its position or side if the condition belongs to one.
        Named(Role) = "on {}";
        /// On the holder or, in a move's cell, on the target.
        Implied = "";
    }
}

/// Who suffers an action. In a move's cell it is the target, unless the cell names another.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Patient(pub Role);

/// A [`Patient`] that is written after `on`.
#[derive(Debug, Clone, Copy)]
pub(crate) struct On(pub Role);

fn or_target(role: Role, linker: &Linker) -> Role {
    if role == Role::Implied && linker.row == RowKind::Move { Role::Target } else { role }
}

impl Part for Patient {
    fn kind() -> Kind {
        Role::kind()
    }

    fn link(syntax: &Syntax, linker: &mut Linker) -> Result<Self, PackError> {
        Ok(Self(or_target(Role::link(syntax, linker)?, linker)))
    }
}

impl Part for On {
    fn kind() -> Kind {
        Place::kind()
    }

    fn link(syntax: &Syntax, linker: &mut Linker) -> Result<Self, PackError> {
        let role = match Place::link(syntax, linker)? {
            Place::Named(role) => role,
            Place::Implied => Role::Implied,
        };
        Ok(Self(or_target(role, linker)))
    }
}
