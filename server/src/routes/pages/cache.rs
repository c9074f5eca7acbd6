//! Most pages are the same for everyone when there is no query, so each is rendered only once.

use std::collections::HashMap;
use std::sync::{Arc, PoisonError, RwLock};

use axum::body::Bytes;

use crate::http::cached_body::CachedBody;

/// With no public URL, a page names the host that was asked for, and anyone can make one up.
const MAX_ORIGINS: usize = 8;

type PagesByPath = HashMap<String, Arc<CachedBody>>;

/// The pages of each origin that has lately been asked for.
#[derive(Default)]
pub struct PageCache(RwLock<HashMap<String, PagesByPath>>);

impl PageCache {
    pub fn get(&self, origin: &str, path: &str) -> Option<Arc<CachedBody>> {
        let origins = self.0.read().unwrap_or_else(PoisonError::into_inner);
        origins.get(origin)?.get(path).cloned()
    }

    pub fn insert(&self, origin: String, path: &str, html: Bytes) -> Arc<CachedBody> {
        let page = Arc::new(CachedBody::new("text/html; charset=utf-8", html));
        let mut origins = self.0.write().unwrap_or_else(PoisonError::into_inner);
        if origins.len() >= MAX_ORIGINS && !origins.contains_key(&origin) {
            origins.clear();
        }
        let pages = origins.entry(origin).or_default();
        pages.insert(path.into(), Arc::clone(&page));
        page
    }
}
