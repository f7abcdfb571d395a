//! The lab's runs, which last.

use crate::app::{App, Visitor};
use crate::folder_with;

const TYPES: (&str, &str) = ("types.txt", "[MUD]\r\nName = Mud\r\n");
const MOVES: (&str, &str) = (
    "moves.txt",
    "[SPLAT]\r\nType = MUD\r\nCategory = Physical\r\nPower = 40 # weak\r\nTotalPP = 30\r\n",
);
const SPECIES: &str =
    "[BLOB]\r\nTypes = MUD\r\nBaseStats = 50,50,50,50,50,50\r\nMoves = 1,SPLAT\r\n";

/// A run's page, once it has been played.
fn finished(visitor: &Visitor, run: &str) -> String {
    let mut pages = std::iter::repeat_with(|| visitor.get(run).unwrap());
    pages.find(|page| page.contains("Download the report")).unwrap()
}

#[test]
fn a_run_and_its_edits_outlive_the_app_and_each_edit_stands_alone() {
    let folder = folder_with(&[]);
    let app = App::start(folder.path(), "");
    let visitor = app.visitor();
    let species = format!("{SPECIES}{}", SPECIES.replace("BLOB", "GLOB"));
    visitor.upload("/packs", &[TYPES, MOVES, ("pokemon.txt", &species)]).unwrap();
    let run = visitor.post("/lab", "pack=1&name=Before+release&battles=200").unwrap();
    // Essentials has no way to say a multiplier of 3.
    let odd_cell = "edit=multiplier&attacking=Mud&defending=Mud&multiplier=3";
    let edits = (51..=65).map(|value| format!("edit=value&species=BLOB&stat=attack&value={value}"));
    for edit in edits.chain([odd_cell.to_owned(), "edit=power&move=SPLAT&power=45".to_owned()]) {
        assert_eq!(visitor.post(&run, &edit).unwrap(), run);
    }
    drop(app);

    let app = App::start(folder.path(), "");
    let visitor = app.visitor();
    assert!(visitor.get("/lab").unwrap().contains("Before release"));
    let page = finished(&visitor, &run);
    for told in ["50 → 65", "40 → 45", "1 → 3", "no place for this edit", "pokemon.txt, line 3"]
    {
        assert!(page.contains(told), "{told}");
    }
    assert_eq!(
        visitor.get(&format!("{run}/source/moves.txt")).unwrap(),
        MOVES.1.replace("40", "45")
    );
    assert!(visitor.get(&format!("{run}/files/report.html")).unwrap().contains("50 → 65"));

    let undo_buttons = page.split(r#"type="hidden" name="figure" value=""#).skip(1);
    let mut figures = undo_buttons.map(|rest| rest.split_once('"').unwrap().0);
    let of_the_chart =
        figures.find(|figure| figure.contains("Mud")).unwrap().replace("&quot;", "%22");
    visitor.post(&format!("{run}/undo"), &format!("figure={of_the_chart}")).unwrap();
    visitor.post(&run, "edit=power&move=SPLAT&power=40").unwrap();
    let page = finished(&visitor, &run);
    assert!(page.contains("50 → 65") && !page.contains("40 →") && !page.contains("no place for"));
    assert!(visitor.get(&format!("{run}/creatures/0")).unwrap().contains("SPLAT takes"));
}
