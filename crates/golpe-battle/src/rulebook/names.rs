//! What the names in a cell compile to.

use super::{AbilityId, ConditionId, ItemId, Linker, MoveId, Origin, SpeciesId, TypeId};
use crate::PackError;
use crate::effect::{Kind, Part, Syntax, Terminal};

/// Some rows of one table, by id.
#[derive(Debug, Clone, Default)]
pub(crate) struct Selection {
    words: Vec<u64>,
    /// All the words, laid over each other.
    folded: u64,
}

impl Selection {
    pub(super) fn add(&mut self, index: usize) {
        if self.words.len() <= index / 64 {
            self.words.resize(index / 64 + 1, 0);
        }
        self.words[index / 64] |= 1 << (index % 64);
        self.folded |= 1 << (index % 64);
    }

    #[inline(always)]
    fn has(&self, index: usize) -> bool {
        self.words.get(index / 64).is_some_and(|word| word >> (index % 64) & 1 != 0)
    }

    pub(super) fn indices(&self) -> impl Iterator<Item = usize> + Clone {
        (0..64 * self.words.len()).filter(|&index| self.has(index))
    }
}

/// Declares a set of rows that is written as names joined by `or`.
macro_rules! set {
    ($name:ident of $id:ident, $of:literal, $select:ident) => {
        #[derive(Debug, Clone, Default)]
        pub(crate) struct $name(Selection);

        #[allow(dead_code, reason = "not every set is listed")]
        impl $name {
            #[inline(always)]
            pub(crate) fn has(&self, id: $id) -> bool {
                self.0.has(id.index())
            }

            pub(crate) fn ids(&self) -> impl Iterator<Item = $id> + Clone {
                self.0.indices().map(|index| $id(index as _))
            }
        }

        impl Part for $name {
            fn kind() -> Kind {
                Kind::Terminal(Terminal::Names { of: $of })
            }

            fn link(syntax: &Syntax, linker: &mut Linker) -> Result<Self, PackError> {
                let mut selection = Selection::default();
                for name in syntax.names() {
                    linker.select(name, &mut selection, Linker::$select)?;
                }
                Ok(Self(selection))
            }
        }
    };
}

set!(TypeSet of TypeId, "types", select_types);
set!(MoveSet of MoveId, "moves", select_moves);
set!(AbilitySet of AbilityId, "abilities", select_abilities);
set!(ItemSet of ItemId, "items", select_items);
set!(ConditionSet of ConditionId, "conditions", select_conditions);
set!(SpeciesSet of SpeciesId, "species", select_species);
set!(FormSet of SpeciesId, "forms", select_forms);

/// Some conditions, in one word. Several ids share each bit, so it can only rule a condition out.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct ConditionDigest(u64);

impl ConditionDigest {
    pub(crate) const EMPTY: Self = Self(0);

    #[inline(always)]
    pub(crate) fn with(self, id: ConditionId, is_in: bool) -> Self {
        Self(self.0 | u64::from(is_in) << (id.0 % 64))
    }

    #[inline(always)]
    pub(crate) fn with_all(self, others: Self) -> Self {
        Self(self.0 | others.0)
    }

    #[inline(always)]
    pub(crate) fn may_share(self, others: Self) -> bool {
        self.0 & others.0 != 0
    }
}

impl ConditionSet {
    #[inline(always)]
    pub(crate) fn digest(&self) -> ConditionDigest {
        ConditionDigest(self.0.folded)
    }
}

/// Moves of which any may come into play.
#[derive(Debug, Clone)]
pub(crate) struct MovePool(MoveSet);

impl MovePool {
    pub(crate) fn ids(&self) -> impl Iterator<Item = MoveId> + Clone {
        self.0.ids()
    }
}

impl Part for MovePool {
    fn kind() -> Kind {
        MoveSet::kind()
    }

    fn link(syntax: &Syntax, linker: &mut Linker) -> Result<Self, PackError> {
        let moves = MoveSet::link(syntax, linker)?;
        linker.brings.extend(moves.ids().map(Origin::Move));
        Ok(Self(moves))
    }
}

/// Implements [`Part`] for an id that is written as one name. The row may come into play by it.
macro_rules! single {
    ($id:ident, $of:literal, $index:ident, $origin:ident) => {
        impl Part for $id {
            fn kind() -> Kind {
                Kind::Terminal(Terminal::Name { of: $of })
            }

            fn link(syntax: &Syntax, linker: &mut Linker) -> Result<Self, PackError> {
                let Some(pack) = linker.pack else { return Ok(Self::NONE) };
                let id = Self::of_row(pack.$index(&syntax.names()[0])?);
                linker.brings.push(Origin::$origin(id));
                Ok(id)
            }
        }
    };
}

single!(TypeId, "type", type_index, Type);
single!(MoveId, "move", move_index, Move);
single!(AbilityId, "ability", ability_index, Ability);
single!(ConditionId, "condition", condition_index, Condition);
single!(SpeciesId, "form", species_index, Species);

/// Flags of moves, as bits.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(crate) struct FlagSet(pub u64);

/// One flag of moves.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Flag(pub FlagSet);

impl FlagSet {
    /// The one flag that the language has a word for: `touched`.
    pub(crate) const CONTACT: Self = Self(1);

    #[inline(always)]
    pub(crate) fn has_any(self, others: Self) -> bool {
        self.0 & others.0 != 0
    }
}

impl Part for FlagSet {
    fn kind() -> Kind {
        Kind::Terminal(Terminal::Names { of: "flags" })
    }

    fn link(syntax: &Syntax, linker: &mut Linker) -> Result<Self, PackError> {
        let mut bits = 0;
        for name in syntax.names() {
            bits |= linker.flag(name)?.0;
        }
        Ok(Self(bits))
    }
}

impl Part for Flag {
    fn kind() -> Kind {
        Kind::Terminal(Terminal::Name { of: "flag" })
    }

    fn link(syntax: &Syntax, linker: &mut Linker) -> Result<Self, PackError> {
        FlagSet::link(syntax, linker).map(Self)
    }
}

/// Things that can bring something about.
#[derive(Debug, Clone)]
pub(crate) struct CauseSet(pub Vec<Origin>);

impl Part for CauseSet {
    fn kind() -> Kind {
        Kind::Terminal(Terminal::Names { of: "causes" })
    }

    fn link(syntax: &Syntax, linker: &mut Linker) -> Result<Self, PackError> {
        let mut origins = Vec::new();
        for name in syntax.names() {
            origins.extend(linker.causes(name)?);
        }
        Ok(Self(origins))
    }
}
