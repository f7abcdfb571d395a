//! What a reader can find wrong with a pack's files, or say of them.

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
        UnreadFiles { names: String } = "unread_files": "these files were passed over: {names}",
        ExcludedFiles { names: String } = "excluded_files": "these files were excluded, as asked: {names}",
        Superseded { first: String } = "superseded": "this table was passed over, since {first} gives the same",
        JsonData = "json_data":
            "this game's data is JSON, as Pokémon Studio writes it, and Golpe does not read that; give tables or an Essentials PBS folder",
        NoCreatureTable = "no_creature_table": "no table of creatures was found",
        LeftOut { name: String } = "left_out": "{name} is left out",
        MissingPicture { text: String } = "missing_picture": "the picture `{text}` is not among the files",
        OwnCategory { name: String, text: String } = "own_category":
            "{name} is of the category `{text}`, which Golpe does not know, so it is not simulated",
        ExtraTypes { name: String } = "extra_types": "{name} has more than two types, which is not simulated, so it is left out",
        BadLesson { text: String } = "bad_lesson": "`{text}` is not a level and a move; write it like `5 Ember`",
        BadSpread { column: &'static str, text: String } = "bad_spread": "`{column}` is `{text}`; write one whole number, or six",
        TermCount { found: usize, expected: usize } = "evolution_terms":
            "`evolves_at` has {found} entries, and needs one for each of the {expected} in `evolves_into`",
        SideFile { key: &'static str } = "side_file": "no entry here has `{key}`, so the file was passed over",
        OddTail { id: String } = "odd_tail": "the row of `{id}` has no flags before its description, so it has none",
        SureOnlyInFull { name: String } = "sure_only_in_full":
            "{name} never misses when a Poison type uses it, which only the full rules play",
        OnlyInFull { names: String } = "only_in_full": "these files are read only under the full rules (--full): {names}",
        StockRules = "stock_rules":
            "the game's own scripts are not read: stock function codes, abilities and items play by Pokémon Showdown's rules for generation 9, without Tera",
        AbilitiesWithoutEffect { count: usize, names: String } = "abilities_without_effect":
            "abilities that are not simulated, and do nothing until they are given an effect ({count}): {names}",
        ItemsWithoutEffect { count: usize, names: String } = "items_without_effect":
            "items that are not simulated, and do nothing until they are given an effect ({count}): {names}",
        MegaStones { count: usize } = "mega_stones": "Mega Evolution is not simulated, so the Mega Stones ({count}) do nothing",
        BadKind { text: String } = "bad_kind": "`{text}` is not a kind; write code, move, ability, item, form, condition or exclude",
        UnusedRow { id: String } = "unused_row": "nothing of this kind in the game is called `{id}`, so this row does nothing",
        FormOfNothing { text: String } = "form_of_nothing": "`{text}` is not the id of a species and a number, so this form is left out",
        BadEncounter { text: String } = "bad_encounter": "`{text}` is not a map, a method or a creature of one, so it is passed over",
        RepeatedMap { map: String } = "repeated_map": "the map {map} is given again here; remove one of the two",
        SlotCount { method: String, expected: usize } = "slot_count": "`{method}` needs exactly {expected} lines of creatures",
    }
}
