/// Some names in one text. A pack's learnsets list tens of thousands, and an allocation for each
/// would be much of the time that it takes to read.
#[derive(Debug, Clone, Default, PartialEq, Eq, Hash)]
pub(super) struct NameList {
    text: String,
    ends: Vec<usize>,
}

impl NameList {
    pub(super) fn push(&mut self, name: &str) {
        self.text.push_str(name);
        self.ends.push(self.text.len());
    }

    pub(super) fn iter(&self) -> impl ExactSizeIterator<Item = &str> + Clone {
        let mut start = 0;
        self.ends.iter().map(move |&end| &self.text[std::mem::replace(&mut start, end)..end])
    }
}

impl<S: AsRef<str>> FromIterator<S> for NameList {
    fn from_iter<I: IntoIterator<Item = S>>(names: I) -> Self {
        let mut list = Self::default();
        names.into_iter().for_each(|name| list.push(name.as_ref()));
        list
    }
}
