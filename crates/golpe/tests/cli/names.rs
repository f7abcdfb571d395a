//! Names that hold markup, quotes, control characters and formulas stay text wherever they go.

use crate::app::App;
use crate::{folder_with, golpe_in};

/// Each `@` becomes a name that ends with the word after it.
fn hostile(table: &str) -> String {
    let cell = |cell: &str| match cell.strip_prefix('@') {
        Some(word) => format!("\"=1+<b x='y'>\"\"\u{1b}[31m\u{7}\u{9b}\u{202e}&--{word}\""),
        None => cell.to_owned(),
    };
    table
        .lines()
        .map(|line| line.split(',').map(cell).collect::<Vec<_>>().join(",") + "\n")
        .collect()
}

fn tables() -> [(&'static str, String); 4] {
    [
        ("types.csv", "x,@Sun,@Rain\n@Sun,1,2\n@Rain,0,1"),
        ("moves.csv", "name,type,power,pp,category,accuracy,effect\n@Ray,@Sun,40,5,special,,\n@Odd,@Rain,90,5,special,,unsupported"),
        ("creatures.csv", "name,type,hp,attack,defense,sp_attack,sp_defense,speed,moves,abilities\n@Newt,@Sun,9,9,9,9,9,9,@Ray,@Calm\n@Toad,@Rain,50,9,9,9,9,9,@Odd,"),
        ("season.csv", "Bowler,League,Place,Week,Team,Opponent,Score\n@Ana,@Winter,@Lanes,1,@Owls,@Cats,100\n@Ana,,,,,,@Bad"),
    ]
    .map(|(name, table)| (name, hostile(table)))
}

fn assert_is_no_markup(page: &str) {
    assert!(page.contains("&lt;b x=") && !page.contains("<b x="), "{page}");
}

#[test]
fn in_a_terminal_a_spreadsheet_and_a_report() {
    let tables = tables();
    let folder = folder_with(&tables.each_ref().map(|(name, text)| (*name, text.as_str())));
    for command in [
        "pack check .",
        "pack check . --json",
        "battle play --pack . --seed 1",
        "battle play --pack . --seed 1 --json --debug",
        "battle damage Newt Ray Toad --pack .",
        "balance chart . --csv weights.csv --html chart.html",
        "balance roster . --csv roster.csv --matrix matrix.csv --html roster.html --lang es",
        "balance diff classic . --csv diff.csv --html diff.html",
        "bowl import season.csv",
        "bowl stats",
        "bowl stats --json",
        "bowl stats nobody",
    ] {
        let run = golpe_in(folder.path(), command, "hint\nnothing\n");
        let shown = run.out + &run.err;
        assert!(
            shown.contains("<b x=") && !shown.contains(['\u{1b}', '\u{7}', '\u{9b}', '\u{202e}']),
            "{command}: {shown}"
        );
    }
    assert_eq!(golpe_in(folder.path(), "pack export . out", "").status, 0);
    let read = |name: &str| std::fs::read_to_string(folder.path().join(name)).unwrap();
    let sheets = [
        "weights.csv",
        "roster.csv",
        "matrix.csv",
        "diff.csv",
        "out/types.csv",
        "out/moves.csv",
        "out/creatures.csv",
    ];
    for sheet in
        sheets.map(read).into_iter().chain([golpe_in(folder.path(), "bowl export", "").out])
    {
        assert!(sheet.contains("\"'=1+") && !sheet.contains("\"=1+"), "{sheet}");
    }
    ["chart.html", "roster.html", "diff.html"]
        .map(read)
        .iter()
        .for_each(|page| assert_is_no_markup(page));
}

#[test]
fn in_every_page() {
    let tables = tables();
    let tables = tables.each_ref().map(|(name, text)| (*name, text.as_str()));
    let folder = folder_with(&tables);
    golpe_in(folder.path(), "bowl import season.csv", "");
    let app = App::start(folder.path(), "");
    let visitor = app.visitor();
    let pack = visitor.upload("/packs", &tables[..3]).unwrap();
    let [battle, run] = ["/battles", "/lab"].map(|path| visitor.post(path, "pack=1").unwrap());
    while !visitor.get(&run).unwrap().contains("ranking") {}
    let fixed = [
        "/battles",
        "/battles/chart?pack=1",
        "/battles/damage?pack=1",
        "/lab?pack=1",
        "/bowling",
        "/bowling/series/1",
        "/bowling/series/1/edit",
        "/bowling/leagues",
        "/bowling/history",
    ];
    for page in fixed.into_iter().chain([&*pack, &battle, &run]) {
        assert_is_no_markup(&visitor.get(page).unwrap());
    }
}

#[cfg(unix)]
#[test]
fn a_link_cannot_lead_a_picture_out_of_its_folder() {
    let outside = folder_with(&[("secret.png", "secret")]);
    let creatures =
        "name,type,hp,picture\nNewt,Sun,9,own.png\nToad,Sun,9,link.png\nFrog,Sun,9,art/secret.png";
    let folder = folder_with(&[
        ("types.csv", "x,Sun\nSun,1"),
        ("creatures.csv", creatures),
        ("own.png", "own"),
    ]);
    std::os::unix::fs::symlink(outside.path().join("secret.png"), folder.path().join("link.png"))
        .unwrap();
    std::os::unix::fs::symlink(outside.path(), folder.path().join("art")).unwrap();
    let files = golpe_in(folder.path(), "pack export . out --json", "").json()["files"].to_string();
    assert_eq!((files.matches(".png").count(), files.contains("own.png")), (1, true));
}
