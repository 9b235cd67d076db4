//! Parses the value of a flag that can hold a password. clap's own parsers quote a bad value.

use std::ffi::OsStr;
use std::fmt::Display;
use std::marker::PhantomData;
use std::str::FromStr;

use clap::builder::TypedValueParser;
use clap::error::ErrorKind;
use clap::{Arg, Command};

/// Parses a flag's value, and never quotes it in an error.
#[derive(Clone)]
pub struct SecretFlagParser<T>(PhantomData<T>);

pub fn secret<T>() -> SecretFlagParser<T> {
    SecretFlagParser(PhantomData)
}

impl<T> TypedValueParser for SecretFlagParser<T>
where
    T: FromStr<Err: Display> + Clone + Send + Sync + 'static,
{
    type Value = T;

    fn parse_ref(
        &self,
        command: &Command,
        flag: Option<&Arg>,
        value: &OsStr,
    ) -> Result<T, clap::Error> {
        let text = value.to_str().ok_or_else(|| "it is not UTF-8".to_owned());
        let parsed = text.and_then(|text| text.parse().map_err(|cause: T::Err| cause.to_string()));
        parsed.map_err(|cause| {
            let name = flag.and_then(Arg::get_long).unwrap_or_default();
            let message = format!("invalid value for --{name}: {cause}\n");
            clap::Error::raw(ErrorKind::ValueValidation, message).with_cmd(command)
        })
    }
}
