//! Reading a file can take many times its size in memory, so files are read one at a time.

use std::sync::Mutex;

use crate::store::lock;

/// Does `read` once no other reading is under way. It must not call this again.
pub fn read_in_turn<T>(read: impl FnOnce() -> T) -> T {
    static READING: Mutex<()> = Mutex::new(());
    let _turn = lock(&READING);
    read()
}
