use std::ops::Range;

/// A run of text between separators.
#[derive(Debug, Clone, Copy)]
pub(super) struct Token<'a> {
    pub text: &'a str,
    pub start: usize,
    pub gap: Gap,
}

/// The empty cells before a token.
#[derive(Debug, Clone, Copy, Default)]
pub(super) struct Gap {
    pub cells: usize,
    /// Where the separator that closes the first of them is.
    pub at: usize,
    pub piped: bool,
}

impl Token<'_> {
    pub(super) fn span(&self) -> Range<usize> {
        self.start..self.start + self.text.len()
    }
}

/// The tokens of a line. Empty cells at its end belong to no token, and so are ignored.
#[derive(Debug, Clone)]
pub(super) struct Tokens<'a> {
    line: &'a str,
    at: usize,
}

#[derive(Clone, Copy, PartialEq)]
enum Class {
    Space,
    CellEnd,
    Comment,
    Text,
}

/// The class of each ASCII character. Quotes are spaces, since a spreadsheet adds them.
static ASCII: [Class; 128] = {
    let (mut table, mut byte) = ([Class::Text; 128], 0_u8);
    while byte < 128 {
        table[byte as usize] = match byte {
            b' ' | b'"' | b'\r' | b'\n' => Class::Space,
            b',' | b';' | b'|' | b'\t' => Class::CellEnd,
            b'#' => Class::Comment,
            _ => Class::Text,
        };
        byte += 1;
    }
    table
};

impl<'a> Tokens<'a> {
    #[inline]
    pub(super) fn new(line: &'a str) -> Self {
        Self { line, at: 0 }
    }

    #[inline]
    pub(super) fn is_spent(&mut self) -> bool {
        self.skip_gap().is_none()
    }

    /// The class and length of the next character.
    #[inline(always)]
    fn peek(&self) -> Option<(Class, usize)> {
        let byte = *self.line.as_bytes().get(self.at)?;
        ASCII
            .get(usize::from(byte))
            .map(|&class| (class, 1))
            .or_else(|| peek_past_ascii(&self.line[self.at..]))
    }

    /// Goes to the start of the next token, if there is one.
    #[inline(always)]
    fn skip_gap(&mut self) -> Option<Gap> {
        let first = self.at == 0;
        let (mut gap, mut cell_is_open) = (Gap::default(), first);
        loop {
            let (class, length) = self.peek()?;
            let byte = self.line.as_bytes()[self.at];
            match class {
                Class::Text => return Some(gap),
                Class::Space => {}
                Class::Comment => return None,
                // A table's left border, or indentation.
                Class::CellEnd if first && matches!(byte, b'|' | b'\t') => {}
                Class::CellEnd if !cell_is_open => cell_is_open = true,
                Class::CellEnd if gap.cells > 0 => gap.cells += 1,
                Class::CellEnd => gap = Gap { cells: 1, at: self.at, piped: byte == b'|' },
            }
            self.at += length;
        }
    }
}

#[cold]
fn peek_past_ascii(rest: &str) -> Option<(Class, usize)> {
    let letter = rest.chars().next()?;
    let is_blank = letter.is_whitespace() || matches!(letter, '\u{feff}' | '\u{200b}');
    Some((if is_blank { Class::Space } else { Class::Text }, letter.len_utf8()))
}

impl<'a> Iterator for Tokens<'a> {
    type Item = Token<'a>;

    #[inline(always)]
    fn next(&mut self) -> Option<Token<'a>> {
        let gap = self.skip_gap()?;
        let start = self.at;
        while let Some((Class::Text, length)) = self.peek() {
            self.at += length;
        }
        Some(Token { text: &self.line[start..self.at], start, gap })
    }
}
