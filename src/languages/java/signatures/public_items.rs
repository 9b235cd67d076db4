//! Gathers the items that a test in the subject's package can reach.

use tree_sitter::Node;

use super::declared_types::DeclaredTypes;
use super::doc_comments::doc;
use super::members::{MemberReader, VisibleField, same_types};
use super::type_reader::TypeScope;
use crate::languages::java::parsing::JavaFile;
use crate::mutation::PublicApi;
use crate::mutation::api::{
    ApiConstant, ApiField, ApiFields, ApiFunction, ApiTrait, ApiType, ApiVariant, StructFieldStyle,
    StructOrEnum, TraitBound, TypeDefinition,
};

/// The subject's items come first, and then the helpers'.
pub fn api(subject: &JavaFile) -> PublicApi {
    let types = DeclaredTypes::new(subject);
    let package = Some(subject.package()).filter(|package| !package.is_empty());
    let mut api = PublicApi { package, ..PublicApi::default() };
    for (index, declared) in types.all.iter().enumerate() {
        if declared.is_visible && declared.node.kind() != "annotation_type_declaration" {
            add_type(TypeScope::new(&types, index), &mut api);
        }
    }
    api
}

fn add_type(mut scope: TypeScope, api: &mut PublicApi) {
    let declared = scope.declared();
    let path = declared.path.clone();
    let generics = scope.enter(declared.node);
    let arguments = generics.iter().map(|generic| ApiType::Generic { name: generic.name.clone() });
    let owner = ApiType::Defined { path: path.clone(), arguments: arguments.collect() };
    let reader = |scope| MemberReader {
        scope,
        owner: owner.clone(),
        owner_path: &declared.path,
        owner_generics: generics.clone(),
    };
    let own = reader(scope.clone());
    let (mut functions, mut fields) = (own.constructors(), Vec::new());
    functions.extend(own.methods());
    functions.sort_by_key(|function| function.line);
    for VisibleField { field, is_static, doc } in own.fields() {
        if is_static {
            let path = format!("{path}.{}", field.name);
            api.constants.push(ApiConstant { path, ty: field.ty, doc });
        } else {
            fields.push(field);
        }
    }
    let ancestors = ancestors(&scope);
    for inherited in ancestors.iter().filter_map(|(_, scope)| scope.clone()).map(reader) {
        inherit(&inherited, &mut functions, &mut fields);
    }
    let doc = doc(declared.file, declared.node);
    if declared.is_interface() {
        let (methods, statics): (_, Vec<_>) =
            functions.into_iter().partition(|function| function.receiver.is_some());
        api.functions.extend(statics);
        return api.traits.push(ApiTrait { path, methods, doc });
    }
    api.functions.extend(functions);
    let traits = ancestors.into_iter().map(|(bound, _)| bound.path).collect();
    let (shape, generics) = (shape(&own, fields), generics.clone());
    api.types.push(TypeDefinition { path, generics, shape, traits, non_exhaustive: false, doc });
}

/// All that the type extends or implements, the nearest first. A declared one comes with its
/// scope, in which its type variables stand for the arguments that it was given.
fn ancestors<'a, 't>(own: &TypeScope<'a, 't>) -> Vec<(TraitBound, Option<TypeScope<'a, 't>>)> {
    let mut found: Vec<(TraitBound, Option<TypeScope>)> = Vec::new();
    let mut waiting = std::collections::VecDeque::from([own.clone()]);
    while let Some(scope) = waiting.pop_front() {
        for bound in scope.declared().supertypes().into_iter().map(|node| scope.bound(node)) {
            if found.iter().any(|(known, _)| known.path == bound.path) {
                continue;
            }
            let inner = own.types.with_path(&bound.path).map(|index| {
                let mut inner = TypeScope::new(own.types, index);
                let names = inner.enter(inner.declared().node).into_iter().map(|one| one.name);
                // Longer arguments could double in size at each class of a chain.
                let short = |ty: &ApiType| ty.to_string().len() < 200;
                inner
                    .variables
                    .extend(names.zip(bound.arguments.iter().cloned().take_while(short)));
                inner
            });
            waiting.extend(inner.clone());
            found.push((bound, inner));
        }
    }
    found
}

fn inherit(from: &MemberReader, functions: &mut Vec<ApiFunction>, fields: &mut Vec<ApiField>) {
    for method in from.methods().into_iter().filter(|method| method.receiver.is_some()) {
        let overrides = |own: &ApiFunction| {
            own.name == method.name && same_types(&own.parameters, &method.parameters)
        };
        if !functions.iter().any(overrides) {
            functions.push(method);
        }
    }
    for VisibleField { field, is_static, .. } in from.fields() {
        if !is_static && fields.iter().all(|own| own.name != field.name) {
            fields.push(field);
        }
    }
}

fn shape(reader: &MemberReader, public: Vec<ApiField>) -> StructOrEnum {
    let declared = reader.scope.declared();
    let variant = |constant: Node| ApiVariant {
        name: declared.file.name_of(constant).to_owned(),
        fields: ApiFields { style: StructFieldStyle::Unit, public: Vec::new(), has_private: false },
        doc: doc(declared.file, constant),
    };
    let (public, has_private) = match declared.node.kind() {
        "enum_declaration" => {
            let constants = declared.members().into_iter().filter(|m| m.kind() == "enum_constant");
            return StructOrEnum::Enum { variants: constants.map(variant).collect() };
        }
        "record_declaration" => (reader.components(), false),
        _ => (public, true),
    };
    StructOrEnum::Struct {
        fields: ApiFields { style: StructFieldStyle::Named, public, has_private },
    }
}
