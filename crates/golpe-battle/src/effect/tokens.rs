//! Splits a clause into words, numbers and marks.

use crate::{PackError, Stat};

/// Keeps the parser's recursion shallow.
const MAX_TOKENS: usize = 120;

#[derive(Debug, Clone, PartialEq)]
pub(super) struct Token {
    /// As it was written, without quotes.
    pub text: String,
    /// In lower case, to match the vocabulary's words. It is empty for a quoted name.
    pub word: String,
    pub stat: Option<Stat>,
}

impl Token {
    pub(super) fn new(text: &str) -> Self {
        let word = text.to_lowercase();
        let stat = word.starts_with(char::is_alphabetic).then(|| Stat::named(&word)).flatten();
        Self { text: text.to_owned(), word, stat }
    }

    fn quoted(text: &str) -> Self {
        Self { text: text.to_owned(), word: String::new(), stat: None }
    }

    pub(super) fn is_quoted(&self) -> bool {
        self.word.is_empty()
    }
}

pub(super) fn split(clause: &str) -> Result<Vec<Token>, PackError> {
    // Word processors and spreadsheets put typographic marks in place of the plain ones.
    let plain = clause.replace(" %", "%").replace('≤', "<=").replace('≥', ">=");
    let plain: String = plain.chars().map(plain_mark).collect();
    let mut tokens = Vec::new();
    for (index, stretch) in plain.split('"').enumerate() {
        if index % 2 == 1 {
            tokens.push(Token::quoted(stretch.trim()));
        } else {
            stretch.split_whitespace().for_each(|chunk| push_chunk(chunk, &mut tokens));
        }
        if tokens.len() > MAX_TOKENS {
            return Err(PackError::TooMany { what: "clause", most: MAX_TOKENS });
        }
    }
    Ok(tokens)
}

fn plain_mark(letter: char) -> char {
    match letter {
        '−' | '–' => '-',
        '×' | '*' => 'x',
        '’' => '\'',
        '“' | '”' => '"',
        other => other,
    }
}

/// Adds the tokens of a run with no space in it, such as `x1.5,` or `(hp<=1/3`.
fn push_chunk(mut chunk: &str, tokens: &mut Vec<Token>) {
    let is_mark = |letter| matches!(letter, ':' | ',' | '(' | ')');
    let is_comparison = |letter| matches!(letter, '<' | '>' | '=');
    while let Some(first) = chunk.chars().next() {
        let rest = &chunk[first.len_utf8()..];
        let is_times = matches!(first, 'x' | 'X')
            && rest.trim_start_matches('-').starts_with(|letter: char| letter.is_ascii_digit());
        let end = if is_mark(first) || is_times {
            Some(1)
        } else if is_comparison(first) {
            chunk.find(|letter| !is_comparison(letter))
        } else {
            chunk.find(|letter| is_mark(letter) || is_comparison(letter))
        };
        let (text, after) = chunk.split_at(end.unwrap_or(chunk.len()));
        tokens.push(Token::new(text));
        chunk = after;
    }
}
