use std::io::{ErrorKind, Write};
use std::net::{Ipv4Addr, TcpListener};

use super::Console;
use super::console::aside;
use crate::failure::{Result, Trouble};
use crate::web;
use crate::words::t;

const DEFAULT_PORT: u16 = 4653;

#[derive(Default, clap::Args)]
pub(super) struct Serve {
    /// Listen on this port; 0 takes any free one [default: 4653, or any free one]
    #[arg(long, value_name = "N")]
    port: Option<u16>,
    /// Do not open a browser
    #[arg(long)]
    no_open: bool,
}

impl Serve {
    pub(super) fn run(self, console: &mut Console) -> Result<()> {
        let (store, listener) = (console.store()?, self.listen()?);
        let address = format!("http://127.0.0.1:{}", listener.local_addr()?.port());
        writeln!(console, "{address}")?;
        console.flush()?;
        aside(&t!(console.words, "serving"));
        if !self.no_open && has_display() {
            // With no browser to open, the address is there to copy.
            std::thread::spawn(move || webbrowser::open(&address));
        }
        web::serve(
            listener,
            web::App { store, lab: Default::default(), language: console.options.lang },
        )
    }

    fn listen(&self) -> Result<TcpListener> {
        let port = self.port.unwrap_or(DEFAULT_PORT);
        let bound = match TcpListener::bind((Ipv4Addr::LOCALHOST, port)) {
            Err(error) if self.port.is_none() && error.kind() == ErrorKind::AddrInUse => {
                TcpListener::bind((Ipv4Addr::LOCALHOST, 0))
            }
            other => other,
        };
        Ok(bound.map_err(|error| Trouble::Port { port, reason: error.to_string() })?)
    }
}

/// Without a display, a text browser would take over the terminal.
fn has_display() -> bool {
    let is_set = |name| std::env::var_os(name).is_some();
    !cfg!(target_os = "linux")
        || ["DISPLAY", "WAYLAND_DISPLAY", "WSL_DISTRO_NAME", "BROWSER"].into_iter().any(is_set)
}
