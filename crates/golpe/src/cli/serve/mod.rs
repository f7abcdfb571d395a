mod share;

use std::io::{ErrorKind, Write};
use std::net::{Ipv4Addr, TcpListener};

use golpe_app::failure::{AppFault, Result};
use golpe_app::words::t;

use super::Console;
use super::console::aside;
use crate::disk;
use crate::server::{self, Computer, Key};

const DEFAULT_PORT: u16 = 4653;

#[derive(Default, clap::Args)]
pub(super) struct Serve {
    /// Listen on this port; 0 takes any free one [default: 4653, or any free one]
    #[arg(long, value_name = "N")]
    port: Option<u16>,
    /// Do not open a browser
    #[arg(long)]
    no_open: bool,
    /// Let other devices on your network in, with the key in the link that is printed
    #[arg(long)]
    share: bool,
}

impl Serve {
    pub(super) fn run(self, console: &mut Console) -> Result<()> {
        let store = console.store()?;
        let listener = self.listen()?;
        let port = listener.local_addr()?.port();
        let key = self.share.then(|| Key::new(port)).transpose()?;
        let address = |host: Ipv4Addr| format!("http://{host}:{port}");
        let home = address(Ipv4Addr::LOCALHOST);
        let invitation = key.as_ref().map(|key| {
            let hosts = share::addresses().into_iter().chain([Ipv4Addr::LOCALHOST]);
            let links: Vec<_> = hosts.map(|host| key.link(&address(host))).collect();
            console
                .warn(&t!(console.words, if links.len() > 1 { "shared" } else { "shared-alone" }));
            format!("{}\n{}", links.join("\n"), share::qr_code(&links[0]))
        });
        // A script that has read the address may close the pipe, and still wants the app.
        let _ = write!(console, "{home}\n{}", invitation.unwrap_or_default())
            .and_then(|()| console.flush());
        aside(&t!(console.words, "serving"));
        if !self.no_open && has_display() {
            let link = key.as_ref().map_or(home.clone(), |key| key.link(&home));
            // With no browser to open, the address is there to copy.
            std::thread::spawn(move || webbrowser::open(&link));
        }
        let computer = Computer::new(store, disk::path(console.options.data_dir.as_deref())?);
        server::serve(listener, computer, console.options.lang, key)
    }

    fn listen(&self) -> Result<TcpListener> {
        let port = self.port.unwrap_or(DEFAULT_PORT);
        let host = if self.share { Ipv4Addr::UNSPECIFIED } else { Ipv4Addr::LOCALHOST };
        let bound = match TcpListener::bind((host, port)) {
            Err(error) if self.port.is_none() && error.kind() == ErrorKind::AddrInUse => {
                TcpListener::bind((host, 0))
            }
            other => other,
        };
        Ok(bound.map_err(|error| AppFault::Port { port, reason: error.to_string() })?)
    }
}

/// Without a display, a text browser would take over the terminal.
fn has_display() -> bool {
    let is_set = |name| std::env::var_os(name).is_some();
    !cfg!(target_os = "linux")
        || ["DISPLAY", "WAYLAND_DISPLAY", "WSL_DISTRO_NAME", "BROWSER"].into_iter().any(is_set)
}
