//! Simpler cases that may show the same difference.

use std::ops::Range;

use super::{CallSequence, OperationCatalog, TestCall, TestValue, ValueShape};
use crate::mutation::api::ApiType;

/// Within a long list, only so many items are simplified one by one.
const MAX_SINGLY: usize = 24;
/// From this length, each copy of a list is costly, so few are made.
const HUGE: usize = 2000;

/// Cases that are each one step simpler, the simplest first.
pub fn simpler_cases(catalog: &dyn OperationCatalog, case: &CallSequence) -> Vec<CallSequence> {
    let mut cases: Vec<_> =
        spans(case.len()).filter_map(|span| without_calls(case, span)).collect();
    cases.extend(renumbered(catalog, case));
    for (index, call) in case.iter().enumerate().rev().take(MAX_SINGLY) {
        let parameters = &catalog.operations()[call.operation].parameters;
        for (at, (argument, parameter)) in call.arguments.iter().zip(parameters).enumerate() {
            for value in simpler(catalog, argument, &parameter.ty) {
                let mut changed = case.clone();
                changed[index].arguments[at] = value;
                cases.push(changed);
            }
        }
        // A long run of one call can be written as a loop if its arguments agree.
        if case.len() > MAX_SINGLY {
            let same = |other: &TestCall| {
                if other.operation == call.operation { call } else { other }.clone()
            };
            cases.push(case.iter().map(same).collect());
        }
    }
    let limit = TestCall::weight(case);
    let mut cases: Vec<_> = cases.into_iter().map(|case| (TestCall::weight(&case), case)).collect();
    cases.retain(|(weight, _)| *weight < limit);
    cases.sort_by(|a, b| a.0.total_cmp(&b.0));
    cases.dedup();
    cases.into_iter().map(|(_, case)| case).collect()
}

/// Stretches to cut out: halves, quarters and so on, at the start, the end and some places between.
fn spans(length: usize) -> impl Iterator<Item = Range<usize>> {
    let sizes = std::iter::successors(Some(length), |size| (*size > 1).then_some(size / 2));
    let sizes = sizes.chain([2]).filter(move |size| (1..=length).contains(size));
    sizes.flat_map(move |size| {
        let stride = match length {
            0..=MAX_SINGLY => 1,
            HUGE.. => length,
            _ => size.max(length / 8),
        };
        (0..length - size).step_by(stride).chain([length - size]).map(move |at| at..at + size)
    })
}

fn without<T: Clone>(items: &[T], span: &Range<usize>) -> Vec<T> {
    [&items[..span.start], &items[span.end..]].concat()
}

/// `None` if a later call needs an object that one of them made.
fn without_calls(case: &CallSequence, span: Range<usize>) -> Option<CallSequence> {
    let mut rest = without(case, &span);
    let mut is_whole = !rest.is_empty();
    for argument in rest.iter_mut().flat_map(|call| &mut call.arguments) {
        argument.edit(&mut |value| match value {
            TestValue::Object(made) if *made >= span.end => *made -= span.len(),
            TestValue::Object(made) => is_whole &= *made < span.start,
            _ => {}
        });
    }
    is_whole.then_some(rest)
}

/// Changes equal numbers together, so that ties and order stay.
fn renumbered(catalog: &dyn OperationCatalog, case: &CallSequence) -> Vec<CallSequence> {
    let replaced = |change: &mut dyn FnMut(i128) -> i128| {
        let mut case = case.clone();
        for call in &mut case {
            let parameters = &catalog.operations()[call.operation].parameters;
            for (argument, parameter) in call.arguments.iter_mut().zip(parameters) {
                edit_integers(catalog, argument, &parameter.ty, change);
            }
        }
        case
    };
    let mut numbers = Vec::new();
    replaced(&mut |number| {
        numbers.push(number);
        number
    });
    numbers.sort_unstable();
    numbers.dedup();
    let rank = |number| numbers.binary_search(&number).unwrap_or_default() as i128;
    let mut cases =
        vec![replaced(&mut |n| rank(n)), replaced(&mut |n| rank(n) + 1), replaced(&mut |n| n / 2)];
    for &old in numbers.iter().rev().take(8) {
        let with = |new| replaced(&mut |n| if n == old { new } else { n });
        cases.extend(smaller(old).into_iter().map(with));
    }
    cases
}

fn edit_integers(
    catalog: &dyn OperationCatalog,
    value: &mut TestValue,
    ty: &ApiType,
    change: &mut dyn FnMut(i128) -> i128,
) {
    match (catalog.shape(ty), &mut *value) {
        (ValueShape::Int(int), TestValue::Number(number)) => *value = int.wrap(change(*number)),
        (ValueShape::Pointer(to), _) => edit_integers(catalog, value, &to, change),
        (ValueShape::Sequence { of, .. }, TestValue::List(items)) => {
            items.iter_mut().for_each(|item| edit_integers(catalog, item, &of, change));
        }
        (ValueShape::Variants(variants), TestValue::Variant(index, parts)) => {
            let parts = parts.iter_mut().zip(variants[*index].types());
            parts.for_each(|(part, ty)| edit_integers(catalog, part, ty, change));
        }
        _ => {}
    }
}

