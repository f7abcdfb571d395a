//! A long list, shown a stretch at a time.

use golpe_app::failure::Result;
use golpe_app::store::Stretch;
use golpe_app::words::{Words, t};
use maud::{Markup, html};

use super::form::Fields;

const LISTED: u32 = 20;

pub(crate) struct Listing<T> {
    pub entries: Vec<T>,
    /// The query's field that says how many to skip, and the list's anchor on its page.
    pub name: &'static str,
    skipped: u32,
    has_more: bool,
}

impl<T> Listing<T> {
    /// One entry that cannot be read must not hide the others, so it is left to its own page to explain.
    pub(crate) fn load(
        fields: &Fields,
        name: &'static str,
        read: impl FnOnce(Stretch) -> Result<Vec<Result<T>>>,
    ) -> Result<Self> {
        let skipped = fields.number(name, 0)?;
        let found = read(Stretch { skipped, most: LISTED + 1 })?;
        let has_more = found.len() > LISTED as usize;
        let entries = found.into_iter().take(LISTED as usize).flatten().collect();
        Ok(Self { entries, name, skipped, has_more })
    }

    /// Whether the whole list has nothing, and not only this stretch.
    pub(crate) fn is_empty(&self) -> bool {
        self.entries.is_empty() && self.skipped == 0 && !self.has_more
    }

    /// The entries of a list by date, with its [links](Self::links).
    pub(crate) fn list(&self, w: Words, address: &str, entry: impl Fn(&T) -> Markup) -> Markup {
        html! {
            ul.list { @for one in &self.entries { (entry(one)) } }
            (self.links(address, [t!(w, "newer"), t!(w, "older")]))
        }
    }

    /// Links to the stretches before and after this one. `address` ends in `?` or `&`.
    pub(crate) fn links(&self, address: &str, [before, after]: [String; 2]) -> Markup {
        let link = |skipped: u32, label: &str| {
            html! { a href={ (address) (self.name) "=" (skipped) "#" (self.name) } { (label) } }
        };
        html! {
            @if self.skipped > 0 || self.has_more {
                .row {
                    @if self.skipped > 0 { (link(self.skipped.saturating_sub(LISTED), &before)) }
                    @if self.has_more { (link(self.skipped.saturating_add(LISTED), &after)) }
                }
            }
        }
    }
}
