//! The code by which the harness reads a subject's struct or enum, on one line.

use syn::{Field, Fields, Ident, Item, Visibility};

use super::copy_template::{conditions, split_generics};
use crate::languages::rust::parsing::attributes_of;

/// With the type's name. It must stand in the type's own module, to see the private fields.
pub(super) fn digest_impl(item: &Item) -> Option<(&Ident, String)> {
    let (name, generics, methods) = match item {
        Item::Struct(it) => {
            let is_public = |field: &Field| matches!(field.vis, Visibility::Public(_));
            let read = |name, is_wanted: &dyn Fn(&Field) -> bool| {
                method(name, &arm("Self", &it.fields, is_wanted, ""))
            };
            (&it.ident, &it.generics, read("read", &|_| true) + &read("read_public", &is_public))
        }
        Item::Enum(it) => {
            let arms = it.variants.iter().map(|variant| {
                let (name, fields) = (&variant.ident, &variant.fields);
                let tag = format!("__md_digest.see(\"{name}\");");
                conditions(&variant.attrs) + &arm(&format!("Self::{name}"), fields, &|_| true, &tag)
            });
            (&it.ident, &it.generics, method("read", &arms.collect::<String>()))
        }
        _ => return None,
    };
    let [parameters, arguments, bounds] = split_generics(generics);
    let head = format!("impl{parameters} ::__md::Digestible for {name}{arguments} {bounds}");
    let conditions = conditions(attributes_of(item));
    Some((name, format!("{conditions} ::__md::unmarked!{{{head} {{{methods}}}}}")))
}

fn method(name: &str, arms: &str) -> String {
    format!("fn {name}(&self, __md_digest: &mut ::__md::ValueDigest) {{match *self {{{arms}}}}}")
}

fn arm(path: &str, fields: &Fields, is_wanted: &dyn Fn(&Field) -> bool, first: &str) -> String {
    let (mut pattern, mut body) = (String::new(), first.to_owned());
    for (index, field) in fields.iter().enumerate().filter(|(_, field)| is_wanted(field)) {
        let member = field.ident.as_ref().map_or(index.to_string(), Ident::to_string);
        let conditions = conditions(&field.attrs);
        pattern += &format!("{conditions} {member}: ref __md_{index},");
        body += &format!("{conditions} __md_digest.see(__md_{index});");
    }
    format!("{path} {{{pattern} ..}} => {{{body}}}")
}
