//! Every phrase of the language, with its words and its meaning.
//!
//! The *holder* of a rule is the creature that has the ability, item, type or condition, or that
//! uses the move. A condition of a side or of the field is held by each creature that it covers.

mod actions;
mod amounts;
mod checks;
mod clauses;
mod moments;
mod moves;
mod roles;
mod traits;

pub(crate) use actions::{Action, Ailment, Next, Step, Steps};
pub(crate) use amounts::{Addend, Comparison, Multiplicand, Portion, Product, Rounding, Sum, Term};
pub(crate) use checks::{AllOf, AnyOf, Check, CreatureCheck, MoveCheck, Proviso};
pub(crate) use clauses::{
    Clause, Counted, Modifier, Odds, Order, Refusal, Scaled, Sequel, Settable,
};
pub(crate) use moments::{Moment, Moments};
pub(crate) use moves::{CategoryWord, MoveTrait, Property, Shape};
pub(crate) use roles::{On, Patient, Role};
pub(crate) use traits::{Declaration, Trait};
