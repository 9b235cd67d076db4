//! Makes cases at random, in ways that tend to meet boundaries, ties and state.

mod objects;
mod values;

use std::collections::HashMap;

use itertools::Itertools;
use rand::rngs::Xoshiro256PlusPlus as Random;
use rand::{RngExt, SeedableRng};

use super::literal_pool::{RandomValueStyle, pick};
use super::{
    CallSequence, LiteralPool, OperationCatalog, TestCall, TestOperation, TestValue, ValueShape,
};
use crate::mutation::api::ApiType;

/// Makes random sequences of calls.
#[derive(Clone)]
pub struct CaseGenerator<'c> {
    catalog: &'c dyn OperationCatalog,
    pub pool: LiteralPool,
    pub uses_last_resorts: bool,
    random: Random,
    /// Free functions can talk to each other through a static.
    has_global_state: bool,
    draft: PartialCase,
}

/// How large the values and how long the sequences of calls get.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub enum InputSize {
    Tiny,
    Modest,
    Long,
    /// Lists and texts of many thousand equal items.
    Huge,
}

/// The case that is being made.
#[derive(Clone)]
struct PartialCase {
    calls: CallSequence,
    scale: InputSize,
    theme: RandomValueStyle,
    /// Values of each type that recur, since ties are where `<` and `<=` part.
    palettes: HashMap<ApiType, Vec<TestValue>>,
    palette_size: usize,
    /// Objects that have not been moved, with the calls that made them.
    objects: Vec<(usize, ApiType)>,
    /// The types of the objects whose makers are being called.
    making: Vec<ApiType>,
    /// Few cases have any, since a null mostly ends a call at once.
    has_nulls: bool,
    /// How many more parts its values may have.
    room: usize,
}

const MAX_DEPTH: u32 = 12;
const MAX_LENGTH: usize = 1100;
const THEMES: [RandomValueStyle; 8] = {
    use RandomValueStyle::*;
    [Tiny, Tiny, Small, Small, Literal, Literal, Boundary, Wild]
};

impl<'c> CaseGenerator<'c> {
    pub fn new(
        catalog: &'c dyn OperationCatalog,
        pool: LiteralPool,
        has_global_state: bool,
        seed: u64,
    ) -> Self {
        let draft = PartialCase::new(InputSize::Tiny, RandomValueStyle::Tiny, 1);
        let random = Random::seed_from_u64(seed);
        Self { catalog, pool, uses_last_resorts: false, random, has_global_state, draft }
    }

    /// A case that performs this operation, unless an object for it cannot be had.
    pub fn case(&mut self, operation: usize, scale: InputSize) -> Option<CallSequence> {
        let themes = if scale == InputSize::Tiny { &THEMES[..6] } else { &THEMES };
        let theme = pick(&mut self.random, themes);
        self.draft =
            PartialCase::new(scale, theme, pick(&mut self.random, &[1, 2, 3, 3, 4, 6, 50]));
        self.draft.has_nulls = self.draws_nulls();
        if self.has_global_state {
            self.add_random_calls(|_| true);
        }
        if self.catalog.operations()[operation].is_last_resort && !self.uses_last_resorts {
            return None;
        }
        self.call(operation, 0)?;
        if !self.draft.objects.is_empty() || self.has_global_state {
            let operations = self.catalog.operations();
            let objects = self.draft.objects.iter().map(|(_, ty)| ty).unique().collect_vec();
            let uses = |it: &TestOperation| objects.iter().any(|ty| self.takes(it, ty));
            let usable = operations.iter().map(uses).collect_vec();
            let is_global = self.has_global_state;
            self.add_random_calls(|index| usable[index] || is_global);
            // Then look at what has become of it.
            for (index, operation) in operations.iter().enumerate() {
                let is_allowed = !operation.is_last_resort || self.uses_last_resorts;
                if usable[index] && operation.only_looks() && is_allowed {
                    self.call(index, 0);
                }
            }
        }
        Some(std::mem::take(&mut self.draft.calls))
    }

    /// A case that differs from this one in a few places.
    pub fn vary(&mut self, case: &CallSequence) -> CallSequence {
        let mut case = case.clone();
        for _ in 0..pick(&mut self.random, &[1, 1, 2, 3]) {
            self.draft = PartialCase::new(InputSize::Modest, pick(&mut self.random, &THEMES), 2);
            self.draft.has_nulls = self.draws_nulls();
            self.vary_call(&mut case);
        }
        case
    }

