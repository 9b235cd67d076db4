//! Why an import is refused, or one of its files is left out.

use crate::site::module_error;

module_error! {
    /// Why an import is refused, or one of its files is left out.
    pub enum ImportError {
        #[error("The class is missing. Send its `.java` file as the part `class`.")]
        NoClassFile => Unprocessable,
        #[error("An import may have at most {limit} files.")]
        TooManyImportedFiles { limit: usize } => Unprocessable,
        #[error("This is not a `.java` file.")]
        NotJavaFile => Unprocessable,
        #[error("The text cannot be read from line {line} on. Save the file as UTF-8.")]
        UnreadableText { line: usize } => Unprocessable,
        #[error("This file declares no class.")]
        DeclaresNoClass => Unprocessable,
        #[error("This is the class under test itself.")]
        DependencyIsSubject => Unprocessable,
        #[error("An earlier file declares the same class.")]
        RepeatedDependency => Unprocessable,
    }
}
