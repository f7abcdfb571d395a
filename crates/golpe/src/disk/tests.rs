use std::path::Path;
use std::sync::Barrier;

use super::open::{FILE, copy_in_memory, log_of};
use super::*;

const LATEST: golpe_app::store::Stretch = golpe_app::store::Stretch { skipped: 0, most: 3 };

fn files(folder: &Path) -> [Option<Vec<u8>>; 2] {
    [folder.join(FILE), log_of(&folder.join(FILE))].map(|path| std::fs::read(path).ok())
}

fn refusal(folder: &Path) -> &'static str {
    let before = files(folder);
    let failure = open(Some(folder)).err().expect("it is refused");
    assert!(files(folder) == before, "it is left untouched");
    failure.message.code
}

fn folder_with_gauntlets(count: usize) -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    let store = open(Some(folder.path())).unwrap();
    (0..count).for_each(|_| drop(store.add_gauntlet(&"x".repeat(3000))));
    folder
}

#[test]
fn data_from_a_later_version_is_refused_untouched_with_its_log_or_without() {
    for keeps_log in [false, true] {
        let folder = folder_with_gauntlets(1);
        let later = Connection::open(folder.path().join(FILE)).unwrap();
        later
            .set_db_config(rusqlite::config::DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, keeps_log)
            .unwrap();
        later.pragma_update(None, "user_version", 999).unwrap();
        drop(later);
        assert_eq!(refusal(folder.path()), "newer_database");
    }
}

#[test]
fn an_open_store_stops_writing_once_a_later_version_upgrades_its_file() {
    let folder = folder_with_gauntlets(1);
    let store = open(Some(folder.path())).unwrap();
    Connection::open(folder.path().join(FILE))
        .unwrap()
        .pragma_update(None, "user_version", 999)
        .unwrap();
    assert!(store.add_gauntlet("easy").is_err_and(|it| it.is(&AppFault::NewerDatabase)));
}

#[test]
fn reading_and_backing_up_leave_the_file_and_its_log_alone() {
    let folder = folder_with_gauntlets(1);
    let restored = tempfile::tempdir().unwrap();
    let killed = Connection::open(folder.path().join(FILE)).unwrap();
    killed
        .set_db_config(rusqlite::config::DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, true)
        .unwrap();
    killed.execute("INSERT INTO gauntlets (mode) VALUES ('easy')", []).unwrap();
    drop(killed);
    for (folder, copy) in [(folder.path(), FILE), (restored.path(), "again")] {
        let before = files(folder);
        let store = open_to_read(Some(folder)).unwrap();
        assert_eq!(store.gauntlets(8, LATEST), Ok(vec![2, 1]));
        back_up(&store, &restored.path().join(copy)).unwrap();
        drop(store);
        assert!(files(folder) == before);
    }
}

#[cfg(unix)]
#[test]
fn the_file_may_be_a_link() {
    let real = folder_with_gauntlets(1);
    let folder = tempfile::tempdir().unwrap();
    std::os::unix::fs::symlink(real.path().join(FILE), folder.path().join(FILE)).unwrap();
    assert_eq!(open(Some(folder.path())).unwrap().add_gauntlet("easy"), Ok(2));
}

#[test]
fn another_programs_database_is_refused_untouched() {
    let folder = tempfile::tempdir().unwrap();
    Connection::open(folder.path().join(FILE))
        .unwrap()
        .execute_batch("CREATE TABLE songs (name)")
        .unwrap();
    assert_eq!(refusal(folder.path()), "foreign_database");
}

#[test]
fn damaged_data_is_refused_untouched() {
    let damages: [fn(&mut Vec<u8>); 3] = [
        |bytes| bytes[..100].fill(b'?'),
        |bytes| bytes.truncate(bytes.len() / 2),
        |bytes| bytes.iter_mut().rev().take(4096).for_each(|byte| *byte = 0),
    ];
    for damage in damages {
        let folder = folder_with_gauntlets(20);
        let mut bytes = std::fs::read(folder.path().join(FILE)).unwrap();
        damage(&mut bytes);
        std::fs::write(folder.path().join(FILE), bytes).unwrap();
        assert_eq!(refusal(folder.path()), "damaged_database");
    }
}

