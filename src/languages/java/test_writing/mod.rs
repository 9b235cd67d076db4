//! Writes calls and the subject's results as a JUnit 5 test that a person would not mind reading.

mod assertion;
mod literal;
mod scalar_literal;
mod test_body;
mod test_class;

use super::catalog::type_names::{java_type, variable_name_for, without_reference};
use super::catalog::{JavaTestOperations, ValueKind};
use crate::mutation::api::ApiType;
use crate::referee::test_wording::{LOOP, ValueToAssert};
use crate::referee::{KillingTestCalls, OperationCatalog, TestValue, WhichCallsToAssert};
use assertion::AssertionWriter;
use literal::{LiteralStyle, LiteralWriter};
use test_body::TestBody;

struct TestWriter<'a> {
    catalog: &'a JavaTestOperations,
    plan: &'a KillingTestCalls,
    asserting: WhichCallsToAssert,
    body: TestBody<'a>,
}

/// An argument that is asserted after the call, with its variable.
type ChangedArgument<'v> = (String, ValueToAssert<'v>);

pub fn test(
    catalog: &JavaTestOperations,
    plan: &KillingTestCalls,
    asserting: WhichCallsToAssert,
) -> String {
    let mut writer = TestWriter { catalog, plan, asserting, body: TestBody::new(catalog) };
    writer.calls();
    let declared = plan.case.iter().filter_map(|call| catalog.details[call.operation].throws).max();
    let last = plan.results.last().and_then(|last| last.parts().first()?.thrown());
    let title = plan.title(&catalog.operations, last.map(|_| "throws"));
    test_class::write(&catalog.api, &title, declared, &writer.body.lines)
}

impl<'a> TestWriter<'a> {
    fn calls(&mut self) {
        let (case, results) = (&self.plan.case, &self.plan.results);
        let end = case.len().min(results.len());
        while self.body.objects.len() < end {
            let index = self.body.objects.len();
            let is_asserted = index + 1 == end || self.asserting == WhichCallsToAssert::EveryCall;
            let is_same =
                |at: &usize| case[*at] == case[index] && self.outcome(*at).thrown().is_none();
            let repeats = (index..end - 1).take_while(is_same).count();
            let start = self.body.lines.len();
            self.call(index, is_asserted);
            let makes = self.catalog.operations[case[index].operation].makes.is_some();
            if repeats >= LOOP && !is_asserted && !makes {
                self.body.repeat_from(start, repeats);
                self.body.objects.resize(index + repeats, String::new());
            }
        }
    }

