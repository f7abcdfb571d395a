//! A fight's public history as text: `hit/miss blocked/defend guess:wind:wrong`.

use std::fmt;

use crate::belief::Suspects;
use crate::{Act, Choice, Element, Mode, View};

golpe_text::coded! {
    /// Why a token of a history is refused.
    pub enum HistoryFault {
        Unreadable = "bad_history_token":
            "write a round like hit/miss (defend, hit, miss or blocked) and the card like guess:wind:wrong",
        Impossible = "impossible_history": "no opponent could have made this happen after what came before",
        SecondCard = "card_spent": "the card has been played",
        DefendedTwice = "defended_last": "nobody may defend twice running",
        AfterEnd = "fight_over": "the fight is over",
    }
}

/// A [`HistoryFault`], and the token at fault.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct HistoryError {
    fault: HistoryFault,
    token: String,
    position: usize,
}

impl HistoryError {
    /// What is wrong.
    pub fn fault(&self) -> &HistoryFault {
        &self.fault
    }

    /// The token at fault.
    pub fn token(&self) -> &str {
        &self.token
    }

    /// Its place among the tokens, from 1.
    pub fn position(&self) -> usize {
        self.position
    }
}

impl fmt::Display for HistoryError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "token {}, `{}`: {}", self.position, self.token, self.fault)
    }
}

impl std::error::Error for HistoryError {}

impl View {
    /// The view after a history such as `hit/miss blocked/defend guess:wind:wrong`.
    ///
    /// A history names only types, so the player is taken to be the first creature of its type, and the
    /// card to name the last of the type guessed.
    pub fn from_history(player: Element, mode: Mode, history: &str) -> Result<Self, HistoryError> {
        let mut view = Self::opening(player.creatures()[0], mode);
        let mut suspects = Suspects::new(view.you());
        let tokens =
            history.split(|it: char| it.is_whitespace() || it == ',').filter(|it| !it.is_empty());
        for (position, token) in (1..).zip(tokens) {
            let refuse = |fault| HistoryError { fault, token: token.to_owned(), position };
            let before = view.without_events();
            let seen = view.events().len();
            view.record_token(&token.to_lowercase()).map_err(refuse)?;
            suspects.weigh(&before, view.events()[seen]);
            if suspects.0.iter().all(|suspect| suspect.alibi.is_some()) {
                return Err(refuse(HistoryFault::Impossible));
            }
        }
        Ok(view)
    }

    fn record_token(&mut self, token: &str) -> Result<(), HistoryFault> {
        if self.result().is_some() {
            return Err(HistoryFault::AfterEnd);
        }
        let act = |code| {
            Act::ALL.into_iter().find(|act| act.code() == code).ok_or(HistoryFault::Unreadable)
        };
        match (&token.split(':').collect::<Vec<_>>()[..], token.split_once('/')) {
            (["guess", element, verdict @ ("right" | "wrong")], _) => {
                let guess = Element::named(element).ok_or(HistoryFault::Unreadable)?.creatures()[1];
                self.check(Choice::Guess(guess)).map_err(|_| HistoryFault::SecondCard)?;
                self.record_card(guess, *verdict == "right");
            }
            (_, Some((mine, theirs))) => {
                let acts = [act(mine)?, act(theirs)?];
                if acts
                    .into_iter()
                    .zip(self.may_defend())
                    .any(|(act, may)| !act.is_attack() && !may)
                {
                    return Err(HistoryFault::DefendedTwice);
                }
                self.record_round(acts);
            }
            _ => return Err(HistoryFault::Unreadable),
        }
        Ok(())
    }
}
