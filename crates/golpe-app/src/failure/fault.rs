//! What can go wrong outside the libraries.

use std::io;

golpe_text::coded! {
    /// What can go wrong outside the libraries.
    internal enum AppFault {
        NoFile = "no_file": "there is no such file or folder",
        System { reason: String } = "system": "{reason}",
        ClosedPipe = "closed_pipe": "the output was closed",
        DiskFull = "disk_full": "there is no room to write this; free some space on the disk, and try again",
        NotAllowed = "not_allowed": "this file or its folder is read-only or barred to you; change its permissions, or choose another place",
        TooManyOpenFiles = "too_many_open_files":
            "the system lets Golpe open no more files; close some programs or connections, or raise the limit (ulimit -n)",
        Usage { reason: String } = "usage": "{reason}",
        NoPack = "no_pack": "there is no such pack; give classic, gen9, or the path of a folder or a file",
        PackErrors { count: usize } = "pack_errors":
            "errors in the pack: {count}; fix them, or leave those rows out with --skip-bad",
        FileExists = "file_exists": "this file exists, so nothing was written; choose another place",
        NoCreatures = "no_creatures": "the pack has no creature that can fight",
        NotLearnt { creature: String, name: String } = "not_learnt": "{creature} cannot use {name}",
        OneCreature = "one_creature": "give one creature here, not a team",
        NoName = "no_name": "a name is needed here, and none was given",
        NoMoves = "no_moves": "pick at least one move",
        TeamChanged = "team_changed": "the team had been changed elsewhere, so this was not saved; look at it again, and repeat the change",
        NoSets = "no_sets": "there is no set here; write each as a team's paste does",
        BadTarget { text: String } = "bad_goal_target": "`{text}` is no target; give a name and a band, such as Newt=45-55",
        BadHeal { text: String } = "bad_heal": "`{text}` is no remedy; give an item and what it restores, such as Tonic=50 or Tonic=25%",
        NothingTicked = "nothing_ticked": "tick at least one kind of figure under What may change",
        NoSuchWay { count: usize } = "no_such_way": "the ways that were found number only {count}, so nothing was written",
        Unwritable = "unwritable": "the edits cannot be written in this file's own format, so nothing was written; a figure must not be a formula, and a set's level must have its own line",
        PatchOfWorkbook = "patch_of_workbook": "a patch cannot hold the edits of a workbook; use --out for an edited copy",
        NoRoute = "no_route": "this is no route; it needs one table, whose header has the column `trainer`",
        ShiftedRoute { text: String } = "shifted_route": "`{text}` stands past the last column; put a trainer's name in quotes, since it holds commas",
        RouteColumn { name: String } = "route_column": "the column `{name}` is repeated or misspelt; a route has trainer, places, gifts, methods, starters, level and size",
        NoRecords = "no_records": "there is no recorded battle here",
        RecordTooLong { most: usize } = "record_too_long": "a recorded battle may take at most {most} MiB",
        NothingToChoose = "nothing_to_choose": "the fight is over, so there is nothing to choose",
        NoDataFolder = "no_data_folder": "no data folder was found; give one with --data-dir",
        Database { reason: String } = "database": "the saved data cannot be used: {reason}",
        DamagedDatabase = "damaged_database": "the saved data is damaged, and was left untouched; move its whole folder away, then start anew or put a backup in an empty one",
        ForeignDatabase = "foreign_database": "this is another program's database, and was left untouched; give another folder with --data-dir",
        DatabaseBusy = "database_busy": "another program has kept the saved data to itself for too long; try again when it has finished",
        NotABackup = "not_a_backup": "this file is not a whole backup of Golpe, so nothing was changed",
        JobLost = "job_lost": "the work ended before it was done, perhaps for lack of memory; try again with less",
        NoData = "no_data": "nothing has been saved here, so there is nothing to back up",
        NoKey = "no_key": "This Golpe is shared by a link with a key. Open the link that it printed when it last started, or scan its QR code.",
        TooManyFiles { most: usize } = "too_many_files": "an upload may hold at most {most} files",
        BadPackName { most: usize } = "bad_pack_name": "a name here is 1 to {most} characters on one line",
        NewerDatabase = "newer_database":
            "this data was saved by a later version of Golpe, and was left untouched; update Golpe to open it",
        Port { port: u16, reason: String } = "port": "cannot listen on port {port}: {reason}",
        NameTaken { name: String } = "name_taken": "another bowler is called {name}; if they are one person, merge them",
        NotLatestImport = "not_latest_import": "only the latest import that stands can be undone",
        PreviewGone = "preview_gone": "this preview is no longer held, so nothing was imported; choose the file again",
        LeagueExists { name: String } = "league_exists": "there is a league called {name} already; open it from the list, or choose another name",
        NotInBook { name: String, nearest: String } = "not_in_book": "the scorebook has no `{name}`; nearest: {nearest}",
        OneEach { flag: String, count: usize } = "one_each": "give {flag} once for each game, {count} in all, or not at all",
        Cancelled = "cancelled": "it was cancelled",
        NotANumber { text: String } = "bad_number": "`{text}` is not a number that fits here",
        OutsideRange { text: String, least: u16, most: u16 } = "outside_range": "`{text}` is not a whole number from {least} to {most}",
        NotFound = "not_found": "there is nothing at this address",
        BadRequest = "bad_request": "the request was not understood",
        Stale = "stale_choice": "the game had already moved on, so that choice was not played",
    }
}

impl From<io::Error> for AppFault {
    fn from(error: io::Error) -> Self {
        use io::ErrorKind::*;
        // The standard library has no kind for ENFILE and EMFILE, which every Unix numbers alike.
        let lacks_handles = cfg!(unix) && matches!(error.raw_os_error(), Some(23 | 24));
        match error.kind() {
            _ if lacks_handles => Self::TooManyOpenFiles,
            BrokenPipe => Self::ClosedPipe,
            NotFound | NotADirectory => Self::NoFile,
            AlreadyExists => Self::FileExists,
            StorageFull | QuotaExceeded | FileTooLarge => Self::DiskFull,
            PermissionDenied | ReadOnlyFilesystem => Self::NotAllowed,
            _ => Self::System { reason: error.to_string() },
        }
    }
}
