//! Who the server lets in, and how it ends. All of it is tried over loopback.

use std::io::BufRead;

use crate::app::App;
use crate::folder_with;

/// A shared app, and the end of its link.
fn shared(folder: &tempfile::TempDir) -> (App, String) {
    let mut app = App::start(folder.path(), "--share");
    let mut lines = (&mut app.output).lines().map_while(Result::ok);
    let link = lines.next().unwrap();
    assert!(lines.any(|line| line.contains('█')), "a QR code follows");
    (app, link[link.find("/?key=").unwrap()..].to_owned())
}

#[test]
fn a_shared_app_opens_only_to_the_key_of_this_run() {
    let folder = folder_with(&[]);
    let ((app, link), (_other, other_link)) = (shared(&folder), shared(&folder));
    let agent = app.visitor().agent;
    let get = |path: &str, header: [&str; 2]| {
        agent.get(format!("{}{path}", app.address)).header(header[0], header[1]).call().unwrap()
    };
    let phone = ["host", "192.168.1.9:4653"];
    for path in [
        "/",
        "/bowling/games.csv",
        "/assets/art/icon.svg",
        "/?key=",
        &other_link,
        &link[..link.len() - 1],
    ] {
        for header in [phone, ["accept", "*/*"]] {
            let refusal = get(path, header);
            assert!(
                refusal.status() == 403 && !refusal.headers().contains_key("set-cookie"),
                "{path}"
            );
        }
    }
    assert_eq!(get(&link, ["host", "golpe.example"]).status(), 403);

    let welcome = get(&link, phone);
    let (cookie, terms) =
        welcome.headers()["set-cookie"].to_str().unwrap().split_once(';').unwrap();
    assert!(welcome.status() == 200 && terms.contains("HttpOnly"));
    assert_eq!(get("/shadow", ["cookie", cookie]).status(), 200);
    for (cookie, origin, status) in [
        (cookie, &*app.address, 303),
        ("a=b", &app.address, 403),
        (cookie, "http://golpe.example", 403),
    ] {
        let request = agent.post(format!("{}/shadow/fights", app.address)).header("cookie", cookie);
        assert_eq!(
            request.header("origin", origin).send_form([("mode", "easy")]).unwrap().status(),
            status
        );
    }
}

/// On Linux, 127.0.0.2 is loopback too, and reaches only a server that listens on every address.
#[cfg(target_os = "linux")]
#[test]
fn only_a_shared_app_listens_beyond_its_own_address() {
    let folder = folder_with(&[]);
    let is_reached = |app: App| {
        std::net::TcpStream::connect(app.address.replace("http://127.0.0.1", "127.0.0.2")).is_ok()
    };
    assert_eq!([App::start(folder.path(), ""), shared(&folder).0].map(is_reached), [false, true]);
}

#[cfg(unix)]
#[test]
fn an_app_that_is_asked_to_end_leaves_all_its_data_in_one_file() {
    let (folder, copy) = (folder_with(&[]), folder_with(&[]));
    let mut app = App::start(folder.path(), "");
    app.visitor().post("/bowling", "name1=Ana").unwrap();
    std::process::Command::new("sh")
        .args(["-c", &format!("kill {}", app.process.id())])
        .status()
        .unwrap();
    assert!(app.process.wait().unwrap().success());
    std::fs::copy(folder.path().join("data/golpe.sqlite"), copy.path().join("golpe.sqlite"))
        .unwrap();
    assert!(crate::golpe_in(copy.path(), "bowl export --data-dir .", "").out.contains("Ana"));
}
