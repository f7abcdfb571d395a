//! Errors and warnings, told.

use super::{Words, t};
use crate::failure::{Failure, Message, Place};

impl Failure {
    /// A line for this failure, one for each of the others, and then the footnote.
    pub fn words(&self, words: Words) -> String {
        let lines = self.all().map(|failure| failure.own_words(words));
        lines.chain(self.footnote.map(|key| t!(words, key))).collect::<Vec<_>>().join("\n")
    }

    fn own_words(&self, words: Words) -> String {
        let word = |place: &Place| match place {
            Place::Named(name) => golpe_text::printable(name).into_owned(),
            Place::Line(number) => t!(words, "place-line", number = *number),
            Place::Frame(number) => t!(words, "place-frame", number = *number),
            Place::Fight(number) => t!(words, "place-fight", number = *number),
            Place::Column(number, text) => t!(words, "place-column", number = *number, text = text),
            Place::Token(number, text) => t!(words, "place-token", number = *number, text = text),
        };
        let places = self.places.iter().map(word).collect::<Vec<_>>().join(", ");
        let advice = self.advice.map(|key| format!(" ({})", t!(words, key))).unwrap_or_default();
        let message = words.say(*self.message.clone()) + &advice;
        if places.is_empty() { message } else { format!("{places}: {message}") }
    }
}

impl Words {
    pub fn say(self, message: impl Into<Message>) -> String {
        let Message { code, details, english, .. } = message.into();
        let arguments = details.into_iter().map(|(name, value)| (name, value.into())).collect();
        let translated = (self != Self::En).then(|| self.text(&format!("error-{code}"), arguments));
        translated.unwrap_or_else(|| golpe_text::printable(&english).into_owned())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::failure::CODES;

    #[test]
    fn every_code_is_worded_in_spanish() {
        let codes = CODES.concat().into_iter().chain(golpe_packs::Problem::codes());
        let missing: Vec<_> = codes
            .filter(|code| !Words::Es.bundle().has_message(&format!("error-{code}")))
            .collect();
        assert!(missing.is_empty(), "{missing:?}");
    }
}