    /// Whether a case can have this operation before its closing look at the state.
    pub fn is_in_use(&self, operation: &TestOperation) -> bool {
        !operation.is_last_resort || (self.uses_last_resorts && !operation.only_looks())
    }

    fn draws_nulls(&mut self) -> bool {
        self.catalog.is_nullable(&ApiType::String) && self.random.random_bool(0.1)
    }

    fn vary_call(&mut self, case: &mut CallSequence) -> Option<()> {
        let index = self.random.random_range(0..case.len());
        let mut call = case[index].clone();
        if case.len() > 1 && self.random.random_bool(0.3) {
            // Past the last call that makes an object, no index needs to change.
            let makes = |it: &TestCall| self.catalog.operations()[it.operation].makes.is_some();
            let first = case.iter().rposition(makes).map_or(0, |last| last + 1);
            case.insert(self.random.random_range(first..=case.len()), call);
            return Some(());
        }
        let parameters = &self.catalog.operations()[call.operation].parameters;
        let at = self.random.random_range(0..parameters.len().max(1));
        self.vary_value(call.arguments.get_mut(at)?, &parameters[at].ty)?;
        self.draft.calls.is_empty().then(|| case[index] = call)
    }

    fn vary_value(&mut self, value: &mut TestValue, ty: &ApiType) -> Option<()> {
        let choice = self.random.random_range(0..4);
        match (self.catalog.shape(ty), &mut *value) {
            (_, value) if value.any(&|it| matches!(it, TestValue::Object(_))) => return None,
            (ValueShape::Pointer(to), _) => self.vary_value(value, &to)?,
            (ValueShape::Int(int), TestValue::Number(number)) if choice < 2 => {
                *value = int.wrap(number.wrapping_add(pick(&mut self.random, &[1, -1])));
            }
            (ValueShape::Text, TestValue::Text(text)) => {
                *text = self.pool.vary_text(&mut self.random, text, self.draft.theme)
            }
            (ValueShape::Sequence { of, length }, TestValue::List(items)) if !items.is_empty() => {
                let at = self.random.random_range(0..items.len());
                match (choice, length) {
                    (0, None) => items.push(self.value(&of, 1)?),
                    (1, None) => items.insert(at, items[at].clone()),
                    _ => self.vary_value(&mut items[at], &of)?,
                }
            }
            (ValueShape::Variants(all), TestValue::Variant(index, parts))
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
    fn add_random_calls(&mut self, is_usable: impl Fn(usize) -> bool) {
        let operations = self.catalog.operations();
        let share = pick(&mut self.random, &[0.3, 0.6, 1.0]);
        let plain = operations.iter().positions(|it| self.is_in_use(it)).collect_vec();
        let usable = plain.into_iter().filter(|&index| is_usable(index));
        let chosen: Vec<_> = usable.filter(|_| self.random.random_bool(share)).collect();
        let (steps, longest) = match self.draft.scale {
            InputSize::Tiny => (self.random.random_range(0..4), 1),
            InputSize::Modest => (self.random.random_range(0..12), 1),
            InputSize::Long => (pick(&mut self.random, &[1, 2, 3, 12, 40]), MAX_LENGTH),
            InputSize::Huge => (1, 1),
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
        let operation = &self.catalog.operations()[index];
        // Unless objects are shared, one cannot be lent twice to one call.
        let mut lent = Vec::new();
        let arguments = operation.parameters.iter().map(|parameter| {
            let Some(ty) = self.catalog.borrowed_object(&parameter.ty) else {
                return self.value(&parameter.ty, depth);
            };
            let made = self.object(ty, depth)?;
            lent.extend((!self.catalog.shares_objects()).then(|| (made, ty.clone())));
            Some(TestValue::Object(made))
        });
        let arguments: Option<Vec<_>> = arguments.collect();
        self.draft.objects.extend(lent);
        let (arguments, looks_past_panic) = (arguments?, false);
        self.draft.calls.push(TestCall { operation: index, arguments, looks_past_panic });
        self.draft.room = self.draft.room.saturating_sub(1);
        let made = operation.makes.clone().map(|ty| (self.draft.calls.len() - 1, ty));
        self.draft.objects.extend(made);
        Some(())
    }
}

impl PartialCase {
    fn new(scale: InputSize, theme: RandomValueStyle, palette_size: usize) -> Self {
        let room = if scale == InputSize::Long { 24_000 } else { 4000 };
        let (calls, palettes, objects, making, has_nulls) = Default::default();
        Self { calls, scale, theme, palettes, palette_size, objects, making, has_nulls, room }
    }
}
