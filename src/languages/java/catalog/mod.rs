//! What a test can do with a subject.

pub fn catalog(
    _: &crate::mutation::PublicApi,
) -> std::sync::Arc<dyn crate::referee::OperationCatalog> {
    todo!()
}
