//! The objects that a case's calls take, and the calls that make them.

use itertools::Itertools;
use rand::RngExt;

use super::{CaseGenerator, MAX_DEPTH};
use crate::mutation::api::ApiType;
use crate::referee::inputs::literal_pool::pick;
use crate::referee::inputs::{TestOperation, TestValue};

/// A case with this many objects makes a new one only where none fits, and chooses among so many.
const MANY_OBJECTS: usize = 12;

impl CaseGenerator<'_> {
    /// An object that is passed as a value.
    pub(super) fn object_argument(&mut self, ty: &ApiType, depth: u32) -> Option<TestValue> {
        // A chain of objects that each take the next has to end.
        let is_link = self.draft.making.contains(ty) && self.catalog.is_nullable(ty);
        if is_link && (depth > MAX_DEPTH / 2 || self.random.random_bool(0.5)) {
            return Some(TestValue::Null);
        }
        let count = self.draft.objects.len();
        let has_room = depth < MAX_DEPTH / 2 && count < MANY_OBJECTS;
        if self.catalog.shares_objects() && has_room && self.random.random_bool(0.6) {
            self.make_object(ty, depth);
            if let Some(&place) = self.places(ty).first().filter(|&&place| place >= count) {
                return Some(TestValue::Object(self.draft.objects[place].0));
            }
        }
        self.object(ty, depth).map(TestValue::Object)
    }

    /// One of the draft's objects, after making one if there is none. Unless objects are shared, it
    /// is taken out of the draft.
    pub(super) fn object(&mut self, ty: &ApiType, depth: u32) -> Option<usize> {
        if self.places(ty).is_empty() && depth < MAX_DEPTH && self.draft.room > 0 {
            self.make_object(ty, depth)?;
        }
        let places = self.places(ty);
        let (&last, &oldest) = places.first().zip(places.last())?;
        if !self.catalog.shares_objects() {
            return Some(self.draft.objects.remove(last).0);
        }
        let any = pick(&mut self.random, &places);
        Some(self.draft.objects[pick(&mut self.random, &[oldest, last, any])].0)
    }

    /// Makes one, and uses it a little.
    fn make_object(&mut self, ty: &ApiType, depth: u32) -> Option<()> {
        let (catalog, operations) = (self.catalog, self.catalog.operations());
        let makes = |operation: &TestOperation| {
            let mut parameters = operation.parameters.iter().map(|parameter| &parameter.ty);
            self.is_in_use(operation)
                && operation.makes.as_ref().is_some_and(|made| catalog.fits(made, ty))
                && !parameters.any(|own| self.accepts(own, ty) && !catalog.is_nullable(own))
        };
        let makers = operations.iter().positions(makes).collect_vec();
        let maker = (!makers.is_empty()).then(|| pick(&mut self.random, &makers))?;
        self.draft.making.push(ty.clone());
        let made = self.call(maker, depth + 3);
        self.draft.making.pop();
        made?;
        // What a getter gives may be null, and a case ends where it needs such an object.
        let is_getter = |other: &TestOperation| {
            catalog.shares_objects() && other.only_looks() && other.parameters.len() == 1
        };
        let changes = |other: &TestOperation| {
            self.takes(other, ty) && self.is_in_use(other) && !is_getter(other)
        };
        let changers = operations.iter().positions(changes).collect_vec();
        let is_changed = !changers.is_empty() && depth == 0;
        for _ in 0..if is_changed { self.random.random_range(0..4) } else { 0 } {
            let changer = pick(&mut self.random, &changers);
            self.call(changer, depth + 3);
        }
        Some(())
    }

    /// Where the draft has objects that fit the type, the latest first.
    fn places(&self, ty: &ApiType) -> Vec<usize> {
        let fitting = self.draft.objects.iter().positions(|(_, own)| self.catalog.fits(own, ty));
        fitting.rev().take(MANY_OBJECTS).collect()
    }

    /// Whether the operation takes such an object, by value or by reference.
    pub(super) fn takes(&self, operation: &TestOperation, object: &ApiType) -> bool {
        operation.parameters.iter().any(|parameter| self.accepts(&parameter.ty, object))
    }

    fn accepts(&self, parameter: &ApiType, object: &ApiType) -> bool {
        match parameter {
            ApiType::Reference { to, .. } => self.catalog.fits(object, to),
            ty => self.catalog.fits(object, ty),
        }
    }
}
