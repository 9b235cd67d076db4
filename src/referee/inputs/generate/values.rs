//! The values that a case's calls take.

use rand::RngExt;

use super::{CaseGenerator, InputSize, MAX_DEPTH, MAX_LENGTH, THEMES};
use crate::mutation::api::ApiType;
use crate::referee::inputs::TestValue::{List, Number, Variant};
use crate::referee::inputs::literal_pool::pick;
use crate::referee::inputs::{TestValue, ValueShape};

const MAX_HUGE: u128 = 140_000;

impl CaseGenerator<'_> {
    pub(super) fn value(&mut self, ty: &ApiType, depth: u32) -> Option<TestValue> {
        self.draft.room = self.draft.room.checked_sub(1).filter(|_| depth <= MAX_DEPTH)?;
        let scale = self.draft.scale;
        if self.draft.has_nulls && self.catalog.is_nullable(ty) && self.random.random_bool(0.25) {
            return Some(TestValue::Null);
        }
        Some(match self.catalog.shape(ty) {
            ValueShape::Bool => Number(self.random.random_range(0..2)),
            ValueShape::Int(_) | ValueShape::Float { .. } | ValueShape::Char => self.recurring(ty),
            ValueShape::Text if self.random.random_bool(0.15) => self.recurring(&ApiType::Str),
            ValueShape::Text if scale == InputSize::Modest && self.random.random_bool(0.4) => {
                TestValue::Text(self.pool.fields(&mut self.random))
            }
            ValueShape::Text if scale == InputSize::Huge => {
                let (length, theme) = (self.length(), self.draft.theme);
                let [many, last] = [(); 2].map(|()| self.pool.letter(&mut self.random, theme));
                TestValue::Text(std::iter::repeat_n(many, length).chain([last]).collect())
            }
            ValueShape::Text => {
                let length = self.length();
                let sticky = pick(&mut self.random, &[0.0, 0.0, 0.5, 0.9]);
                let (mut text, mut word) = (String::new(), self.recurring(&ApiType::Str));
                for _ in 0..length {
                    if !self.random.random_bool(sticky) {
                        word = self.recurring(&ApiType::Str);
                    }
                    if let (TestValue::Text(word), true) = (&word, text.len() < 4 * MAX_LENGTH) {
                        text += word;
                    }
                }
                TestValue::Text(text)
            }
            ValueShape::Sequence { of, length } => List(self.items(&of, length, depth)?),
            ValueShape::Variants(variants) => {
                // Deep down, the variant with the fewest fields ends a recursive type.
                let shortest = (0..variants.len()).min_by_key(|&at| variants[at].fields.len())?;
                let mut index = self.random.random_range(0..variants.len());
                if matches!(ty, ApiType::Option { .. }) && self.random.random_bool(0.5) {
                    index = 1;
                }
                let index = if depth > 4 { shortest } else { index };
                let parts = variants[index].types().map(|ty| self.value(ty, depth + 1));
                Variant(index, parts.collect::<Option<_>>()?)
            }
            ValueShape::Pointer(to) => self.value(&to, depth)?,
            ValueShape::Closures(all) => {
                Variant(self.random.random_range(0..all.len()), Vec::new())
            }
            ValueShape::Object => self.object_argument(ty, depth)?,
            ValueShape::Unknown => return None,
        })
    }

    fn items(&mut self, of: &ApiType, fixed: Option<usize>, depth: u32) -> Option<Vec<TestValue>> {
        if self.draft.scale == InputSize::Huge && fixed.is_none() {
            let length = self.length();
            self.draft.scale = InputSize::Tiny;
            let (many, last) = (self.value(of, depth + 1)?, self.value(of, depth + 1)?);
            let is_simple = many.parts().is_empty() && !matches!(many, TestValue::Object(_));
            return is_simple.then(|| std::iter::repeat_n(many, length).chain([last]).collect());
        }
        let free =
            self.length().min(self.draft.room / 4).min(if depth > 4 { 0 } else { usize::MAX });
        let length = fixed.unwrap_or(free);
        // What is within a long list is short.
        let scale = self.draft.scale;
        self.draft.scale =
            if scale == InputSize::Long || length > 6 { InputSize::Tiny } else { scale };
        let items: Option<Vec<_>> = (0..length).map(|_| self.value(of, depth + 1)).collect();
        self.draft.scale = scale;
        let mut items = items?;
        match (self.random.random_range(0..10), self.catalog.shape(of)) {
            (0..3, _) => items.sort(),
            (3, _) => items.sort_by(|a, b| b.cmp(a)),
            (4, ValueShape::Int(int)) => {
                items = (0..length).map(|at| int.wrap(at as i128)).collect()
            }
            // The rows of a grid are equally long.
            (5..9, ValueShape::Sequence { length: None, .. }) => {
                let width = items.iter().map(|row| row.parts().len()).filter(|&n| n > 0).min();
                items.retain(|row| !row.parts().is_empty());
                for row in &mut items {
                    *row = List(row.parts()[..width.unwrap_or(0)].to_vec());
                }
            }
            _ => {}
        }
        Some(items).filter(|items| fixed.is_none_or(|length| items.len() == length))
    }

    pub(super) fn length(&mut self) -> usize {
        let literal = self.pool.near_literal(&mut self.random).unsigned_abs();
        let limit = match self.draft.scale {
            InputSize::Tiny => return self.random.random_range(0..4),
            InputSize::Huge if (1000..=MAX_HUGE).contains(&literal) => return literal as usize + 2,
            InputSize::Huge => return pick(&mut self.random, &[2100, 5000, 11_000, 66_000]),
            InputSize::Modest => pick(&mut self.random, &[3, 5, 8, 14, 26]),
            InputSize::Long => pick(&mut self.random, &[24, 40, 70, 140, 300, MAX_LENGTH]),
        };
        let is_literal =
            literal <= limit.max(self.literal_limit()) as u128 && self.random.random_bool(0.3);
        if is_literal { literal as usize } else { self.random.random_range(0..=limit) }
    }

    pub(super) fn literal_limit(&self) -> usize {
        if self.draft.scale == InputSize::Long { 5000 } else { 0 }
    }

    /// A number, a letter or a word: mostly one that the case already has.
    fn recurring(&mut self, ty: &ApiType) -> TestValue {
        let (random, draft) = (&mut self.random, &mut self.draft);
        let palette = draft.palettes.entry(ty.clone()).or_default();
        let slot = random.random_range(0..draft.palette_size);
        if let Some(value) = palette.get(slot).filter(|_| random.random_bool(0.95)) {
            return value.clone();
        }
        let is_tiny = draft.scale == InputSize::Tiny;
        let theme =
            if random.random_bool(0.7) || is_tiny { draft.theme } else { pick(random, &THEMES) };
        let value = match (self.catalog.shape(ty), &palette[..]) {
            (ValueShape::Int(int), [.., Number(a)]) if random.random_bool(0.25) => {
                let Number(b) = pick(random, palette) else {
                    return Number(*a);
                };
                let related =
                    [a.wrapping_add(b), a.wrapping_sub(b), a.wrapping_add(1), a.wrapping_sub(1)];
                let related = pick(random, &related);
                int.wrap(if int.signed { related } else { related.wrapping_abs() })
            }
            (ValueShape::Int(int), _) => self.pool.integer(random, &int, theme),
            (ValueShape::Float { name }, _) => self.pool.float(random, name == "f32", theme),
            (ValueShape::Char, _) => Number(u32::from(self.pool.letter(random, theme)).into()),
            _ => TestValue::Text(self.pool.word(random, theme)),
        };
        palette.push(value.clone());
        value
    }
}
