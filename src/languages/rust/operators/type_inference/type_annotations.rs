//! Reads the types that the source writes out.

use syn::{GenericArgument, PathArguments, Type};

use super::{TypeVar, TypedBody};

/// Aliases can refer to each other, and each level can double a type's size.
const DEPTH: u32 = 5;
const WIDTH: usize = 8;

impl TypedBody<'_> {
    /// A type in the body or the signature being walked.
    pub(super) fn read(&mut self, ty: &Type) -> TypeVar {
        self.read_within(ty, None, DEPTH)
    }

    /// A type in another declaration, whose `Self` is `owner` and whose parameters may be anything.
    pub(super) fn read_declared(&mut self, ty: &Type, owner: TypeVar) -> TypeVar {
        self.read_within(ty, Some(owner), DEPTH)
    }

    fn read_within(&mut self, ty: &Type, foreign: Option<TypeVar>, depth: u32) -> TypeVar {
        let Some(depth) = depth.checked_sub(1) else { return self.types.unknown() };
        let (name, arguments): (String, Vec<&Type>) = match ty {
            Type::Paren(it) => return self.read_within(&it.elem, foreign, depth),
            Type::Reference(it) if it.mutability.is_some() => ("&mut".into(), vec![&it.elem]),
            Type::Reference(it) => ("&".into(), vec![&it.elem]),
            Type::Slice(it) => ("[]".into(), vec![&it.elem]),
            Type::Array(it) => ("[;]".into(), vec![&it.elem]),
            Type::Tuple(it) if it.elems.len() <= WIDTH => ("()".into(), it.elems.iter().collect()),
            Type::ImplTrait(_) if foreign.is_none() => ("impl".into(), Vec::new()),
            Type::Never(_) if foreign.is_none() => ("!".into(), Vec::new()),
            Type::Path(it) if it.qself.is_none() => {
                let segments = &it.path.segments;
                let (first, last) = (segments[0].ident.to_string(), &segments[segments.len() - 1]);
                let name = last.ident.to_string();
                let is_parameter = self.declared.is_parameter(&first);
                if name == "Self" {
                    return foreign.unwrap_or(self.owner);
                } else if first == "Self" || is_parameter && (foreign.is_some() || first != name) {
                    return self.types.unknown();
                } else if let Some(meaning) = self.declared.alias(&name) {
                    return self.read_within(meaning, foreign, depth);
                }
                (name, type_arguments(&last.arguments))
            }
            _ => return self.types.unknown(),
        };
        let read = |argument| self.read_within(argument, foreign, depth);
        let arguments: Vec<_> = arguments.into_iter().take(WIDTH).map(read).collect();
        self.types.make(&name, &arguments)
    }
}

fn type_arguments(arguments: &PathArguments) -> Vec<&Type> {
    let PathArguments::AngleBracketed(list) = arguments else { return Vec::new() };
    let types = list.args.iter().filter_map(|argument| match argument {
        GenericArgument::Type(ty) => Some(ty),
        _ => None,
    });
    types.collect()
}