/// Small numbers, round numbers, and steps of a binary search towards zero.
fn smaller(number: i128) -> Vec<i128> {
    let mut numbers = vec![0, 1, 2, 3, -1, number.saturating_abs()];
    let halves = (1..127).map(|shift| number / (1 << shift)).take_while(|&part| part != 0);
    numbers.extend(halves.flat_map(|part| [part, number - part]));
    numbers.retain(|new| new.unsigned_abs() <= number.unsigned_abs() && *new != number);
    numbers
}

fn simpler(catalog: &dyn OperationCatalog, value: &TestValue, ty: &ApiType) -> Vec<TestValue> {
    let within = |types: Vec<&ApiType>| {
        let count = value.parts().len();
        let parts = value.parts().iter().zip(types).enumerate().rev();
        let parts = parts.take(if count < HUGE { MAX_SINGLY } else { 1 });
        let changes = parts.flat_map(|(at, (part, ty))| {
            let limit = if count > MAX_SINGLY { 4 } else { 2000 / count };
            simpler(catalog, part, ty).into_iter().take(limit).map(move |new| (at, new))
        });
        let changed = changes.map(|(at, new)| {
            let mut changed = value.clone();
            changed.parts_mut()[at] = new;
            changed
        });
        changed.collect::<Vec<_>>()
    };
    match (catalog.shape(ty), value) {
        (ValueShape::Pointer(to), _) => simpler(catalog, value, &to),
        (ValueShape::Int(_), TestValue::Null) => vec![TestValue::Number(0)],
        (ValueShape::Text, TestValue::Null) => vec![TestValue::Text(String::new())],
        (ValueShape::Sequence { .. }, TestValue::Null) => vec![TestValue::List(Vec::new())],
        (ValueShape::Int(int), TestValue::Number(n)) => {
            smaller(*n).into_iter().map(|n| int.wrap(n)).collect()
        }
        (ValueShape::Bool, _) => vec![TestValue::Number(0)],
        (ValueShape::Char, _) => [b'a', b'b'].map(|letter| TestValue::Number(letter.into())).into(),
        (ValueShape::Float { name }, TestValue::Float(bits)) => {
            let old = f64::from_bits(*bits);
            let rounded = [1.0, 10.0, 1000.0].map(|scale| (old * scale).round() / scale);
            let plain = [0.0, 1.0, 2.0, -1.0, 0.5, old.abs(), (old / 2.0).trunc()];
            let narrow = |new: f64| if name == "f32" { f64::from(new as f32) } else { new };
            plain.into_iter().chain(rounded).map(narrow).map(TestValue::float).collect()
        }
        (ValueShape::Text, TestValue::Text(text)) => {
            let letters: Vec<_> = text.chars().collect();
            let cut = spans(letters.len()).map(|span| without(&letters, &span));
            let mut texts: Vec<String> = cut.map(String::from_iter).collect();
            for &old in letters.iter().take(MAX_SINGLY) {
                texts.extend(["a", "b"].map(|new| text.replace(old, new)));
            }
            texts.into_iter().map(TestValue::Text).collect()
        }
        (ValueShape::Sequence { of, length }, TestValue::List(items)) => {
            let spans = spans(items.len()).filter(|_| length.is_none());
            let mut values: Vec<_> =
                spans.map(|span| TestValue::List(without(items, &span))).collect();
            let lightest = items.iter().min_by(|a, b| a.weight().total_cmp(&b.weight()));
            if let Some(lightest) = lightest.filter(|_| (5..HUGE).contains(&items.len())) {
                for span in self::spans(items.len()) {
                    let mut levelled = items.clone();
                    levelled[span].fill(lightest.clone());
                    values.push(TestValue::List(levelled));
                }
            }
            values.extend(within(vec![&of; items.len()]));
            values
        }
        (ValueShape::Variants(variants), TestValue::Variant(index, parts)) => {
            let bare = (0..variants.len()).filter(|&at| variants[at].fields.is_empty());
            let mut values: Vec<_> = bare.map(|at| TestValue::Variant(at, Vec::new())).collect();
            // A subtree in place of its tree.
            let is_own = |inner: &ApiType| matches!(catalog.shape(inner), ValueShape::Pointer(to) if to == *ty);
            let typed = parts.iter().zip(variants[*index].types());
            values.extend(typed.filter(|(_, ty)| is_own(ty)).map(|(part, _)| part.clone()));
            values.extend(within(variants[*index].types().collect()));
            values
        }
        _ => Vec::new(),
    }
}
