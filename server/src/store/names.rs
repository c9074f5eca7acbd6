//! A class's names, as its teacher's browser has encrypted them.

use app::classes::wire::NamesJson;
use sqlx::{query, query_as};

use super::{ClassId, Store, StoreError};

impl Store {
    pub async fn names(&self, class: ClassId) -> Result<NamesJson, StoreError> {
        let find = query_as("SELECT version, text FROM names WHERE class = ?").bind(class);
        let found = self.read(async |db| find.fetch_optional(db).await).await?;
        let (version, text) = found.unwrap_or_default();
        Ok(NamesJson { version, text })
    }

    /// False unless their version is the one after that which is stored.
    pub async fn set_names(&self, class: ClassId, names: NamesJson) -> Result<bool, StoreError> {
        let write = query(
            "INSERT OR REPLACE INTO names SELECT id, ?2, ?3 FROM class
             WHERE id = ?1 AND ?2 = 1 + coalesce((SELECT version FROM names WHERE class = ?1), 0)",
        );
        let write = write.bind(class).bind(names.version).bind(names.text);
        Ok(self.change(write).await? == 1)
    }
}
