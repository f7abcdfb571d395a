//! The key to a shared app. It comes first in the link, and after that in a cookie.

use axum::extract::Request;
use golpe_app::failure::Result;
use golpe_web::headers::{cookie, set_cookie};
use subtle::ConstantTimeEq;

pub(crate) struct Key {
    secret: String,
    /// Browsers send a cookie to every port of a host, so each app names its own.
    cookie: String,
}

impl Key {
    /// 128 random bits, for the app on this port.
    pub(crate) fn new(port: u16) -> Result<Self> {
        let secret = format!(
            "{:016x}{:016x}",
            golpe_native::system::fresh_seed()?,
            golpe_native::system::fresh_seed()?
        );
        Ok(Self { secret, cookie: format!("golpe-key-{port}") })
    }

    pub(crate) fn link(&self, address: &str) -> String {
        format!("{address}/?key={}", self.secret)
    }

    pub(super) fn is_in_link(&self, request: &Request) -> bool {
        let mut pairs = request.uri().query().unwrap_or_default().split('&');
        self.fits(pairs.find_map(|pair| pair.strip_prefix("key=")))
    }

    pub(super) fn is_in_cookie(&self, request: &Request) -> bool {
        self.fits(cookie(request.headers(), &self.cookie).as_deref())
    }

    pub(super) fn set_cookie(&self) -> String {
        set_cookie(&self.cookie, &self.secret, 30)
    }

    fn fits(&self, given: Option<&str>) -> bool {
        given.is_some_and(|given| given.as_bytes().ct_eq(self.secret.as_bytes()).into())
    }
}
