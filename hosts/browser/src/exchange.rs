//! A request to the router, and its answer.

use std::pin::Pin;
use std::task::{Context, Poll, Waker};

use axum::Router;
use axum::body::{Body, to_bytes};
use axum::http::{Request, Uri};
use tower_service::Service;
use wasm_bindgen::prelude::*;

pub(crate) struct Exchange(Pin<Box<dyn Future<Output = Answer>>>);

#[wasm_bindgen(getter_with_clone)]
pub struct Answer {
    pub status: u16,
    /// Each name, and then its value.
    pub headers: Vec<String>,
    pub body: Vec<u8>,
}

impl Exchange {
    pub(crate) fn begin(
        router: &mut Router,
        method: &str,
        route: &str,
        headers: &[String],
        body: Vec<u8>,
    ) -> Self {
        // What is no address gets the page of one that leads nowhere.
        let uri = route.parse().unwrap_or(Uri::from_static("/malformed"));
        let mut request = Request::builder().method(method).uri::<Uri>(uri);
        for [name, value] in headers.as_chunks().0 {
            request = request.header(name, value);
        }
        let request = request.body(Body::from(body)).expect("the page sends only sound headers");
        // A router is always ready, and never fails.
        let response = router.call(request);
        Self(Box::pin(async {
            let Ok(response) = response.await;
            let (parts, body) = response.into_parts();
            let headers = parts.headers.iter().flat_map(|(name, value)| {
                [name.to_string(), String::from_utf8_lossy(value.as_bytes()).into_owned()]
            });
            let headers = headers.collect();
            let body = to_bytes(body, usize::MAX).await.expect("a body in memory can be read");
            Answer { status: parts.status.as_u16(), headers, body: body.into() }
        }))
    }

    /// It needs no waker: only a job keeps it waiting, and the worker polls again when one ends.
    pub(crate) fn poll(&mut self) -> Option<Answer> {
        match self.0.as_mut().poll(&mut Context::from_waker(Waker::noop())) {
            Poll::Ready(answer) => Some(answer),
            Poll::Pending => None,
        }
    }
}
