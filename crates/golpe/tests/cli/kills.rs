//! The program is killed at random moments, or crowded, and nothing that it acknowledged is lost.

use std::path::Path;
use std::process::Stdio;
use std::sync::mpsc::{Sender, channel};
use std::time::{Duration, Instant};

use golpe_odds::{Chance, Dice};
use rusqlite::Connection;

use crate::app::{App, Visitor};
use crate::{folder_with, golpe_in, program};

const KILLS: usize = 200;
/// No game below can end in this many moves.
const MOVES: usize = 3;

/// How to start a game, a move in it, and how many moves its save holds.
struct Kind {
    start: [&'static str; 2],
    form: &'static str,
    save: &'static str,
    moves: fn(&str) -> usize,
}

const KINDS: [Kind; 3] = [
    Kind {
        start: ["/shadow/fights", "mode=easy"],
        form: "choice=attack",
        save: "SELECT save FROM fights WHERE id = ?",
        moves: |save| golpe_shadow::Fight::restore(save).unwrap().view().events().len(),
    },
    Kind {
        start: ["/battles", "a1=Mudkip&b1=Mudkip"],
        form: "choice=Tackle",
        save: "SELECT save FROM battles WHERE id = ?",
        moves: |save| {
            golpe_battle::Battle::restore(save).unwrap().view(golpe_battle::Side::A).turn() as usize
        },
    },
    Kind {
        start: ["/bowling", "name1=Ana"],
        form: "pins=1",
        save: "SELECT save FROM bowled WHERE series = ?",
        moves: |save| golpe_bowling::Game::restore(save).unwrap().to_string().matches('1').count(),
    },
];

impl Kind {
    /// Plays until the app is gone, noting each game's id and its acknowledged moves.
    /// It drops `warming_up` once it has had a move acknowledged.
    fn play(
        &self,
        visitor: &Visitor,
        games: &mut Vec<(i64, usize)>,
        warming_up: Sender<()>,
    ) -> Option<()> {
        let mut warming_up = Some(warming_up);
        loop {
            let game = visitor.post(self.start[0], self.start[1])?;
            games.push((id_of(&game), 0));
            for _ in 0..MOVES {
                visitor.play(&game, self.form)?;
                games.last_mut()?.1 += 1;
                warming_up.take();
            }
        }
    }

