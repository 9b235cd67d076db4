//! Makes cases at random, in ways that tend to meet boundaries, ties and state.

mod values;

use std::collections::HashMap;

use rand::rngs::Xoshiro256PlusPlus as Random;
use rand::{RngExt, SeedableRng};

use super::pool::{Theme, pick};
use super::{Call, Case, Catalog, Form, Operation, Pool, Value};
use crate::mutation::signatures::Type;

#[derive(Clone)]
pub struct Generator<'c> {
    catalog: &'c Catalog,
    pub pool: Pool,
    /// Whether cases read private state through `Debug`.
    pub pries: bool,
    random: Random,
    /// Free functions can talk to each other through a static.
    has_global_state: bool,
    draft: Draft,
}

/// How large the values and how long the sequences of calls get.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub enum Scale {
    Tiny,
    Modest,
    Long,
    /// Lists and texts of many thousand equal items.
    Huge,
}

/// The case that is being made.
#[derive(Clone)]
struct Draft {
    calls: Case,
    scale: Scale,
    theme: Theme,
    /// Values of each type that recur, since ties are where `<` and `<=` part.
    palettes: HashMap<Type, Vec<Value>>,
    palette_size: usize,
    /// Objects that have not been moved, with the calls that made them.
    objects: Vec<(usize, Type)>,
    /// How many more parts its values may have.
    room: usize,
}

const MAX_DEPTH: u32 = 12;
const MAX_LENGTH: usize = 1100;
const THEMES: [Theme; 8] = {
    use Theme::*;
    [Tiny, Tiny, Small, Small, Literal, Literal, Boundary, Wild]
};

impl<'c> Generator<'c> {
    pub fn new(catalog: &'c Catalog, pool: Pool, has_global_state: bool, seed: u64) -> Self {
        let draft = Draft::new(Scale::Tiny, Theme::Tiny, 1);
        Self {
            catalog,
            pool,
            pries: false,
            random: Random::seed_from_u64(seed),
            has_global_state,
            draft,
        }
    }

    /// A case that performs this operation, unless an object for it cannot be had.
    pub fn case(&mut self, operation: usize, scale: Scale) -> Option<Case> {
        let themes = if scale == Scale::Tiny { &THEMES[..6] } else { &THEMES };
        let theme = pick(&mut self.random, themes);
        self.draft = Draft::new(scale, theme, pick(&mut self.random, &[1, 2, 3, 3, 4, 6, 50]));
        if self.has_global_state {
            self.wander(|_| true);
        }
        if self.catalog.operations[operation].pries && !self.pries {
            return None;
        }
        self.call(operation, 0)?;
        let catalog = self.catalog;
        let uses =
            |draft: &Draft, it: &Operation| draft.objects.iter().any(|(_, ty)| takes(it, ty));
        if !self.draft.objects.is_empty() || self.has_global_state {
            let usable: Vec<_> =
                catalog.operations.iter().map(|it| uses(&self.draft, it)).collect();
            let is_global = self.has_global_state;
            self.wander(|index| usable[index] || is_global);
            // Then look at what has become of it.
            for (index, operation) in catalog.operations.iter().enumerate() {
                let changes = |ty: &Type| !matches!(ty, Type::Reference { mutable: false, .. });
                let looks = operation.parameters.first().is_some_and(|it| !changes(&it.ty));
                if usable[index] && looks && (!operation.pries || self.pries) {
                    self.call(index, 0);
                }
            }
        }
        Some(std::mem::take(&mut self.draft.calls))
    }

    /// A case that differs from this one in a few places.
    pub fn vary(&mut self, case: &Case) -> Case {
        let mut case = case.clone();
        for _ in 0..pick(&mut self.random, &[1, 1, 2, 3]) {
            self.draft = Draft::new(Scale::Modest, pick(&mut self.random, &THEMES), 2);
            self.vary_call(&mut case);
        }
        case
    }

    fn vary_call(&mut self, case: &mut Case) -> Option<()> {
        let index = self.random.random_range(0..case.len());
        let mut call = case[index].clone();
        if case.len() > 1 && self.random.random_bool(0.3) {
            // Past the last call that makes an object, no index needs to change.
            let makes = |it: &Call| self.catalog.operations[it.operation].makes.is_some();
            let first = case.iter().rposition(makes).map_or(0, |last| last + 1);
            case.insert(self.random.random_range(first..=case.len()), call);
            return Some(());
        }
        let parameters = &self.catalog.operations[call.operation].parameters;
        let at = self.random.random_range(0..parameters.len().max(1));
        self.vary_value(call.arguments.get_mut(at)?, &parameters[at].ty)?;
        self.draft.calls.is_empty().then(|| case[index] = call)
    }

