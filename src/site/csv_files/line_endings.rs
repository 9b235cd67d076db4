//! A table's text with one kind of line ending.

use std::io::{self, Chain, Read};

/// The text with every line ended by `\n`: the only ending that the csv crate counts.
pub struct CsvNewlineNormaliser<R> {
    text: Chain<R, &'static [u8]>,
    is_after_return: bool,
    /// Whether the last read was past the end.
    pub is_over: bool,
}

impl<R: Read> CsvNewlineNormaliser<R> {
    pub fn new(text: R) -> Self {
        Self { text: text.chain(&b"\n"[..]), is_after_return: false, is_over: false }
    }
}

impl<R: Read> Read for CsvNewlineNormaliser<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        loop {
            let read = self.text.read(buffer)?;
            self.is_over = read == 0;
            if read == 0 || !(self.is_after_return || buffer[..read].contains(&b'\r')) {
                return Ok(read);
            }
            let mut kept = 0;
            for at in 0..read {
                let byte = buffer[at];
                buffer[kept] = if byte == b'\r' { b'\n' } else { byte };
                kept += usize::from(!(self.is_after_return && byte == b'\n'));
                self.is_after_return = byte == b'\r';
            }
            if kept > 0 {
                return Ok(kept);
            }
        }
    }
}
