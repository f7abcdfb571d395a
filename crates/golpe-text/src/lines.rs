//! Text in any usual encoding, a line at a time.

use std::borrow::Cow;
use std::io::{self, BufRead, BufReader, Read};

use encoding_rs::Encoding;
use encoding_rs_io::DecodeReaderBytes;

use crate::Text;

/// The longest line that is read, in bytes.
pub const MAX_LINE: usize = 64 * 1024;

#[inline]
fn decode(line: &[u8]) -> Cow<'_, str> {
    // Nearly every line is ASCII, and detecting its encoding would cost far more than using it.
    match str::from_utf8(line) {
        Ok(text) if text.is_ascii() => text.into(),
        _ => Text::decode(line).into_plain(),
    }
}

/// A line past the limit, which was skipped.
#[derive(Debug, PartialEq, Eq)]
pub struct TooLong;

/// Streams lines in constant memory. They may end in LF, CRLF or CR.
pub struct Lines<'a> {
    reader: BufReader<Box<dyn Read + 'a>>,
    line: Vec<u8>,
    after_cr: bool,
    limit: usize,
}

impl<'a> Lines<'a> {
    /// Waits for the source's first bytes, which tell its encoding.
    pub fn new(source: impl Read + 'a) -> io::Result<Self> {
        let mut source = BufReader::new(source);
        // The decoder waits for three bytes, and a line that is typed may have only two.
        let decoded: Box<dyn Read> = match Encoding::for_bom(source.fill_buf()?) {
            None => Box::new(source),
            Some(_) => Box::new(DecodeReaderBytes::new(source)),
        };
        Ok(Self {
            reader: BufReader::with_capacity(1 << 16, decoded),
            line: vec![],
            after_cr: false,
            limit: MAX_LINE,
        })
    }

    /// Reads lines of up to this many bytes, in place of [`MAX_LINE`].
    #[must_use]
    pub fn with_limit(self, limit: usize) -> Self {
        Self { limit, ..self }
    }

    /// Whether the next line may have to wait for the source.
    pub fn is_drained(&self) -> bool {
        self.reader.buffer().len() <= usize::from(self.after_cr)
    }

    /// The next line without its ending, or `None` after the last.
    #[inline]
    pub fn read(&mut self) -> io::Result<Option<Result<Cow<'_, str>, TooLong>>> {
        self.line.clear();
        loop {
            let buffer = self.reader.fill_buf()?;
            if buffer.is_empty() && self.line.is_empty() {
                return Ok(None);
            }
            if std::mem::take(&mut self.after_cr) && buffer.first() == Some(&b'\n') {
                self.reader.consume(1);
                continue;
            }
            let end = memchr::memchr2(b'\n', b'\r', buffer);
            let length = end.unwrap_or(buffer.len());
            let room = (self.limit + 1).saturating_sub(self.line.len());
            self.line.extend_from_slice(&buffer[..length.min(room)]);
            self.after_cr = buffer.get(length) == Some(&b'\r');
            self.reader.consume(length + usize::from(end.is_some()));
            if end.is_some() || length == 0 {
                let fits = self.line.len() <= self.limit;
                return Ok(Some(fits.then(|| decode(&self.line)).ok_or(TooLong)));
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn streamed(bytes: &[u8]) -> Vec<Result<String, TooLong>> {
        let mut lines = Lines::new(bytes).unwrap();
        std::iter::from_fn(|| Some(lines.read().unwrap()?.map(Cow::into_owned))).collect()
    }

    #[test]
    fn every_usual_way_to_save_reads_the_same() {
        let utf16 = |text: &str| text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>();
        for bytes in [
            "añ–\n\nb".into(),
            "\u{feff}añ–\r\n\r\nb\r\n".into(),
            "añ–\r\rb\r".into(),
            b"a\xf1\x96\n\nb".to_vec(),
            utf16("\u{feff}añ–\r\n\r\nb"),
        ] {
            assert_eq!(streamed(&bytes), ["añ–", "", "b"].map(|line| Ok(line.to_owned())));
            assert_eq!(Text::decode(&bytes).into_plain().trim_end(), "añ–\n\nb");
        }
    }

    #[test]
    fn a_line_that_is_too_long_costs_only_itself() {
        let text = format!("{}\nb", "a".repeat(3 * MAX_LINE));
        assert_eq!(streamed(text.as_bytes()), [Err(TooLong), Ok("b".to_owned())]);
    }
}
