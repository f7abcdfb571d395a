pub(crate) const SETTINGS: &str = "pack.toml";

/// The extensions of the files that are read, and of those that may hold data in another format.
pub(crate) const WORKBOOKS: [&str; 3] = ["xlsx", "xlsm", "ods"];
const TEXT_TABLES: [&str; 3] = ["csv", "tsv", "txt"];
const OTHER_DATA: [&str; 9] =
    [JSON, "xls", "numbers", "dat", "toml", "xml", "yaml", "yml", "sqlite"];
const JSON: &str = "json";

/// The files of one pack, by name.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Files {
    name: String,
    files: Vec<(String, Vec<u8>)>,
}

impl Files {
    /// No files yet. The pack takes `name` unless it gives its own.
    pub fn new(name: impl Into<String>) -> Self {
        Self { name: name.into(), files: Vec::new() }
    }

    /// Adds a file, or replaces the one of that name.
    pub fn add(&mut self, name: impl Into<String>, bytes: impl Into<Vec<u8>>) {
        let file = (name.into(), bytes.into());
        match self.files.binary_search_by(|(name, _)| name.cmp(&file.0)) {
            Ok(index) => self.files[index] = file,
            Err(index) => self.files.insert(index, file),
        }
    }

    /// The name given to [`Files::new`].
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Each file's name and bytes, in the order of their names.
    pub fn iter(&self) -> impl Iterator<Item = (&str, &[u8])> {
        self.files.iter().map(|(name, bytes)| (name.as_str(), bytes.as_slice()))
    }

    /// The bytes of the file of this name, if there is one.
    pub fn get(&self, name: &str) -> Option<&[u8]> {
        let index = self.files.binary_search_by(|(other, _)| other.as_str().cmp(name)).ok()?;
        Some(&self.files[index].1)
    }

    /// Whether a file of this name, in a pack's folder, may be part of the pack.
    ///
    /// A reader names every other file of data as passed over, and does not look at its bytes. So add
    /// those with none, and with their path if they are in a folder within.
    pub fn is_wanted(name: &str) -> bool {
        let extension = split(name).1;
        let is_table = TEXT_TABLES.iter().chain(&WORKBOOKS).any(|known| *known == extension);
        !name.starts_with(['.', '~'])
            && !name.contains('/')
            && (is_table || name.eq_ignore_ascii_case(SETTINGS))
    }

    /// The files that a reader looks at: those that are wanted or, if it is the only one, any file.
    pub(crate) fn readable(&self) -> Vec<(&str, &[u8])> {
        let given: Vec<_> = self.iter().filter(|(name, _)| !Self::is_picture(name)).collect();
        match given[..] {
            [(name, [_, ..])] if split(name).1 != JSON => given,
            _ => given.into_iter().filter(|(name, _)| Self::is_wanted(name)).collect(),
        }
    }

    /// The files of data that no reader looks at. A folder within stands for all that it holds.
    pub(crate) fn unreadable(&self) -> Vec<String> {
        let readable = self.readable();
        let is_unread = |name: &&str| {
            let extension = split(name).1;
            let is_data =
                [&TEXT_TABLES[..], &WORKBOOKS, &OTHER_DATA].concat().contains(&extension.as_str());
            is_data
                && !name.starts_with(['.', '~'])
                && readable.iter().all(|(other, _)| other != name)
        };
        let names = self.iter().map(|(name, _)| name).filter(is_unread);
        let mut names: Vec<_> =
            names.filter_map(|name| name.split_inclusive('/').next()).map(str::to_owned).collect();
        names.dedup();
        names
    }

    pub(crate) fn has_json(&self) -> bool {
        self.iter().any(|(name, _)| split(name).1 == JSON)
    }

    /// Whether a file of this name may be a creature's picture.
    pub fn is_picture(name: &str) -> bool {
        ["png", "jpg", "jpeg", "gif", "webp", "svg"].contains(&split(name).1.as_str())
    }
}

/// A file name's stem and extension, in lower case.
pub(crate) fn split(name: &str) -> (String, String) {
    let (stem, extension) = name.rsplit_once('.').unwrap_or((name, ""));
    (stem.to_lowercase(), extension.to_lowercase())
}
