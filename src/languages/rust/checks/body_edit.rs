//! Finds the one body that a mutant edits, and refuses any change elsewhere.

use syn::visit::Visit;

use crate::languages::rust::RustSourceError;
use crate::languages::rust::parsing::{
    EditableBody, FnOrConstBody, ItemCollector, ParsedFile, TokenList, constants_in_types,
    editable_bodies,
};
use crate::mutation::edit_checks::{BodyEdit, BodyVersion, FileBodies};
use crate::mutation::{SourceErrorKind, SourceResult};

pub(super) type CheckedBodyEdit<'a> = BodyEdit<TokenList<'a>, FnOrConstBody<'a>>;
pub(super) type CheckedBodyVersion<'a> = BodyVersion<TokenList<'a>, FnOrConstBody<'a>>;

pub(super) fn find<'a>(
    subject: &'a ParsedFile,
    mutant: &'a ParsedFile,
) -> SourceResult<CheckedBodyEdit<'a>> {
    let (old, new) = (TokenList::whole(subject), TokenList::whole(mutant));
    let [old_bodies, new_bodies] = [subject, mutant].map(|file| editable_bodies(&file.file.items));
    let bytes =
        |bodies: &[EditableBody]| Vec::from_iter(bodies.iter().map(|body| body.bytes.clone()));
    let old_file = FileBodies { code: &old, bodies: bytes(&old_bodies) };
    let new_file = FileBodies { code: &new, bodies: bytes(&new_bodies) };
    if let Some((was, is)) = old_file.change_outside_bodies(&new_file) {
        let headed =
            |body: &&EditableBody| old.within(body.head()..body.bytes.start + 1).contains(&was);
        let error = match old_bodies.iter().find(headed) {
            _ if count_items(mutant) > count_items(subject) => RustSourceError::AddsItem.into(),
            Some(body) if count_items(mutant) == count_items(subject) => {
                SourceErrorKind::SignatureChanged { name: body.item.name.to_string() }
            }
            _ => SourceErrorKind::OutsideBody,
        };
        return new.refuse(is, error);
    }
    let name = |body: usize| old_bodies[body].item.name.to_string();
    let edited = old_file.only_edited_body(&new_file, name)?;
    let version = |file: &'a ParsedFile, body: &EditableBody<'a>| {
        (TokenList::new(file, file.tokens_within(&body.bytes)), body.item.code)
    };
    let edit =
        BodyEdit::new(version(subject, &old_bodies[edited]), version(mutant, &new_bodies[edited]));
    let name = name(edited);
    if old_bodies[edited].item.is_constant()
        && constants_in_types(&subject.file, &old_bodies).contains(&name)
    {
        return edit.refuse(RustSourceError::ConstantInType { name });
    }
    Ok(edit)
}

fn count_items(source: &ParsedFile) -> usize {
    let mut items = ItemCollector::default();
    items.visit_file(&source.file);
    let with_members = |item: &syn::Item| match item {
        syn::Item::Impl(block) => 1 + block.items.len(),
        syn::Item::Trait(declared) => 1 + declared.items.len(),
        _ => 1,
    };
    items.0.into_iter().map(with_members).sum()
}
