//! The key to a shared app. It comes first in the link, and after that in a cookie.

use axum::extract::Request;
use subtle::ConstantTimeEq;

use super::visit::cookie;
use crate::failure::Result;

pub(crate) struct Key {
    secret: String,
    /// Browsers send a cookie to every port of a host, so each app names its own.
    cookie: String,
}

impl Key {
    /// 128 random bits, for the app on this port.
    pub(crate) fn new(port: u16) -> Result<Self> {
        let secret =
            format!("{:016x}{:016x}", crate::app::fresh_seed()?, crate::app::fresh_seed()?);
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
        self.fits(cookie(request.headers(), &self.cookie))
    }

    pub(super) fn set_cookie(&self) -> String {
        format!("{}={}; Path=/; Max-Age=2592000; SameSite=Lax; HttpOnly", self.cookie, self.secret)
    }

    fn fits(&self, given: Option<&str>) -> bool {
        given.is_some_and(|given| given.as_bytes().ct_eq(self.secret.as_bytes()).into())
    }
}
