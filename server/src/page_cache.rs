//! Pages with no query are the same for everyone, so each is rendered and compressed once.

use std::collections::HashMap;
use std::sync::{Arc, PoisonError, RwLock};

use crate::kept::Kept;

/// With no public URL, a page names the host that was asked for, and anyone can make one up.
const MOST_ORIGINS: usize = 8;

/// One page, for each origin that it has lately been seen at.
#[derive(Default)]
pub struct PageCache(RwLock<HashMap<String, Arc<Kept>>>);

impl PageCache {
    pub fn get(&self, origin: &str) -> Option<Arc<Kept>> {
        let pages = self.0.read().unwrap_or_else(PoisonError::into_inner);
        pages.get(origin).cloned()
    }

    pub fn keep(&self, origin: String, html: String) -> Arc<Kept> {
        let page = Arc::new(Kept::new("text/html; charset=utf-8", html));
        let mut pages = self.0.write().unwrap_or_else(PoisonError::into_inner);
        if pages.len() >= MOST_ORIGINS {
            pages.clear();
        }
        pages.insert(origin, Arc::clone(&page));
        page
    }
}
