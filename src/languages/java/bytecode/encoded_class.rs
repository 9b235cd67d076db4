//! A class file in parts, from which each run gets only the methods that it needs.

use std::collections::HashMap;

use ristretto_classfile::{Method, Result};

use super::{Class, class_name};
use crate::judge::wire::WireFormat;

/// The bytes of one class. All versions of it share its pool of constants.
pub struct EncodedClass {
    name: String,
    before_methods: Vec<u8>,
    methods: Vec<EncodedMethod>,
    after_methods: Vec<u8>,
}

/// The methods that belong to one version alone, with the name of that version. The keys are the
/// indices of a class and of its method.
pub type MethodVersions = HashMap<(usize, usize), String>;

struct EncodedMethod {
    bytes: Vec<u8>,
    /// The indices of its name and its descriptor.
    signature: (u16, u16),
    version: Option<String>,
}

impl EncodedClass {
    /// `index` is that of the class in `versions`.
    pub fn new(mut class: Class, index: usize, versions: &MethodVersions) -> Result<Self> {
        let encode = |(at, method): (usize, Method)| {
            let mut bytes = Vec::new();
            method.to_bytes(&mut bytes)?;
            let signature = (method.name_index, method.descriptor_index);
            Ok(EncodedMethod { bytes, signature, version: versions.get(&(index, at)).cloned() })
        };
        u16::try_from(class.methods.len())?;
        let methods = class.methods.drain(..).enumerate().map(encode).collect::<Result<_>>()?;
        let mut after_methods = Vec::from(u16::try_from(class.attributes.len())?.to_be_bytes());
        for attribute in class.attributes.drain(..) {
            attribute.to_bytes(&mut after_methods)?;
        }
        let mut before_methods = Vec::new();
        class.to_bytes(&mut before_methods)?;
        // It ends with the counts of methods and of attributes.
        before_methods.truncate(before_methods.len() - 2 * size_of::<u16>());
        before_methods.shrink_to_fit();
        let name = class_name(&class).replace('/', ".");
        Ok(Self { name, before_methods, methods, after_methods })
    }

    /// Writes its name and its file, as the harness reads them. A method of these versions takes the
    /// place of a common one with the same signature.
    pub fn put(&self, versions: &[&str], out: &mut Vec<u8>) {
        let is_own = |method: &&EncodedMethod| {
            method.version.as_deref().is_some_and(|version| versions.contains(&version))
        };
        let own = Vec::from_iter(self.methods.iter().filter(is_own));
        let common = self.methods.iter().filter(|method| {
            method.version.is_none() && own.iter().all(|own| own.signature != method.signature)
        });
        let methods = Vec::from_iter(common.chain(own.iter().copied()));
        let count = (methods.len() as u16).to_be_bytes();
        let parts = [&self.before_methods[..], &count].into_iter();
        let parts = parts.chain(methods.iter().map(|method| &method.bytes[..]));
        let parts = parts.chain([&self.after_methods[..]]);
        self.name.put(out);
        (parts.clone().map(<[u8]>::len).sum::<usize>() as u64).put(out);
        parts.for_each(|part| out.extend(part));
    }

    /// About the bytes of memory that it takes.
    pub fn size(&self) -> usize {
        let methods =
            self.methods.iter().map(|method| size_of_val(method) + method.bytes.capacity());
        size_of::<Self>()
            + self.before_methods.len()
            + self.after_methods.len()
            + methods.sum::<usize>()
    }
}
