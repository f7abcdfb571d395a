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
    let link = |kind: &str, target: &str| {
        let kind =
            format!("http://schemas.openxmlformats.org/officeDocument/2006/relationships/{kind}");
        format!(
            r#"<Relationships><Relationship Id="r" Type="{kind}" Target="{target}"/></Relationships>"#
        )
    };
    read(&zipped(&[
        ("_rels/.rels", &link("officeDocument", "xl/workbook.xml")),
        (
            "xl/workbook.xml",
            r#"<workbook><sheets><sheet name="one" r:id="r"/></sheets></workbook>"#,
        ),
        ("xl/_rels/workbook.xml.rels", &link("worksheet", "worksheets/1.xml")),
        ("xl/sharedStrings.xml", &format!("<sst><si><t>{shared}</t></si></sst>")),
        ("xl/worksheets/1.xml", &format!("<worksheet><sheetData>{rows}</sheetData></worksheet>")),
    ]))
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
    let rows: String = rows.iter().map(row).collect();
    read(&zipped(&[
        ("mimetype", "application/vnd.oasis.opendocument.spreadsheet"),
        ("META-INF/manifest.xml", "<manifest:manifest/>"),
        ("content.xml", &format!(r#"<table:table table:name="one">{rows}</table:table>"#)),
    ]))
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
