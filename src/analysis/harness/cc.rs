//! Stands in for `cc`, and makes what it links executable.
//!
//! GNU ld creates its output as a plain file and sets the mode afterwards, which the sandbox ignores.
//! A new file can be given any mode, so the output is copied into one.

use std::fs::{self, File, OpenOptions};
use std::os::unix::fs::{OpenOptionsExt, PermissionsExt};
use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode};
use std::{env, io};

fn main() -> io::Result<ExitCode> {
    let arguments = Vec::from_iter(env::args_os().skip(1));
    let status = Command::new("/usr/bin/cc").args(&arguments).status()?;
    if !status.success() {
        return Ok(ExitCode::from(status.code().map_or(1, |code| code as u8)));
    }
    let mut words =
        Vec::from_iter(arguments.iter().map(|argument| argument.to_string_lossy().into_owned()));
    // rustc puts a very long command into a file, one argument on each line, with spaces escaped.
    if let [only] = &words[..]
        && let Some(file) = only.strip_prefix('@')
    {
        words = fs::read_to_string(file)?.lines().map(|line| line.replace("\\ ", " ")).collect();
    }
    let links = !words.iter().any(|word| ["-c", "-E", "-S"].contains(&word.as_str()));
    if links && let Some(pair) = words.windows(2).rfind(|pair| pair[0] == "-o") {
        make_executable(&PathBuf::from(&pair[1]))?;
    }
    Ok(ExitCode::SUCCESS)
}

fn make_executable(path: &Path) -> io::Result<()> {
    if !path.metadata().is_ok_and(|file| file.is_file() && file.permissions().mode() & 0o100 == 0) {
        return Ok(());
    }
    let mut linked = File::open(path)?;
    fs::remove_file(path)?;
    let mut copy = OpenOptions::new().write(true).create_new(true).mode(0o777).open(path)?;
    io::copy(&mut linked, &mut copy).map(drop)
}
