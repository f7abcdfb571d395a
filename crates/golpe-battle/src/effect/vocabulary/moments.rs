//! The words for when a rule reacts.

use crate::effect::grammar::{list, phrases};
use crate::rulebook::ConditionSet;

list! {
    /// Moments, at each of which a rule reacts.
    Moments of Moment, "or"
}

phrases! {
    enum Moment as "moment" {
        /// The holder enters the field, or gains this ability or item.
        Entry = "on entry|entering|switch-in" | "on switch|switching in";
        /// The holder switches out.
        Leave = "on leaving|switch-out" | "on switch|switching out";
        /// This condition starts.
        Start = "on start";
        /// This condition is started while it is already there.
        Restart = "on restart";
        /// This condition ends, or the holder loses this ability by any means.
        End = "on end";
        /// Before any move of a turn for which this move was chosen.
        TurnStart = "at start of turn";
        /// After every action of the turn. Without an order, it comes last.
        Residual = "at end of turn" | "at the end of the|each turn" | "each turn";
        /// After an entry, a move, Tera or the end of a turn is complete.
        Lull = "between actions";
        /// The holder uses Tera.
        Tera = "on tera";
        /// The holder is about to move. See `cannot move` for the orders.
        BeforeMove = "before moving";
        /// Something stops the holder from moving.
        Stopped = "when stopped";
        /// The holder has begun a move.
        Use = "when using a move";
        /// The holder spends a turn charging a move.
        Charging = "on charging";
        /// Nothing has stopped the holder's move from being tried.
        Try = "when trying a move";
        /// The holder's move has not failed outright, and is about to be aimed.
        Prepare = "when about to hit";
        /// The holder's move misses.
        Miss = "when its move misses";
        /// Before each hit of the holder's move.
        BeforeHit = "before hitting";
        /// With each hit of the holder's attack, as a secondary effect.
        Secondary = "with each hit";
        /// A foe's move of any category lands on the holder, before its secondary effects.
        Impact = "on impact";
        /// A foe's attack has hit the holder, which may have no HP left.
        Hit = "when hit";
        /// As `when hit if touched`.
        Touched = "when touched" | "on contact";
        /// The holder's attack has hit a foe.
        Hitting = "when hitting";
        /// This move has hit a creature or its decoy, and its user is still standing.
        AfterHit = "after hitting";
        /// An attack has hit the holder's decoy.
        DecoyHit = "when its decoy is hit";
        /// The holder's protection stops a move.
        Protected = "when protection holds";
        /// A foe's move has made its last hit on the holder. A sheer move skips this.
        AfterAttacked = "after being attacked";
        /// The holder's attack has worked. A sheer move skips this.
        AfterAttack = "after attacking";
        /// The holder's move of any category has worked. A sheer move skips this.
        AfterSuccess = "after its move works";
        /// The holder's move had a target, and missed it or failed.
        Failure = "when its move fails";
        /// The holder's move is over, however it went.
        AfterMove = "after moving";
        /// A foe's move is over, however it went.
        AfterFoeMove = "after foe moves";
        /// The holder's move has made a creature faint.
        Knockout = "after a knockout";
        /// The holder faints.
        Faint = "on fainting|faint";
        /// A foe faints.
        FoeFaint = "when foe faints";
        /// A move, an entry or the end of a turn has taken the holder from over half its HP to half or less.
        Half = "when hp falls to half";
        /// The holder or its side has been given one of these statuses or conditions.
        Given(ConditionSet) = "when given {}";
        /// The holder has given a foe one of these statuses or conditions.
        Giving(ConditionSet) = "when giving {}";
        /// A foe has lowered one of the holder's stats. It comes once for each stat.
        Dropped = "when a foe lowers a stat";
        /// Something has tried to change the holder's stages.
        Staged = "when stages change";
        /// Something has tried to change a foe's stages.
        FoeStaged = "when foe's stages change";
        /// This item is eaten. The holder is whoever eats it.
        Eaten = "when eaten";
        /// This item is thrown. The holder is whoever it hits.
        Thrown = "when thrown";
        /// The holder has eaten an item.
        Ate = "after eating";
        /// The holder's item has been used up or taken.
        ItemLost = "when item is lost";
        /// A condition of the field starts or ends, or begins or ceases to be suppressed.
        FieldChange = "when the field changes";
    }
}
