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

#[derive(PartialEq)]
enum Class {
    Space,
    CellEnd,
    Text,
}

impl<'a> Tokens<'a> {
    #[inline]
    pub(super) fn new(line: &'a str) -> Self {
        Self { line, at: 0 }
    }

    /// The class and length of the next character. Quotes are spaces: a spreadsheet adds them.
    #[inline]
    fn peek(&self) -> Option<(Class, usize)> {
        Some(match self.line.as_bytes().get(self.at)? {
            b' ' | b'"' | b'\r' | b'\n' => (Class::Space, 1),
            b',' | b';' | b'|' | b'\t' => (Class::CellEnd, 1),
            0..=0x7f => (Class::Text, 1),
            _ => {
                let letter = self.line[self.at..].chars().next()?;
                let blank = letter.is_whitespace() || matches!(letter, '\u{feff}' | '\u{200b}');
                (if blank { Class::Space } else { Class::Text }, letter.len_utf8())
            }
        })
    }
}

impl<'a> Iterator for Tokens<'a> {
    type Item = Token<'a>;

    #[inline]
    fn next(&mut self) -> Option<Token<'a>> {
        let first = self.at == 0;
        let (mut gap, mut cell_is_open) = (Gap::default(), first);
        loop {
            let (class, length) = self.peek()?;
            let byte = self.line.as_bytes()[self.at];
            match class {
                Class::Text => break,
                Class::Space => {}
                // A table's left border, or indentation.
                Class::CellEnd if first && matches!(byte, b'|' | b'\t') => {}
                Class::CellEnd if !cell_is_open => cell_is_open = true,
                Class::CellEnd if gap.cells > 0 => gap.cells += 1,
                Class::CellEnd => gap = Gap { cells: 1, at: self.at, piped: byte == b'|' },
            }
            self.at += length;
        }
        let start = self.at;
        while let Some((Class::Text, length)) = self.peek() {
            self.at += length;
        }
        Some(Token { text: &self.line[start..self.at], start, gap })
    }
}
