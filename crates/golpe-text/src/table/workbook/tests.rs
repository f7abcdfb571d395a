use std::io::Write;

use zip::write::SimpleFileOptions;

use super::*;

fn zipped(files: &[(&str, &str)]) -> Vec<u8> {
    let mut archive = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, text) in files {
        archive.start_file(*name, SimpleFileOptions::default()).unwrap();
        archive.write_all(text.as_bytes()).unwrap();
    }
    archive.finish().unwrap().into_inner()
}

fn xlsx(rows: &str, shared: &str) -> Result<Vec<Sheet>, TableError> {
    xlsx_of(&format!("<sheetData>{rows}</sheetData>"), shared)
}

fn xlsx_of(sheet: &str, shared: &str) -> Result<Vec<Sheet>, TableError> {
    read(&xlsx_bytes(sheet, shared))
}

fn xlsx_bytes(sheet: &str, shared: &str) -> Vec<u8> {
    let link = |kind: &str, target: &str| {
        let kind =
            format!("http://schemas.openxmlformats.org/officeDocument/2006/relationships/{kind}");
        format!(
            r#"<Relationships><Relationship Id="r" Type="{kind}" Target="{target}"/></Relationships>"#
        )
    };
    zipped(&[
        ("_rels/.rels", &link("officeDocument", "xl/workbook.xml")),
        (
            "xl/workbook.xml",
            r#"<workbook><sheets><sheet name="one" r:id="r"/></sheets></workbook>"#,
        ),
        ("xl/_rels/workbook.xml.rels", &link("worksheet", "worksheets/1.xml")),
        ("xl/sharedStrings.xml", &format!("<sst><si><t>{shared}</t></si></sst>")),
        ("xl/worksheets/1.xml", &format!("<worksheet>{sheet}</worksheet>")),
    ])
}

