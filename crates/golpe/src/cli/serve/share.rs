//! The invitation to a shared app: its links, and the first as a QR code.

use std::net::{IpAddr, Ipv4Addr};

use anstyle::AnsiColor;
use qrcode::QrCode;
use qrcode::render::unicode::Dense1x2;

use crate::cli::draw::styled;

/// This machine's addresses on its networks, the one that a phone most likely reaches first.
pub(super) fn addresses() -> Vec<Ipv4Addr> {
    let interfaces = if_addrs::get_if_addrs().unwrap_or_default();
    likeliest_first(interfaces.iter().filter(|it| it.is_oper_up()).map(|it| it.ip()))
}

/// Home routers give out 192.168, offices 10, and containers and virtual machines mostly the rest.
fn likeliest_first(addresses: impl Iterator<Item = IpAddr>) -> Vec<Ipv4Addr> {
    let mut usable: Vec<_> = addresses
        .filter_map(|it| if let IpAddr::V4(address) = it { Some(address) } else { None })
        .filter(|it| !it.is_loopback() && !it.is_link_local())
        .collect();
    usable.sort_by_key(|it| (!it.is_private(), it.octets()[0] != 192, it.octets()[0] != 10));
    usable
}

/// Dark on light whatever the terminal's own colours, since not every camera reads the reverse.
pub(super) fn qr_code(link: &str) -> String {
    let code = QrCode::new(link).expect("a link is far shorter than a code can hold");
    let style = AnsiColor::Black.on(AnsiColor::BrightWhite);
    code.render::<Dense1x2>().build().lines().map(|line| styled(style, line) + "\n").collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_home_networks_address_comes_first() {
        let all = ["127.0.0.1", "172.17.0.1", "fe80::1", "100.64.0.2", "10.0.0.2", "192.168.1.9"];
        let sorted = likeliest_first(all.into_iter().map(|it| it.parse().unwrap()));
        assert_eq!(format!("{sorted:?}"), "[192.168.1.9, 10.0.0.2, 172.17.0.1, 100.64.0.2]");
    }
}