    fn saved_moves(&self, data: &Connection, id: i64) -> usize {
        (self.moves)(&data.query_one(self.save, [id], |row| row.get::<_, String>(0)).unwrap())
    }
}

fn id_of(game: &str) -> i64 {
    game.rsplit('/').next().unwrap().parse().unwrap()
}

fn sound_data(folder: &Path) -> Connection {
    let data = Connection::open(folder.join("data/golpe.sqlite")).unwrap();
    let verdict: String = data.query_one("PRAGMA integrity_check", [], |row| row.get(0)).unwrap();
    assert_eq!(verdict, "ok");
    assert!(!data.prepare("PRAGMA foreign_key_check").unwrap().exists([]).unwrap());
    data
}

fn sleep_up_to(most: Duration, dice: &mut Dice) {
    std::thread::sleep(most * dice.one_of(1000) / 1000);
}

#[test]
fn a_killed_server_keeps_every_acknowledged_move_and_ball() {
    let (folder, dice) = (folder_with(&[]), &mut Dice::new(1));
    let (mut app, mut acknowledged) = (App::start(folder.path(), ""), [0; 3]);
    for round in 0..KILLS {
        let visitor = app.visitor();
        let mut played: [Vec<_>; 3] = Default::default();
        visitor.post("/shadow/gauntlets", "mode=easy").unwrap();
        std::thread::scope(|scope| {
            let (warming_up, all_warm) = channel();
            for ((kind, games), warming_up) in
                KINDS.iter().zip(&mut played).zip(vec![warming_up; 3])
            {
                scope.spawn(|| kind.play(&visitor, games, warming_up));
            }
            // However slow the machine, every other kill comes in the midst of all three games.
            if round % 2 == 0 {
                all_warm.recv().unwrap_err();
            }
            sleep_up_to(Duration::from_millis(80), dice);
            app.process.kill().unwrap();
        });
        app.process.wait().unwrap();
        app = App::start(folder.path(), "");
        let data = sound_data(folder.path());
        for ((kind, games), total) in KINDS.iter().zip(played).zip(&mut acknowledged) {
            for (id, moves) in games {
                // The move that was on its way may have been saved too.
                assert!((moves..=MOVES.min(moves + 1)).contains(&kind.saved_moves(&data, id)));
                *total += moves;
            }
        }
    }
    assert!(!acknowledged.contains(&0), "{acknowledged:?}");
}

#[test]
fn a_killed_import_adds_all_of_its_games_or_none() {
    const GAMES: usize = 300;
    let season =
        |name: usize| format!("Bowler,Score\n{}", format!("Bowler {name},100\n").repeat(GAMES));
    let (mut dice, mut outcomes) = (Dice::new(2), [0; 2]);
    for round in 0..KILLS / 4 {
        // The first import into a folder is also killed as it makes the tables.
        let folder = folder_with(&[]);
        let import = |name: usize| {
            std::fs::write(folder.path().join("season.csv"), season(name)).unwrap();
            program(folder.path(), "bowl import season.csv").stdout(Stdio::null()).spawn().unwrap()
        };
        let (measured, began) = (folder_with(&[("season.csv", &season(round))]), Instant::now());
        assert_eq!(golpe_in(measured.path(), "bowl import season.csv", "").status, 0);
        let usual = began.elapsed();
        for name in 0..4 {
            let mut import = import(name);
            sleep_up_to(usual * 3 / 2, &mut dice);
            import.kill().unwrap();
            let is_acknowledged = import.wait().unwrap().success();
            let export = golpe_in(folder.path(), "bowl export", "");
            let saved = export.out.matches(&format!("Bowler {name},")).count();
            assert!(
                export.status == 0 && (saved == GAMES || (saved == 0 && !is_acknowledged)),
                "{saved}: {}",
                export.err
            );
            outcomes[saved / GAMES] += 1;
            if folder.path().join("data/golpe.sqlite").exists() {
                sound_data(folder.path());
            }
        }
    }
    assert!(!outcomes.contains(&0), "the kills came both early and late: {outcomes:?}");
}

#[test]
fn fifty_visitors_of_two_apps_on_one_database_play_each_move_once() {
    let folder = folder_with(&[("season.csv", "Bowler,Score\nBruno,100")]);
    let apps = [(); 2].map(|()| App::start(folder.path(), ""));
    let play = |kind: &Kind| {
        let visitors = apps.each_ref().map(App::visitor);
        let game = visitors[0].post(kind.start[0], kind.start[1]).unwrap();
        for _ in 0..MOVES {
            let page = visitors[1].get(&game).unwrap();
            let [seen, line] = ["seen", "line"].map(|name| crate::app::field(&page, name));
            let form = format!("seen={seen}&line={line}&{}", kind.form);
            let answers = std::thread::scope(|scope| {
                let sent =
                    visitors.each_ref().map(|it| scope.spawn(|| it.post(&game, &form).unwrap()));
                sent.map(|it| it.join().unwrap())
            });
            assert_eq!(answers.iter().filter(|it| it.contains("stale")).count(), 1);
        }
        id_of(&game)
    };
    std::thread::scope(|scope| {
        let games: Vec<_> =
            KINDS.iter().cycle().take(50).map(|kind| (kind, scope.spawn(|| play(kind)))).collect();
        for command in ["bowl import season.csv", "backup copy.sqlite"] {
            assert_eq!(golpe_in(folder.path(), command, "").status, 0);
        }
        for (kind, game) in games {
            let id = game.join().unwrap();
            assert_eq!(kind.saved_moves(&sound_data(folder.path()), id), MOVES);
        }
    });
}