    fn outcome(&self, index: usize) -> &'a TestValue {
        self.plan.results[index].parts().first().unwrap_or(&TestValue::Null)
    }

    fn call(&mut self, index: usize, is_asserted: bool) {
        let number = self.plan.case[index].operation;
        let (operation, details) = (&self.catalog.operations[number], self.catalog.details[number]);
        let (expression, changed) = self.expression(index, is_asserted);
        let (ty, outcome) = (&operation.output, self.outcome(index));
        let expected = self.plan.expectation(index, 0, ty).filter(|_| is_asserted);
        let mut object = String::new();
        let start = self.body.lines.len();
        if outcome.thrown().is_some() {
            let expected = expected.unwrap_or(ValueToAssert { ty, value: outcome, other: None });
            AssertionWriter(&mut self.body).result(&expression, expected);
        } else if let Some(alias) = self.alias(index) {
            object = alias;
            expected.inspect(|&one| AssertionWriter(&mut self.body).result(&expression, one));
        } else if self.is_named_later(index)
            || (expected.is_some() && details.is_generic && *ty != ApiType::UNIT)
        {
            let wanted = operation.makes.as_ref().map_or("result".to_owned(), variable_name_for);
            let written = if details.has_wildcard { "var".to_owned() } else { java_type(ty) };
            object = self.body.declare(&written, &wanted, &expression);
            let is_new = operation.name == "new" || operation.text == "$";
            let shown = expected.filter(|_| !is_new);
            shown.inspect(|&one| AssertionWriter(&mut self.body).place(&object, one));
        } else if let Some(expected) = expected.filter(|_| *ty != ApiType::UNIT) {
            AssertionWriter(&mut self.body).result(&expression, expected);
        }
        // To read a field is no statement, and has no effect.
        let has_effect = operation.text.ends_with(')') || *ty == ApiType::UNIT;
        if self.body.lines.len() == start && has_effect {
            let is_all =
                self.asserting == WhichCallsToAssert::LastCall && is_asserted && changed.is_empty();
            self.body.lines.push(match is_all {
                true => format!("assertDoesNotThrow(() -> {expression});"),
                false => format!("{expression};"),
            });
        }
        self.body.objects.push(object);
        for (name, expected) in changed {
            AssertionWriter(&mut self.body).place(&name, expected);
        }
    }

    /// The variable that already holds what the call gives.
    fn alias(&self, index: usize) -> Option<String> {
        let &TestValue::Object(maker) = self.outcome(index) else { return None };
        let made = |at: usize| &self.catalog.operations[self.plan.case[at].operation].makes;
        let is_in_doubt = self.plan.expectation(index, 0, &ApiType::UNIT).is_none();
        (made(maker) == made(index) && !is_in_doubt).then(|| self.body.objects[maker].clone())
    }

    fn is_named_later(&self, index: usize) -> bool {
        let KillingTestCalls { case, results, mutant_result } = self.plan;
        let arguments = case.iter().flat_map(|call| &call.arguments);
        let mut values = arguments.chain(results).chain(mutant_result);
        values.any(|value| value.any(&|part| *part == TestValue::Object(index)))
    }

    /// The call, and the arguments to assert afterwards, which are declared on the way.
    fn expression(
        &mut self,
        index: usize,
        is_asserted: bool,
    ) -> (String, Vec<ChangedArgument<'a>>) {
        let (catalog, call) = (self.catalog, &self.plan.case[index]);
        let operation = &catalog.operations[call.operation];
        let (mut arguments, mut changed, mut part) = (Vec::new(), Vec::new(), 0);
        for (parameter, given) in operation.parameters.iter().zip(&call.arguments) {
            let ty = without_reference(&parameter.ty);
            let (mut expected, mut is_untouched) = (None, false);
            if catalog.changed(&parameter.ty).is_some() {
                part += 1;
                // In place of a long argument that is as it was, the driver reports nothing.
                let whole = |value| if value == &TestValue::UNIT { given } else { value };
                let after = self.plan.results[index].parts().get(part).map(whole);
                expected = self.plan.expectation(index, part, ty).map(|expected| ValueToAssert {
                    value: whole(expected.value),
                    other: expected.other.map(whole),
                    ty,
                });
                let is_telling = |one: &ValueToAssert| one.other.is_some() || one.value != given;
                expected = expected.filter(|one| is_asserted && is_telling(one));
                is_untouched = after == Some(given) && expected.is_none();
            }
            let needs_variable = expected.is_some() || operation.text.contains("::");
            let style = match is_untouched && !needs_variable && self.can_be_fixed(index) {
                true => LiteralStyle::Fixed,
                false => LiteralStyle::Argument,
            };
            let mut literal = LiteralWriter { body: &mut self.body, style }.write(ty, given);
            let is_vague = *given == TestValue::Null
                || matches!(
                    catalog.kind(ty),
                    ValueKind::Boxed(_)
                        | ValueKind::Lambda(_)
                        | ValueKind::Described(_)
                        | ValueKind::Mixed(_)
                );
            if needs_variable && catalog.changed(&parameter.ty).is_some() {
                literal = self.body.in_variable(&java_type(ty), &parameter.name, &literal);
                changed.extend(expected.map(|expected| (literal.clone(), expected)));
            } else if is_vague && catalog.details[call.operation].is_overloaded {
                let inner = if literal.starts_with('-') { format!("({literal})") } else { literal };
                literal = format!("({}) {inner}", java_type(ty));
            }
            arguments.push(literal);
        }
        (operation.write(&arguments), changed)
    }

    /// Whether `List.of` will do: it refuses changes and nulls, so nothing may keep the list or meet
    /// a null.
    fn can_be_fixed(&self, index: usize) -> bool {
        let call = &self.plan.case[index];
        let operation = &self.catalog.operations[call.operation];
        self.asserting == WhichCallsToAssert::EveryCall
            && !operation.is_method
            && operation.makes.is_none()
            && !call.arguments.iter().any(|value| value.any(&|part| *part == TestValue::Null))
    }
}
