//! Thinking in a Web Worker: tasks would run on the page's only thread.

use halma_coach::{Job, Reply};
use halma_play::Thinker;

use super::page;

#[derive(Default)]
pub struct WorkerThinker {
    /// Numbers the jobs, so that the reply to a cancelled one is not taken for the next's.
    job: u32,
}

impl Thinker for WorkerThinker {
    fn start(&mut self, job: Job) {
        self.job += 1;
        page::think(self.job, &job.to_ron());
    }

    fn cancel(&mut self) {
        page::cancel_thinking();
    }

    fn poll(&mut self) -> Option<Result<Reply, String>> {
        let thought = page::take_thought()?;
        let (job, rest) = thought.split_once('\n')?;
        let (status, body) = rest.split_once('\n')?;
        (job.parse() == Ok(self.job)).then(|| match status {
            "ok" => body.parse::<Reply>().map_err(|why| why.to_string()),
            _ => Err(body.to_owned()),
        })
    }
}
