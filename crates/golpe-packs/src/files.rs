/// The extensions of workbooks.
pub(crate) const WORKBOOKS: [&str; 3] = ["xlsx", "xlsm", "ods"];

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
