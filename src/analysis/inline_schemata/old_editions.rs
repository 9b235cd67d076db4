//! Reads the syntax that only old editions allow, and syn does not: `Box<Fn()>`, parameters without
//! names, and today's keywords as names. The tokens are mended, and the text stays as it is.

use proc_macro2::{Delimiter, Group, Ident, Punct, Spacing, TokenStream, TokenTree};

use crate::languages::rust::parsing::{ParsedFile, flatten, lex};
use crate::mutation::{SourceResult, normalise};

pub fn parse_any_edition(text: &str, max_nesting: u32) -> SourceResult<ParsedFile> {
    ParsedFile::parse(text, max_nesting).or_else(|error| {
        let text = normalise(text);
        let stream = lex(&text, max_nesting)?;
        let tokens = flatten(&stream, &text);
        let file = syn::parse2(mended(stream)).map_err(|_| error)?;
        Ok(ParsedFile { text, tokens, file, max_nesting, helpers: Vec::new() })
    })
}

fn mended(stream: TokenStream) -> TokenStream {
    let (trees, mut result) = (Vec::from_iter(stream), Vec::new());
    let mut awaits_parameters = false;
    for (index, tree) in trees.iter().enumerate() {
        let (before, after) = (trees[..index].last(), trees.get(index + 1));
        match tree {
            TokenTree::Group(group) => {
                let mut inside = mended(group.stream());
                let is_list = group.delimiter() == Delimiter::Parenthesis;
                if is_list
                    && !before.is_some_and(is_closure_trait)
                    && std::mem::take(&mut awaits_parameters)
                {
                    inside = with_names(inside);
                }
                let mut new = Group::new(group.delimiter(), inside);
                new.set_span(group.span());
                result.push(new.into());
            }
            TokenTree::Ident(word) if is_name_only(word, after) => {
                result.push(Ident::new_raw(&word.to_string(), word.span()).into());
            }
            _ => {
                awaits_parameters |= is(tree, "fn") && matches!(after, Some(TokenTree::Ident(_)));
                let is_bound = before.is_some_and(|it| {
                    ["dyn", "impl", ":", "+", ">"].iter().any(|word| is(it, word))
                });
                if is_closure_trait(tree) && !is_bound && matches!(after, Some(TokenTree::Group(_)))
                {
                    result.push(Ident::new("dyn", tree.span()).into());
                }
                result.push(tree.clone());
            }
        }
    }
    result.into_iter().collect()
}

fn is_name_only(word: &Ident, after: Option<&TokenTree>) -> bool {
    match word.to_string().as_str() {
        "async" | "await" => true,
        "try" => !after.is_some_and(|it| is(it, "!")),
        "dyn" => after.is_none_or(|it| matches!(it, TokenTree::Punct(it) if it.as_char() != '\'')),
        _ => false,
    }
}

/// Puts `_:` before each parameter that is only a type.
fn with_names(parameters: TokenStream) -> TokenStream {
    let (trees, mut depth, mut after_dash) = (Vec::from_iter(parameters), 0, false);
    let ends_parameter = |tree: &TokenTree| {
        depth += i32::from(is(tree, "<")) - i32::from(is(tree, ">") && !after_dash);
        after_dash = is(tree, "-");
        depth == 0 && is(tree, ",")
    };
    let mut result = Vec::new();
    for parameter in trees.split_inclusive(ends_parameter) {
        let mut colons = parameter.chunk_by(|a, b| is(a, ":") && is(b, ":"));
        let is_named = colons.any(|run| run.len() % 2 == 1 && is(&run[0], ":"));
        if !is_named && !parameter.iter().any(|it| is(it, "self")) {
            let (span, mut colon) = (parameter[0].span(), Punct::new(':', Spacing::Alone));
            colon.set_span(span);
            result.extend([TokenTree::from(Ident::new("_", span)), colon.into()]);
        }
        result.extend_from_slice(parameter);
    }
    result.into_iter().collect()
}

fn is_closure_trait(tree: &TokenTree) -> bool {
    ["Fn", "FnMut", "FnOnce"].iter().any(|name| is(tree, name))
}

fn is(tree: &TokenTree, text: &str) -> bool {
    match tree {
        TokenTree::Ident(word) => word == text,
        TokenTree::Punct(sign) => text.chars().eq([sign.as_char()]),
        _ => false,
    }
}
