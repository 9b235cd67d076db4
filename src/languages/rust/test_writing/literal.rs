//! Values as Rust expressions.

use itertools::Itertools;

use crate::languages::rust::catalog::{RustTestOperations, library_name};
use crate::mutation::api::ApiType;
use crate::referee::test_wording::{RUN, stretches};
use crate::referee::{IntInputType, OperationCatalog, TestValue, ValueShape};

/// Writes values as Rust expressions.
#[derive(Clone, Copy)]
pub struct LiteralWriter<'a> {
    pub catalog: &'a RustTestOperations,
    /// The variable for what each call made.
    pub objects: &'a [String],
    /// Numbers name their type, since nothing around them does.
    pub is_typed: bool,
}

impl LiteralWriter<'_> {
    /// An expression of exactly this type. For `str` and slices, what a `&` would go before.
    pub fn exact(&self, ty: &ApiType, value: &TestValue) -> String {
        match (self.catalog.shape(ty), value) {
            (ValueShape::Pointer(to), _) => self.pointer(ty, &to, value),
            (_, TestValue::Object(made)) => self.objects[*made].clone(),
            (ValueShape::Int(int), TestValue::Number(number)) => self.integer(&int, *number),
            (ValueShape::Bool, TestValue::Number(number)) => (*number != 0).to_string(),
            (ValueShape::Char, TestValue::Number(code)) => {
                format!("{:?}", char::from_u32(*code as u32).unwrap_or_default())
            }
            (ValueShape::Float { name }, TestValue::Float(bits)) => {
                self.float(&name, f64::from_bits(*bits))
            }
            (ValueShape::Text, TestValue::Text(text)) => match (with_runs(text), ty) {
                (Some(string), ApiType::String) => string,
                (Some(string), _) => format!("({string}).as_str()"),
                (None, ApiType::String) => format!("{text:?}.to_string()"),
                (None, _) => format!("{text:?}"),
            },
            (ValueShape::Sequence { of, length }, TestValue::List(items)) => {
                match (ty, self.counted(&of, items)) {
                    (ApiType::Library { .. }, _) if library_name(ty) == "IntoIter" => {
                        format!("{}.into_iter()", self.vector(&of, items))
                    }
                    (ApiType::Library { path, .. }, None) => {
                        format!("{path}::from({})", self.array(&of, items))
                    }
                    (ApiType::Library { path, .. }, Some(vector)) => {
                        format!("{path}::from_iter({vector})")
                    }
                    (ApiType::Vec { .. }, _) => self.vector(&of, items),
                    (_, Some(vector)) if length.is_none() => vector,
                    (_, Some(vector)) if vector.starts_with("vec!") => vector[4..].to_owned(),
                    _ => self.array(&of, items),
                }
            }
            (ValueShape::Variants(variants), TestValue::Variant(index, parts)) => {
                let parts = variants[*index].types().zip(parts).map(|(ty, it)| self.exact(ty, it));
                variants[*index].write(&parts.collect::<Vec<_>>())
            }
            (ValueShape::Closures(all), TestValue::Variant(index, _)) => all[*index].clone(),
            _ => "()".to_owned(),
        }
    }

    /// Where the type is known from outside, a reference to an array will do for a slice.
    pub fn argument(&self, ty: &ApiType, value: &TestValue) -> String {
        let exact = self.exact(ty, value);
        exact.strip_suffix("[..]").unwrap_or(&exact).to_owned()
    }

    fn pointer(&self, ty: &ApiType, to: &ApiType, value: &TestValue) -> String {
        let inner = self.exact(to, value);
        match (ty, to) {
            (ApiType::Library { path, .. }, ApiType::Str | ApiType::Slice { .. }) => {
                format!("{path}::<{to}>::from({})", self.exact(&owned(to), value))
            }
            (ApiType::Library { path, .. }, _) if path.ends_with("Cow") => {
                format!("{path}::<{to}>::Owned({inner})")
            }
            (ApiType::Library { path, .. }, _) => format!("{path}::new({inner})"),
            (ApiType::Reference { mutable: true, .. }, ApiType::Str) => {
                format!("{inner}.to_string().as_mut_str()")
            }
            (_, ApiType::Str) => inner,
            _ => {
                let is_mutable = matches!(ty, ApiType::Reference { mutable: true, .. });
                let whole = if matches!(to, ApiType::Slice { .. }) { "[..]" } else { "" };
                let is_sum = *to == ApiType::String && !inner.ends_with("\".to_string()");
                let inner = if is_sum { format!("({inner})") } else { inner };
                format!("&{}{inner}{whole}", if is_mutable { "mut " } else { "" })
            }
        }
    }

    fn vector(&self, of: &ApiType, items: &[TestValue]) -> String {
        self.counted(of, items).unwrap_or_else(|| format!("vec!{}", self.array(of, items)))
    }

    fn array(&self, of: &ApiType, items: &[TestValue]) -> String {
        format!("[{}]", items.iter().map(|item| self.exact(of, item)).join(", "))
    }

    /// A `Vec` that is shorter to write with counts or as a range.
    fn counted(&self, of: &ApiType, items: &[TestValue]) -> Option<String> {
        let is_copy = |ty: &ApiType, shape: &ValueShape| match ty {
            ApiType::Defined { .. } => self.catalog.implements(ty, "Copy"),
            ApiType::Reference { mutable, .. } => !mutable,
            ApiType::String | ApiType::Vec { .. } | ApiType::Library { .. } => false,
            _ => !matches!(shape, ValueShape::Closures(_)),
        };
        if items.len() < RUN || !self.catalog.all_within(of, is_copy) {
            return None;
        }
        let rises = (0..).zip(items).all(|(at, item)| *item == TestValue::Number(at));
        if let (ValueShape::Int(int), true) = (self.catalog.shape(of), rises) {
            return Some(format!("(0..={}).collect::<Vec<{}>>()", items.len() - 1, int.name));
        }
        let parts = stretches(items)?.into_iter().map(|(part, is_run)| match is_run {
            true => format!("vec![{}; {}]", self.exact(of, &part[0]), part.len()),
            false => format!("vec!{}", self.array(of, part)),
        });
        Some(match &parts.collect::<Vec<_>>()[..] {
            [only] => only.clone(),
            parts => format!("[{}].concat()", parts.join(", ")),
        })
    }

    fn integer(&self, int: &IntInputType, number: i128) -> String {
        let name = &int.name;
        let near = |limit: &TestValue, step| int.wrap(number.wrapping_add(step)) == *limit;
        let [least, most] = int.limits();
        match number {
            _ if int.bits < 16 => {}
            _ if near(&most, 0) => return format!("{name}::MAX"),
            _ if near(&most, 1) => return format!("{name}::MAX - 1"),
            _ if int.signed && near(&least, 0) => return format!("{name}::MIN"),
            _ if int.signed && near(&least, -1) => return format!("{name}::MIN + 1"),
            _ => {}
        }
        let mut text = if int.signed { number.to_string() } else { (number as u128).to_string() };
        let digits = text.trim_start_matches('-').len();
        for group in (3..digits).step_by(3).filter(|_| digits > 5) {
            text.insert(text.len() - group - (group / 3 - 1), '_');
        }
        if self.is_typed && name != "i32" { format!("{text}_{name}") } else { text }
    }

    fn float(&self, name: &str, float: f64) -> String {
        let is_single = name == "f32";
        let most = if is_single { f32::MAX.into() } else { f64::MAX };
        let constant = match float {
            _ if float.is_nan() => "NAN",
            f64::INFINITY => "INFINITY",
            f64::NEG_INFINITY => "NEG_INFINITY",
            _ if float == most => "MAX",
            _ if float == -most => "MIN",
            _ if is_single && self.is_typed => return format!("{:?}_f32", float as f32),
            _ if is_single => return format!("{:?}", float as f32),
            _ => return format!("{float:?}"),
        };
        format!("{name}::{constant}")
    }
}

/// The type of a variable that can be lent as this one.
pub fn owned(ty: &ApiType) -> ApiType {
    match ty {
        ApiType::Str => ApiType::String,
        ApiType::Slice { of } => ApiType::Vec { of: of.clone() },
        _ => ty.clone(),
    }
}

/// A `String` that is shorter to write with `repeat`.
fn with_runs(text: &str) -> Option<String> {
    let letters: Vec<_> = text.chars().collect();
    let parts = stretches(&letters).filter(|_| letters.len() > 2 * RUN)?.into_iter().enumerate();
    let parts = parts.map(|(at, (part, is_run))| match (is_run, at) {
        (true, 0) => format!("{:?}.repeat({})", part[0].to_string(), part.len()),
        (true, _) => format!("&{:?}.repeat({})", part[0].to_string(), part.len()),
        (false, 0) => format!("{:?}.to_string()", String::from_iter(part)),
        (false, _) => format!("{:?}", String::from_iter(part)),
    });
    Some(parts.collect::<Vec<_>>().join(" + "))
}
