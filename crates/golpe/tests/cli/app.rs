//! A running app, and a visitor of it.

use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Child, ChildStdout, Stdio};

/// It is killed when it is dropped.
pub(crate) struct App {
    pub process: Child,
    pub address: String,
    /// What it printed after its address.
    pub output: BufReader<ChildStdout>,
}

impl App {
    /// Serves the data that commands run in `folder` have.
    pub(crate) fn start(folder: &Path, flags: &str) -> Self {
        let mut program = crate::program(folder, &format!("serve --no-open --port 0 {flags}"));
        let mut process = program.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
        let (mut output, mut address) =
            (BufReader::new(process.stdout.take().unwrap()), String::new());
        output.read_line(&mut address).unwrap();
        assert!(address.starts_with("http://127.0.0.1:"), "the app did not start");
        Self { process, address: address.trim().to_owned(), output }
    }

    pub(crate) fn visitor(&self) -> Visitor {
        let config =
            ureq::Agent::config_builder().proxy(None).max_redirects(0).http_status_as_error(false);
        Visitor { agent: config.build().into(), address: self.address.clone() }
    }
}

impl Drop for App {
    fn drop(&mut self) {
        let _ = self.process.kill().and_then(|()| self.process.wait());
    }
}

/// Its methods give `None` once the app is gone, and panic if it refuses.
pub(crate) struct Visitor {
    pub agent: ureq::Agent,
    pub address: String,
}

impl Visitor {
    pub(crate) fn get(&self, path: &str) -> Option<String> {
        let mut response = self.agent.get(format!("{}{path}", self.address)).call().ok()?;
        let page = response.body_mut().read_to_string().ok()?;
        assert_eq!(response.status(), 200, "{path}: {page}");
        Some(page)
    }

    /// Posts a form, and gives where that leads.
    pub(crate) fn post(&self, path: &str, form: &str) -> Option<String> {
        self.send(path, "application/x-www-form-urlencoded", form)
    }

    pub(crate) fn upload(&self, path: &str, files: &[(&str, &str)]) -> Option<String> {
        self.send(path, MULTIPART, &multipart(files))
    }

    /// Uploads files that may be refused, and gives the status and the page.
    pub(crate) fn try_upload(&self, path: &str, files: &[(&str, &str)]) -> (u16, String) {
        let request = self.agent.post(format!("{}{path}", self.address)).content_type(MULTIPART);
        let mut response = request.send(multipart(files)).unwrap();
        (response.status().as_u16(), response.body_mut().read_to_string().unwrap())
    }

    /// Makes a move on a game's page as it is now.
    pub(crate) fn play(&self, game: &str, form: &str) -> Option<()> {
        let page = self.get(game)?;
        let [seen, line] = ["seen", "line"].map(|name| field(&page, name));
        let next = self.post(game, &format!("seen={seen}&line={line}&{form}"))?;
        assert!(!next.contains("stale"));
        Some(())
    }

    fn send(&self, path: &str, kind: &str, body: &str) -> Option<String> {
        let request = self.agent.post(format!("{}{path}", self.address)).content_type(kind);
        let mut response = request.send(body).ok()?;
        assert_eq!(response.status(), 303, "{path}: {:?}", response.body_mut().read_to_string());
        Some(response.headers()["location"].to_str().unwrap().to_owned())
    }
}

const MULTIPART: &str = "multipart/form-data; boundary=edge";

fn multipart(files: &[(&str, &str)]) -> String {
    let part = |(name, text): &(&str, &str)| {
        format!(
            "--edge\r\nContent-Disposition: form-data; name=\"files\"; filename=\"{name}\"\r\n\r\n{text}\r\n"
        )
    };
    files.iter().map(part).chain(["--edge--\r\n".to_owned()]).collect()
}

/// The value of a page's first field of this name.
pub(crate) fn field<'a>(page: &'a str, name: &str) -> &'a str {
    let after = page.split_once(&format!("name=\"{name}\" value=\"")).unwrap_or_default().1;
    after.split('"').next().unwrap_or_default()
}
