//! Writing edits back into the game's own files.

use golpe_battle::{Pack, Stat};
use golpe_packs::{Edit, Files, ReadOptions, Rewrite};

use crate::{game, read};

fn text<'f>(files: &'f Files, name: &str) -> &'f str {
    std::str::from_utf8(files.get(name).unwrap()).unwrap()
}

/// The files with some edits made, which must read as the edited pack does.
fn rewritten(files: &Files, edits: impl Fn(&Pack) -> Vec<Edit>) -> Files {
    let pack = read(files).pack().unwrap().clone();
    let mut options = ReadOptions::default();
    options.full = true;
    let rewrite = Rewrite::of(files, &options, &edits(&pack));
    assert_eq!(rewrite.unsaid(), [0; 0]);
    let written = rewrite.apply(files).unwrap();
    let lessons = |pack: &Pack| {
        let mut all = Vec::from_iter(
            pack.species()
                .iter()
                .map(|row| Vec::from_iter(row.lessons().map(|lesson| format!("{lesson:?}")))),
        );
        all.iter_mut().for_each(|lessons| lessons.sort());
        all
    };
    assert_eq!(
        lessons(read(&written).pack().unwrap()),
        lessons(&Edit::apply_all(&edits(&pack), &pack).unwrap())
    );
    written
}

#[test]
fn a_lesson_is_struck_from_every_list_and_added_at_its_level() {
    let files = game(&[]);
    let written = rewritten(&files, |pack| {
        let edits = [
            Edit::lesson(pack, "Newt", "RAM", None),
            Edit::lesson(pack, "Eft", "NIP", Some(30)),
            Edit::stat(pack, "Eft", Stat::Speed, 75),
        ];
        edits.map(Result::unwrap).into()
    });
    let expected = text(&files, "pokemon.txt")
        .replace(",11,RAM", "")
        .replace("SPLOSH,RAM", "SPLOSH")
        .replace("Moves = 1,RAM", "Moves = 1,RAM,30,NIP")
        .replace("90,90,90,90,90,90", "90,90,90,75,90,90");
    assert_eq!(text(&written, "pokemon.txt"), expected);
}

#[test]
fn a_lesson_is_written_into_the_cells_of_a_table() {
    let mut files = golpe_packs::write(read(&game(&[])).pack().unwrap());
    let with_crlf = text(&files, "creatures.csv").replace("\r\n", "\n").replace('\n', "\r\n");
    files.add("creatures.csv", with_crlf.clone());
    let written = rewritten(&files, |pack| {
        [
            Edit::lesson(pack, "Newt", "NIP", None),
            Edit::lesson(pack, "Newt", "ROAR", None),
            Edit::lesson(pack, "Eft", "NIP", Some(30)),
        ]
        .map(Result::unwrap)
        .into()
    });
    assert_eq!(
        text(&written, "creatures.csv").matches("\r\n").count(),
        with_crlf.matches("\r\n").count()
    );
}

#[test]
fn a_new_level_changes_or_adds_one_line_of_each_set() {
    let pack = read(&game(&[])).pack().unwrap().clone();
    let mut files = Files::new("");
    files.add(
        "sets.txt",
        "Newt\r\nLevel: 84\r\n- BUMP\r\n\r\nEft\r\n- RAM\r\n\r\nNick 84 (Newt)\r\n- NIP\r\n",
    );
    let written =
        Rewrite::of_levels(&pack, &files, "sets.txt", &[("Newt", 90)]).apply(&files).unwrap();
    let expected = "Newt\r\nLevel: 90\r\n- BUMP\r\n\r\nEft\r\n- RAM\r\n\r\nNick 84 (Newt)\r\nLevel: 90\r\n- NIP\r\n";
    assert_eq!(text(&written, "sets.txt"), expected);
}
