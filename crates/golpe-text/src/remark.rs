//! What a reader says of a file that it has read.

/// The most names or lines that one remark lists.
const LISTED: usize = 30;

crate::coded! {
    /// How a file was understood, or what of it was passed over.
    internal enum Remark {
        LegacyEncoding { encoding: &'static str } = "legacy_encoding":
            "the file is not Unicode, and was read as {encoding}; if a name looks wrong, save it as UTF-8",
        MisfitBytes { encoding: &'static str, line: usize } = "misfit_bytes":
            "the file is in {encoding}, but line {line} has bytes that do not fit it; retype that line, and save the file as UTF-8",
        HiddenSheet = "hidden_sheet": "this sheet is hidden, so it was passed over",
        UnreadSheet = "unread_sheet": "no header here names a table that Golpe reads, so it was passed over",
        UnreadColumns { names: String } = "unread_columns": "these columns were passed over: {names}",
        UnreadRows { rows: String } = "unread_rows":
            "these rows were passed over as titles, totals or comments: {rows}",
    }
}

impl Remark {
    /// The remark on some columns, if there are any.
    pub fn of_columns(labels: impl IntoIterator<Item = String>) -> Option<Self> {
        Self::list(labels).map(|names| Self::UnreadColumns { names })
    }

    /// The remark on some rows, each with its line and its first text, if there are any.
    pub fn of_rows<'r>(rows: impl IntoIterator<Item = &'r crate::table::Row>) -> Option<Self> {
        let mut rows: Vec<_> = rows.into_iter().collect();
        rows.sort_by_key(|row| row.line);
        let labelled = rows.into_iter().map(|row| {
            let label: String = row.filled().next().unwrap_or_default().chars().take(30).collect();
            format!("{} ({label})", row.line)
        });
        Self::list(labelled).map(|rows| Self::UnreadRows { rows })
    }

    /// The first of some texts, with a count of the rest, if there are any.
    pub fn list(texts: impl IntoIterator<Item = String>) -> Option<String> {
        let mut texts = texts.into_iter();
        let listed: Vec<_> = texts.by_ref().take(LISTED).collect();
        match texts.count() {
            _ if listed.is_empty() => None,
            0 => Some(listed.join(", ")),
            more => Some(format!("{} (+{more})", listed.join(", "))),
        }
    }
}
