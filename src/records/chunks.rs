//! A list that is cheap to clone however long it is: clones share its chunks until they change them.

use std::{
    ops::{Index, IndexMut},
    sync::Arc,
};

const CHUNK_LENGTH: usize = 1024;

/// Every chunk but the last is full.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub(super) struct ChunkedVec<T>(Vec<Arc<Vec<T>>>);

impl<T: Clone> ChunkedVec<T> {
    pub fn len(&self) -> usize {
        match self.0.split_last() {
            Some((last, full)) => full.len() * CHUNK_LENGTH + last.len(),
            None => 0,
        }
    }

    pub fn push(&mut self, item: T) {
        match self.0.last_mut() {
            Some(last) if last.len() < CHUNK_LENGTH => Arc::make_mut(last).push(item),
            // A chunk grows as it fills, since one file may hold thousands of short games.
            _ => self.0.push(Arc::new(vec![item])),
        }
    }
}

impl<T> Index<usize> for ChunkedVec<T> {
    type Output = T;

    fn index(&self, index: usize) -> &T {
        &self.0[index / CHUNK_LENGTH][index % CHUNK_LENGTH]
    }
}

impl<T: Clone> IndexMut<usize> for ChunkedVec<T> {
    fn index_mut(&mut self, index: usize) -> &mut T {
        let chunk = Arc::make_mut(&mut self.0[index / CHUNK_LENGTH]);
        &mut chunk[index % CHUNK_LENGTH]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn numbers(count: usize) -> ChunkedVec<usize> {
        let mut list = ChunkedVec::default();
        for number in 0..count {
            assert_eq!(list.len(), number);
            list.push(number);
        }
        list
    }

    #[test]
    fn a_change_copies_only_its_own_chunk() {
        let original = numbers(3000);
        let mut copy = original.clone();
        copy[1024] = 0;
        copy.push(7);
        assert_eq!([copy[1023], copy[1024], copy[3000]], [1023, 0, 7]);
        assert_eq!(original, numbers(3000));
        let shared = [0, 1, 2].map(|chunk| Arc::ptr_eq(&original.0[chunk], &copy.0[chunk]));
        assert_eq!(shared, [true, false, false]);
    }

    #[test]
    fn a_short_list_takes_little_room() {
        assert!(numbers(10).0[0].capacity() < 32);
    }
}
