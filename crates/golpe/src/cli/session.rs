//! The loop of `play`: prompts on a terminal, and otherwise a choice a line.

use std::io::{self, IsTerminal, Write};

use golpe_app::failure::{AppFault, Result};
use golpe_app::words::{Words, t};
use golpe_text::lines::Lines;
use golpe_text::table::TableError;
use inquire::{InquireError, Select};

use super::Console;
use golpe_native::json;

/// A game that a person or a script can play.
pub(super) trait Session {
    fn event_count(&self) -> usize;
    fn is_over(&self) -> bool;
    /// The position, and the events from number `from` on.
    fn json(&self, from: usize) -> serde_json::Value;
    fn text(&self, words: Words, from: usize) -> String;
    /// Each line that may be given now, with its label for a menu.
    fn menu(&self, words: Words) -> Vec<(String, String)>;
    /// The answer to a line that asks for help instead of choosing.
    fn help(&self, words: Words, line: &str) -> Option<String>;
    fn choose(&mut self, line: &str) -> Result<()>;
}

pub(super) fn play(session: &mut impl Session, console: &mut Console) -> Result<()> {
    show(session, 0, console)?;
    if !console.options.json && io::stdin().is_terminal() && io::stdout().is_terminal() {
        while let Some(line) = prompt(session, console.words)? {
            respond(session, &line, console)?;
        }
        return Ok(());
    }
    let mut lines = None;
    for number in 1.. {
        if session.is_over() {
            break;
        }
        if !console.options.json {
            let menu: Vec<_> =
                session.menu(console.words).into_iter().map(|(line, _)| line).collect();
            let choices = t!(console.words, "choices", choices = menu.join(", "));
            writeln!(console, "{choices}")?;
        }
        // Opening the input waits for its first bytes, so it comes after the opening position.
        let lines = match &mut lines {
            Some(lines) => lines,
            None => lines.insert(Lines::new(io::stdin())?),
        };
        match lines.read()? {
            Some(Ok(line)) => respond(session, &line, console)?,
            Some(Err(_)) => refuse(&TableError::long_line(number).into(), console)?,
            None => break,
        }
    }
    Ok(())
}

/// The line chosen, or `None` when the game is over or the player leaves.
fn prompt(session: &impl Session, words: Words) -> Result<Option<String>> {
    if session.is_over() {
        return Ok(None);
    }
    let (mut lines, labels): (Vec<_>, Vec<_>) = session.menu(words).into_iter().unzip();
    let question = t!(words, "your-choice");
    let keys = t!(words, "menu-keys");
    let labels: Vec<_> =
        (1..).zip(labels).map(|(number, label)| format!("{number:>2}. {label}")).collect();
    let finds = |typed: &str, _: &String, label: &str, index: usize| {
        fits(typed, &lines[index], label, index).then_some(-(index as i64))
    };
    let answer = Select::new(&question, labels)
        .with_help_message(&keys)
        .with_page_size(10)
        .with_scorer(&finds)
        .raw_prompt();
    match answer {
        Ok(chosen) => Ok(Some(lines.swap_remove(chosen.index))),
        Err(InquireError::OperationCanceled | InquireError::OperationInterrupted) => Ok(None),
        Err(error) => Err(AppFault::System { reason: error.to_string() }.into()),
    }
}

/// Whether what has been typed is an entry's number, or the start of its line or of one of its words.
fn fits(typed: &str, line: &str, label: &str, index: usize) -> bool {
    let wanted = golpe_text::key(&Words::in_english(typed));
    match typed.trim().parse::<usize>() {
        Ok(number) => number == index + 1,
        Err(_) => label.split(' ').chain([line]).any(|word| {
            [&wanted, &golpe_text::key(typed)]
                .iter()
                .any(|it| golpe_text::key(word).starts_with(*it))
        }),
    }
}

fn respond(session: &mut impl Session, line: &str, console: &mut Console) -> Result<()> {
    let english = Words::in_english(line);
    let seen = session.event_count();
    if !console.options.json {
        if let Some(help) = session.help(console.words, &english.to_lowercase()) {
            return Ok(writeln!(console, "{help}")?);
        } else if english.is_empty() {
            return Ok(());
        }
    }
    // A move may be named like a Spanish verb, so the line as it is comes first.
    match session.choose(line.trim()).or_else(|_| session.choose(&english)) {
        Ok(()) => show(session, seen, console),
        Err(failure) => refuse(&failure, console),
    }
}

fn show(session: &impl Session, from: usize, console: &mut Console) -> Result<()> {
    console.answer(|| session.json(from), |words| session.text(words, from))?;
    Ok(console.flush()?)
}

fn refuse(failure: &golpe_app::failure::Failure, console: &mut Console) -> Result<()> {
    if console.options.json {
        writeln!(console, "{}", json::text(&json::refusal(failure)))?;
    } else {
        console.error(failure);
    }
    Ok(console.flush()?)
}
