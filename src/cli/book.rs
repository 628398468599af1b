//! `tengen-cli book`.

use std::{
    io::Write,
    path::{Path, PathBuf},
    sync::{Mutex, PoisonError},
};

use super::{
    Outcome,
    options::{Jobs, about, progress},
};
use crate::{
    engine::{BookFile, Searcher, Stage},
    records,
    storage::write_atomically,
};

/// Analyse the 26 renju openings into an opening book
#[derive(clap::Args)]
pub(super) struct Arguments {
    /// The book to write. If it is there, only what it lacks, or has searched with fewer nodes, is searched
    #[arg(long, value_name = "FILE")]
    out: PathBuf,
    /// For each position, of which there are about 300
    #[arg(long, default_value_t = 2_000_000, value_parser = clap::value_parser!(u64).range(100..))]
    nodes: u64,
    #[command(flatten)]
    jobs: Jobs,
}

impl Arguments {
    pub fn run(&self, out: &mut impl Write) -> Outcome {
        let mut book = read_if_there(&self.out).map_err(about(&self.out))?;
        // A path that cannot be written is found out before any search.
        self.write(&book)?;
        for stage in Stage::ALL {
            let searched = self.search(&mut book, stage)?;
            writeln!(out, "{stage} moves: searched {searched} positions")?;
        }
        book.prune();
        self.write(&book)?;
        writeln!(out, "{} positions in the book", book.position_count())?;
        Ok(())
    }

    /// The book is written after each position, so that a run that is stopped loses little.
    fn search(&self, book: &mut BookFile, stage: Stage) -> Outcome<usize> {
        let paths = book.still_to_search(stage, self.nodes);
        let count = paths.len();
        let bar = progress(count, "positions");
        let book = Mutex::new(book);
        let searcher = || Searcher::with_table(Searcher::table_for(self.nodes));
        self.jobs.share_out(paths.into_iter(), searcher, |searcher, path| {
            let searched = stage.search(searcher, &path, self.nodes);
            let mut book = book.lock().unwrap_or_else(PoisonError::into_inner);
            book.insert(path, searched);
            bar.inc(1);
            self.write(&book)
        })?;
        bar.finish_and_clear();
        Ok(count)
    }

    fn write(&self, book: &BookFile) -> Outcome {
        Ok(write_atomically(&self.out, book.to_string().as_bytes()).map_err(about(&self.out))?)
    }
}

fn read_if_there(path: &Path) -> Outcome<BookFile> {
    if !path.exists() {
        return Ok(BookFile::default());
    }
    Ok(String::from_utf8_lossy(&records::read_bytes(path)?).parse()?)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::fixture;

    #[test]
    fn a_book_of_version_1_opens_whole() {
        let book = read_if_there(&fixture("book-1/book.txt")).unwrap();
        assert_eq!(book.position_count(), 11);
        assert!(book.to_string().contains("\nh8 h9 h6 g9 g7 | 100 | i9:7 f6:221 f8:240\n"));
        assert_eq!([100, 101].map(|nodes| book.still_to_search(Stage::ALL[0], nodes).len()), [25, 26]);
    }
}
