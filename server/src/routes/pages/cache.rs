//! With no query, a page has at most two forms in each language, so each is rendered only once.

use std::collections::HashMap;
use std::sync::{Arc, PoisonError, RwLock};

use axum::body::Bytes;

use crate::http::cached_body::CachedBody;

/// With no public URL, a page names the host that was asked for, and anyone can make one up.
const MAX_ORIGINS: usize = 8;

/// A page's language and path, and whether it was rendered for someone with a session.
pub type PageKey = (&'static str, &'static str, bool);

type Pages = HashMap<PageKey, Arc<CachedBody>>;

/// The pages of each origin that has lately been asked for.
#[derive(Default)]
pub struct PageCache(RwLock<HashMap<String, Pages>>);

impl PageCache {
    pub fn get(&self, origin: &str, key: PageKey) -> Option<Arc<CachedBody>> {
        let origins = self.0.read().unwrap_or_else(PoisonError::into_inner);
        origins.get(origin)?.get(&key).cloned()
    }

    pub fn insert(&self, origin: String, key: PageKey, html: Bytes) -> Arc<CachedBody> {
        let page = Arc::new(CachedBody::new("text/html; charset=utf-8", html));
        let mut origins = self.0.write().unwrap_or_else(PoisonError::into_inner);
        if origins.len() >= MAX_ORIGINS && !origins.contains_key(&origin) {
            origins.clear();
        }
        let pages = origins.entry(origin).or_default();
        pages.insert(key, Arc::clone(&page));
        page
    }
}
