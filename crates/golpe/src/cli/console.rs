use std::io::{self, IsTerminal, Write};

use anstream::{AutoStream, Stdout};
use anstyle::Style;
use golpe_app::failure::{Failure, Result};
use golpe_app::store::Store;
use golpe_app::words::{Words, t};
use indicatif::{ProgressBar, ProgressStyle};

use super::Everywhere;
use super::draw::{DIM, RED, YELLOW};
use crate::disk;
use golpe_native::system;

/// A command's surroundings. Writing to it writes results, with colour only on a terminal.
pub(super) struct Console {
    pub words: Words,
    pub options: Everywhere,
    out: Stdout,
    has_written: bool,
}

impl Console {
    pub(super) fn new(options: Everywhere) -> Self {
        let locale = || sys_locale::get_locale().and_then(|tag| Words::of_tag(&tag));
        let words = options.lang.or_else(locale).unwrap_or_default();
        Self { words, options, out: AutoStream::auto(io::stdout()), has_written: false }
    }

    pub(super) fn seed(&self) -> Result<u64> {
        self.options.seed.map_or_else(system::fresh_seed, Ok)
    }

    pub(super) fn store(&self) -> Result<Store> {
        disk::open(self.options.data_dir.as_deref())
    }

    pub(super) fn store_to_read(&self) -> Result<Store> {
        disk::open_to_read(self.options.data_dir.as_deref())
    }

    /// Writes data for a file byte for byte. Only on a terminal is what could steer it made visible.
    pub(super) fn write_exactly(&self, text: &str) -> io::Result<()> {
        let mut out = io::stdout().lock();
        if out.is_terminal() {
            return text
                .lines()
                .try_for_each(|line| writeln!(out, "{}", golpe_text::printable(line)));
        }
        out.write_all(text.as_bytes())
    }

    /// Writes a result: as JSON if that was asked for, and otherwise as text.
    pub(super) fn answer(
        &mut self,
        json: impl FnOnce() -> serde_json::Value,
        text: impl FnOnce(Words) -> String,
    ) -> Result<()> {
        let answer =
            if self.options.json { golpe_native::json::text(&json()) } else { text(self.words) };
        Ok(writeln!(self, "{}", answer.trim_end())?)
    }

    pub(super) fn error(&self, failure: &Failure) {
        remark(
            RED,
            &t!(self.words, "level-error"),
            &failure.words(self.words).replace('\n', "\n  "),
        );
    }

    /// Tells why the command failed. A script that asked for JSON, and has had none, gets that as JSON too.
    pub(super) fn fail(&mut self, failure: &Failure) {
        self.error(failure);
        if self.options.json && !self.has_written {
            // The failure has been told, so an output that is closed loses nothing.
            let _ = writeln!(
                self,
                "{}",
                golpe_native::json::text(&golpe_native::json::failure(failure))
            );
        }
    }

    /// Says that something was left out which `--full` would play.
    pub(super) fn mention_full(&self) {
        aside(&t!(self.words, "try-full"));
    }

    pub(super) fn warn(&self, text: &str) {
        remark(YELLOW, &t!(self.words, "level-warning"), text);
    }

    pub(super) fn note(&self, text: &str) {
        remark(DIM, &t!(self.words, "level-note"), text);
    }

    /// Passes on what a reader says of a file.
    pub(super) fn tell(&self, remark: &Failure) {
        self.note(&remark.words(self.words));
    }

    /// A bar that shows only on a terminal, and clears itself.
    pub(super) fn progress(&self, length: u64) -> ProgressBar {
        let style = ProgressStyle::with_template("{wide_bar} {percent}% {eta}");
        let bar = ProgressBar::new(length).with_finish(indicatif::ProgressFinish::AndClear);
        style.into_iter().fold(bar, ProgressBar::with_style)
    }
}

/// Writes a line to standard error. If even that is closed, there is nobody left to tell.
pub(super) fn aside(text: &str) {
    let _ = writeln!(anstream::stderr(), "{text}");
}

fn remark(style: Style, label: &str, text: &str) {
    aside(&format!("{style}{label}:{style:#} {text}"));
}

impl Write for Console {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.has_written = true;
        self.out.write(bytes)
    }

    fn write_all(&mut self, bytes: &[u8]) -> io::Result<()> {
        self.has_written = true;
        self.out.write_all(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.out.flush()
    }
}
