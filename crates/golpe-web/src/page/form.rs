//! Forms that come back filled in as they were sent.

use std::collections::BTreeMap;
use std::str::FromStr;

use golpe_app::failure::{AppFault, Result};
use maud::{Markup, html};
use serde::Deserialize;

use super::parts::escaped;

/// Up to this many options make a menu, and more a box that suggests them.
const MENU: usize = 40;

#[derive(Debug, Default, Clone, Deserialize)]
#[serde(transparent)]
pub(crate) struct Fields(BTreeMap<String, String>);

impl Fields {
    pub(crate) fn set(&mut self, name: &str, value: impl Into<String>) {
        self.0.insert(name.to_owned(), value.into());
    }

    pub(crate) fn get(&self, name: &str) -> &str {
        self.0.get(name).map_or("", String::as_str)
    }

    pub(crate) fn has(&self, name: &str) -> bool {
        !self.get(name).trim().is_empty()
    }

    /// Whether a field was sent, even if empty.
    pub(crate) fn was_sent(&self, name: &str) -> bool {
        self.0.contains_key(name)
    }

    /// What follows `prefix` in the names of the fields that have it.
    pub(crate) fn named_after<'a>(&'a self, prefix: &'a str) -> impl Iterator<Item = &'a str> {
        self.0.keys().filter_map(move |name| name.strip_prefix(prefix))
    }

    /// An address with all the fields but one in its query, to which another can be added.
    pub(crate) fn address_without(&self, path: &str, left_out: &str) -> String {
        let kept = self.0.iter().filter(|(name, _)| *name != left_out);
        let query = kept.map(|(name, value)| format!("{}={}&", escaped(name), escaped(value)));
        format!("{path}?{}", query.collect::<String>())
    }

    pub(crate) fn or<'a>(&'a self, name: &str, default: &'a str) -> &'a str {
        if self.has(name) { self.get(name).trim() } else { default }
    }

    /// A field's number, or the default if it is empty.
    pub(crate) fn number<T: FromStr>(&self, name: &str, default: T) -> Result<T> {
        let refuse = |_| AppFault::NotANumber { text: self.get(name).to_owned() }.into();
        if self.has(name) { self.get(name).trim().parse().map_err(refuse) } else { Ok(default) }
    }

    pub(crate) fn optional_number<T: FromStr + Default>(&self, name: &str) -> Result<Option<T>> {
        self.has(name).then(|| self.number(name, T::default())).transpose()
    }

    /// A field's number, which is above 0 and may have a decimal point or comma.
    pub(crate) fn optional_decimal(&self, name: &str) -> Result<Option<f64>> {
        let number = golpe_text::numbers::decimal(self.get(name)).filter(|number| *number > 0.0);
        let refusal = || AppFault::NotANumber { text: self.get(name).to_owned() }.into();
        self.has(name).then(|| number.ok_or_else(refusal)).transpose()
    }

    pub(crate) fn checkbox(&self, name: &str, label: &str) -> Markup {
        html! { label.check { input type="checkbox" name=(name) checked[self.has(name)]; (label) } }
    }

    pub(crate) fn input(&self, name: &str, label: &str, kind: &str) -> Markup {
        html! { label { (label) input type=(kind) name=(name) value=(self.get(name)); } }
    }

    /// A box that suggests the names of a `datalist`.
    pub(crate) fn suggesting(&self, name: &str, label: &str, list: &str) -> Markup {
        html! { label { (label) input name=(name) list=(list) value=(self.get(name)) autocomplete="off"; } }
    }

    /// Sets a field to a value, or empties it.
    pub(crate) fn set_optional(&mut self, name: &str, value: Option<impl ToString>) {
        self.set(name, value.map(|value| value.to_string()).unwrap_or_default());
    }

    pub(crate) fn textarea(&self, name: &str, label: &str, example: &str) -> Markup {
        html! { label { (label) textarea name=(name) rows="5" spellcheck="false" placeholder=(example) { (self.get(name)) } } }
    }

    /// A menu of values and their labels.
    pub(crate) fn select(
        &self,
        name: &str,
        label: &str,
        default: &str,
        options: impl IntoIterator<Item = (String, String)>,
    ) -> Markup {
        html! {
            label {
                (label)
                select name=(name) {
                    @for (value, text) in options { option value=(value) selected[value == self.or(name, default)] { (text) } }
                }
            }
        }
    }

    /// One of a list of names, or none.
    pub(crate) fn pick(&self, name: &str, label: &str, list: &Names) -> Markup {
        if list.names.len() <= MENU {
            let options =
                [(String::new(), "–".to_owned())].into_iter().chain(list.names.iter().cloned());
            return self.select(name, label, "", options);
        }
        self.suggesting(name, label, list.id)
    }
}

/// Names to pick from, each with its label.
pub(crate) struct Names {
    pub id: &'static str,
    pub names: Vec<(String, String)>,
}

impl Names {
    /// What [`Fields::pick`] needs, once on a page.
    pub(crate) fn suggestions(&self) -> Markup {
        html! {
            @if self.names.len() > MENU { datalist id=(self.id) { @for (_, label) in &self.names { option value=(label) {} } } }
        }
    }
}
