//! A file's bytes as text, and back.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};

use crate::Remark;

/// A Western country's domain has the detector prefer Windows-1252 where a file is too short to tell.
const REGION: &[u8] = b"es";

/// A decoded file, and how it was saved.
#[derive(Debug, Clone)]
pub struct Text<'a> {
    /// With its own line endings, and without its byte-order mark.
    saved: Cow<'a, str>,
    encoding: &'static Encoding,
    mark: &'a [u8],
    has_misfits: bool,
}

impl<'a> Text<'a> {
    /// Decodes a file by its byte-order mark or else by its likeliest encoding.
    pub fn decode(bytes: &'a [u8]) -> Self {
        let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
        detector.feed(bytes, true);
        let guess = detector.guess(Some(REGION), Utf8Detection::Allow);
        let (saved, encoding, has_misfits) = guess.decode(bytes);
        let mark = &bytes[..Encoding::for_bom(bytes).map_or(0, |(_, length)| length)];
        Self { saved, encoding, mark, has_misfits }
    }

    /// Its text, with every line ending in `\n`.
    pub fn into_plain(self) -> Cow<'a, str> {
        if self.saved.contains('\r') {
            self.saved.replace("\r\n", "\n").replace('\r', "\n").into()
        } else {
            self.saved
        }
    }

    /// What its reader should know of its encoding.
    pub fn remark(&self) -> Option<Remark> {
        let encoding = self.encoding.name();
        if self.has_misfits {
            let line =
                self.lines().position(|(line, _)| line.contains(char::REPLACEMENT_CHARACTER));
            return Some(Remark::MisfitBytes { encoding, line: line.unwrap_or_default() + 1 });
        }
        (self.encoding.output_encoding() != UTF_8).then_some(Remark::LegacyEncoding { encoding })
    }

    /// Each line and its ending, which is LF, CRLF, CR or, for the last, nothing.
    pub fn lines(&self) -> impl Iterator<Item = (&str, &str)> {
        let mut rest = &*self.saved;
        std::iter::from_fn(move || {
            let (line, after) = rest.split_at(rest.find(['\r', '\n']).unwrap_or(rest.len()));
            let length = if after.starts_with("\r\n") { 2 } else { after.len().min(1) };
            rest = &after[length..];
            (!line.is_empty() || length > 0).then(|| (line, &after[..length]))
        })
    }

    /// Other text, saved as this was. It is `None` if that would lose a byte or a letter.
    pub fn encode(&self, text: &str) -> Option<Vec<u8>> {
        let units = text.encode_utf16();
        // encoding_rs reads UTF-16, and does not write it.
        let (bytes, has_misfits): (Vec<u8>, _) = if self.encoding == UTF_16LE {
            (units.flat_map(u16::to_le_bytes).collect(), false)
        } else if self.encoding == UTF_16BE {
            (units.flat_map(u16::to_be_bytes).collect(), false)
        } else {
            let (bytes, _, has_misfits) = self.encoding.encode(text);
            (bytes.into_owned(), has_misfits)
        };
        (!has_misfits && !self.has_misfits).then(|| [self.mark, &bytes].concat())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_short_file_reads_and_is_written_back_the_same_in_each_encoding() {
        for name in
            ["Muñoz", "José", "Zoë", "Åsa", "Ñu", "João", "Søren", "Çà", "Ângela", "9–", "Müller"]
        {
            let text = format!("Bowler,Score\r\n{name},180");
            let marked = format!("\u{feff}{text}");
            for (bytes, is_legacy) in [
                (text.clone().into_bytes(), false),
                (marked.clone().into_bytes(), false),
                (marked.encode_utf16().flat_map(u16::to_le_bytes).collect(), false),
                (marked.encode_utf16().flat_map(u16::to_be_bytes).collect(), false),
                (encoding_rs::WINDOWS_1252.encode(&text).0.into_owned(), true),
            ] {
                let decoded = Text::decode(&bytes);
                let remark =
                    is_legacy.then_some(Remark::LegacyEncoding { encoding: "windows-1252" });
                assert_eq!(decoded.remark(), remark, "{name}");
                assert_eq!(decoded.encode(&text).as_ref(), Some(&bytes));
                assert_eq!(decoded.into_plain(), format!("Bowler,Score\n{name},180"));
            }
        }
    }

    #[test]
    fn bytes_that_do_not_fit_the_mark_are_named_by_their_line() {
        let decoded = Text::decode(b"\xef\xbb\xbfa\r\nJos\xc3\xa9\rJos\xe9");
        assert_eq!(decoded.remark(), Some(Remark::MisfitBytes { encoding: "UTF-8", line: 3 }));
        assert_eq!(decoded.encode("a"), None);
    }
}
