//! Commits waiting writes together, so that they share one sync of the disk.

use std::any::Any;
use std::sync::Arc;
use std::time::Instant;

use futures_util::future::BoxFuture;
use sqlx::SqliteConnection;
use tokio::sync::{mpsc, oneshot};

use super::StoreError;
use super::database::Database;

/// The most writes in one commit. As many again can queue.
const MAX_BATCH: usize = 256;

type Value = Box<dyn Any + Send>;
type Work = Box<dyn FnOnce(&mut SqliteConnection) -> BoxFuture<'_, sqlx::Result<Value>> + Send>;
type Reply = oneshot::Sender<Result<Value, StoreError>>;

/// A task does the work, so a client that leaves cannot cut a shared transaction short.
#[derive(Clone)]
pub(super) struct Writer(mpsc::Sender<(Work, Reply)>);

impl Writer {
    pub fn spawn(database: Arc<Database>) -> Self {
        let (sender, mut queue) = mpsc::channel::<(Work, Reply)>(MAX_BATCH);
        tokio::spawn(async move {
            let mut batch = Vec::new();
            while queue.recv_many(&mut batch, MAX_BATCH).await > 0 {
                let awaited = batch.drain(..).filter(|(_, reply)| !reply.is_closed());
                // In a task of its own, a panic fails only this batch.
                _ = tokio::spawn(answer(Arc::clone(&database), awaited.unzip())).await;
            }
        });
        Self(sender)
    }

    pub async fn write<T: Send + 'static>(
        &self,
        work: impl FnOnce(&mut SqliteConnection) -> BoxFuture<'_, sqlx::Result<T>> + Send + 'static,
    ) -> Result<T, StoreError> {
        let work: Work =
            Box::new(|db| Box::pin(async move { Ok(Box::new(work(db).await?) as Value) }));
        let (reply, answer) = oneshot::channel();
        _ = self.0.send((work, reply)).await;
        let value = answer.await.map_err(|_| StoreError::Busy)??;
        Ok(*value.downcast().expect("each write gets its own value"))
    }
}

async fn answer(database: Arc<Database>, (works, replies): (Vec<Work>, Vec<Reply>)) {
    match commit(&database, works).await {
        Ok(values) => {
            for (reply, value) in replies.into_iter().zip(values) {
                _ = reply.send(Ok(value));
            }
        }
        Err(error) => {
            for reply in replies {
                _ = reply.send(Err(error.clone()));
            }
        }
    }
}

async fn commit(database: &Database, works: Vec<Work>) -> Result<Vec<Value>, StoreError> {
    let pools = database.pools().await?;
    let result = async {
        let begun = pools.writer.begin_with("BEGIN IMMEDIATE").await;
        let (mut transaction, mut values) = (database.log_failure(begun).await?, Vec::new());
        for work in works {
            values.push(database.log_failure(work(&mut transaction).await).await?);
        }
        // A reader may have found damage in the meantime.
        database.check_undamaged().await?;
        database.log_failure(transaction.commit().await).await?;
        Ok(values)
    };
    let result = result.await;
    if let Err(error @ (StoreError::Full | StoreError::Unusable(_))) = &result {
        *database.write_error.lock().await = Some((error.clone(), Instant::now()));
    }
    result
}

#[cfg(test)]
mod tests {
    use futures_util::future::join_all;
    use sqlx::{query, query_scalar};

    use super::*;

    async fn insert(writer: &Writer, id: u8) -> Result<u8, StoreError> {
        let insert = query("INSERT INTO revoked_session VALUES (?)").bind(vec![id]);
        (writer.write(move |db| Box::pin(async move { insert.execute(db).await.map(|_| id) })))
            .await
    }

    /// The runtime has one thread, so writes that are joined all queue before the writer wakes.
    #[tokio::test]
    async fn waiting_writes_are_committed_together_or_not_at_all() {
        let folder = tempfile::tempdir().unwrap();
        let database = Arc::new(Database::new(folder.path()));
        let writer = Writer::spawn(Arc::clone(&database));

        let answers = join_all([1, 2, 3].map(|id| insert(&writer, id))).await;
        assert_eq!(answers, [Ok(1), Ok(2), Ok(3)]);
        let with_a_repeat = join_all([4, 1, 5].map(|id| insert(&writer, id))).await;
        assert!(with_a_repeat.iter().all(Result::is_err));
        assert_eq!(insert(&writer, 6).await, Ok(6));

        let stored = query_scalar("SELECT token_hash FROM revoked_session ORDER BY 1");
        let readers = database.pools().await.unwrap().readers;
        let stored: Vec<Vec<u8>> = stored.fetch_all(&readers).await.unwrap();
        assert_eq!(stored.concat(), [1, 2, 3, 6]);
    }
}