    fn vary_value(&mut self, value: &mut Value, ty: &Type) -> Option<()> {
        let choice = self.random.random_range(0..4);
        match (self.catalog.form(ty), &mut *value) {
            (_, value) if value.any(&|it| matches!(it, Value::Object(_))) => return None,
            (Form::Pointer(to), _) => self.vary_value(value, &to)?,
            (Form::Int(int), Value::Number(number)) if choice < 2 => {
                *value = int.wrap(number.wrapping_add(pick(&mut self.random, &[1, -1])));
            }
            (Form::Text, Value::Text(text)) => {
                *text = self.pool.vary_text(&mut self.random, text, self.draft.theme)
            }
            (Form::Sequence { of, length }, Value::List(items)) if !items.is_empty() => {
                let at = self.random.random_range(0..items.len());
                match (choice, length) {
                    (0, None) => items.push(self.value(&of, 1)?),
                    (1, None) => items.insert(at, items[at].clone()),
                    _ => self.vary_value(&mut items[at], &of)?,
                }
            }
            (Form::Variants(all), Value::Variant(index, parts))
                if choice > 0 && !parts.is_empty() =>
            {
                let at = self.random.random_range(0..parts.len());
                self.vary_value(&mut parts[at], &all[*index].fields[at].1)?;
            }
            _ => *value = self.value(ty, 1)?,
        }
        Some(())
    }

    /// Some calls from a random few of the operations, so that one can pile up without its inverse.
    fn wander(&mut self, is_usable: impl Fn(usize) -> bool) {
        let operations = &self.catalog.operations;
        let share = pick(&mut self.random, &[0.3, 0.6, 1.0]);
        let usable =
            (0..operations.len()).filter(|&index| is_usable(index) && !operations[index].pries);
        let chosen: Vec<_> = usable.filter(|_| self.random.random_bool(share)).collect();
        let (steps, longest) = match self.draft.scale {
            Scale::Tiny => (self.random.random_range(0..4), 1),
            Scale::Modest => (self.random.random_range(0..12), 1),
            Scale::Long => (pick(&mut self.random, &[1, 2, 3, 12, 40]), MAX_LENGTH),
            Scale::Huge => (1, 1),
        };
        for _ in 0..if chosen.is_empty() { 0 } else { steps } {
            let operation = pick(&mut self.random, &chosen);
            let repeats =
                if steps <= 3 && self.random.random_bool(0.3) { self.length() } else { 1 };
            for _ in 0..repeats.clamp(1, longest).min(self.draft.room) {
                self.call(operation, 0);
            }
        }
    }

    fn call(&mut self, index: usize, depth: u32) -> Option<()> {
        let operation = &self.catalog.operations[index];
        // An object cannot be lent twice to one call.
        let mut lent = Vec::new();
        let arguments = operation.parameters.iter().map(|parameter| {
            let Some(ty) = self.catalog.borrowed_object(&parameter.ty) else {
                return self.value(&parameter.ty, depth);
            };
            let made = self.object(ty, depth)?;
            lent.push((made, ty.clone()));
            Some(Value::Object(made))
        });
        let arguments: Option<Vec<_>> = arguments.collect();
        self.draft.objects.extend(lent);
        let (arguments, looks_past_panic) = (arguments?, false);
        self.draft.calls.push(Call { operation: index, arguments, looks_past_panic });
        self.draft.room = self.draft.room.saturating_sub(1);
        let made = operation.makes.clone().map(|ty| (self.draft.calls.len() - 1, ty));
        self.draft.objects.extend(made);
        Some(())
    }

    /// Takes an object out of the draft's, after making and using one if there is none.
    fn object(&mut self, ty: &Type, depth: u32) -> Option<usize> {
        let operations = &self.catalog.operations;
        let position = |draft: &Draft| draft.objects.iter().rposition(|(_, own)| own == ty);
        if position(&self.draft).is_none() && depth < MAX_DEPTH && self.draft.room > 0 {
            let makes = |it: &Operation| it.makes.as_ref() == Some(ty) && !takes(it, ty);
            let makers: Vec<_> =
                (0..operations.len()).filter(|&at| makes(&operations[at])).collect();
            let maker = (!makers.is_empty()).then(|| pick(&mut self.random, &makers))?;
            self.call(maker, depth + 3)?;
            let changers = (0..operations.len()).filter(|&at| takes(&operations[at], ty));
            let changers: Vec<_> = changers.filter(|&at| !operations[at].pries).collect();
            for _ in
                0..if changers.is_empty() || depth > 0 { 0 } else { self.random.random_range(0..4) }
            {
                let changer = pick(&mut self.random, &changers);
                self.call(changer, depth + 3);
            }
        }
        Some(self.draft.objects.remove(position(&self.draft)?).0)
    }
}

impl Draft {
    fn new(scale: Scale, theme: Theme, palette_size: usize) -> Self {
        let room = if scale == Scale::Long { 24_000 } else { 4000 };
        let (calls, palettes, objects) = Default::default();
        Self { calls, scale, theme, palettes, palette_size, objects, room }
    }
}

/// Whether the operation takes such an object, by value or by reference.
fn takes(operation: &Operation, object: &Type) -> bool {
    operation.parameters.iter().any(|parameter| match &parameter.ty {
        Type::Reference { to, .. } => **to == *object,
        ty => ty == object,
    })
}
