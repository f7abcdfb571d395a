//! Packs that are sent to the app.

use crate::app::{App, Visitor};
use crate::folder_with;

const CHART: (&str, &str) = ("matchups.csv", "x,Mud\nMud,1");
const POND: (&str, &str) =
    ("pond.csv", "name,type1,hp,picture\nReed,Mud,90,art/Reed.PNG\nNewt,Mud,80,newt.png");

fn with_app(test: impl FnOnce(&Visitor, &std::path::Path)) {
    let folder = folder_with(&[]);
    let app = App::start(folder.path(), "");
    test(&app.visitor(), folder.path());
}

#[test]
fn tables_are_told_by_their_content_and_pictures_are_found_in_any_case() {
    with_app(|visitor, _| {
        let pack = visitor
            .upload("/packs", &[("LICENSE", "Free."), CHART, POND, ("reed.png", "")])
            .unwrap();
        let page = visitor.get(&pack).unwrap();
        assert!(
            page.contains("<h1>pond</h1>") && page.contains("<dt>Creatures</dt><dd>2</dd>"),
            "{page}"
        );
        assert!(
            page.contains("<code>newt.png</code> is not among") && !page.contains("Reed.PNG"),
            "{page}"
        );

        let battle = visitor.post("/battles", "pack=1&a1=Reed&b1=Newt").unwrap();
        assert!(visitor.get(&battle).unwrap().contains("/packs/1/pictures/reed.png"));
    });
}

#[test]
fn an_upload_that_leaves_nothing_to_play_is_not_kept() {
    with_app(|visitor, _| {
        let (status, page) = visitor.try_upload("/packs", &[POND]);
        assert!(status == 422 && page.contains("there is no type chart"), "{page}");
        assert!(!visitor.get("/battles").unwrap().contains("pond"));
    });
}

#[test]
fn a_row_with_an_error_does_not_play() {
    with_app(|visitor, _| {
        let moves = ("moves.csv", "name,type,power,pp\nSplat,Mud,40,5");
        let creatures =
            ("creatures.csv", "name,type1,hp,moves\nBlob,Mud,90,Splat|Spalt\nGlob,Mud,90,Splat");
        visitor.upload("/packs", &[CHART, moves, creatures]).unwrap();
        let lobby = visitor.get("/battles?pack=1").unwrap();
        assert!(lobby.contains("Glob") && !lobby.contains("Blob"), "{lobby}");
    });
}

#[test]
fn a_pack_is_renamed_removed_brought_back_and_deleted_with_its_space() {
    with_app(|visitor, folder| {
        let size = || {
            folder
                .join("data")
                .read_dir()
                .unwrap()
                .map(|file| file.unwrap().metadata().unwrap().len())
                .sum::<u64>()
        };
        let is_offered = || visitor.get("/battles").unwrap().contains("Marsh");
        visitor.upload("/packs", &[CHART, POND, ("reed.png", &"x".repeat(4 << 20))]).unwrap();
        visitor.post("/packs/1/name", "name=Marsh").unwrap();
        assert!(is_offered());

        visitor.post("/packs/1/remove", "").unwrap();
        assert!(!is_offered());
        visitor.post("/packs/1/restore", "").unwrap();
        visitor.post("/packs/1/delete", "").unwrap();
        assert!(is_offered() && size() > 4 << 20, "only a removed pack can be deleted");

        visitor.post("/packs/1/remove", "").unwrap();
        visitor.post("/packs/1/delete", "").unwrap();
        assert!(size() < 1 << 20 && !visitor.get("/packs").unwrap().contains("Marsh"));
    });
}
