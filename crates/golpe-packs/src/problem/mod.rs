mod list;

use std::fmt;

use golpe_battle::PackError;
use golpe_text::table::TableError;
pub(crate) use list::{
    ABILITIES, CONDITIONS, CREATURES, ITEMS, Limit, MOVES, Place, Problems, TYPES,
};

/// How much a [`Problem`] matters.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Level {
    /// Something could not be read, and was left out.
    Error,
    /// Something was read, and may not be what was meant.
    Warning,
    /// How the files were understood, or what is not simulated.
    Note,
}

/// Something to tell a pack's author, with its place. It displays as its message alone.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Problem {
    pub(crate) level: Level,
    pub(crate) file: String,
    pub(crate) line: Option<usize>,
    pub(crate) cause: Cause,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum Cause {
    Files(Fault),
    Table(TableError),
    Pack(PackError),
}

golpe_text::coded! {
    pub(crate) enum Fault {
        MissingTable { table: &'static str } = "missing_table":
            "there is no table of {table}; add {table}.csv, or a sheet of that name",
        MissingChart = "missing_chart": "there is no type chart; add types.csv, or try --chart gen9",
        UnknownTable = "unknown_table":
            "this is no chart and no table of moves or creatures; a header needs name and type, with power or hp",
        SecondTable { table: &'static str, first: String } = "second_table":
            "{first} already gives the {table}; remove one of the two",
        TooMany { what: &'static str, most: usize } = "too_many": "`{what}` may hold at most {most} entries",
        Unlisted { count: usize } = "unlisted": "there are {count} more problems; fix those above to see them",
        NewerFormat { version: u32 } = "newer_pack": "this pack is in format {version}, of a later version of Golpe; update Golpe to open it",
        EmptyTable = "empty_table": "this table has no rows",
        MissingColumn { column: &'static str } = "missing_column":
            "the header has no column `{column}`; add it, or rename the one that means it",
        MisspeltColumn { text: String, column: &'static str } = "misspelt_column":
            "the column `{text}` is not read; if it means `{column}`, rename it",
        TypesOverruled = "types_overruled": "the types come from --chart, so their settings here are not used",
        RepeatedColumn { text: String } = "repeated_column":
            "the header has `{text}` twice; remove or rename one",
        ShiftedRow { text: String } = "shifted_row":
            "`{text}` lies past the last column; separate a list with |, or put it in quotes",
        EmptyCell { column: &'static str } = "missing_value": "`{column}` is empty; fill it in",
        NotANumber { column: &'static str, text: String } = "not_a_number":
            "`{column}` is `{text}`; write a whole number in plain digits",
        BadCategory { text: String } = "bad_category":
            "`{text}` is not a category; write physical, special or status",
        BadCell { text: String, attacking: String, defending: String } = "bad_chart_cell":
            "`{text}`, for {attacking} against {defending}, is not a multiplier; write 0, 0.5, 1 or 2",
        RowWidth { name: String, found: usize, expected: usize } = "chart_row_width":
            "the row of {name} has {found} multipliers; it needs {expected}",
        NoRow { name: String } = "chart_row_missing": "the type `{name}` has a column but no row; add or rename one",
        NoColumn { name: String } = "chart_column_missing":
            "the type `{name}` has a row but no column; add or rename one",
        Contradiction { attacking: String, defending: String, kept: String } = "contradiction":
            "{attacking} against {defending} is given twice, and differently; {kept} is used, so remove the other",
        BadSettings { reason: String } = "bad_settings": "{reason}",
        BadPicture { text: String } = "bad_picture":
            "the picture `{text}` must be a .png, .jpg, .gif, .webp or .svg file inside the pack's folder",
        ClassicIgnores { column: &'static str } = "classic_ignores":
            "classic rules do not play `{column}`; give every creature all six stats for standard rules",
        SomeStats { column: &'static str } = "some_stats":
            "there are stats but no `{column}`, so the rules are classic; add it for standard rules",
        RowsAttack = "rows_attack":
            "the chart was read with attacking types down and defending types across; --turn-chart turns it",
        RowsDefend = "rows_defend":
            "the chart was read with defending types down and attacking types across; --turn-chart turns it",
        PairsRead { first: String, second: String } = "pairs_read":
            "the chart was read a pair a row, starting with {first} attacking {second}, and 1 for any pair left out; --turn-chart turns it",
        PlainAttacks { power: u32 } = "plain_attacks":
            "there are no moves, so each creature has a plain attack of power {power} for each of its types",
        Unsupported { count: usize, names: String } = "unsupported_moves":
            "moves that are not simulated ({count}): {names}",
        BadTypeName { name: String } = "bad_type_name": "a type cannot be called `{name}`, which a chart would read as a figure or a total; give it another Name",
        RepeatedId { id: String } = "repeated_id": "the id `{id}` is used again here; rename or remove one",
        StrayLine { text: String } = "stray_line": "`{text}` is neither a [HEADER] nor a Key = value under one",
        RowFields { id: String, found: usize, expected: usize } = "row_fields":
            "the row of `{id}` has {found} fields and needs {expected}; look for one that is missing or extra",
        BadStats { text: String } = "bad_stats": "BaseStats is `{text}`; write six whole numbers",
        Mended { text: String, used: u32 } = "mended": "`{text}` cannot be, so {used} is used",
        ScriptsIgnored = "scripts_ignored":
            "the game's own scripts are not read, so each function code is taken to do what it does in stock Essentials",
        AbilitiesIgnored = "abilities_ignored": "abilities are read but not simulated",
        NeedsFormat2 { what: &'static str } = "needs_format_2":
            "`{what}` is read only in a pack of format 2; write `format = 2` in pack.toml",
        FullNeedsStandard = "full_needs_standard":
            "the full rules extend the standard ones, and this pack plays by classic rules",
        BadTarget { text: String } = "bad_target":
            "`{text}` is not a target; write foe, foes, others, user, ally, user side, foe side or field",
        BadScope { text: String } = "bad_scope":
            "`{text}` is not a scope; write creature, status, position, side or field",
        BadDuration { text: String } = "bad_duration":
            "`{text}` is not a duration; write the turns as 5 or 5-6, or as `5 to 6` if a spreadsheet makes that a date",
        BadWeight { text: String, most: String } = "bad_weight":
            "`{text}` is not a weight; write 0.1 to {most} kilograms, with at most one decimal and no separator of thousands",
        BadGender { text: String } = "bad_gender":
            "`{text}` is not a gender; write male, female or genderless, or nothing for a creature that may be male or female",
    }
}

impl Problem {
    /// How much it matters.
    pub fn level(&self) -> Level {
        self.level
    }

    /// The file, followed by the sheet in brackets for a workbook.
    pub fn file(&self) -> &str {
        &self.file
    }

    /// The line or row, from 1, unless it is about the whole file.
    pub fn line(&self) -> Option<usize> {
        self.line
    }

    /// Every code, for a program that words them in its own language.
    pub fn codes() -> impl Iterator<Item = &'static str> {
        [Fault::CODES, TableError::CODES, PackError::CODES].into_iter().flatten().copied()
    }

    /// A name for the kind of problem that never changes.
    pub fn code(&self) -> &'static str {
        match &self.cause {
            Cause::Files(fault) => fault.code(),
            Cause::Table(error) => error.code(),
            Cause::Pack(error) => error.code(),
        }
    }

    /// The values that the message mentions, by name.
    pub fn details(&self) -> Vec<(&'static str, String)> {
        match &self.cause {
            Cause::Files(fault) => fault.details(),
            Cause::Table(error) => error.details(),
            Cause::Pack(error) => error.details(),
        }
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.cause {
            Cause::Files(fault) => fault.fmt(f),
            Cause::Table(error) => error.fmt(f),
            Cause::Pack(error) => error.fmt(f),
        }
    }
}

impl From<Fault> for Cause {
    fn from(fault: Fault) -> Self {
        Self::Files(fault)
    }
}

impl From<TableError> for Cause {
    fn from(error: TableError) -> Self {
        Self::Table(error)
    }
}

impl From<PackError> for Cause {
    fn from(error: PackError) -> Self {
        Self::Pack(error)
    }
}
