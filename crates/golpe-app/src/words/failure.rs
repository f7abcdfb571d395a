//! Errors and warnings, told.

use fluent_bundle::FluentValue;

use super::{Words, t};
use crate::failure::{AppFault, Failure, Message, Place};

impl Failure {
    /// A line for this failure, one for each of the others, and then the footnote.
    pub fn words(&self, words: Words) -> String {
        self.told(words, Words::say)
    }

    /// The same for a page, which has controls where a command has flags.
    pub fn words_on_page(&self, words: Words) -> String {
        self.told(words, Words::say_on_page)
    }

    fn told(&self, words: Words, say: fn(Words, Message) -> String) -> String {
        let lines = self.all().map(|failure| failure.own_words(words, say));
        lines.chain(self.footnote.map(|key| t!(words, key))).collect::<Vec<_>>().join("\n")
    }

    fn own_words(&self, words: Words, say: fn(Words, Message) -> String) -> String {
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
        let message = say(words, *self.message.clone()) + &advice;
        if places.is_empty() { message } else { format!("{places}: {message}") }
    }
}

impl Message {
    /// Whether it looks for the names nearest to one that was left empty.
    fn lacks_its_name(&self) -> bool {
        let detail = |wanted: &str| self.details.iter().find(|(name, _)| *name == wanted);
        detail("nearest").is_some()
            && detail("name").is_some_and(|(_, name)| name.trim().is_empty())
    }

    fn arguments(&self) -> Vec<(&str, FluentValue<'_>)> {
        self.details.iter().map(|(name, value)| (*name, value.into())).collect()
    }
}

impl Words {
    pub fn say(self, message: impl Into<Message>) -> String {
        let mut message = message.into();
        if message.lacks_its_name() {
            message = AppFault::NoName.into();
        }
        match self {
            Self::En => golpe_text::printable(&message.english).into_owned(),
            _ => self.text(&format!("error-{}", message.code), message.arguments()),
        }
    }

    fn say_on_page(self, message: Message) -> String {
        let own = self.try_text(&format!("on-page-{}", message.code), message.arguments());
        own.unwrap_or_else(|| self.say(message))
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

    #[test]
    fn no_message_that_a_page_can_show_advises_a_flag() {
        let of_commands_only = ["no_data_folder", "foreign_database", "patch_of_workbook"];
        let sources: String = Words::Es.sources().collect();
        let with_flags = sources.lines().filter(|line| line.contains("--"));
        let codes =
            with_flags.filter_map(|line| Some(line.strip_prefix("error-")?.split_once(' ')?.0));
        let (worded, unworded): (Vec<_>, Vec<_>) = codes
            .filter(|code| !of_commands_only.contains(code))
            .partition(|code| Words::En.bundle().has_message(&format!("on-page-{code}")));
        assert!(unworded.is_empty() && worded.len() > 5, "{unworded:?}");
    }

    #[test]
    fn an_empty_name_has_no_nearest() {
        let refusal = Failure::from(golpe_packs::classic().find_move(" ").unwrap_err());
        assert_eq!(refusal.words(Words::En), "a name is needed here, and none was given");
    }
}