#[test]
fn a_write_with_no_room_changes_nothing_and_the_next_may_work() {
    let folder = folder_with_gauntlets(1);
    let store = open(Some(folder.path())).unwrap();
    store.write(|writer| Ok(writer.pragma_update(None, "max_page_count", 1)?)).unwrap();
    assert!(store.add_gauntlet(&"x".repeat(50_000)).is_err_and(|it| it.is(&AppFault::DiskFull)));
    assert_eq!(store.add_gauntlet("easy"), Ok(2));
}

#[test]
fn programs_that_start_at_once_share_one_new_database() {
    for _ in 0..10 {
        let folder = tempfile::tempdir().unwrap();
        let start = Barrier::new(4);
        let add = || {
            start.wait();
            open(Some(folder.path())).and_then(|store| store.add_gauntlet("easy")).unwrap()
        };
        let mut ids = std::thread::scope(|scope| {
            [(); 4].map(|()| scope.spawn(add)).map(|it| it.join().unwrap())
        });
        ids.sort_unstable();
        assert_eq!(ids, [1, 2, 3, 4]);
    }
}

#[test]
fn reads_and_backups_neither_wait_for_a_write_nor_see_part_of_it() {
    let folder = folder_with_gauntlets(1);
    let restored = tempfile::tempdir().unwrap();
    let store = open(Some(folder.path())).unwrap();
    store.add_gauntlet("easy").unwrap();
    let write = store.write(|connection| {
        connection.execute("DELETE FROM gauntlets", [])?;
        back_up(&store, &restored.path().join(FILE))?;
        store.gauntlets(8, LATEST)
    });
    assert_eq!(write, Ok(vec![2, 1]));
    assert_eq!(restored.path().read_dir().unwrap().count(), 1);
    assert_eq!(open(Some(restored.path())).unwrap().gauntlets(8, LATEST), Ok(vec![2, 1]));
}

#[test]
fn a_log_without_its_index_is_read_and_nothing_is_made_beside_it() {
    let live = folder_with_gauntlets(1);
    let copied = tempfile::tempdir().unwrap();
    let store = open(Some(live.path())).unwrap();
    store.add_gauntlet("easy").unwrap();
    let path = copied.path().join(FILE);
    std::fs::copy(live.path().join(FILE), &path).unwrap();
    std::fs::copy(log_of(&live.path().join(FILE)), log_of(&path)).unwrap();

    let before = files(copied.path());
    assert_eq!(copy_in_memory(&path).unwrap().gauntlets(8, LATEST), Ok(vec![2, 1]));
    assert!(files(copied.path()) == before);
    assert_eq!(copied.path().read_dir().unwrap().count(), 2);
}

#[test]
fn restoring_keeps_a_copy_of_what_it_replaces_and_refuses_what_is_no_backup() {
    use golpe_app::store::Copies;
    let backup = open(Some(folder_with_gauntlets(3).path())).unwrap().backup().unwrap();
    let folder = folder_with_gauntlets(1);
    let store = open(Some(folder.path())).unwrap();
    let copies = CopiesBeside(folder.path().join(FILE));
    let restore =
        |backup: &[u8]| store.restore(backup.to_vec(), &copies, jiff::civil::date(2026, 3, 18));

    let altered = golpe_app::store::Store::in_memory().unwrap();
    altered.write(|writer| Ok(writer.execute_batch("DROP TABLE battles")?)).unwrap();
    for bad in [&[][..], b"Bowler,Score", &backup[..backup.len() / 2], &altered.backup().unwrap()] {
        assert!(restore(bad).is_err_and(|failure| failure.is(&AppFault::NotABackup)));
    }
    assert_eq!((store.gauntlets(8, LATEST), copies.names()), (Ok(vec![1]), Ok(vec![])));

    let kept = restore(&backup).unwrap();
    assert_eq!(store.gauntlets(8, LATEST), Ok(vec![3, 2, 1]));
    assert_eq!(
        restore(&copies.read(&kept).unwrap()).unwrap(),
        "before-restore-2026-03-18-2.sqlite"
    );
    assert_eq!(store.add_gauntlet("easy"), Ok(2));
}