/// Each row is its repeats, and each cell its repeats and its text.
fn ods(rows: &[(u32, &[(u32, &str)])]) -> Result<Vec<Sheet>, TableError> {
    let cell = |(repeats, text): &(u32, &str)| {
        let kind = if text.is_empty() { "" } else { r#"office:value-type="string""# };
        format!(
            r#"<table:table-cell table:number-columns-repeated="{repeats}" {kind}><text:p>{text}</text:p></table:table-cell>"#
        )
    };
    let row = |(repeats, cells): &(u32, &[(u32, &str)])| {
        let cells: String = cells.iter().map(cell).collect();
        format!(
            r#"<table:table-row table:number-rows-repeated="{repeats}">{cells}</table:table-row>"#
        )
    };
    ods_of(&rows.iter().map(row).collect::<String>())
}

fn ods_of(rows: &str) -> Result<Vec<Sheet>, TableError> {
    read(&ods_bytes(rows))
}

fn ods_bytes(rows: &str) -> Vec<u8> {
    zipped(&[
        ("mimetype", "application/vnd.oasis.opendocument.spreadsheet"),
        ("META-INF/manifest.xml", "<manifest:manifest/>"),
        ("content.xml", &format!(r#"<table:table table:name="one">{rows}</table:table>"#)),
    ])
}

const TOO_LARGE: Result<Vec<Sheet>, TableError> = Err(TableError::LargeWorkbook { mebibytes: 512 });

#[test]
fn a_stray_cell_in_the_far_corner_costs_one_row() {
    let rows =
        r#"<row><c r="A1"><v>7</v></c></row><row><c r="XFD1048576" t="s"><v>0</v></c></row>"#;
    let rows = &xlsx(rows, "oops").unwrap()[0].rows;
    assert_eq!((rows[0].cell(0), rows[0].width), ("7", 16_384));
    assert_eq!((rows[1].line, rows[1].cell(16_383)), (1_048_576, "oops"));
}

#[test]
fn a_shared_text_counts_each_time_that_it_is_used() {
    let rows = r#"<row><c t="s"><v>0</v></c></row>"#.repeat(9000);
    assert_eq!(xlsx(&rows, &"x".repeat(60_000)), TOO_LARGE);
    assert_eq!(xlsx(&rows, &"x".repeat(70_000)), Err(TableError::LongCell));
    assert_eq!(xlsx("", &"x".repeat(2 << 20)), Err(TableError::LongCell));
}

#[test]
fn repeats_count_unless_they_are_the_empty_rest_of_a_sheet() {
    let sheets = ods(&[(2, &[(3, "a"), (16_381, "")]), (1_048_574, &[(16_384, "")])]).unwrap();
    assert_eq!(Vec::from_iter(sheets[0].rows.iter().map(|row| row.cells().len())), [3, 3]);
    assert_eq!(ods(&[(5000, &[(16_384, "a")])]), TOO_LARGE);
    assert_eq!(ods(&[(90_000, &[(1, "")]), (1, &[(1000, ""), (1, "a")])]), TOO_LARGE);
    assert_eq!(ods(&[(90_000, &[(1, r#"<text:s text:c="30000"/>"#)])]), TOO_LARGE);
}

fn grid(sheets: &[Sheet]) -> Vec<Vec<&str>> {
    sheets[0].rows.iter().map(|row| row.cells().collect()).collect()
}

#[test]
fn a_merged_figure_fills_its_cells_and_merged_words_only_their_column() {
    let sheet = r#"<sheetData><row r="1"><c r="A1" t="s"><v>0</v></c><c r="C1"><v>0.5</v></c></row>
        <row r="2"><c r="E2"><v>1</v></c></row><row r="3"><c r="B3"><v>2</v></c></row></sheetData>
        <mergeCells><mergeCell ref="C1:D2"/><mergeCell ref="A1:B2"/></mergeCells>"#;
    let filled = [vec!["Ana", "", "0.5", "0.5"], vec!["Ana", "", "0.5", "0.5", "1"], vec!["", "2"]];
    assert_eq!(grid(&xlsx_of(sheet, "Ana").unwrap()), filled);
}

#[test]
fn a_formula_is_broken_only_if_it_has_no_value_or_an_error() {
    let row = r#"<row r="1"><c r="A1"><f>1+1</f><v>2</v></c><c r="B1"><f>1+1</f><v/></c>
        <c r="C1" t="str"><f>""</f><v></v></c><c r="D1" t="e"><f>1/0</f><v>#DIV/0!</v></c></row>"#;
    let sheets = xlsx(row, "").unwrap();
    let unsaved = TableError::UnsavedFormula { cell: "B1".into() };
    let failed = TableError::BrokenCell { cell: "D1".into(), text: "#DIV/0!".into() };
    assert_eq!(
        [0, 1, 2, 3].map(|index| sheets[0].rows[0].broken(index)),
        [None, Some(unsaved), None, Some(failed)]
    );
}

#[test]
fn an_ods_file_has_merged_and_broken_cells_too() {
    let rows = r#"<table:table-row>
        <table:table-cell table:number-rows-spanned="2" office:value-type="float" office:value="7"/>
        <table:table-cell table:formula="of:=1/0" office:value-type="string" office:string-value="" calcext:value-type="error"/>
        </table:table-row><table:table-row><table:covered-table-cell/><table:table-cell table:formula="of:=1"/></table:table-row>"#;
    let rows: String = rows.lines().map(str::trim).collect();
    assert_eq!(grid(&ods_of(&rows).unwrap()), [["7", "#ERROR!"], ["7", "#FORMULA!"]]);
}

fn cells(changes: &[(usize, usize, &str)]) -> writing::Cells {
    changes.iter().map(|&(row, column, text)| ((row, column), text.to_owned())).collect()
}

#[test]
fn cells_of_an_xlsx_file_are_changed_or_added_but_a_formula_is_never_written_over() {
    let rows = r#"<sheetData><row r="1"><c r="A1" t="s"><v>0</v></c><c r="C1" s="4"><v>80</v></c></row>
        <row r="2"><c r="A2"><f>1+1</f><v>2</v></c></row></sheetData>"#;
    let book = xlsx_bytes(rows, "Ana");
    let changes = cells(&[(0, 1, "a < b"), (0, 2, "95"), (1, 1, "0.5")]);
    let written = writing::with_cells(&book, "one", &changes).unwrap();
    assert_eq!(grid(&read(&written).unwrap()), [vec!["Ana", "a < b", "95"], vec!["2", "0.5"]]);
    assert!(String::from_utf8_lossy(&written).contains(r#"<c r="C1" s="4"><v>95</v>"#));
    assert_eq!(writing::with_cells(&book, "one", &cells(&[(1, 0, "3")])), None);
}

#[test]
fn a_cell_of_an_ods_file_is_taken_out_of_its_run() {
    let row = r#"<table:table-row><table:table-cell table:number-columns-repeated="4" office:value-type="float" office:value="80"/></table:table-row>"#;
    let written =
        writing::with_cells(&ods_bytes(row), "one", &cells(&[(0, 1, "95"), (0, 2, "Fire")]));
    assert_eq!(grid(&read(&written.unwrap()).unwrap()), [["80", "95", "Fire", "80"]]);
}
